"""A laboratory's leads: what opens the form, and the fields that its owner chose."""

import pytest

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
