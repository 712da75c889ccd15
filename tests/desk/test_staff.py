"""The queue, transcripts, and answering as the staff."""

from datetime import timedelta

import pytest

from balcao.storage.threads import start_thread
from balcao.try_outs import is_a_dry_run

pytestmark = pytest.mark.usefixtures("database_url")
PHONE = "5541988881001"


@pytest.fixture
def on(app, world):
    def hand_off(channel):
        with app.database.writing() as session:
            thread = start_thread(session, channel, PHONE, PHONE)
            thread.phone, thread.heard_at = PHONE, app.clock.now()
        world.hand_off(thread.conversation)
        return thread.conversation

    return hand_off


async def test_the_queue_puts_the_urgent_first_and_shows_who_still_waits(owner, world, app):
    world.hand_off("calma")
    world.hand_off("brava", "anger")
    page = await owner.open("/")
    assert page.index("brava") < page.index("calma")
    assert "o cliente está muito irritado" in page
    await owner.open("/conversa", c="calma")
    await owner.post("/conversa/responder", text="Oi!")
    assert "resposta na fila" in await owner.open("/")
    assert 'data-waiting="2"' in owner.response.text
    world.told("calma")
    assert "respondida" in await owner.open("/")
    assert (await owner.open("/", ver="equipe")).count("espera resposta") == 1
    app.clock.advance(timedelta(seconds=1))
    app.waiting_handoffs.holds("calma", "e agora?")
    page = await owner.open("/", ver="equipe")
    assert (page.count("espera resposta"), "e agora?" in page) == (2, True)


async def test_an_answer_goes_once_with_its_link_and_shows_whether_it_was_taken(owner, world):
    world.hand_off(PHONE)
    await owner.open("/conversa", c=PHONE)
    for _ in range(2):
        page = await owner.post("/conversa/responder", text="Veja https://outro.example/mapa", nonce="a")
    assert "na fila" in page
    assert world.told(PHONE) == ["Veja https://outro.example/mapa"]
    assert "entregue ao canal" in await owner.open("/conversa", c=PHONE)


async def test_the_transcript_is_in_order_and_keeps_a_customers_text_as_text(owner, world, app):
    world.turn(PHONE, "<script>um</script> {{ 7 * 7 }}", "*<i>dois</i>*")
    world.hand_off(PHONE)
    app.waiting_handoffs.holds(PHONE, "três")
    await owner.open("/conversa", c=PHONE)
    await owner.post("/conversa/responder", text="quatro")
    app.clock.advance(timedelta(seconds=1))
    page = await owner.post("/conversa/devolver")
    parts = ("<script>um</script> {{ 7 * 7 }}", "<i>dois</i>", "Passou para recepção", "três", "quatro", "Voltou para")
    assert sorted(parts, key=page.index) == list(parts)
    assert "<script>um" not in owner.response.text
    assert app.handoffs.waiting() == []


async def test_an_answer_that_cannot_go_is_refused_and_stays_in_the_box(owner, world, app):
    world.hand_off(PHONE)
    await owner.open("/conversa", c=PHONE)
    assert "passa de 4000" in await owner.post("/conversa/responder", text="a" * 4001)
    app.handoffs.hand_back(PHONE)
    page = await owner.post("/conversa/responder", text="Já te ligo")
    assert ("não foi enviada" in page, "Já te ligo" in page, world.told(PHONE)) == (True, True, [])


async def test_after_24_hours_whatsapp_takes_an_answer_only_in_a_template(owner, world, app, on):
    conversation = on("whatsapp")
    app.clock.advance(timedelta(hours=24))
    await owner.sign_in()
    await owner.open("/conversa", c=conversation)
    assert "não entregaria" in await owner.post("/conversa/responder", c=conversation, text="Oi")
    assert world.told(conversation) == []
    business = app.settings.business
    business.write_text(business.read_text().replace("\nchannels:\n", "\nchannels:\n  template: {name: aviso}\n"))
    assert "dentro do modelo aprovado" in await owner.open("/conversa", c=conversation)
    await owner.post("/conversa/responder", text="Oi")
    assert world.told(conversation) == ["Oi"]


async def test_a_chatwoot_conversation_is_only_shown(owner, world, app, on):
    conversation = on("chatwoot")
    assert "quero um atendente" in await owner.open("/conversa", c=conversation)
    assert "<textarea" not in owner.response.text
    for path in ("/conversa/responder", "/conversa/assumir", "/conversa/devolver"):
        assert "Responda por lá" in await owner.post(path, c=conversation, text="Oi")
    assert (world.told(conversation), len(app.handoffs.waiting())) == ([], 1)


async def test_staff_take_a_conversation_to_write_first(owner, world, app):
    world.turn(PHONE, "oi")
    await owner.open("/conversa", c=PHONE)
    await owner.post("/conversa/assumir")
    await owner.post("/conversa/responder", text="Cancelamos a sua reserva.")
    assert (world.told(PHONE), app.waiting_handoffs.holds(PHONE, "por quê?")) == (["Cancelamos a sua reserva."], True)


async def test_undelivered_notices_are_listed(owner, app):
    with app.database.writing() as session:
        app.handoffs.notify(session, PHONE, "undelivered", {"summary": "Esta mensagem não chegou"})
    assert "(41) 98888-1001 Esta mensagem não chegou" in await owner.open("/")


async def test_outside_the_demo_the_chat_pays_nothing_and_admits_that_the_bot_is_down(owner):
    await owner.open("/testar")
    assert "não respondeu" in await owner.post("/testar", text="tem vaga?")
    assert 'value="tem vaga?"' in owner.response.text
    assert "Não há Pix" in await owner.post("/testar/pagar")


async def test_outside_the_demo_a_try_is_real_only_when_asked_for(owner, desk):
    def conversation():
        return desk.sessions.get(owner.http.cookies["balcao_desk"]).try_out

    assert "Só um teste" in await owner.open("/testar")
    assert is_a_dry_run(conversation())
    assert "é de verdade" in await owner.post("/testar/nova", real="sim")
    assert not is_a_dry_run(conversation())
    assert "Só um teste" in await owner.post("/testar/nova")
