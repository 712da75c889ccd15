"""What the two webhooks let in."""

import hmac
import json
import time

import pytest

from balcao.storage.messaging import InboxMessage
from tests.support.demo import eventually


def post(phone, body, headers):
    return phone.demo.http.post(phone.url, content=body, headers=headers).status_code


def test_the_signature_covers_the_raw_bytes(phone):
    body = json.dumps(phone.message("olá"), indent=3, ensure_ascii=False).encode()
    reserialised = json.dumps(json.loads(body)).encode()
    garbled = {name: "sha256=é".encode() for name in phone.signed(body)}
    assert [post(phone, body, each) for each in ({}, phone.signed(reserialised), garbled)] == [401, 401, 401]
    assert phone.settled().bubbles == []
    assert post(phone, body, phone.signed(body)) == 200
    phone.settled().has("Marina")


def test_chatwoot_must_sign_a_recent_timestamp_with_the_body(chatwoot):
    body = json.dumps(chatwoot.message("oi")).encode()

    def signed(timestamp, prefix):
        digest = hmac.new(b"demo-secret", prefix.encode() + body, "sha256").hexdigest()
        return {"X-Chatwoot-Timestamp": str(timestamp), "X-Chatwoot-Signature": f"sha256={digest}"}

    now = int(chatwoot.demo.clock.now().timestamp())
    assert post(chatwoot, body, signed(now, "")) == 401
    assert post(chatwoot, body, signed(now - 400, f"{now - 400}.")) == 401
    real = int(time.time())
    assert post(chatwoot, body, signed(real, f"{real}.")) == 200


def test_an_older_chatwoot_is_known_by_the_secret_in_its_url(chatwoot):
    def status(secret):
        return chatwoot.demo.http.post(chatwoot.url, params={"secret": secret}, json=chatwoot.message("oi")).status_code

    assert [status(""), status("errado"), status("demo-secret")] == [401, 401, 200]
    assert len(chatwoot.settled().bubbles) == 1


def test_meta_s_handshake_gets_the_bare_challenge(whatsapp):
    def ask(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "<b>1158"}
        return whatsapp.demo.http.get(whatsapp.url, params=query)

    assert ask("errado").status_code == 403
    assert (ask("demo-secret").text, ask("demo-secret").headers["Content-Type"][:10]) == ("<b>1158", "text/plain")


@pytest.mark.parametrize(("body", "status"), [(b"x" * 4_000_000, 413), (b"{", 400), (b"[]", 400)], ids=range(3))
def test_a_body_that_is_too_big_or_no_event_is_refused(phone, body, status):
    assert post(phone, body, phone.signed(body)) == status


def test_the_answer_does_not_wait_for_the_work(phone):
    phone.demo.fault("hang", phone.channel)
    phone.send("oi")
    assert len(phone._rows(InboxMessage)) == 1
    assert phone.news().bubbles == []
    phone.demo.heal()
    phone.settled().has("Marina")


def test_a_duplicate_is_dropped(phone):
    webhook = phone.message("oi")
    assert len(phone.send(webhook, webhook).settled().bubbles) == 1
    phone.is_ignored(webhook)


def test_a_long_message_and_a_flood_are_told_so(phone, settings):
    settings(messages_a_minute=5, quiet_seconds=1)
    phone.say("a" * 2001).has("2000")
    heard = phone.send(*["oi"] * 9).settled()
    assert heard.text.count("muitas mensagens") == 1
    phone.demo.wait(minutes=1)
    phone.say("tem wifi?").has("Wi-Fi")


def test_a_slash_is_only_text(phone):
    phone.say("alexa sexta 20h30, 4 horas").is_summary()
    assert phone.say("/affirm").code is None


def test_rest_cannot_reach_a_connector_s_conversation(whatsapp):
    demo, name = whatsapp.demo, f"whatsapp/{whatsapp.number}"
    assert demo.http.post(demo.webhook, json={"sender": name, "message": "oi"}).status_code == 400
    whatsapp.plan(errors=[131000, 131000])
    whatsapp.send("oi")
    eventually(whatsapp.has_a_reply_waiting)
    assert demo.http.post(f"{demo.bot}/webhooks/rest/outbox/{name.replace('/', '%2F')}").json() == []
    whatsapp.settled().has("Marina")


def test_every_message_of_a_batch_is_read_despite_an_unreadable_one(whatsapp, app):
    other = type(whatsapp)(whatsapp.demo, app)
    batch = whatsapp.message("oi")
    batch["entry"][0]["changes"][0]["value"]["messages"].insert(0, {"type": "text"})
    batch["entry"] += other.message("tem wifi?")["entry"]
    whatsapp.say(batch).has("Marina")
    other.settled().has("Wi-Fi")


def test_whatsapp_events_that_need_no_reply(whatsapp):
    for_another_number = whatsapp.message("oi")
    for_another_number["entry"][0]["changes"][0]["value"]["metadata"]["phone_number_id"] = "9"
    system = whatsapp.of_type("system", {"type": "user_changed_number", "body": "mudou"})
    whatsapp.is_ignored(for_another_number, whatsapp.nothing(), system, whatsapp.status("wamid.Z", "read"))


def test_chatwoot_events_that_need_no_reply(chatwoot):
    chatwoot.is_ignored(
        {"event": "webwidget_triggered"},
        chatwoot.outgoing("eco", sender="agent_bot"),
        chatwoot.outgoing("nota", private=True),
        chatwoot.message("oi") | {"message_type": "template"},
        chatwoot.message("oi") | {"event": "message_updated"},
        chatwoot.message("oi") | {"account": {"id": 2}},
    )
    chatwoot.conversation["meta"] |= {"assignee": {"id": 1}, "assignee_type": "AgentBot"}
    chatwoot.say("oi").has("Marina")


def test_the_logs_hold_no_secret_and_nothing_personal(phone):
    phone.demo.fault("down", phone.channel)
    phone.send("sou a Zuleica, cartão 4111 1111 1111 1111, quero um atendente")
    eventually(lambda: any(each.attempts and not each.outcome for each in phone.has_a_reply_waiting()))
    phone.demo.heal()
    phone.settled()
    logs = "".join(file.read_text() for file in (phone.demo.data / "logs").iterdir())
    assert "está fora do ar" in logs
    for private in ("Zuleica", phone.number, "demo-secret", "demo-bot-token", "demo-whatsapp-token"):
        assert private not in logs
    assert phone.demo.traces("4111 1111") == []
