"""Edits, deletions and messages that come out of order, in the forms of several skills."""

from datetime import timedelta

import pytest

from balcao.storage.threads import Threads
from benchmarks.phones import WhatsAppPhone
from tests.support.demo import eventually

FRIDAY, SATURDAY = "alexa sexta 20h30, 4 horas", "alexa sábado 20h30, 4 horas"
PERSON = "Lia Prado, lia.prado@caixademo.com.br, cpf 945.807.302-24, cep 80010-000, número 12"


@pytest.fixture(autouse=True)
def quick_revisions(monkeypatch, demo):
    """The second that the bot would wait after an edit or a deletion passes on the clock instead."""

    def moving_the_clock(make):
        def made(*arguments):
            webhook = make(*arguments)
            demo.wait(seconds=1)
            return webhook

        return made

    monkeypatch.setattr("balcao.messaging.turns._WAIT_AFTER_A_REVISION", timedelta(0))
    for name in ("edit", "deletion"):
        monkeypatch.setattr(WhatsAppPhone, name, moving_the_clock(getattr(WhatsAppPhone, name)))


def read(phone, text):
    """Gives the webhook of a message that has been answered."""
    phone.say(message := phone.message(text))
    return message


def test_an_edit_replaces_the_summary_and_the_old_one_cannot_be_accepted(phone):
    request = phone.message(FRIDAY)
    old = phone.say(request).last
    edit = phone.edit(request, SATURDAY)
    phone.say(edit).is_summary("editou", "sábado").lacks("sexta")
    phone.is_ignored(edit, request)
    assert phone.say(phone.tap(old, "Confirmar")).code is None
    assert phone.say("sim").code


def test_a_yes_followed_at_once_by_an_edit_charges_nothing(phone, settings):
    request = read(phone, FRIDAY)
    settings(quiet_seconds=0.5)
    phone.send("sim", phone.edit(request, SATURDAY)).settled().is_summary("sábado")
    assert phone.demo.charged() == []


def test_nor_does_it_when_it_arrives_after_the_new_summary(phone):
    request, yes = read(phone, FRIDAY), phone.message("sim")
    phone.say(phone.edit(request, SATURDAY), yes).is_summary("sábado")
    assert phone.demo.charged() == []


def test_a_yes_that_is_deleted_while_its_turn_is_played_charges_nothing(whatsapp, monkeypatch):
    whatsapp.say(FRIDAY)
    answers = iter([False])  # when the form takes the yes, but not when the charge is about to be made
    monkeypatch.setattr(Threads, "has_a_revision_waiting", lambda *_: next(answers, True))
    whatsapp.say("sim").is_summary()
    assert whatsapp.demo.charged() == []


def test_a_yes_deleted_after_its_pix_withdraws_the_pix(phone):
    phone.say(FRIDAY)
    yes = read(phone, "sim")
    phone.say(phone.deletion(yes)).is_summary("voltou atrás", "sexta")
    assert len(phone.demo.calls("PATCH")) == 1
    assert phone.say("sim").code


@pytest.mark.parametrize(("new", "withdrawn"), [("sim, mas no sábado", 1), ("sim, pode gerar", 0)])
def test_an_edited_yes_withdraws_the_pix_unless_it_is_still_a_yes(whatsapp, new, withdrawn):
    whatsapp.say(FRIDAY)
    heard = whatsapp.say(whatsapp.edit(read(whatsapp, "sim"), new))
    assert (len(whatsapp.demo.calls("PATCH")), len(whatsapp.demo.charged())) == (withdrawn, 1)
    assert ("Chegada: sábado" in heard.text) == bool(withdrawn)


def test_a_yes_deleted_after_the_payment_is_for_a_person(whatsapp):
    whatsapp.say(FRIDAY)
    yes = read(whatsapp, "sim")
    whatsapp.pay()
    whatsapp.hears().has("confirmada")
    whatsapp.say(whatsapp.deletion(yes)).has("já tinha seguido", "equipe")
    whatsapp.say("sim")
    assert "[mensagem apagada] sim" in whatsapp.staff_were_told()[0]["summary"]


