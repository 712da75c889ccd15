"""How messages become turns: bursts, early answers, attachments and who the customer is."""

from datetime import timedelta

import pytest

from tests.support.demo import eventually

REQUEST = "alexa sexta 20h30, 4 horas"


def test_a_reordered_burst_is_one_turn_in_the_order_it_was_sent(phone, settings):
    settings(quiet_seconds=1)
    now = phone.demo.clock.now()
    texts = ["oi", "queria uma suíte pra sexta", "sexta não, amanhã"]
    burst = [phone.message(text, at=now + timedelta(seconds=n - 3)) for n, text in enumerate(texts)]
    heard = phone.send(*reversed(burst)).settled().has(phone.demo.day(1), "Stilo")
    assert len(heard.bubbles) == 1


@pytest.mark.parametrize(
    ("burst", "expected"),
    [
        ("oi, td bem?|tem estacionamento?|queria reservar a stilo amanhã", ["gratuito", "Stilo", "horas|horário"]),
        ("quero a stilo amanhã|aceita cachorro?|21h", ["cães", "21:00", "período"]),
        ("stilo amanhã 21h|2 horas|4 horas*", ["R$ 80,00", "Posso reservar"]),
    ],
)
def test_nothing_in_a_burst_is_passed_over(whatsapp, settings, burst, expected):
    settings(quiet_seconds=1)
    assert len(whatsapp.send(*burst.split("|")).settled().has(*expected).bubbles) == 1


def test_a_yes_sent_while_the_summary_waits_accepts_nothing(phone, settings):
    settings(pacing=True)
    phone.send(REQUEST)
    eventually(phone.has_a_reply_waiting)
    phone.send("sim")
    settings()
    phone.skip(10)
    heard = phone.settled().is_summary("responda")
    assert phone.demo.charged() == []
    assert phone.say(phone.tap(heard.bubbles[0], "Confirmar")).code


def test_a_yes_whose_webhook_was_slow_accepts_nothing(phone, settings):
    settings(quiet_seconds=5)
    phone.send(REQUEST)
    early = phone.message("sim")
    phone.skip(5)
    phone.settled().is_summary()
    settings()
    phone.say(early).is_summary()
    assert phone.say("sim").code
    assert phone.demo.charged() == ["105.00"]


def test_a_yes_that_quotes_an_older_summary_accepts_nothing(phone):
    old = phone.say(REQUEST).last
    phone.say("muda pra pernoite").is_summary("165,00")
    phone.say(phone.message("pode ser", quoting=old)).is_summary("165,00")
    assert phone.demo.charged() == []


def test_a_slow_conversation_delays_no_other(phone, app):
    slow = [type(phone)(phone.demo, app) for _ in range(4)]
    for each in slow:
        each.say(REQUEST)
    phone.demo.fault("hang")
    for each in slow:
        each.send("sim")
    phone.say("tem wifi?").has("Wi-Fi")
    assert [each.news().bubbles for each in slow] == [[]] * 4
    phone.demo.heal()
    assert all(each.settled().bubbles for each in slow)


def test_a_voice_note_is_heard_even_if_its_file_is_late(phone):
    phone.say(phone.file("audio", REQUEST.encode(), missing=1)).is_summary("Alexa")


def test_a_voice_note_that_cannot_be_heard_asks_for_text_and_accepts_nothing(whatsapp, settings):
    whatsapp.say(REQUEST)
    settings(quiet_seconds=1)
    heard = whatsapp.send("sim", whatsapp.file("audio", b"\xff")).settled().is_summary("por escrito")
    assert heard.text.count("por escrito") == 1
    whatsapp.send(whatsapp.file("audio", b"\xff"), "tem wifi?").settled().has("por escrito", "Wi-Fi")


def test_chatwoot_s_own_transcript_is_used_whenever_it_comes(chatwoot):
    chatwoot.say(chatwoot.file("audio", b"\xff", transcribed_text="tem wifi?")).has("Wi-Fi")
    note = chatwoot.file("audio", b"\xff")
    chatwoot.say(note).has("por escrito")
    update = note | {"event": "message_updated", "attachments": [{"file_type": "audio", "transcribed_text": REQUEST}]}
    chatwoot.say(update).is_summary()
    chatwoot.is_ignored(update)


@pytest.mark.parametrize(("kind", "word"), [("image", "imagem"), ("document", "arquivo"), ("location", "localização")])
def test_an_attachment_is_named_and_a_person_offered(phone, kind, word):
    heard = phone.say(phone.file(kind)).has(word, "equipe")
    phone.say(phone.tap(heard.last, "Sim")).has("equipe")
    assert any(f"“[{word}]”" in handoff.summary for handoff, _ in phone.app.handoffs.waiting())


def test_a_caption_is_answered_and_a_form_goes_on(phone):
    phone.say(phone.file("image", caption="aceita cachorro?")).has("cães")
    phone.say("quero a alexa sexta")
    phone.say(phone.file("image")).has("imagem", "horas|horário").lacks("equipe")


def test_a_sticker_is_like_an_emoji_and_an_unknown_type_is_tolerated(whatsapp):
    whatsapp.say(whatsapp.file("sticker")).has("😊")
    whatsapp.say(whatsapp.of_type("interactive", None)).has("não consegui abrir")
    whatsapp.say(whatsapp.of_type("order", {"product_items": []})).has("não consegui abrir")


@pytest.mark.parametrize("caption", ["", "segue o comprovante"])
def test_a_receipt_makes_it_ask_the_bank_and_proves_nothing(phone, caption):
    phone.book()
    phone.say(phone.file("image", caption=caption)).has("ainda não").lacks("confirmada")
    phone.demo.pay(phone.demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1], callback=False)
    assert phone.say(phone.file("document", caption=caption)).text.count("reserva confirmada") == 1


def test_one_customer_with_or_without_the_ninth_digit_or_a_phone(whatsapp):
    with_nine = whatsapp.number
    whatsapp.say("quero a alexa")
    whatsapp.number, whatsapp.user_id, whatsapp._read = with_nine[:4] + with_nine[5:], f"BR.{whatsapp.serial}", 0
    whatsapp.say("sexta 20h30")
    assert whatsapp.sends()[-1]["body"]["to"] == f"+{whatsapp.number}"
    whatsapp.number, whatsapp._read = "", 0
    summary = whatsapp.say("4 horas").is_summary("Alexa", "20:30").last
    assert (summary.raw["recipient"], summary.raw.get("to")) == (whatsapp.user_id, None)
    assert whatsapp.app.threads.phone_of(f"whatsapp/{with_nine}") == with_nine


def test_a_chatwoot_customer_needs_no_phone(chatwoot):
    chatwoot.conversation |= {"contact_inbox": {"source_id": "BR.5531988880000"}, "meta": {"sender": {"id": 5}}}
    chatwoot.say("oi").has("Marina")
    assert chatwoot.app.threads.phone_of(f"chatwoot/1/{chatwoot.address}") is None


def test_a_message_from_days_ago_goes_to_a_person(whatsapp):
    whatsapp.is_ignored(whatsapp.message("stilo amanhã 20h", at=whatsapp.demo.clock.now() - timedelta(days=3)))
    (notice,) = whatsapp.staff_were_told()
    assert (notice["event"], notice["reason"]) == ("handoff", "needs_person")
    assert "stilo amanhã 20h" in notice["summary"]
