"""Solicitações: what customers sent through the owner's forms."""

from balcao.desk.paging import USUAL_SIZE as PER_PAGE
from balcao.skills.forms.draft import DRAFT, Answer, Draft, Filled, forms_of
from balcao.skills.forms.skill import Forms


def store(app, number, name):
    answers = [Answer(key="nome", kind="text", label="Nome completo", value=name, shown=name)]
    filled = Filled(id=f"{number:08x}aa", form="declaracao", title="Declaração", answers=answers)
    return app.skill(Forms).sender.store(filled, "5521977770001", None, None, [])


async def test_a_request_is_listed_as_text_and_one_that_failed_is_tried_again(owner, app, world):
    world.turn("5521977770001", "sim")
    sender, request = app.skill(Forms).sender, store(app, 1, "<b>Ana</b>")
    await world.sandbox.fault("down", "forms")
    await sender.send(request.id, is_in_its_turn=True)
    assert "fora do ar" in await owner.open("/solicitacoes")
    assert "&lt;b&gt;Ana" in owner.response.text
    await world.sandbox.heal()
    assert "Nova tentativa pedida" in await owner.post("/solicitacoes/repetir")
    await sender.send_those_due()
    page = await owner.open("/solicitacoes")
    assert "webhook: entregue" in page
    assert "Recebido pelo sistema simulado" in page
    assert request.protocol in await owner.open("/conversa", c=request.conversation)
    await owner.open("/solicitacoes")
    assert "já foi entregue" in await owner.post("/solicitacoes/repetir", id=request.id, back="/solicitacoes")


async def test_the_list_has_pages_and_finds_a_protocol(owner, app):
    for number in range(PER_PAGE + 1):
        store(app, number, f"Cliente {number}.")
    assert (await owner.open("/solicitacoes")).count("Nome completo") == PER_PAGE
    assert (await owner.open("/solicitacoes", pagina="2")).count("Nome completo") == 1
    assert "Cliente 26." in await owner.open("/solicitacoes", protocolo="0000001A")
    assert "Nenhuma solicitação assim" in await owner.open("/solicitacoes", protocolo="%", pagina="x")


async def test_a_request_waits_for_its_team_and_is_no_question_for_an_article(owner, app):
    await app.skill(Forms).sender.send(store(app, 1, "Ana Prado").id, is_in_its_turn=True)
    assert "Ana Prado" in await owner.open("/", ver="perguntas")
    assert "Ana Prado" not in await owner.open("/perguntas")


def test_the_name_in_a_request_names_the_customer(app):
    draft, slots = Draft.of("declaracao", forms_of(app.business())["declaracao"]), {}
    DRAFT.put(slots, draft.copy(update={"values": {"nome": "Ana Prado", "email": "ana@example.com"}}))
    assert app.skill(Forms).names_in(slots) == {"booking": "Ana Prado"}
