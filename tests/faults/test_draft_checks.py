"""The simulator's checks of a purchase fail on a record that was doctored to break them."""

import pytest

from benchmarks.faults.checks import CHECKS, violations
from benchmarks.faults.record import Received
from tests.faults.conftest import visit, written

_, ACCEPTANCE, TWICE, _, _, LINKS, *_ = CHECKS
LINK = "https://loja.marealta.example/checkout/v3/start/11400002001/2bf403"
SUMMARY = """Confere pra mim:
• 2x Camiseta Proteção UV (M): R$ 179,80 (R$ 89,90 cada)
• 1x Bandana Tubular (Verde): R$ 29,90
Total: R$ 209,70, sem o frete
Nome: Débora Farias Macedo
E-mail: debora4@caixademo.com.br
O frete fica pra página de pagamento, onde você informa o endereço.
Posso gerar o link de pagamento?"""


@pytest.fixture
def buyer(record):
    record.visits[3] = bought = visit(4, "buying", f"Prontinho!\n{LINK}", accepts=SUMMARY)
    record.books.inbox.append(record.books.inbox[-1].copy(update={"conversation": bought.conversation, "id": "yes"}))
    body = {"contact_name": "Débora", "contact_lastname": "Farias Macedo", "contact_email": bought.person.email}
    lines = [
        {"name": "Camiseta Proteção UV (M)", "price": "89.90", "quantity": "2"},
        {"name": "Bandana Tubular (Verde)", "price": "29.90", "quantity": "1"},
    ]
    reply = {"products": lines, "total": "209.70", "checkout_url": LINK}
    record.calls.append(written("nuvemshop", "/2025-03/7001/draft_orders", body, reply))
    return bought


def broken(record):
    return {violation.check for violation in violations(record)}


def test_a_sound_purchase_passes(record, buyer):
    assert violations(record) == []


def test_a_second_draft(record, buyer):
    record.calls.append(record.calls[-1])
    assert broken(record) == {TWICE}


def test_a_draft_with_no_yes(record, buyer):
    buyer.sent[1].accepts = None
    assert broken(record) == {ACCEPTANCE}


@pytest.mark.parametrize(
    ("shown", "instead"),
    [("2x", "3x"), ("(M)", "(G)"), ("89,90", "79,90"), ("209,70", "20,97"), ("Macedo", "Lima"), ("debora4", "debora")],
)
def test_a_draft_unlike_its_summary(record, buyer, shown, instead):
    buyer.sent[1].accepts = buyer.sent[1].accepts.copy(update={"text": SUMMARY.replace(shown, instead)})
    assert broken(record) == {ACCEPTANCE}


@pytest.mark.parametrize(("who", "link"), [(3, LINK[:-1]), (1, LINK)], ids=["invented", "another's"])
def test_a_link_that_is_not_their_drafts(record, buyer, who, link):
    record.visits[who].received.append(Received(id="link", at=8, text=link))
    assert broken(record) == {LINKS}
