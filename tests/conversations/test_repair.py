"""Customers who correct themselves, hesitate, go away and come back."""

import pytest


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("alexa não, hidro", ["Hidromassagem", "20:30", "R$ 150,00"]),
        ("quero a stilo em vez da alexa", ["Stilo", "R$ 80,00"]),
        ("não, a stilo", ["Stilo"]),
        ("troca 4h por 2h", ["20:30", "2 horas", "R$ 85,00"]),
        ("sábado, não sexta", ["sábado", "20:30"]),
        ("isso, só que às 22h", ["Alexa", "22:00"]),
        ("cancela essa e faz a stilo", ["Stilo", "20:30"]),
    ],
)
def test_a_correction_gives_a_new_summary(demo, at_summary, correction, expected):
    at_summary.say(correction).is_summary(*expected)
    assert demo.charged() == []


def test_a_refused_value_is_asked_for_again(at_summary):
    at_summary.say("não quero a alexa").has("1. Stilo").lacks("Posso reservar")


def test_no_at_the_summary_asks_what_to_change(demo, at_summary):
    at_summary.say("não").has("O que você quer mudar?", "3. Horário")
    at_summary.say("o horário").has("horas|horário").lacks("Posso reservar")
    at_summary.say("19h").is_summary("Alexa", "19:00")
    at_summary.say("não", "5").has("cancelei")
    assert at_summary.say("sim").code is None


@pytest.mark.parametrize(
    "reply",
    ["acho que sim", "talvez", "sim?", "👍", "sim, se der desconto", "pode ser mas vou ver", "não pode"],
)
def test_anything_short_of_a_clear_yes_charges_nothing(demo, at_summary, reply):
    assert at_summary.say(reply).code is None
    assert demo.charged() == []


@pytest.mark.parametrize("reply", ["Simmm", "ok", "s", "manda o pix", "perfeito, obrigada!", "sim, 20h30 mesmo"])
def test_a_clear_yes_gets_the_pix(at_summary, reply):
    assert at_summary.say(reply).code


def test_an_ok_to_take_your_time_is_not_an_acceptance(demo, at_summary):
    at_summary.say("deixa eu ver com meu marido").lacks("Posso reservar")
    at_summary.say("ok").is_summary()
    assert demo.charged() == []


def test_hesitation_and_laughter_are_neither_values_nor_failures(demo, customer):
    customer.say("queria a alexa", "kkkkk", "😅", "só um minuto", "te falo amanhã", "", "rsrs")
    customer.say("21h pernoite").has("dia").lacks("Posso reservar")


def test_asking_to_repeat(customer):
    customer.say("preciso de um quarto", "pode repetir?").has("1. Stilo", "5. Chalé")
    customer.say("deixa quieto", "qual o valor da stilo?", "como? repete").has("reserva")


def test_failures_add_up_across_successes(customer):
    customer.say("preciso de um quarto", "zzkq").has("Não reconheci essa suíte", "2. Alexa")
    customer.say("2", "sexta", "27h").has("não existe")
    customer.say("20h")
    customer.is_handed_off("por 7 horas", "invalid_data", "Alexa", "20:00", "3 respostas")


def test_a_new_form_starts_with_no_failures(customer):
    customer.say("quero a stilo", "dia 50", "dia 60", "cancelar", "quero a alexa", "dia 70").has("não existe")


def test_restart_hides_everything_and_can_carry_a_new_request(demo, at_summary):
    at_summary.say("recomeça do zero, quero a stilo").lacks("Alexa", "20:30").has("Stilo", "dia")
    summary = at_summary.is_handed_off("quero falar com uma pessoa", "requested", "Stilo").handoff["summary"]
    assert "alexa" not in summary.lower()


def test_coming_back_after_hours_is_told_where_it_stopped(demo, customer):
    customer.say("queria a hidro no sábado")
    demo.wait(hours=5)
    customer.say("oi").has("parado", "Hidromassagem", demo.day(3), "horas|horário")


def test_a_late_yes_accepts_nothing(demo, at_summary):
    demo.wait(hours=5)
    at_summary.say("sim").has("parado").is_summary("Alexa")
    assert demo.charged() == []
    assert at_summary.say("sim").code


def test_a_day_that_passed_meanwhile_is_asked_again(demo, at_summary):
    demo.wait(days=4)
    at_summary.say("sim").has("já passou").lacks("Posso reservar")


def test_a_late_yes_to_an_offer_is_asked_again(demo, customer):
    customer.say("faz um descontinho pra mim?")
    demo.wait(hours=5)
    customer.say("sim").has("atendente")
    customer.is_handed_off("sim", "requested", "descontinho")


def test_coming_back_to_an_expired_pix(demo, customer):
    customer.book("stilo sábado 20h pernoite")
    demo.wait(hours=3)
    customer.say("olá").has("expirou", "Stilo")
    customer.say("quero sim").is_summary("Stilo", "R$ 130,00")


def test_small_talk_outside_a_form(demo, customer):
    customer.say("sim").lacks("Pix")
    customer.say("brigadão").has("Imagina|agradeço|Por nada")
    customer.say("tô falando com uma IA?").has("assistente virtual")
    customer.say("tchau").has("Até")


def test_replies_vary(customer):
    assert len({customer.say("obrigado").text for _ in range(20)}) > 1


def test_a_restart_takes_no_time_from_its_own_wording(at_summary):
    at_summary.say("reinicia agora").has("1. Reservar uma suíte").lacks("15:00")