def test_an_edit_keeps_what_later_messages_said(whatsapp):
    request = read(whatsapp, FRIDAY)
    whatsapp.say("melhor às 22h")
    whatsapp.say(whatsapp.edit(request, SATURDAY)).is_summary("sábado", "22:00")
    whatsapp.say(whatsapp.edit(request, "stilo domingo 20h30, 4 horas")).is_summary("Stilo", "domingo", "22:00")


def test_an_edited_number_picks_from_the_list_that_it_answered(whatsapp):
    whatsapp.say("quero reservar pra sexta 21h")
    pick = read(whatsapp, "1")
    whatsapp.say("4 horas").is_summary("Stilo")
    whatsapp.say(whatsapp.edit(pick, "2")).is_summary("Alexa", "4 horas")


def test_a_deleted_value_is_asked_for_again_and_a_deleted_request_is_dropped(whatsapp):
    request = read(whatsapp, "quero a alexa sexta")
    time = read(whatsapp, "20h30")
    whatsapp.say("4 horas").is_summary()
    whatsapp.say(whatsapp.deletion(time)).has("apagou", "horas|horário").lacks("Posso reservar")
    whatsapp.say("21h").is_summary("21:00", "4 horas")
    whatsapp.say(whatsapp.deletion(request)).has("apagou").lacks("Posso reservar")
    whatsapp.say("stilo sábado").is_summary("Stilo", "21:00")


def test_a_yes_after_the_only_request_was_deleted_accepts_nothing(phone):
    phone.say(phone.deletion(read(phone, FRIDAY))).has("apagou")
    assert phone.say("sim").code is None


def test_deleting_a_question_or_mending_an_accent_disturbs_nothing(whatsapp):
    request = read(whatsapp, "alexa sabado 20h30 4 horas")
    question = read(whatsapp, "tem wifi?")
    whatsapp.is_ignored(whatsapp.deletion(question), whatsapp.edit(request, "Alexa sábado, 20h30, 4 horas."))
    assert whatsapp.say("ok").code


def test_a_registration_is_edited_like_any_form(chatwoot, settings):
    chatwoot.say("quero me cadastrar")
    data = read(chatwoot, PERSON)
    settings(quiet_seconds=0.5)
    heard = chatwoot.send("sim", chatwoot.edit(data, PERSON.replace("lia.prado@", "lia@"))).settled()
    heard.has("E-mail: lia@caixademo.com.br").lacks("lia.prado@")
    assert chatwoot.demo.calls("POST", "/contacts") == []


def test_so_is_an_owners_form(whatsapp):
    whatsapp.say("preciso de uma declaração de hospedagem")
    name = read(whatsapp, "Lia Prdo")
    whatsapp.say("945.807.302-24", "ontem", "lia@caixademo.com.br").has("Lia Prdo")
    yes = whatsapp.message("sim")
    whatsapp.say(whatsapp.edit(name, "Lia Prado")).has("Lia Prado", "945.807.302-24", "lia@caixademo.com.br")
    whatsapp.say(yes).has("responda", "Lia Prado")


def test_so_is_a_cart(whatsapp):
    first = read(whatsapp, "quero comprar uma mochila")
    whatsapp.say("põe também uma camiseta G", "só isso", "Lia Prado, lia@caixademo.com.br").has("Mochila", "Camiseta")
    yes = whatsapp.message("sim")
    whatsapp.say(whatsapp.edit(first, "quero comprar 2 mochilas")).has("2x Mochila", "Camiseta", "Lia Prado")
    whatsapp.say(yes)
    whatsapp.say(whatsapp.deletion(first)).has("Camiseta").lacks("Mochila")
    assert whatsapp.demo.calls("POST", "/draft_orders") == []


