"""The demo's own form, and others that an owner writes while the bot runs."""

import pytest

from tests.support.demo import Customer

OPENS, SUMMARY = "preciso de uma declaração de hospedagem", "Posso enviar?"
ALL = "Ana Prado, 945.807.302-24, ontem, ana@caixademo.com.br"
LOST = {
    "title": "Achados e perdidos",
    "examples": ["esqueci uma coisa aí", "deixei um objeto no quarto", "perdi algo aí"],
    "fields": {
        "objeto": {"label": "O que você esqueceu?"},
        "suite": {"label": "Número da suíte", "kind": "number", "required": "false"},
    },
    "team": "governança",
}
CALL = {
    "title": "Pedido de ligação",
    "examples": ["quero que me liguem", "podem me ligar?", "me retorna por telefone"],
    "fields": {
        "telefone": {"label": "Telefone", "kind": "phone"},
        "turno": {"label": "Turno", "kind": "choice", "options": ["Manhã", "Tarde"]},
        "assunto": {"label": "Assunto"},
        "cliente": {"label": "Já é cliente?", "kind": "yes_no"},
    },
    "webhook": "https://crm.example/ligar",
    "confirmation": "Ligamos ainda hoje.",
}


def posted(demo):
    return [call["body"]["fields"] for call in demo.calls("POST", "/webhook") if call["service"] == "forms"]


def test_the_demos_form_with_a_bad_value_a_question_and_a_correction(demo, customer):
    customer.say(OPENS, "Ana Prado").has("CPF")
    customer.say("945.807.302-25").has("não é válido")
    customer.say("94580730224", "sábado").has(demo.day(-4), "E-mail")
    customer.say("tem wifi?").has("gratuito", "E-mail")
    customer.say("ana@caixademo.com.br").has(SUMMARY)
    customer.say("sim, mas foi ontem").has(demo.day(-1), SUMMARY)
    assert posted(demo) == []
    reply = customer.is_handed_off("sim", "needs_person", "Ana Prado").has("protocolo", "sistema simulado")
    assert reply.handoff["team"] == "recepção"
    customer.say("sim")
    [fields] = posted(demo)
    assert (fields["nome"], fields["cpf"], fields["saida"][-2:]) == ("Ana Prado", "94580730224", demo.day(-1)[:2])


def test_giving_up_sends_nothing_and_keeps_nothing(demo, customer):
    customer.say(OPENS, ALL, "deixa pra lá").has("não enviei nada")
    customer.say(OPENS).has("Nome completo").lacks("Ana")
    assert posted(demo) == []


def test_a_late_message_reaches_the_customer(demo, customer):
    customer.say(OPENS, ALL)
    demo.fault("lost_reply", "forms")
    customer.send("pode enviar").has("ainda não confirmou").lacks("enviei")
    demo.heal()
    demo.wait(seconds=30)
    customer.is_told().has("foi recebida", "sistema simulado")


def test_a_new_form_opens_from_a_paraphrase_with_its_values(demo, customer):
    demo.configure(forms={"achados": LOST, "retorno": CALL})
    customer.say("oi, esqueci meu carregador na suíte 12").has("carregador", "suíte: 12", SUMMARY)
    customer.say("não", "o que esqueci", "uma camiseta azul").has("uma camiseta azul", SUMMARY)
    assert customer.send("isso").handoff["team"] == "governança"
    customer.say("oi").has("Achados e perdidos", "Pedido de ligação")


def test_each_kind_of_question_and_a_second_form_that_waits(demo, customer):
    demo.configure(forms={"achados": LOST, "retorno": CALL})
    customer.say("me liga", "esse mesmo", "2", "quero cancelar minha reserva", "ainda não").has(SUMMARY)
    customer.say("ah, e esqueci uma coisa aí").has("primeiro", SUMMARY)
    customer.say("sim").has("Ligamos ainda hoje.", "Achados e perdidos")
    assert posted(demo) == [
        {"telefone": customer.phone, "turno": "Tarde", "assunto": "quero cancelar minha reserva", "cliente": False}
    ]
    customer.say("sim", "um brinco", "não lembro").has(SUMMARY).lacks("suíte")


