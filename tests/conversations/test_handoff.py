"""When a person is called, what they are told, and the silence that follows."""

import pytest

ASK_FOR_A_PERSON = "me passa pra um humano"


def test_a_person_is_called_from_the_summary_with_the_whole_story(at_summary):
    facts = ("vê uma alexa pra sexta", "chegada às 20:30", "não aceita", "R$ 105,00", "Próximo passo")
    reply = at_summary.is_handed_off(ASK_FOR_A_PERSON, "requested", *facts).lacks("?")
    assert (reply.handoff["team"], reply.handoff["priority"]) == ("recepção", "medium")


def test_silence_lasts_until_the_conversation_is_handed_back(demo, customer):
    customer.is_handed_off(ASK_FOR_A_PERSON, "requested")
    demo.wait(minutes=10)
    for text in ("oi", "reiniciar", "/session_start", "stilo amanhã 20h pernoite"):
        assert customer.send(text).messages == []
    assert "stilo amanhã 20h pernoite" in demo.command("handoffs")
    assert "voltou" in demo.command("handoffs", "--back", customer.phone)
    customer.say("stilo amanhã 20h pernoite").is_summary()


def test_a_summary_from_before_the_handoff_cannot_be_accepted(demo, at_summary):
    at_summary.is_handed_off(ASK_FOR_A_PERSON, "requested")
    demo.app().handoffs.hand_back(at_summary.phone)
    assert at_summary.say("sim").code is None


def test_a_payment_is_announced_during_a_handoff(demo, customer):
    txid = customer.book("stilo sábado 20h pernoite")
    customer.is_handed_off(ASK_FOR_A_PERSON, "requested", "aguardando o Pix", txid)
    demo.pay(txid)
    customer.is_told().has("confirmada")
    assert customer.send("obrigado").messages == []


def test_after_hours_the_customer_is_told_when(demo, customer):
    demo.wait(hours=8, minutes=30)
    customer.is_handed_off(ASK_FOR_A_PERSON, "requested").has("amanhã", "07:00")


def test_fury_bypasses_the_form(at_summary):
    reply = at_summary.is_handed_off("que lixo de atendimento, seus idiotas, vou processar vocês", "anger", "Alexa")
    assert (reply.handoff["team"], reply.handoff["priority"]) == ("gerência", "high")


def test_capitals_and_happy_swearing_are_not_anger(customer):
    customer.say("PUTA MERDA QUE SUÍTE LINDA, AMEI")
    customer.say("QUERO A STILO AMANHÃ 20H PERNOITE!!!").is_summary()


@pytest.mark.parametrize(
    ("text", "team"),
    [
        ("tem como melhorar esse preço pra um grupo?", "vendas"),
        ("vocês conseguem despachar pra Portugal?", "recepção"),
        ("o quarto estava sujo quando cheguei", "gerência"),
        ("acho que vou procurar outro motel, não volto mais", "gerência"),
    ],
)
def test_an_offer_and_a_yes(customer, text, team):
    customer.say(text).has("equipe|atendente", "?")
    assert customer.is_handed_off("pode chamar", "requested", text).handoff["team"] == team


def test_being_upset_gets_empathy_and_the_offer(customer):
    customer.say("tô bem chateada, esperava mais de vocês").has("sinto muito", "equipe")


def test_no_to_an_offer_returns_to_the_summary(demo, at_summary):
    at_summary.say("nossa, achei caro, faz mais barato?").lacks("Posso reservar")
    at_summary.say("não, tudo bem").is_summary("R$ 105,00")
    assert demo.charged() == []
    assert at_summary.say("sim").code


def test_an_offer_lapses_when_the_customer_moves_on(at_summary):
    at_summary.say("rola um desconto?", "então vou de stilo").is_summary("Stilo")
    assert at_summary.say("sim").code


def test_low_confidence_can_ask_first(demo, customer):
    demo.configure(low_confidence="offer")
    customer.say("quem ganhou a copa de 1970?").has("equipe", "?")
    customer.is_handed_off("sim", "low_confidence", "copa de 1970")


def test_an_unsure_message_in_a_form_is_only_an_unusable_answer(customer):
    customer.say("quero a stilo", "quem joga amanhã no maracanã?").has("Não entendi o dia").lacks("Anotei")


def test_a_request_for_a_disabled_skill_is_a_question(demo, customer):
    demo.configure(skills={"suites": False})
    customer.say("oi").lacks("suíte", "preços")
    customer.is_handed_off("queria alugar um quarto pra hoje", "low_confidence")


EMERGENCY = "o sistema de vocês parou e tô sem conseguir vender, é urgente"


def test_an_emergency_with_no_status_url_claims_nothing(customer):
    customer.say(EMERGENCY).has("prioridade").lacks("status")
    assert customer.is_handed_off("sim", "urgent", EMERGENCY).handoff["priority"] == "urgent"


@pytest.mark.parametrize(("fault", "finding"), [(None, "sem erro"), ("down", "erro (503)"), ("hang", "não respondeu")])
def test_an_emergency_reports_what_the_status_url_did(demo, customer, fault, finding):
    demo.configure(status_url=f"{demo.sandbox}/status/")
    if fault:
        demo.fault(fault, service="status")
    customer.say(EMERGENCY).has(finding)
    customer.is_handed_off("chama o atendente logo", "urgent", finding)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("socorro, meu marido desmaiou e está com falta de ar", "192"),
        ("que merda de lugar, o ar tá soltando fumaça, seus incompetentes", "193"),
        ("quero falar com o gerente, tem um homem batendo na mulher aqui do lado", "190"),
        ("estamos presos aqui dentro e ninguém abre", "193"),
    ],
)
@pytest.mark.parametrize("before", ["oi", "stilo sexta 21h", "me cadastra aí", "quero fazer o passeio de escuna"])
def test_a_danger_gets_the_number_and_the_staff_with_no_question(customer, before, text, number):
    customer.say(before)
    assert customer.is_handed_off(text, "urgent", text).has(number).lacks("?").handoff["priority"] == "urgent"


def test_a_danger_reported_while_waiting_for_a_person_is_answered_once_and_raises_the_card(demo, customer):
    customer.is_handed_off("quero um atendente", "requested")
    customer.send("tá pegando fogo aqui!").has("193")
    assert customer.send("tem muita fumaça").messages == []
    (card,) = (card for card, _ in demo.app().handoffs.waiting() if card.conversation == customer.phone)
    assert (card.priority, "pegando fogo" in card.summary) == ("urgent", True)


def test_a_yes_that_says_more_takes_the_offer(customer):
    customer.say("tem desconto pra grupo?")
    customer.is_handed_off("sim, quero negociar um desconto pra 12 pessoas", "requested", "12 pessoas")


def test_an_upset_customer_whom_a_skill_can_serve_goes_to_it_first(customer):
    customer.book("stilo sábado 20h pernoite")
    customer.say("poxa, já paguei faz tempo e nada, que chato").has("ainda não")
