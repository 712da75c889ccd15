"""Cards of questions: answering, dismissing, and answering with an article."""

import re
from datetime import timedelta

import pytest

from balcao.knowledge.samples import read_samples
from balcao.skills.handoff.summary import Case
from balcao.storage.threads import start_thread

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
def ask(app, world):
    def ask(conversation, question):
        world.turn(conversation, question, unanswered=question)
        app.team_questions.ask(conversation, [question], Case("low_confidence"), str(app.clock.now()))
        return {f"question_{each.id}": each.id for card in app.team_questions.cards() for each in card.questions}

    return ask


async def test_an_answer_on_the_card_goes_once_and_leaves_the_bot_talking(owner, world, app, ask):
    ask("ana", "tem <b>sauna</b> em https://golpe.example?")
    assert "<b>sauna</b>" in await owner.open("/")
    assert 'data-questions="1"' in owner.response.text
    form = owner.response
    assert "a caminho" in await owner.post("/duvidas/responder", answer="Temos!")
    owner.response = form
    assert "não foi repetido" in await owner.post("/duvidas/responder", answer="Temos!")
    owner.response = form
    page = await owner.post("/duvidas/responder", answer="Não temos.", nonce="of another tab")
    assert ("já foi respondida" in page, "Não temos." in page) == (True, True)
    (told,) = world.told("ana")
    assert ("sauna" in told, "golpe" in told, told.endswith("Temos!")) == (True, False, True)
    assert (app.handoffs.waiting(), app.team_questions.was_just_answered("ana")) == ([], True)
    assert "respondida no painel" in await owner.open("/conversa", c="ana")
    world.turn("ana", "obrigada")
    assert not app.team_questions.was_just_answered("ana")


async def test_only_the_ticked_questions_are_closed(owner, world, app, ask):
    first = ask("ana", "tem sauna?")
    ask("ana", "e academia?")
    assert (await owner.open("/", ver="perguntas")).count("espera resposta") == 1
    await owner.open("/conversa", c="ana")
    assert "Marque a pergunta" in await owner.post("/duvidas/responder", answer="Temos!")
    assert "Tire " in await owner.post("/duvidas/responder", answer="a" * 4000, **first)
    assert "a" * 4000 in owner.response.text
    assert "dispensada" in await owner.post("/duvidas/dispensar", c="ana", **first)
    assert ([list(card.wordings) for card in app.team_questions.cards()], world.told("ana")) == ([["e academia?"]], [])


async def test_a_handoffs_card_shows_them_until_a_person_writes(owner, world, app, ask):
    ticked = ask("ana", "tem sauna?")
    world.hand_off("ana")
    assert "Perguntou: “tem sauna?”" in await owner.open("/")
    assert 'data-waiting="1"' in owner.response.text
    await owner.post("/conversa/assumir", c="ana")
    assert "na própria conversa" in await owner.post("/duvidas/responder", c="ana", answer="Temos!", **ticked)
    assert "Sem resposta: “tem sauna?”" in await owner.open("/conversa", c="ana")
    await owner.post("/conversa/responder", text="Temos!")
    assert (app.team_questions.cards(), world.told("ana")) == ([], ["Temos!"])


async def test_an_article_reaches_those_who_wait_for_it_and_can_be_reached(owner, world, app, ask):
    with app.database.writing() as session:
        thread = start_thread(session, "whatsapp", "1", "1")
        thread.heard_at = app.clock.now() - timedelta(days=2)
    for conversation in ("ana", "rui", thread.conversation):
        ask(conversation, "vocês têm sauna?")
    ask("ana", "aceita criptomoeda?")
    assert "3 clientes ainda esperam" in await owner.open("/perguntas")
    await owner.post("/perguntas/responder", title="Sauna", questions="tem sauna?", text="Temos, até as 22h.")
    page = await owner.agree()
    assert ("vai para 2 clientes" in page, "enviá-la a 1 cliente" in page, "têm sauna" in page) == (True, True, False)
    assert [world.told(name)[0].endswith("até as 22h.") for name in ("ana", "rui")] == [True, True]
    await owner.post("/perguntas/ignorar", **_hidden_of(owner))
    assert "criptomoeda" not in await owner.open("/perguntas")
    assert [card.conversation for card in app.team_questions.cards()] == [thread.conversation, "ana"]


def _hidden_of(owner):
    return dict(re.findall(r'name="(turns|waiting)" value="([^"]*)"', owner.response.text))


async def test_the_report_counts_them(owner, app, ask):
    ticked = ask("ana", "tem sauna?")
    ask("rui", "tem academia?")
    app.clock.advance(timedelta(minutes=12))
    await owner.post("/duvidas/responder", c="ana", answer="Temos!", **ticked)
    page = await owner.open("/relatorio")
    for part in ("Perguntas à equipe 2", "Respondida no painel", "em até 12 min", "Passados à equipe 2"):
        assert part in page


async def test_a_handoff_that_the_bot_resumed_is_still_the_staffs_to_answer(owner, world, app):
    world.hand_off("ana")
    app.clock.advance(timedelta(minutes=15))
    app.waiting_handoffs.remind()
    world.told("ana")
    app.waiting_handoffs.holds("ana", "sim")
    page = await owner.open("/")
    assert all(tag in page for tag in ("espera resposta", "ninguém atendeu", "a assistente voltou a atender"))
    assert "quer continuar comigo?" in await owner.open("/conversa", c="ana")
    await owner.post("/conversa/responder", text="Oi!")
    assert (world.told("ana"), app.waiting_handoffs.holds("ana", "oi")) == (["Oi!"], True)


async def test_a_picked_suggestion_is_proposed_as_a_sample_question(owner, app, ask):
    for conversation, wording in (("ana", "sou a Ana Prado, tem onde deixar o jet ski?"), ("bia", "cabe trailer?")):
        ask(conversation, wording)
        (card,) = app.team_questions.cards()
        app.team_questions.withdraw(conversation, card.latest.turn, wording, "estacionamento")
    page = await owner.open("/perguntas")
    assert ("Novos jeitos de perguntar 2" in page, "Ana Prado" in owner.response.text.partition("Novos")[2]) == (
        True,
        False,
    )
    assert "Escreva como os clientes" in await owner.post("/perguntas/exemplo", questions=" ")
    assert "não está mais" in await owner.post("/perguntas/exemplo", questions="Cabe?", reference="../outro")
    assert "Novos jeitos de perguntar 1" in await owner.post("/perguntas/exemplo", questions="Cabe: trailer?")
    assert read_samples(app.settings.knowledge) == {"estacionamento": ["Cabe: trailer?"]}
    assert "perguntas-de-exemplo" not in await owner.open("/artigos")
