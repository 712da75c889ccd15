"""The desk's try-out, outside the demo, stops short of every effect."""

import pytest

from balcao.try_outs import DRY_RUN
from tests.support.demo import eventually

TOUR = [
    "vê a escuna com almoço sexta 10h pra 1 adulto, lia@caixademo.com.br",
    "Lia Prado, 945.807.302-24, 02/04/1990, f",
]
REGISTRATION = [
    "me cadastra aí",
    "Noemi Lacerda, noemi@caixademo.com.br, 157.368.193-84, rua josé loureiro 8, 80010000",
]


@pytest.fixture
def owner(demo, customer):
    eventually((demo.data / "experiences.json").exists)
    customer.phone = f"{DRY_RUN}{customer.phone}"
    return customer


def writes(demo):
    calls = [call for method in ("POST", "PUT", "PATCH") for call in demo.calls(method, "")]
    return [call for call in calls if any(part in str(call["body"]) for part in ("Lia", "Noemi", "450.00", DRY_RUN))]


@pytest.mark.parametrize(
    "texts", [["presidencial sexta 21h pernoite"], [*TOUR, "41 98888-1001"], [*REGISTRATION, "41 98888-1001"]]
)
def test_it_goes_as_far_as_the_yes(demo, owner, other_customer, texts):
    assert owner.say(*texts, "sim").has("Fim do teste").code is None
    assert writes(demo) == []
    other_customer.say("presidencial sexta 21h pernoite").is_summary()


def test_its_handoff_calls_nobody(demo, owner, other_customer):
    for each in (owner, other_customer):
        each.is_handed_off("quero um atendente", "requested")
    eventually(lambda: [call for call in demo.calls("POST", "/webhook") if other_customer.phone in str(call["body"])])
    assert writes(demo) == []
