"""What replies look like on a phone: buttons, the Pix code and pacing."""

from datetime import timedelta

from markdown_it import MarkdownIt

from balcao.storage.messaging import InboxMessage, OutboxMessage
from tests.support.demo import Customer, eventually


def test_a_whole_booking_by_taps(phone):
    menu = phone.say("oi").last
    suites = phone.say(phone.tap(menu, "Reservar uma suíte")).has("a partir de R$ 85,00").last
    phone.say(phone.tap(suites, "Alexa"))
    periods = phone.say("sexta 20h30").last
    assert list(periods.buttons) == ["2 horas", "4 horas", "pernoite"]
    summary = phone.say(phone.tap(periods, "4 horas")).is_summary("Alexa", "R$ 105,00").last
    assert phone.say(phone.tap(summary, "Confirmar")).code
    phone.pay()
    phone.hears().has("reserva confirmada")
    assert phone.demo.charged() == ["105.00"]


def test_a_tap_on_an_outdated_menu_does_not_act_on_the_new_one(phone):
    suites = phone.say("quero uma suíte sexta 20h30").last
    periods = phone.say(phone.tap(suites, "Alexa")).last
    phone.say(phone.tap(suites, "Stilo")).has("mensagem anterior", "período").lacks("Valor")
    phone.say(phone.message("1", quoting=suites)).has("mensagem anterior").lacks("Valor")
    old = phone.say(phone.tap(periods, "pernoite")).is_summary("Alexa", "165,00").last
    phone.say("troca pra hidro").is_summary("260,00")
    phone.say(phone.tap(old, "Confirmar")).is_summary("mensagem anterior", "260,00")
    assert phone.demo.charged() == []


def test_the_main_menu_never_goes_out_of_date(phone):
    menu = phone.say("oi").last
    phone.say("quero a alexa")
    phone.say(phone.tap(menu, "Falar com a equipe")).has("equipe").lacks("mensagem anterior")


def test_a_chatwoot_tap_may_bring_only_its_title(chatwoot):
    chatwoot.say("alexa sexta 20h30, 4 horas")
    chatwoot.say("Mudar algo").has("O que você quer mudar")


def test_a_choice_in_chatwoot_s_web_widget(chatwoot):
    chatwoot.conversation["channel"] = "Channel::WebWidget"
    periods = chatwoot.say("alexa sexta 20h30").last
    chosen = {"submitted_values": [{"title": "pernoite", "value": periods.buttons["pernoite"]}]}
    update = chatwoot.outgoing("", "agent_bot", event="message_updated", content_attributes=chosen)
    chatwoot.say(update).is_summary("165,00")
    chatwoot.is_ignored(update)


def test_a_template_s_button_is_read_as_its_text(whatsapp):
    whatsapp.say(whatsapp.of_type("button", {"payload": "x", "text": "Quero reservar uma suíte"})).has("Stilo")


def test_choices_are_numbered_text_where_buttons_cannot_be_used(chatwoot, whatsapp, settings):
    chatwoot.conversation["channel"] = "Channel::Api"
    assert not chatwoot.say("alexa sexta 20h30").has("3. pernoite").last.buttons
    chatwoot.say("3").is_summary("165,00")
    settings(buttons=False)
    assert whatsapp.say("oi").has("1. Reservar").last.raw["type"] == "text"


def test_the_pix_code_arrives_alone_and_byte_for_byte(phone):
    heard = phone.book()
    code = phone.demo.calls("PUT")[-1]["response"]["pixCopiaECola"]
    assert heard.texts[1:] == [code]


def test_on_chatwoot_the_code_is_fenced_because_commonmark_would_break_it(chatwoot):
    sent = chatwoot.book().last
    assert [(token.type, token.content) for token in MarkdownIt().parse(sent.raw["content"])] == [
        ("fence", f"{sent.text}\n")
    ]
    assert sent.text not in MarkdownIt().render(sent.text)


def test_the_qr_image_follows_the_code(phone, settings):
    settings(pix_qr=True)
    image = phone.book().last.raw
    assert image.get("type") == "image" or image["attachment"]["content_type"] == "image/png"


def test_the_copy_button_and_its_paid_status(whatsapp, settings):
    settings(pix_button={"key_type": "EMAIL"})
    order = whatsapp.book().last.raw["interactive"]["action"]["parameters"]
    pix = order["payment_settings"][0]["pix_dynamic_code"]
    assert pix["code"] == whatsapp.demo.calls("PUT")[-1]["response"]["pixCopiaECola"]
    assert order["total_amount"] == {"value": 10500, "offset": 100}
    whatsapp.pay()
    status = whatsapp.hears().has("confirmada").last.raw["interactive"]["action"]["parameters"]
    assert (status["reference_id"], status["payment"]) == (order["reference_id"], {"status": "captured"})


def test_a_refused_copy_button_falls_back_to_the_bare_code(whatsapp, settings):
    settings(pix_button={"key_type": "EMAIL"})
    card = whatsapp.book().last
    assert whatsapp.say(whatsapp.status(card.id, "failed", 131009)).code


def test_pacing_shows_typing_and_counts_the_time_already_spent(phone, settings):
    settings(pacing=True, quiet_seconds=1)
    phone.send("oi, queria ver os preços das suítes")
    (reply,) = eventually(phone.has_a_reply_waiting)
    assert timedelta(seconds=4) <= reply.due_at - phone._rows(InboxMessage)[0].received_at <= timedelta(seconds=6)
    assert phone.was_shown_typing()
    Customer(phone.demo).say("oi")
    phone.skip(6)
    phone.settled().has("Stilo")
    assert phone._rows(OutboxMessage)[0].tried_at >= reply.due_at


def test_without_pacing_there_is_no_typing(phone):
    phone.say("oi")
    assert not phone.was_shown_typing()
