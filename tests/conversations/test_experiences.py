"""Booking an experience, from the first message to iFriend."""

import json

import pytest

from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.tables import ExperienceBooking
from tests.support.demo import eventually

LIA = "Lia Prado, 945.807.302-24, 02/04/1990, feminino"
RUI = "rui barros 15736819384 5/6/88 m"
EMAIL = "lia.prado@caixademo.com.br"
SUMMARY = "Posso fazer a reserva?"


@pytest.fixture(autouse=True)
def titles_are_known(demo):
    eventually((demo.data / "experiences.json").exists)


@pytest.fixture
def quoted(customer):
    customer.say(f"vê a escuna com almoço sexta 10h pra 1 adulto, {EMAIL}", LIA).has(SUMMARY, "R$ 190,00")
    return customer


def sent(demo):
    return [call["body"] for call in demo.calls("POST", "/bookings")]


def stored_quote(demo, customer):
    with demo.app().database.reading() as session:
        return session.query(ExperienceBooking).filter_by(conversation=customer.phone).one()


def test_a_booking_is_created_and_never_called_paid(demo, quoted):
    assert demo.calls("GET", "/users") == []
    reply = quoted.say("pode reservar").has("criada", "pagamento").lacks("pago", "confirmad", "Monteiro")
    reply.has(str(demo.calls("POST", "/bookings")[0]["response"]["id"]))
    quoted.say("sim").has("já foi criada")
    quoted.say(f"vê a escuna com almoço sexta 10h pra 1 adulto, {EMAIL}", LIA).has("não criei outra")
    quoted.say("quanto ficou?").has("R$ 190,00", "já foi criada").lacks("Stilo")
    assert len(sent(demo)) == 1
    quoted.say("como faço pra pagar?").has("atendente")
    quoted.is_handed_off("sim", "needs_person", "criada na iFriend")


def test_a_new_customer_is_created_after_the_yes(demo, customer):
    customer.say(f"santa teresa sexta 14h, só eu, {customer.phone}@caixademo.com.br", RUI).has(SUMMARY, "Maria")
    assert demo.calls("POST", "/users") == []
    customer.say("sim")
    [created] = demo.calls("POST", "/users")
    assert (created["body"]["name"], created["body"]["phone"]) == ("Rui Barros", f"+{customer.phone}")
    assert sent(demo)[0]["customer"] == {"id": created["response"]["id"]}


def test_questions_about_guides_choose_none(customer):
    customer.say("queria a pedra bonita").has("2. Ana: Rio de Janeiro · nota 5,0 · português, espanhol e inglês")
    customer.say("tem foto da 2?").has("Bióloga", "https://fotos.ifriend.example/25.jpg", "qual guia")
    customer.say("quanto custa?").has("R$ 220,00", "qual guia").lacks("Stilo")
    customer.say("e se chover amanhã?").has("remarcado", "qual guia")


def test_another_experience_clears_the_guide_and_the_variation_only(demo, customer):
    customer.say(f"trilha da pedra bonita com o Pedro, com transporte, sexta 8h, 1 adulto, {EMAIL}", LIA).has(SUMMARY)
    customer.say("na verdade quero a escuna").has("Sem almoço").lacks(SUMMARY)
    customer.say("troca pela trilha").has("qual guia")
    customer.say("João", "2").has(SUMMARY, "João", "Ponto de encontro", demo.day(2), "Lia Prado", "R$ 160,00")


def test_birth_dates_correct_the_count_before_the_summary(demo, customer):
    customer.say(f"escuna sem almoço sexta 8h, 1 adulto e 1 criança, {EMAIL}")
    customer.say(f"{LIA}\n{RUI}").has("Pela idade", "2 adultos", "R$ 260,00")
    customer.say("sim")
    assert sent(demo)[0]["providerData"]["variations"][0]["agePolicies"] == [
        {"id": 63, "name": "Adulto", "quantity": 2}
    ]


def test_dropping_a_part_does_not_cancel_the_booking(customer):
    customer.say(f"escuna com almoço sexta 8h, 2 adultos, {EMAIL}", f"{LIA}\n{RUI}")
    customer.say("tira o Rui").has(SUMMARY, "1 adulto", "R$ 190,00").lacks("Rui")
    customer.say("cancela o almoço").has(SUMMARY, "Sem almoço", "R$ 130,00")
    customer.say("cancela a escuna").has("cancelei")


def test_an_old_quote_is_shown_again(demo, quoted):
    demo.wait(minutes=20)
    quoted.say("sim").has("conferi de novo", SUMMARY)
    assert sent(demo) == []
    quoted.say("sim").has("criada")


def test_a_quote_at_a_price_that_is_no_longer_ifriends_is_shown_again(demo, quoted):
    quote = stored_quote(demo, quoted)
    terms = json.loads(json.dumps(quote.terms).replace("190.00", "170.00"))
    demo.app().skill(Experiences).bookings.move(quote, "quoted", terms=terms)
    quoted.say("sim").has("conferi de novo", "R$ 190,00")
    assert sent(demo) == []


