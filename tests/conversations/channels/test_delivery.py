"""Retries, receipts and the 24-hour window."""

import pytest

from balcao.storage.messaging import OutboxMessage
from tests.support.demo import eventually


def failed(phone, times=1):
    """The first waiting reply, once it has been tried and put off."""

    def put_off():
        waiting = phone.has_a_reply_waiting()
        return waiting and waiting[0].attempts >= times and waiting[0].outcome is None and waiting[0]

    return eventually(put_off)


@pytest.mark.parametrize("mode", ["down", "throttle"])
def test_replies_wait_out_a_fault_and_keep_their_order(phone, mode):
    phone.say("alexa sexta 20h30, 4 horas")
    phone.demo.fault(mode, phone.channel)
    phone.send("sim")
    failed(phone)
    phone.send("tem garagem?")
    for tries in (1, 2):
        failed(phone, tries)
        phone.skip(tries)
    eventually(lambda: len(phone.has_a_reply_waiting()) == 3)
    phone.demo.heal()
    phone.skip(4)
    first, code, answer = phone.settled().texts
    assert ("copia e cola" in first, code[:6], "estacionamento" in answer) == (True, "000201", True)


def test_the_pair_limit_pauses_only_that_customer(whatsapp, app):
    whatsapp.plan(errors=[131056, 131056])
    whatsapp.send("oi")
    reply = failed(whatsapp, times=2)
    assert 4 <= (reply.due_at - reply.tried_at).total_seconds() < 8
    type(whatsapp)(whatsapp.demo, app).say("oi")
    whatsapp.skip(4)
    assert len(whatsapp.settled().bubbles) == 1


def test_refused_buttons_go_again_as_numbered_text(whatsapp):
    whatsapp.plan(errors=[131009])
    assert not whatsapp.say("oi").has("1. Reservar").last.buttons


def test_a_failure_that_chatwoot_reports_later_is_acted_on_once(chatwoot):
    menu = chatwoot.say("oi").last
    error = {"external_error": "131009: Parameter value is not valid"}
    update = chatwoot.outgoing("", "agent_bot", event="message_updated", id=int(menu.id), content_attributes=error)
    assert not chatwoot.say(update).has("1. Reservar").last.buttons
    chatwoot.is_ignored(update)


def test_a_reply_that_can_never_be_delivered_goes_to_a_person(whatsapp):
    whatsapp.plan(errors=[131026])
    whatsapp.is_ignored("tem wifi?")
    (notice,) = whatsapp.staff_were_told()
    assert (notice["reason"], len(whatsapp.sends())) == ("api_failure", 1)
    assert "131026" in notice["summary"]


def test_a_bad_token_alerts_the_staff_and_loses_nothing(whatsapp):
    whatsapp.plan(errors=[190, 190])
    whatsapp.send("oi")
    failed(whatsapp, times=2)
    whatsapp.skip(2)
    whatsapp.settled().has("Marina")
    assert ["token" in notice["summary"] for notice in whatsapp.staff_were_told()] == [True]


def test_a_status_never_undoes_a_later_one(whatsapp):
    sent = whatsapp.say("oi").last.id
    whatsapp.is_ignored(*(whatsapp.status(sent, *each) for each in (["read"], ["sent"], ["failed", 131000])))
    assert whatsapp._rows(OutboxMessage)[0].outcome == "read"


def test_a_200_that_fails_later_is_sent_again_once(whatsapp):
    failure = whatsapp.status(whatsapp.say("tem wifi?").last.id, "failed", 131000)
    assert len(whatsapp.send(failure, failure).settled().has("Wi-Fi").bubbles) == 1


def lose_the_reply(phone):
    phone.demo.fault("lost_reply", phone.channel)
    sent = phone.send("tem wifi?").hears().last
    phone.demo.heal()
    return sent


def test_a_lost_reply_is_not_repeated_if_the_provider_reports_the_message(phone):
    sent = lose_the_reply(phone)
    if phone.channel == "whatsapp":
        report = phone.status(sent.id, "sent", biz_opaque_callback_data=sent.raw["biz_opaque_callback_data"])
    else:
        report = phone.outgoing(sent.raw["content"], "agent_bot", id=int(sent.id))
    phone.is_ignored(report)


def test_with_no_such_report_it_is_repeated_rather_than_lost(phone):
    sent = lose_the_reply(phone)
    eventually(lambda: (message := phone.has_a_reply_waiting()[0]) and (message.due_at - message.tried_at).seconds > 5)
    phone.skip(10)
    assert phone.settled().texts == [sent.text]


def test_an_expiry_is_announced(phone):
    phone.book()
    phone.demo.wait(minutes=31)
    phone.hears().has("expirou")


def test_outside_the_window_the_template_carries_the_news(phone, settings):
    settings(template={"name": "aviso_pedido"})
    phone.book()
    phone.plan(**{"window_open" if phone.channel == "whatsapp" else "can_reply": False})
    phone.demo.wait(hours=25)
    sent = phone.hears().last.raw
    assert "aviso_pedido" in str(sent)
    assert "expirou" in str(sent.get("template") or sent["template_params"])


def test_meta_s_word_on_the_window_wins_over_ours(whatsapp, settings):
    settings(template={"name": "aviso_pedido"})
    whatsapp.book()
    whatsapp.plan(window_open=False)
    whatsapp.pay()
    assert "confirmada" in whatsapp.hears().last.raw["template"]["components"][0]["parameters"][0]["text"]


def test_with_no_template_the_staff_are_told_and_the_bot_stays(phone):
    phone.book()
    phone.demo.wait(hours=25)
    told = eventually(phone.staff_were_told if phone.channel == "whatsapp" else phone.notes)
    assert "24 horas" in str(told)
    assert "expirou" in str(told)
    assert phone.settled().bubbles == []
    phone.say("oi")
