"""The check on the owner's form fails on each record that was doctored to break it."""

from datetime import date

import pytest

from benchmarks.faults.checks import violations
from benchmarks.faults.record import Call, Goal, Notice, Person, Received, Record, Sent, Staffed, Visit

REQUESTS, ACCEPTANCE = "no request is lost or doubled", "no effect without an acceptance, or unlike it"
SUMMARY = """Confere pra mim, Declaração de hospedagem:
Nome completo: Aline Castro Mendes
CPF: 945.807.302-24
Dia da saída: 05/03/2027
E-mail: aline1@caixademo.com.br
Posso enviar?"""
WAITING = (
    "Sua solicitação já está com a equipe, com o protocolo AB12CD34. "
    "Nosso sistema ainda não confirmou que recebeu, e eu te aviso por aqui quando confirmar."
)


@pytest.fixture
def sent():
    """She says yes at 3, the webhook has it at 4, and she is told at 5."""
    name, email, cpf = "Aline Castro Mendes", "aline1@caixademo.com.br", "94580730224"
    person = Person(name=name, email=email, document=cpf, phone="5531980000001", birthday=date(1990, 4, 2), gender="f")
    visit = Visit(serial=1, channel="whatsapp", wording=0, goal=Goal(group=1, skill="forms", kind=""), person=person)
    done = "Pronto, enviei sua solicitação! O protocolo é AB12CD34."
    visit.received = [Received(id="summary", at=2, text=SUMMARY), Received(id="done", at=5, text=done)]
    visit.sent = [Sent(id="yes", at=3, text="sim", accepts=visit.received[0])]
    visit.notes = [Notice(at=4, text="Declaração de hospedagem, protocolo AB12CD34.")]
    fields = {"nome": name, "cpf": cpf, "saida": "2027-03-05", "email": email}
    body = {"id": "ab12cd34ef", "protocol": "AB12CD34", "conversation": visit.conversation, "fields": fields}
    call = Call(at=4, service="forms", method="POST", path="/webhook", body=body, status=201)
    return Record(visits=[visit], calls=[call])


def broken(record):
    return {violation.check for violation in violations(record)}


def test_a_call_that_is_repeated_with_its_key_is_one_request(sent):
    sent.calls.append(sent.calls[0].copy(update={"at": 9, "status": 200}))
    assert broken(sent) == set()


def test_a_second_key_is_a_second_request(sent):
    sent.calls.append(sent.calls[0].copy(update={"body": sent.calls[0].body | {"id": "another"}}))
    assert broken(sent) == {REQUESTS}


@pytest.mark.parametrize("told", [None, WAITING])
def test_a_request_that_never_reached_the_webhook(sent, told):
    sent.calls[0].status = 503
    sent.visits[0].received[1].text = told or sent.visits[0].received[1].text
    assert broken(sent) == {REQUESTS}


def test_a_request_that_never_reached_the_team(sent):
    sent.visits[0].notes[0].text = "Pergunta para a equipe: tem sauna?"
    assert broken(sent) == {REQUESTS}


def test_only_success_may_not_be_told_before_the_arrival(sent):
    sent.calls[0].at = 8
    assert broken(sent) == {REQUESTS}
    sent.visits[0].received[1].text = WAITING
    assert broken(sent) == set()


def test_a_customer_who_was_never_told_and_had_no_person(sent):
    del sent.visits[0].received[1]
    assert broken(sent) == {REQUESTS}
    sent.visits[0].staffed = [Staffed(since=4)]
    assert broken(sent) == set()


def test_a_request_with_no_yes(sent):
    sent.visits[0].sent[0].accepts = None
    assert broken(sent) == {ACCEPTANCE, REQUESTS}


@pytest.mark.parametrize(("field", "value"), [("saida", "2027-03-06"), ("nome", "Aline Castro")])
def test_a_request_unlike_its_summary(sent, field, value):
    sent.calls[0].body["fields"][field] = value
    assert broken(sent) == {ACCEPTANCE}