def test_so_is_a_tour(whatsapp):
    eventually((whatsapp.demo.data / "experiences.json").exists)
    request = read(whatsapp, "escuna com almoço sexta 10h pra 1 adulto, lia@caixademo.com.br")
    whatsapp.say("Lia Prado, 945.807.302-24, 02/04/1990, feminino").has("sexta")
    edit = whatsapp.edit(request, "escuna com almoço sábado 10h pra 1 adulto, lia@caixademo.com.br")
    whatsapp.say(edit).has("sábado", "Lia Prado", "Posso fazer a reserva?").lacks("sexta")


@pytest.mark.parametrize("late", ["quero a alexa na sexta", "deixa pra lá, cancela", "sim"])
def test_a_late_message_does_not_undo_a_newer_one(phone, late):
    phone.say("alexa quinta 20h30, 4 horas")
    held_up = phone.message(late)
    phone.demo.wait(seconds=4)
    phone.say("muda pra sábado")
    phone.say(held_up).is_summary("atrasada", "Chegada: sábado")
    assert phone.demo.charged() == []


def test_a_late_change_leaves_the_pix_alone(whatsapp):
    whatsapp.say(SATURDAY)
    held_up = whatsapp.message("muda pra sexta", at=whatsapp.demo.clock.now() - timedelta(seconds=3))
    assert whatsapp.say("sim").code
    whatsapp.say(held_up).has("atrasada")
    assert whatsapp.demo.calls("PATCH") == []


def test_a_late_message_still_fills_a_gap_asks_and_follows_a_greeting(whatsapp):
    earlier = whatsapp.demo.clock.now() - timedelta(seconds=5)
    whatsapp.say("oi")
    whatsapp.say(whatsapp.message("quero reservar pra sexta", at=earlier)).has("Stilo")
    whatsapp.say("20h30, 4 horas")
    whatsapp.say(whatsapp.message("a alexa. tem wifi?", at=earlier)).is_summary("Alexa", "Wi-Fi")


def test_a_templates_button_is_read_but_accepts_no_summary(whatsapp):
    whatsapp.say(whatsapp.of_type("button", {"payload": "RESERVAR_1", "text": "Quero reservar"})).has("Stilo")
    whatsapp.say(FRIDAY)
    whatsapp.say(whatsapp.of_type("button", {"payload": "CONFIRMAR_PRESENCA", "text": "Confirmar"})).is_summary()


def test_a_hidden_number_is_asked_for_with_whatsapps_own_button(whatsapp):
    shared = [{"origin": "contact_request", "phones": [{"phone": f"+{whatsapp.number}"}]}]
    whatsapp.number, whatsapp.user_id = "", f"BR.{whatsapp.serial}"
    assert whatsapp.say("quero me cadastrar", PERSON).last.raw["interactive"]["type"] == "request_contact_info"
    whatsapp.say(whatsapp.of_type("contacts", [{**shared[0], "origin": "other"}])).has("não consigo abrir")
    whatsapp.say(whatsapp.of_type("contacts", shared)).has("Telefone: (31) 98", "Posso enviar")


def test_the_catalogues_items_and_the_advert_reach_the_staff(whatsapp):
    question = whatsapp.message("tem no 38?")
    about = {"context": {"referred_product": {"product_retailer_id": "BOTA-9"}}, "referral": {"headline": "Inverno"}}
    question["entry"][0]["changes"][0]["value"]["messages"][0] |= about
    whatsapp.say(question).has("BOTA-9", "equipe")
    cart = {"product_items": [{"product_retailer_id": "BOTA-9", "quantity": 2, "item_price": 150.5}]}
    whatsapp.say(whatsapp.of_type("order", cart)).has("2 × BOTA-9", "equipe")
    asked, ordered = (notice["summary"] for notice in whatsapp.staff_were_told())
    assert "[sobre o item BOTA-9 do catálogo] tem no 38?" in asked
    assert ["2 × BOTA-9, a R$ 150,50 cada" in ordered, "anúncio “Inverno”" in ordered] == [True, True]


def test_a_chat_that_was_only_opened_gets_the_welcome(whatsapp):
    whatsapp.say(whatsapp.of_type("request_welcome", None)).has("assistente virtual")
