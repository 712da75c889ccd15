"""Handing a conversation to people, and getting it back."""

from datetime import timedelta

import pytest

from tests.support.demo import eventually

ASK = "quero falar com um atendente"
REQUEST = "alexa sexta 20h30, 4 horas"


def test_a_handoff_in_chatwoot_step_by_step(chatwoot):
    chatwoot.plan(labels=["vip"])
    chatwoot.conversation["labels"] = ["retorno"]
    chatwoot.say("que palhaçada, vocês são uns ladrões, vou no procon!!!").has("equipe")
    assert chatwoot.calls() == ["messages", "messages", "toggle_status", "assignments", "toggle_priority", "labels"]
    state = chatwoot.in_chatwoot()
    assert (state["status"], state["team_id"], state["priority"]) == ("open", 2, "high")
    assert state["assignee_id"] is not None
    assert state["labels"] == ["vip", "retorno", "balcao", "irritado"]
    assert "ladrões" in chatwoot.notes()[0]
    assert not any("source_id" in str(call["body"]) for call in chatwoot.demo.calls("POST", "/messages"))


def test_refused_optional_calls_do_not_stop_it(chatwoot, settings):
    settings(pacing=True)
    chatwoot.plan(old_server=True, labels=["vip"])
    chatwoot.say(ASK)
    state = chatwoot.in_chatwoot()
    assert (state["status"], state["labels"], len(chatwoot.notes())) == ("open", ["vip"], 1)


def test_the_status_is_insisted_on_and_the_note_is_not_repeated(chatwoot):
    chatwoot.demo.fault("down", "chatwoot", path="toggle_status")
    chatwoot.send(ASK).hears()
    eventually(lambda: "toggle_status" in chatwoot.calls())
    chatwoot.send("oi? tem alguém?")
    chatwoot.demo.heal()
    assert chatwoot.settled().bubbles == []
    assert (chatwoot.in_chatwoot()["status"], len(chatwoot.notes())) == ("open", 1)


def test_a_handoff_during_an_outage_keeps_its_team_priority_and_labels(chatwoot):
    for route in ("assignments", "toggle_priority", "labels", "toggle_status"):
        chatwoot.demo.fault("down", "chatwoot", path=route)
    chatwoot.send("que palhaçada, vocês são uns ladrões, vou no procon!!!")
    eventually(lambda: chatwoot.calls().count("toggle_status") >= 2)
    chatwoot.demo.heal()
    chatwoot.settled()
    state = chatwoot.in_chatwoot()
    assert (state["status"], state["team_id"], state["priority"]) == ("open", 2, "high")
    assert (state["labels"], len(chatwoot.notes())) == (["balcao", "irritado"], 1)


def test_customer_text_survives_liquid_and_mentions_nobody(chatwoot):
    words = "{{contact.email}} {% if x %} `a` <b> [@x](mention://user/1/x)"
    chatwoot.say(f"{ASK} {words}")
    assert words in chatwoot.notes()[0].replace("\u2060", "")
    assert "](" not in chatwoot.notes()[0]


@pytest.mark.parametrize("announced", [True, False])
def test_the_bot_is_silent_until_the_conversation_is_pending_again(chatwoot, announced):
    delayed = chatwoot.message("anda logo", at=chatwoot.demo.clock.now() - timedelta(seconds=5))
    chatwoot.say(ASK)
    chatwoot.is_ignored(chatwoot.nothing(), delayed)
    chatwoot.conversation["status"] = "open"
    chatwoot.is_ignored("oi?", chatwoot.outgoing("Oi, sou a Bia"))
    event = chatwoot.moved_to("pending")
    if announced:
        assert "Pendente" in chatwoot.demo.command("handoffs", "--back", f"chatwoot/1/{chatwoot.address}")
        chatwoot.send(event)
    chatwoot.say("tem wifi?").has("Wi-Fi")


@pytest.mark.parametrize("how", ["writes", "opens", "is assigned"])
def test_a_person_silences_the_replies_that_still_wait(chatwoot, settings, how):
    settings(pacing=True)
    chatwoot.send(REQUEST)
    eventually(chatwoot.has_a_reply_waiting)
    if how == "writes":
        event = chatwoot.outgoing("Deixa comigo")
    elif how == "opens":
        event = chatwoot.moved_to("open", "conversation_opened")
    else:
        event = chatwoot.nothing() | {"changed_attributes": [{"assignee_id": {"current_value": 9}}]}
    chatwoot.is_ignored(event)
    chatwoot.is_ignored("sim")
    assert (chatwoot.in_chatwoot()["status"], chatwoot.notes()) == ("open", [])
    settings()
    chatwoot.send(chatwoot.moved_to("pending"))
    if how == "writes":
        chatwoot.send(event)
    chatwoot.say("sim").is_summary()
    assert chatwoot.demo.charged() == []


def test_a_payment_is_left_as_a_note_while_a_person_has_the_conversation(chatwoot):
    chatwoot.book()
    chatwoot.send(chatwoot.moved_to("open"))
    chatwoot.pay()
    assert "reserva confirmada" in eventually(chatwoot.notes)[0]
    assert chatwoot.settled().bubbles == []


def test_a_booking_carries_over_to_the_conversation_after_a_resolved_one(chatwoot):
    code = chatwoot.book().code
    resolved = chatwoot.moved_to("resolved", "conversation_resolved")
    chatwoot.send(resolved)
    chatwoot.conversation |= {"id": chatwoot.serial + 500_000, "status": "pending"}
    chatwoot._read = 0
    assert chatwoot.say("manda o pix de novo").code == code
    chatwoot.send(resolved).pay()
    chatwoot.hears().has("confirmada")


def test_on_whatsapp_the_handoff_is_queued_and_the_webhook_is_retried(whatsapp):
    whatsapp.demo.fault("down", "staff")
    whatsapp.send(ASK).hears().has("equipe")
    eventually(lambda: whatsapp.demo.calls("POST", "/webhook"))
    whatsapp.demo.heal()
    whatsapp.is_ignored(whatsapp.file("audio", "é sobre a nota fiscal".encode()))
    (notice,) = whatsapp.staff_were_told()
    assert (notice["event"], notice["reason"], notice["team"]) == ("handoff", "requested", "recepção")
    assert "[áudio] é sobre a nota fiscal" in whatsapp.demo.command("handoffs")
    assert "voltou" in whatsapp.demo.command("handoffs", "--back", whatsapp.number[2:])
    whatsapp.say("tem wifi?").has("Wi-Fi")
