"""A laboratory's leads: what opens the form, and the fields that its owner chose."""

import pytest

from balcao.skills.registration.leads import open_leads
from tests.support.demo import Customer

SUMMARY, OPENED = "Posso enviar o cadastro?", "• Nome completo"
SAMPLES = {"amostras": {"label": "Número de amostras", "kind": "number", "required": "true"}}
KINDS = {
    "tipo": {"label": "Tipo", "kind": "choice", "options": ["Solo", "Foliar", "Água"], "required": "true"},
    "entrega": {"label": "Entrega", "kind": "day", "required": "true"},
    "coleta": {"label": "Precisa de coleta?", "kind": "yes_no", "required": "true"},
}


def a_lab(demo, extra=SAMPLES):
    registration = {"words": ["proposta", "visita técnica"], "required": ["name", "email"], "extra": extra}
    demo.configure(skills={"registration": "true", "knowledge": "true"}, registration=registration)


def test_buying_interest_opens_the_form(demo):
    a_lab(demo)
    for text in (
        "quero contratar a análise",
        "queria um orçamento p 12 amostras",
        "como faço p ser parceira",
        "tem como mandar uma proposta?",
        "quero agendar uma visita técnica",
        "preciso de cotação urgente",
        "vou querer a completa",
    ):
        Customer(demo).say(text).has(OPENED, "E-mail").lacks("CPF", "CEP")


def test_a_question_about_a_price_or_a_fact_does_not(demo):
    a_lab(demo)
    for text in (
        "quanto custa a análise foliar?",
        "quanto fica 12 amostras?",
        "a visita técnica é gratuita?",
        "quero ver os preços",
    ):
        Customer(demo).send(text).lacks(OPENED)


def test_a_quote_for_a_suite_is_the_suites(demo, customer):
    demo.configure(registration={"words": ["orçamento"]})
    customer.say("queria um orçamento do pernoite na hidro").has("R$ 260,00").lacks(OPENED)


def test_a_lead_reaches_hubspot_and_not_egestor(demo, customer):
    a_lab(demo)
    customer.say("quero um orçamento").has("E-mail", "Número de amostras")
    customer.say("Valdir Souza, valdir@caixademo.com.br, 12 amostras").has(SUMMARY, "Valdir Souza", "amostras: 12")
    customer.say("na verdade são 15").has(SUMMARY, "amostras: 15")
    customer.is_handed_off("sim", "registered", "Número de amostras: 15")
    [contact] = [call["body"]["properties"] for call in demo.calls("POST", "objects/2026-09/contacts")]
    assert (contact["email"], contact["perfil_do_cadastro"]) == ("valdir@caixademo.com.br", "Número de amostras: 15")
    assert demo.calls("POST", "contatos") == []


@pytest.mark.parametrize(("answer", "shown"), [("claro", "Sim"), ("precisa não", "Não"), ("2", "Não")])
def test_choices_are_asked_one_at_a_time_and_their_yes_accepts_nothing(demo, customer, answer, shown):
    a_lab(demo, KINDS)
    customer.say("me manda uma proposta").has("Tipo: Solo / Foliar / Água", "Precisa de coleta? Sim ou não")
    customer.say("Ana Prado, ana.prado@caixademo.com.br, amanhã").has("2. Foliar")
    customer.say("2").has("Precisa de coleta?")
    customer.say(answer).has(SUMMARY, "Tipo: Foliar", f"Entrega: {demo.day(1)}", f"Precisa de coleta: {shown}")


def test_a_question_about_an_option_does_not_choose_it(demo, customer):
    a_lab(demo, KINDS)
    customer.say("me manda uma proposta")
    customer.send("quanto custa a foliar").has("Tipo: Solo / Foliar / Água")


def leads_of(demo, customer):
    with demo.app().database.reading() as session:
        return [lead.customer for lead in session.scalars(open_leads()) if lead.conversation == customer.phone]


def test_one_who_stops_halfway_is_kept_for_the_staff_and_sent_nowhere(demo, customer):
    a_lab(demo)
    customer.say("queria uma proposta pra 7 amostras")
    customer.say("Ana Prado")
    customer.say("depois eu vejo")
    [lead] = leads_of(demo, customer)
    assert (lead["name"], lead["phone"], lead["extras"]) == ("Ana Prado", customer.phone, [["Número de amostras", "7"]])
    assert lead["description"] == "“queria uma proposta pra 7 amostras”"
    assert demo.calls("POST", "contacts") == []
    customer.say("ana.lead@caixademo.com.br").has(SUMMARY)
    customer.is_handed_off("sim", "registered")
    assert leads_of(demo, customer) == []


def test_one_who_calls_it_off_is_not_kept(demo, customer):
    a_lab(demo)
    customer.say("me manda uma proposta")
    customer.say("desisti do cadastro")
    assert leads_of(demo, customer) == []


def test_a_total_is_the_teams_and_the_offer_keeps_the_quantity(demo, customer):
    a_lab(demo)
    customer.say("quanto dá 9 amostras?").has("anote seu pedido").lacks("R$")
    customer.say("pode ser").has("amostras: 9", OPENED)


def test_the_request_is_quoted_without_the_customers_data(demo, customer):
    a_lab(demo)
    customer.say("quero me cadastrar, sou o Joao Lima, joao@caixademo.com.br, preciso de laudo pra plantar milho")
    customer.say("4 amostras, é pra um poço novo").has(
        "Pedido: “preciso de laudo pra plantar milho” / “é pra um poço novo”"
    )


def test_alqueires_get_a_question_in_hectares(customer):
    customer.say("sou agricultor e quero me cadastrar")
    customer.say("tenho 10 alqueires").has("24,2", "48,4", "quantos hectares")
    customer.say("25").has("hectares: 25")


def test_a_count_takes_the_offer(demo, customer):
    a_lab(demo)
    customer.say("quanto dá 12 amostras?", "pode ser, sao 3").has(OPENED).lacks("O que você precisa")


def test_a_wish_that_nothing_answers_gets_the_offer(demo, customer):
    a_lab(demo)
    customer.send("queremos por energia solar no galpão, sou o Hélio da Metalúrgica Vale").has("anote seu pedido")
    customer.say("sim").has("Hélio", "Metalúrgica Vale")
