"""The knowledge base inside conversations."""


def test_a_question_is_answered_without_showing_its_source(customer):
    customer.say("o wifi é pago?").has("gratuito").lacks("wi-fi.md", "#")


def test_what_no_article_covers_goes_to_a_person_with_the_question(customer):
    customer.is_handed_off("vocês buscam no aeroporto?", "low_confidence", "buscam no aeroporto").has("confirme")


def test_nothing_is_stored_from_a_question_in_a_form(customer):
    customer.say("quero a stilo", "a loja abre no sábado às 10h?").has("9h às 19h", "dia").lacks("Anotei")
    customer.say("sexta pernoite").has("horas|horário").lacks("Posso reservar")


def test_a_question_at_the_summary_needs_a_new_acceptance(demo, at_summary):
    at_summary.say("sim, mas tem estacionamento?").has("gratuito").is_summary("Alexa")
    assert demo.charged() == []
    assert at_summary.say("sim").code


def test_a_short_follow_up_uses_the_previous_question(customer):
    customer.say("que horas a loja abre?", "e no domingo?").has("segunda a sábado").lacks("1. Stilo")


def test_an_exchange_gets_the_policy_and_reaches_the_team(customer):
    customer.is_handed_off("comprei uma camiseta e queria trocar o tamanho", "needs_person", "camiseta").has("30 dias")


def test_health_questions_are_turned_away_with_the_knowledge_base_off(demo, customer):
    demo.configure(skills={"suites": True, "knowledge": False})
    customer.say("tô com febre, posso tomar dipirona?").has("profissional de saúde", "equipe")
    customer.is_handed_off("sim", "requested", "dipirona")


def test_a_question_tacked_on_to_a_request_is_answered_and_the_values_kept(customer):
    customer.say("quero a alexa sábado, vocês aceitam cachorro?").has("10 kg", "Alexa", "horas|horário")
    customer.say("às 21h pernoite. tem garagem?").has("estacionamento").is_summary("21:00", "R$ 165,00")


def test_an_unknown_question_tacked_on_does_not_cost_the_booking(customer):
    customer.is_handed_off("alexa sábado 21h pernoite, vocês têm heliponto?", "low_confidence").has(
        "equipe"
    ).is_summary("Alexa")