def test_other_messages_are_not_taken(demo):
    demo.configure(forms={"achados": LOST, "retorno": CALL})
    for text in ("deixa a alexa reservada pra sexta", "cadê meu pedido?", "tem bandana?", "esqueci a senha do wifi"):
        Customer(demo).send(text).lacks("solicitação")
    Customer(demo).is_handed_off("quero falar com um atendente", "requested")


def test_in_doubt_it_asks_and_a_no_goes_to_the_team(demo, customer, other_customer):
    demo.configure(forms={"achados": LOST})
    for each in (customer, other_customer):
        each.say("acharam um brinco de ouro?").has("Quer fazer")
    customer.say("sim").has("brinco de ouro")
    other_customer.is_handed_off("não", "low_confidence", "brinco")


def test_an_edit_keeps_the_answers_and_asks_for_what_is_new(demo, customer):
    demo.configure(forms={"retorno": CALL})
    customer.say("quero que me liguem", "21 98888-1001", "de tarde", "um evento")
    fields = {"turno": CALL["fields"]["turno"] | {"options": ["Dia", "Noite"]}, "cep": {"label": "CEP", "kind": "cep"}}
    demo.configure(forms={"retorno": CALL | {"fields": fields}})
    customer.say("sim").has("1. Dia")
    customer.say("noite", "80010000").has("Noite", "98888-1001", "um evento", SUMMARY)


def test_a_form_that_was_removed_is_finished_and_goes_to_the_team(demo, customer):
    customer.say(OPENS, "Ana Prado")
    demo.configure(forms={})
    customer.say("945.807.302-24, ontem, ana@caixademo.com.br").has(SUMMARY)
    customer.is_handed_off("sim", "needs_person", "Ana Prado").has("protocolo")
    assert posted(demo) == []


def test_a_person_gets_what_was_given_so_far(customer):
    customer.say(OPENS, "Ana Prado", "me manda uma declaração da estadia pfv").has("CPF")
    customer.is_handed_off("quero falar com alguém", "requested", "Declaração de hospedagem", "Ana Prado")


def test_more_is_added_to_a_text_at_the_summary(demo, customer):
    demo.configure(forms={"achados": LOST})
    customer.say("esqueci meu carregador na suíte 12", "tem também uma mochila").has("carregador, uma mochila", SUMMARY)


def test_a_request_in_the_same_breath_as_a_booking_is_kept(demo, customer):
    invoice = LOST | {"title": "Nota fiscal", "examples": ["preciso da nota fiscal", "não recebi a nota"]}
    demo.configure(forms={"nota": invoice})
    customer.say("preciso da nota fiscal e quero reservar a alexa amanha 22h pernoite").has("Nota fiscal", "reserva")
    later = Customer(demo)
    later.say("nao recebi a nota, e queria reservar a stilo sexta 20h 2 horas", "um livro", "pular")
    later.send("sim").has("Vamos agora para a reserva")
    later.say("sim").has("Stilo", "20:00", "R$ 60,00")
    Customer(demo).say("preciso da nf de ontem").has("Nota fiscal")


@pytest.mark.parametrize(
    "correction",
    ["Na verdade, a data correta é {day}.", "data: {day}", "não, saí dia {day}", "ih viajei, é dia {day} kkk"],
)
def test_the_only_day_is_corrected_without_its_label(demo, customer, correction):
    day = demo.day(-5)
    customer.say(OPENS, ALL, correction.format(day=day)).has(f"Dia da saída: {day}", SUMMARY)


def test_the_request_said_again_is_nobodys_name(customer):
    customer.say(OPENS, OPENS, "quero a declaração").has("Nome completo").lacks("CPF")