@pytest.mark.parametrize("text", ["sim", "muda pra sábado", "cancela"])
def test_after_a_crash_in_the_call_the_next_message_goes_to_a_person(demo, quoted, text):
    demo.app().skill(Experiences).bookings.move(stored_quote(demo, quoted), "sending", sent_at=demo.clock.now())
    quoted.is_handed_off(text, "api_failure", "resultado desconhecido", "Lia Prado")
    assert sent(demo) == []


def test_a_replayed_yes_tells_of_the_booking_that_was_made(demo, quoted):
    demo.app().skill(Experiences).bookings.move(stored_quote(demo, quoted), "created", number=777)
    quoted.say("sim").has("777")
    assert sent(demo) == []


def test_another_total_at_ifriend_goes_to_a_person(demo, quoted):
    quote = stored_quote(demo, quoted)
    demo.app().skill(Experiences).bookings.move(
        quote, "created", number=777, total_at_ifriend=order_in(quote).total * 2
    )
    quoted.is_handed_off("sim", "needs_person", "R$ 380,00").has("777", "antes de pagar")


def test_an_outage_is_not_told_as_not_found(demo, customer):
    demo.fault("down", "ifriend")
    customer.is_handed_off("quero a experiência 174", "api_failure", "ifriend").lacks("não encontrei")


def test_no_card_is_taken(demo, quoted):
    quoted.say("sim, passa no [cartão removido] 12/04").has("não recebo dados de cartão", SUMMARY, demo.day(2))
    assert sent(demo) == []


def test_what_is_not_found_is_asked_again(customer):
    customer.say("quero a experiência 4321").has("Não encontrei", "Qual")
    customer.say("algum em Salvador").has("Não encontrei")
    customer.say("Paraty").has("Escuna").lacks("Museu")


def test_suites_and_questions_keep_their_own(customer, other_customer):
    customer.say("e se chover na escuna?").has("remarcado").lacks("almoço")
    customer.say("quero uma suíte em Paraty amanhã").has("Stilo")
    customer.say("também quero a escuna").has("pausar")
    customer.say("sim").has("Com almoço")
    customer.say("desisto").has("retomar a reserva da suíte")
    other_customer.say("vocês ficam em Paraty?").has("Gaivotas")


def test_a_person_can_be_called_in_the_middle_of_the_travellers(customer):
    customer.say(f"museu do amanhã sexta 14h 2 adultos {EMAIL}", "Alexa Maria do Socorro").has("Alexa Maria do Socorro")
    customer.is_handed_off("Falar Com Atendente", "requested", "Museu do Amanhã", "2 adultos")


def test_it_works_as_the_only_skill(demo, customer):
    demo.configure(skills={"experiences": True, "knowledge": False}, experiences={"payment": "Pague no balcão."})
    customer.say("quero fazer uma reserva").has("Escuna")
    customer.say("310", "sexta de tarde", "1", EMAIL, LIA).has(SUMMARY, "14:00")
    customer.say("quero mudar").has("O que você quer mudar?")
    customer.say("horário", "8", "pode reservar").has("criada", "08:00", "Pague no balcão.")


def test_switched_off_it_says_nothing(demo, customer):
    demo.configure(skills={"suites": True})
    customer.say("oi").lacks("passeio")
    customer.send("quero reservar a escuna").lacks("almoço")
    assert demo.calls("GET", "/experiences/") == []


def test_prices_are_compared_among_the_outings(customer):
    customer.say("quais passeios tem?", "quanto custa?").has("R$ 70,00").lacks("Stilo")
    customer.say("qual o mais barato?").has("Museu").lacks("Stilo", "Escuna")
    customer.say("e o mais longo?").has("Escuna").lacks("Museu")
    customer.say("esse mesmo", "qual a mais barata?").has("R$ 130,00").lacks("Stilo")


def test_a_head_count_is_no_request_for_a_person(customer):
    customer.say("reserva a 174 dia 15/03 as 14h 1 pessoa, email novo.cliente@caixademo.com.br").has("Maria")


@pytest.mark.parametrize("wish", ["então quero", "vamos nesse"])
def test_the_experience_just_asked_about_is_the_one_that_is_then_wanted(customer, wish):
    customer.say("quero reservar um passeio", "quanto é o do museu").has("R$ 70,00", "Qual destes")
    customer.say(wish).has("Museu do Amanhã", "qual dia")


@pytest.mark.parametrize("party", ["2 adultos e minha filha de 9", "sim, 2 adultos e uma criança de 5"])
def test_a_child_is_counted_with_or_without_the_word_for_years(customer, party):
    customer.say("queria um passeio de barco sexta")
    customer.say(party).has("Escuna", "2 adultos e 1 criança").lacks("não encontrei")


def test_the_price_of_a_tour_that_is_not_sold_is_not_a_suites(customer):
    customer.send("qto é o passeio do corcovado p 2 adultos").has("Santa Teresa").lacks("pernoite")


def test_a_tour_with_one_price_says_so_for_a_child(customer):
    customer.say("museu do amanhã sexta 10h, 3 pessoas", "criança de 8 paga inteira?").has("R$ 70,00")
