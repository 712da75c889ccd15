"""Messages that arrive late, and news that leaves late."""

from datetime import timedelta

import pytest

from balcao.skills.suites.skill import Suites
from tests.support.demo import eventually


def at(demo, hour, minute, second=0):
    return demo.today.replace(hour=hour, minute=minute, second=second)


@pytest.mark.parametrize("sent", [(23, 40), (23, 59, 50)])
def test_tomorrow_counts_from_when_it_was_written(demo, phone, sent):
    demo.clock.set(at(demo, 0, 20) + timedelta(days=1))
    phone.say(phone.message("alexa amanhã 21h 4 horas", at(demo, *sent))).is_summary(demo.day(1))


def test_so_it_does_for_a_tour(demo, whatsapp):
    eventually((demo.data / "experiences.json").exists)
    demo.clock.set(at(demo, 0, 20) + timedelta(days=1))
    request = whatsapp.message("escuna com almoço amanhã 10h pra 1 adulto, lia@caixademo.com.br", at(demo, 23, 40))
    whatsapp.say(request, "Lia Prado, 945.807.302-24, 02/04/1990, feminino").has(demo.day(1))


def test_messages_from_either_side_of_midnight_are_not_read_as_one(demo, whatsapp):
    demo.clock.set(at(demo, 0, 20) + timedelta(days=1))
    late = [whatsapp.message("quero a alexa", at(demo, 23, 58)), whatsapp.message("amanhã 21h 4 horas")]
    whatsapp.send(*late).settled().is_summary(demo.day(2))


def test_a_pix_that_ran_out_in_an_outage_is_not_sent(demo, phone, settings):
    settings(pix_qr=True)
    phone.say("alexa sexta 20h30, 4 horas")
    demo.fault("down", phone.channel)
    phone.send("sim")
    eventually(phone.has_a_reply_waiting)
    demo.wait(minutes=31)
    eventually(lambda: any(message.kind == "announcement" for message in phone.has_a_reply_waiting()))
    demo.heal()
    assert ["expirou antes de chegar" in text for text in phone.settled().texts] == [True]


@pytest.mark.parametrize("asks", [False, True], ids=["announced", "as a reply"])
def test_a_confirmation_outlasts_a_long_outage(demo, whatsapp, asks):
    whatsapp.book()
    demo.fault("down", "whatsapp")
    demo.pay(demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1], callback=not asks)
    if asks:
        whatsapp.send("já paguei")
    eventually(lambda: any(message.attempts for message in whatsapp.has_a_reply_waiting()))
    demo.wait(hours=7)
    assert "6 horas" in eventually(whatsapp.staff_were_told)[0]["summary"]
    demo.heal()
    whatsapp.skip(60)
    whatsapp.settled().has("reserva confirmada")


def test_one_that_could_not_be_delivered_goes_out_when_the_customer_is_back(whatsapp):
    whatsapp.book()
    whatsapp.plan(window_open=False)
    whatsapp.pay()
    eventually(whatsapp.staff_were_told)
    whatsapp.plan(window_open=True)
    assert "reserva confirmada" in whatsapp.say("tem wifi?").texts[0]
    whatsapp.say("tem garagem?").lacks("confirmada")


@pytest.mark.parametrize("code", [2040, 2046, 10])
def test_a_refused_payment_card_goes_as_text(whatsapp, settings, code):
    settings(pix_button={"key_type": "EMAIL"})
    card = whatsapp.book().last
    assert whatsapp.say(whatsapp.status(card.id, "failed", code)).code
    whatsapp.plan(errors=[code])
    whatsapp.pay()
    assert whatsapp.hears().has("reserva confirmada").last.raw["type"] == "text"
    assert whatsapp.staff_were_told() == []


def test_settling_at_the_desk_tells_the_customer_and_brings_the_bot_back(demo, app, phone):
    phone.book()
    demo.pay(demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1], valor="145.00")
    phone.hears().has("R$ 145,00")
    phone.settled()
    (reservation,) = (each for each in app.skill(Suites).calendar.in_review() if each.quoted_at >= demo.today)
    app.skill(Suites).calendar.confirm(reservation.id)
    phone.settled().has("R$ 145,00 recebido", "R$ 40,00 a mais")
    if phone.channel == "chatwoot":
        assert phone.in_chatwoot()["status"] == "pending"
    phone.say("já paguei").has("R$ 145,00 recebido")


def test_a_danger_is_answered_even_while_the_staff_have_the_conversation(phone):
    phone.say("quero um atendente")
    if phone.channel == "chatwoot":
        phone.conversation["status"] = "open"
    phone.say("tem cheiro de gás aqui").has("193")
    told = phone.staff_were_told()[-1] if phone.channel == "whatsapp" else phone.in_chatwoot()
    assert told["priority"] == "urgent"
