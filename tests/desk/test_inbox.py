"""The list of conversations: names, search, filters, paging, and who waits."""

import re

import pytest

from balcao.desk.paging import USUAL_SIZE
from balcao.desk.transcript import LINES_IN_A_PAGE
from balcao.storage.customers import note_name
from balcao.storage.messaging import InboxMessage, OutboxMessage
from tests.support.desk import Writer

pytestmark = pytest.mark.usefixtures("database_url")


def listed(person):
    return re.findall(r'class="who"><b>(.*?)</b>', person.response.text)


async def test_a_customer_is_found_by_part_of_a_name_or_phone_or_by_a_code(owner, world, app):
    ana, rest = Writer(app, "Ana Conceição <b>"), "5511977770002"
    ana.writes("oi")
    Writer(app, ".", "351912345678").writes("olá")
    booked = await world.book(rest)
    with app.database.writing() as session:
        note_name(session, rest, "booking", "Rui Prado")
        note_name(session, rest, "told", "Rui")
    searches = {
        "Ana Conceição &lt;b&gt;": ("CONCEICAO an", "8888-10", "(41) 8888-1001", "+55 41 98888-1001"),
        "Rui": ("prado", "97777", booked.id.lower(), f"#{booked.id}"),
        "whatsapp/351912345678": ("9123",),
        None: ("%", "_", "whatsapp", "ana prado"),
    }
    for name, queries in searches.items():
        for query in queries:
            await owner.open("/", q=query)
            assert listed(owner) == [name] * bool(name), query
    page = await owner.open("/conversa", c=rest)
    assert all(part in page for part in (f"Reserva {booked.id}: Presidencial", "Confirmada", "Rui Prado na reserva"))


async def test_every_conversation_and_every_line_can_be_reached(owner, world):
    names = [f"cliente{number:02}" for number in range(USUAL_SIZE + 2)]
    for name in names:
        world.turn(name, f"sou {name}")
    assert f"{names[-1]} 15:00 sou {names[-1]}" in await owner.open("/", ver="todas")
    first = listed(owner)
    await owner.open(re.search(r'rel="next" href="(.*?)"', owner.response.text)[1].replace("&amp;", "&"))
    assert first + listed(owner) == names[::-1]
    for number in range(LINES_IN_A_PAGE // 2):
        world.turn(names[0], f"mensagem {number}")
    assert "sou cliente00" not in await owner.open("/conversa", c=names[0])
    assert "sou cliente00" in await owner.open("/conversa", c=names[0], pagina=2)


async def test_an_emergency_is_on_every_page_until_a_reply_goes_out(owner, app):
    Writer(app, "Rui", "5511977770002").asks_for_a_person()
    ana = Writer(app).asks_for_a_person()
    await owner.post("/conversa/assumir", c=ana.conversation)
    ana.writes("socorro, tem fogo no quarto")
    assert re.match(r"🚨 EMERGÊNCIA \(2\) Preços.* EMERGÊNCIA: Ana Prado", await owner.open("/precos"))
    await owner.post("/conversa/responder", c=ana.conversation, text="Estou indo.")
    assert "EMERGÊNCIA" in await owner.open("/", ver="equipe")
    assert listed(owner) == ["Ana Prado", "Rui"]
    ana.gets()
    page = await owner.open("/", ver="esperando")
    assert ("EMERGÊNCIA" in page, listed(owner)) == (False, ["Rui"])


async def test_a_reply_that_failed_leaves_the_customer_waiting(owner, app):
    ana = Writer(app).asks_for_a_person()
    await owner.post("/conversa/responder", c=ana.conversation, text="Oi!")
    with app.database.writing() as session:
        (reply,) = session.query(OutboxMessage)
        reply.outcome, reply.delivered_at = "failed", app.clock.now()
    page = await owner.open("/")
    assert ("1 esperando" in page, "a resposta não chegou" in page, "respondida" in page) == (True, True, False)


async def test_the_desk_shows_who_has_a_conversation_and_two_cannot_take_it_at_once(owner, attendant, app):
    ana = Writer(app).asks_for_a_person()
    for person in (attendant, owner):
        await person.open("/conversa", c=ana.conversation)
    assert "com você" in await attendant.post("/conversa/assumir")
    assert "Bia Lima assumiu essa conversa antes" in await owner.post("/conversa/assumir")
    await attendant.post("/conversa/responder", text="Oi!")
    assert "com Bia Lima" in await owner.open("/")
    for person, names in ((attendant, ["Ana Prado"]), (owner, [])):
        await person.open("/", ver="minhas")
        assert listed(person) == names
    assert "Bia Lima Oi!" in await owner.open("/conversa", c=ana.conversation)
    assert "com você" in await owner.post("/conversa/assumir")


@pytest.mark.parametrize(("choice", "for_the_bot"), [("bot", ["tem wifi?"]), ("", [])])
async def test_handing_back_warns_of_an_unanswered_message(owner, app, choice, for_the_bot):
    ana = Writer(app).asks_for_a_person()
    ana.writes("tem garagem?")
    await owner.post("/conversa/responder", c=ana.conversation, text="Tem.")
    ana.gets()
    ana.writes("tem wifi?")
    page = await owner.post("/conversa/devolver", c=ana.conversation)
    assert ("sem resposta: “tem wifi?” Deixar" in page, len(app.handoffs.waiting())) == (True, 1)
    assert "voltou para a assistente" in await owner.agree(choice=choice)
    assert [message.text for message in app.database.find(InboxMessage, done_at=None)] == for_the_bot


async def test_thanks_need_no_warning(owner, app):
    ana = Writer(app).asks_for_a_person()
    ana.writes("obrigada")
    assert "voltou para a assistente" in await owner.post("/conversa/devolver", c=ana.conversation)


@pytest.mark.parametrize("has_a_stay", [False, True])
async def test_an_erased_conversation_cannot_be_taken_over(owner, world, app, has_a_stay):
    (ana := Writer(app)).writes("oi")
    if has_a_stay:
        await world.book(ana.conversation)
    await owner.open("/conversa", c=ana.conversation)
    app.privacy.erase(ana.conversation)
    assert "apagados" in await owner.post("/conversa/assumir", back="/")
    assert (app.handoffs.waiting(), "Ana Prado" in owner.response.text) == ([], False)


async def test_a_saved_reply_is_offered_with_the_customers_first_name(owner, app):
    await owner.open("/respostas")
    await owner.post("/respostas", title="Oi", text="Oi, {nome}! <3")
    assert "Já existe" in await owner.post("/respostas", id="", title="oi", text="Outro")
    for writer, text in ((Writer(app), "Oi, Ana! &lt;3"), (Writer(app, "", "5511977770002"), "Oi! &lt;3")):
        await owner.open("/conversa", c=writer.asks_for_a_person().conversation)
        assert f'data-insert="{text}"' in owner.response.text
