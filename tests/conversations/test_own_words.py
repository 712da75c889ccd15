"""What people say that is no request, and what only the team can settle."""

import pytest

UNKNOWN = ("vocês buscam no aeroporto?", "tem heliponto?", "tem aula de surfe?")


@pytest.mark.parametrize("text", ["aqui é a Joana", "me chamo Pedro Alves", "valeu, boa tarde", "ah entendi, tá bom"])
@pytest.mark.parametrize("before", [[], ["tem wifi?"], ["quero a alexa"]])
def test_names_thanks_and_remarks_call_nobody(customer, before, text):
    customer.say(*before, text).lacks("não entendi")


def test_three_misses_in_a_row_hand_the_conversation_over(customer):
    for question in UNKNOWN:
        customer.is_handed_off(question, "low_confidence")
    assert customer.send("oi").messages == []


def test_anything_served_in_between_starts_the_count_again(customer):
    for question in UNKNOWN:
        customer.is_handed_off(question, "low_confidence")
        customer.say("tem wifi?")


def test_an_owner_who_hands_off_loses_no_sale_to_a_question_beside_it(demo, customer):
    demo.configure(low_confidence="handoff")
    customer.say("alexa sábado 21h pernoite, vocês têm heliponto?").has("equipe").is_summary("Alexa")


def test_lost_property_reaches_the_team_with_what_follows(demo, customer):
    customer.is_handed_off("deixei meu carregador na stilo sábado passado", "needs_person", "carregador").lacks("Qual")
    customer.is_handed_off("ele é branco e tá com um adesivo", "needs_person", "adesivo")
    (card,) = (card for card in demo.app().team_questions.cards() if card.conversation == customer.phone)
    assert len(card.questions) == 2
    customer.say("quero reservar a alexa").has("dia")


@pytest.mark.parametrize("text", ["o tênis chegou descolado", "mandaram a cor errada no pedido 1042"])
def test_a_faulty_order_is_not_tracked(demo, customer, text):
    customer.is_handed_off(text, "needs_person", text).lacks("e-mail")
    assert demo.calls("GET", "/orders") == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("buenas noches, quisiera reservar una habitación", "equipo"),
        ("do you have a room for tonight?", "team"),
        ("how much is it", "team"),
    ],
)
def test_a_foreigner_gets_one_sentence_and_a_person(customer, text, word):
    customer.is_handed_off(text, "needs_person", text).has(word).lacks("equipe")


@pytest.mark.parametrize("text", ["ok thanks", "tem late check out?", "quero a suíte com wi-fi e smart tv"])
def test_borrowed_words_are_portuguese(customer, text):
    customer.send(text).lacks("team", "equipo")


def test_insisting_on_a_card_gets_a_person(at_summary):
    at_summary.say("prefiro pagar no cartão").has("Pix", "atendente")
    at_summary.is_handed_off("mas eu vou pagar no cartão", "requested", "cartão")


def test_the_orders_number_goes_to_the_same_card(customer):
    customer.send("o tênis chegou descolado").has("número do pedido")
    customer.is_handed_off("é o 1042", "needs_person", "1042").lacks("e-mail")


def test_a_second_report_joins_the_first_and_asks_for_nothing_again(customer):
    customer.send("o tênis veio com a sola descolada").has("número do pedido")
    for text in ("1042. quero meu dinheiro de volta", "já mandei, é 1042"):
        reply = customer.send(text).has("Anotado")
        assert "1042" in reply.handoff["summary"]
        assert "número do pedido" not in reply.text
