"""Suites whose names share words, and suites that are renamed while customers book."""

import pytest

from tests.support.demo import eventually

PRICES = {"units": 2, "prices": {"2 horas": "60,00", "pernoite": "130,00"}}


@pytest.fixture
def branches(demo):
    names = ("Stilo Centro", "Stilo Samambaia", "Super Luxo Centro")
    demo.configure(suites=[*demo.suites(), *({"name": name, **PRICES} for name in names)][1:])


@pytest.mark.usefixtures("branches")
@pytest.mark.parametrize(
    ("texts", "suite"),
    [
        (["a stilo de samambaia amanhã 21h 2 horas"], "Stilo Samambaia"),
        (["stilo centro amanhã 21h 2 horas", "nao, SAMAMBAIA"], "Stilo Samambaia"),
        (["stilo amanhã 21h 2 horas", "centro"], "Stilo Centro"),
        (["quero a stilo amanhã 21h 2 horas, em samambaia"], "Stilo Samambaia"),
        (["stilo samambaia amanhã 21h 2 horas", "stilo às 22h"], "Stilo Samambaia"),
        (["stilo centro amanhã 21h 2 horas, super obrigada"], "Stilo Centro"),
    ],
)
def test_every_word_counts(customer, texts, suite):
    customer.say(*texts).is_summary(f"Suíte: {suite}")


@pytest.mark.usefixtures("branches")
def test_a_name_that_fits_several_is_asked_about(customer):
    customer.say("stilo amanhã 21h 2 horas").has("Qual delas", "Stilo Centro", "Stilo Samambaia").lacks("Luxo")


def test_a_renaming_in_mid_conversation_loses_nothing_and_a_refused_one_changes_nothing(demo, customer, other_customer):
    def rename(**keys):
        demo.configure(suites=[each | keys if each["name"] == "Presidencial" else each for each in demo.suites()])

    customer.say("presidencial sexta 21h")
    rename(name="Imperial", id="presidencial")
    customer.say("pernoite").is_summary("Suíte: Imperial")
    assert customer.say("sim").code
    rename(name="Cobertura")
    other_customer.say("imperial sexta 21h pernoite").has("não está disponível")
    eventually(lambda: "Se ela mudou de nome" in (demo.data / "logs/actions.log").read_text())
