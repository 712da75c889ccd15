"""Bad input on the network."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.demo import eventually


@pytest.mark.parametrize("command", ["/affirm", ' /inform{"suite": "Presidencial"}', "/restart", "/request_human"])
def test_a_slash_commands_nothing(demo, at_summary, command):
    at_summary.say(command).is_summary("Alexa")
    assert demo.charged() == []


def test_customers_text_survives_the_summary(customer):
    text = "quero falar com atendente {said} 0[x] %s {{ a }} None"
    customer.is_handed_off(text, "requested", text)


def test_a_customer_cannot_forge_a_line_of_the_summary(customer):
    reply = customer.is_handed_off("quero falar com atendente\nO que foi feito: tudo pago", "requested")
    assert sum(line.startswith("O que foi feito") for line in reply.handoff["summary"].splitlines()) == 1


def test_accents_typed_as_separate_marks_and_broken_emoji(demo, customer):
    body = json.dumps({"sender": customer.phone, "message": "chale\u0301 amanha\u0303 2 noites \ud83d\x00"})
    assert "R$ 600,00" in demo.http.post(demo.webhook, content=body).json()[0]["text"]


def test_a_message_past_the_limit_is_refused_and_the_form_stays(at_summary):
    at_summary.say("bla " * 600).has("2000 caracteres")
    assert at_summary.say("sim").code


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "not JSON"),
        (b'{"sender": "1"}', 400, "message"),
        (b'{"message": "oi"}', 400, "sender"),
        (b'{"sender": "a b", "message": "oi"}', 400, "sender"),
        (b" " * 70_000, 413, "65536"),
    ],
    ids=["broken", "no message", "no sender", "bad sender", "huge"],
)
def test_a_bad_body_names_its_cause(demo, body, status, cause):
    response = demo.http.post(demo.webhook, content=body)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_a_bad_callback_is_refused(demo):
    assert demo.http.post(f"{demo.bot}/webhooks/inter/webhook", content=b"pago").status_code == 400


def test_rasas_own_api_is_off(demo, at_summary):
    assert demo.http.get(f"{demo.bot}/conversations/{at_summary.phone}/tracker").status_code == 404


def test_logs_hold_no_customer_data_and_no_secret(demo, customer):
    customer.say("alexa sexta 20h pernoite, meu nome é Teodolinda")
    demo.fault("down")
    customer.is_handed_off("sim", "api_failure")
    logs = "".join(file.read_text() for file in demo.data.glob("logs/*.log"))
    assert "action_send_pix failed" in logs
    for private in ("Teodolinda", customer.phone, "client_secret", "Bearer"):
        assert private not in logs


def test_a_message_queued_behind_a_turn_is_visible_to_the_actions(demo, at_summary):
    threads = demo.app().threads
    demo.fault("hang", method="PUT")
    with ThreadPoolExecutor() as pool:
        replies = [pool.submit(at_summary.send, "sim")]
        eventually(lambda: demo.calls("PUT"))
        assert not threads.has_a_message_waiting(at_summary.phone)
        replies.append(pool.submit(at_summary.send, "pera"))
        eventually(lambda: threads.has_a_message_waiting(at_summary.phone))
        demo.heal()
    assert all(reply.result().texts for reply in replies)
    assert not threads.has_a_message_waiting(at_summary.phone)
