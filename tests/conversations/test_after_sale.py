"""Moving, cancelling and paying on arrival, in the chat."""

import pytest


@pytest.fixture
def booked(demo, at_summary):
    """An Alexa on Friday at 20:30 for 4 hours, for R$ 105,00."""
    demo.configure(booking={"changes": {"until_hours": 24, "refund_percent": 50}})
    at_summary.send("sim")
    demo.pay(demo.calls("PUT")[-1]["path"][-32:])
    at_summary.is_told()
    return at_summary


def test_only_a_plain_yes_to_the_amount_shown_cancels(booked):
    assert "R$ 52,50 dos R$ 105,00" in booked.say("preciso cancelar a reserva").text
    assert "Pronto" not in booked.say("sim, mas depois eu vejo").text
    assert "continua valendo" in booked.say("cancela não").text
    booked.say("pensando bem, cancela a reserva")
    booked.say("tem wifi?")
    assert "Posso cancelar?" in booked.say("sim").text
    assert "com a equipe pra aprovar" in booked.say("pode cancelar").text
    assert "já está cancelada" in booked.say("cancela a reserva").text


def test_a_move_that_is_given_up_leaves_the_booking(demo, booked):
    assert "Falta um Pix" in booked.say("quero trocar pra pernoite").text
    assert "000201" in booked.say("sim").text
    assert "continua valendo" in booked.say("desisto").text
    assert "4 horas" in booked.say("quero ver minha reserva").text


def test_a_move_that_is_asked_for_twice_shows_its_summary_again(booked):
    for _ in range(2):
        assert "Falta um Pix" in booked.say("quero mudar minha reserva para domingo, pernoite").text
    assert "O que você quer mudar?" in booked.say("quero mudar").text


def test_a_request_that_may_be_a_move_is_asked_about_and_a_second_booking_says_that_it_is_one(booked):
    assert "Quer mudar a que já tem?" in booked.say("quero reservar pra sexta, pernoite").text
    assert "Falta um Pix" in booked.say("sim").text
    booked.say("desisto")
    assert "uma reserva a mais" in booked.say("quero reservar a stilo domingo às 15h, 2 horas").text


def test_a_stay_that_has_begun_is_extended_but_not_moved(demo, booked):
    demo.wait(hours=54)
    assert "Posso confirmar a mudança" in booked.say("quero trocar pra pernoite").text
    assert booked.send("muda pra domingo").handoff


def test_paying_on_arrival_calls_no_bank_and_stops_at_the_limit(demo, customer):
    demo.configure(booking={"deposit_percent": 0, "max_unpaid": 1})
    charges = len(demo.calls("PUT"))
    assert "Pix" not in customer.say("vê uma alexa pra sexta, 20h30, 4 horas").text
    assert "R$ 105,00 na chegada" in customer.say("sim").text
    assert "Não precisa de Pix" in customer.say("cadê o pix?").text
    assert "limite" in customer.say("quero mais uma, stilo sábado 21h pernoite").text
    assert len(demo.calls("PUT")) == charges
