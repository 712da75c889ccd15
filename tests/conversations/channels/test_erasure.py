"""Memory and erasure through the connectors."""

import time
from datetime import timedelta

from balcao.messaging.bursts import Asked
from balcao.storage.messaging import InboxMessage
from tests.support.demo import eventually


def is_gone(demo, phone):
    return eventually(lambda: demo.traces(phone.number, f"pitangueira{phone.serial}") == [])


def test_the_last_reply_arrives_and_old_webhooks_stay_unanswered(demo, phone):
    asked = phone.say("quero reservar", "quero que apaguem meus dados").last
    phone.say(first := phone.message(f"apaguem meus dados, pitangueira{phone.serial}"))
    yes = phone.tap(asked, "Sim")
    phone.send(yes).hears().has("Pronto, apaguei")
    is_gone(demo, phone)
    phone.send(first, yes)
    time.sleep(1)
    assert phone.news().bubbles == []
    is_gone(demo, phone)
    phone.say("oi").has("assistente virtual")


def test_a_message_that_waits_behind_the_yes_is_erased_unread(demo, phone, settings, monkeypatch):
    phone.say("apaguem meus dados")
    monkeypatch.setattr(Asked, "first_burst", lambda _, waiting, zone: waiting[:1])  # as after a crash in mid-turn
    settings(quiet_seconds=0.5)
    phone.send("sim", f"sim, pitangueira{phone.serial}").hears().has("Pronto, apaguei")
    is_gone(demo, phone)
    assert phone.news().bubbles == []


def test_a_message_held_up_until_after_the_erasure_is_not_stored_and_a_later_one_is(demo, phone):
    phone.say("apaguem meus dados")
    held_up = phone.message(f"pitangueira{phone.serial}")
    demo.wait(seconds=5)
    phone.send("sim").hears().has("Pronto, apaguei")
    written_after = phone.message("tem wifi?", at=demo.clock.now() + timedelta(seconds=1))
    is_gone(demo, phone)
    demo.wait(seconds=30)
    phone.send(held_up)
    assert demo.traces(phone.number, f"pitangueira{phone.serial}") == []
    phone.say(written_after).has("Wi-Fi")


def test_the_yes_is_not_kept_for_a_customer_who_writes_again_at_once(demo, phone):
    phone.say("apaguem meus dados")
    demo.fault("down", "staff")  # which keeps the erasure from finishing
    phone.send("sim").hears().has("Pronto, apaguei")
    phone.send("tem wifi?").hears().has("Wi-Fi")
    assert [message.text for message in phone._rows(InboxMessage)] == ["tem wifi?"]


def test_a_button_of_an_earlier_request_erases_nothing(phone):
    asked = phone.say("apaguem meus dados").last
    phone.say("não", "quero reservar", "apaguem meus dados")
    phone.say(phone.tap(asked, "Sim")).lacks("Pronto, apaguei")


def test_chatwoot_gets_a_note_and_its_echoes_do_not_bring_the_phone_back(demo, chatwoot):
    chatwoot.say("apaguem meus dados")
    chatwoot.send("sim").hears().has("Chatwoot")
    is_gone(demo, chatwoot)
    assert ["LGPD" in note for note in chatwoot.notes()] == [True]
    chatwoot.send(chatwoot.outgoing("Pronto", sender="agent_bot"), chatwoot.moved_to("resolved"))
    assert demo.traces(chatwoot.number) == []


def test_the_owner_erases_a_conversation_that_staff_have(demo, app, phone):
    phone.say(old := phone.message(f"quero falar com um atendente, pitangueira{phone.serial}"))
    [match] = app.privacy.find(phone.number)
    app.privacy.erase(match.conversation)
    phone.send(old)
    assert demo.traces(phone.number, f"pitangueira{phone.serial}") == []


def test_a_paid_stay_is_confirmed_after_the_erasure(phone):
    phone.book()
    phone.say("apaguem meus dados", "sim").has("continua valendo")
    phone.pay()
    phone.hears().has("confirmada")


def test_facts_become_the_contacts_attributes(demo, chatwoot):
    chatwoot.say("uso Linux")
    demo.wait(hours=2)
    [call] = eventually(lambda: demo.calls("PUT", f"/contacts/{chatwoot.serial}"))
    assert call["body"]["custom_attributes"]["balcao_notas"] == "uso Linux"
