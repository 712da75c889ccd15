"""A business hears nothing of the skills that it has not switched on."""

import re

import pytest

from tests.support.demo import Customer

OF_BOOKINGS = "su[ií]te|reserva|pernoite|passeio|pix"
OF_OTHERS = {
    "store": f"{OF_BOOKINGS}|cadastro|dúvida",
    "registration": f"{OF_BOOKINGS}|loja|produto|dúvida",
    "knowledge": "reserva|pernoite|passeio|cadastro|loja|produto",
}


@pytest.mark.parametrize("skill", OF_OTHERS)
def test_no_other_skill_is_named(demo, skill):
    demo.configure(skills={"knowledge": "false", skill: "true"})
    for text in ("oi", "ajuda", "cancelar", "já paguei", "reiniciar", "chama um atendente"):
        assert not re.search(OF_OTHERS[skill], Customer(demo).send(text).text, re.I), text


def test_the_staff_hear_of_no_booking(demo, customer):
    demo.configure(skills={"knowledge": "true"})
    customer.say("quero cancelar o banho").has("Cancelamento é com a nossa equipe")
    assert "reserva" not in customer.send("sim").handoff["summary"]


def test_no_article_answers_for_a_payment(demo, customer):
    demo.configure(skills={"store": "true"})
    customer.is_handed_off("já paguei no pix", "needs_person").has("conferido pela equipe")
