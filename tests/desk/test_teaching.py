"""Perguntas: grouping, splitting, adding to an article, and correcting a reply."""

import pytest

from balcao.desk.questions import unanswered
from balcao.knowledge.exchange import Question
from balcao.knowledge.samples import read_samples
from balcao.skills.handoff.answered import AnsweredQuestions

pytestmark = pytest.mark.usefixtures("database_url")
WIFI = {"sources": ["wi-fi"], "confidence": 0.9, "how": "passage"}


def ask(world, *texts):
    for number, text in enumerate(texts):
        world.turn(f"cliente {number}", text, unanswered=text)


def groups(app):
    return sorted(sorted(group.wordings) for group in unanswered(app, ()))


def articles(app):
    return {file.name for file in app.settings.knowledge.glob("*.md")}


async def test_only_questions_on_one_subject_are_grouped_and_a_group_can_be_split(owner, world, app):
    apart = ["tem roupão?", "tem quadra de tênis?", "tem roupa de cama?", "vendem camiseta?"]
    ask(world, *apart, "tem sauna?", "Tem sauna", "a sauna é seca?")
    assert groups(app) == sorted([["Tem sauna", "a sauna é seca?", "tem sauna?"], *([each] for each in apart)])
    await owner.open("/perguntas")
    dry = unanswered(app, ())[0].wordings["a sauna é seca?"].turn
    await owner.post("/perguntas/separar", turn=dry)
    ask(world, "A sauna é seca")
    assert groups(app)[:2] == [["A sauna é seca", "a sauna é seca?"], ["Tem sauna", "tem sauna?"]]


async def test_the_answer_is_shown_as_a_message_before_it_is_saved(owner, world, app):
    ask(world, "tem sauna?")
    await owner.open("/perguntas")
    await owner.post("/perguntas/responder", title="Sauna", questions="Tem sauna?", text="Sim, *seca*. <b>")
    assert '<p class="bubble written">Sim, <b>seca</b>. &lt;b&gt;</p>' in owner.response.text
    assert "sauna.md" not in articles(app)
    await owner.agree()
    assert ("sauna.md" in articles(app), groups(app)) == (True, [])


@pytest.mark.parametrize(("choice", "is_created"), [({"choice": "add"}, False), ({}, True)])
async def test_a_second_article_on_a_subject_is_warned_of(owner, world, app, choice, is_created):
    ask(world, "a net daí presta?")
    before = articles(app)
    await owner.open("/perguntas")
    page = await owner.post("/perguntas/responder", title="Internet", questions="A net daí presta?", text="É boa.")
    assert "“Wi-Fi” parece ser do mesmo assunto" in page
    await owner.agree(**choice)
    assert (articles(app) != before, groups(app)) == (is_created, [])
    assert read_samples(app.settings.knowledge) == ({} if is_created else {"wi-fi": ["A net daí presta?"]})


async def test_a_new_article_on_an_old_subject_may_become_the_old_ones_answer(owner, app, desk):
    before = articles(app)
    await owner.open("/artigo")
    page = await owner.post("/artigo", title="Internet", questions="A net é paga?", text="Custa R$ 5,00.")
    assert "“Wi-Fi” parece ser do mesmo assunto" in page
    assert "foi trocada" in await owner.agree(choice="rewrite")
    wifi = desk.shelf.passages()["wi-fi"]
    assert (articles(app), wifi.answer) == (before, "Custa R$ 5,00.")
    assert {"Vocês têm Wi-Fi?", "A net é paga?"} <= set(wifi.questions)


@pytest.mark.parametrize("choice", [{"choice": "rewrite"}, {}])
async def test_a_corrected_reply_is_what_the_next_customer_gets(owner, world, app, choice):
    world.turn("ana", "tem wifi?", "É gratuito.", answer=WIFI)
    await owner.open("/conversa", c="ana")
    await owner.post("/perguntas/errada")
    page = await owner.post("/perguntas/responder", title="Internet", questions="Tem wifi?", text="Custa R$ 5,00.")
    assert ("Trocar a resposta dele" in page, "Usar o que já existe" in page) == (True, False)
    await owner.agree(**choice)
    assert (await app.knowledge.answer(Question("tem wifi?"))).text == "Custa R$ 5,00."


async def test_a_wrong_reply_is_marked_and_taught_to_another_article(owner, world, app, desk):
    desk.shelf.teach("wi-fi", ["tem vaga coberta?"])
    world.turn("ana", "tem vaga coberta?", "A senha é 123.", answer=WIFI)
    await owner.open("/conversa", c="ana")
    assert "A senha é 123. A resposta veio do artigo “Wi-Fi”" in await owner.post("/perguntas/errada")
    assert "tem vaga coberta?" in await owner.open("/perguntas")
    await owner.open("/perguntas/artigos", de=unanswered(app, ())[0].anchor, q="estacion")
    await owner.post("/perguntas/exemplo", reference="estacionamento", questions="Tem vaga coberta?", tell="sim")
    assert "marcada como errada" in await owner.agree()
    assert (read_samples(app.settings.knowledge), groups(app)) == ({"estacionamento": ["Tem vaga coberta?"]}, [])
    assert world.told("ana")[0].endswith(desk.shelf.passages()["estacionamento"].answer)


async def test_a_question_leaves_the_list_once_an_article_answers_it(owner, world, app):
    ask(world, "vocês emprestam guarda-chuva?", "tem heliponto?", "qual a senha do wifi?")
    job = AnsweredQuestions(app.database, lambda: app.knowledge, app.settings)
    await job.run_once()
    article = "# Guarda-chuva\n\nEmprestamos guarda-chuvas na recepção, sem custo.\n"
    (app.settings.knowledge / "guarda-chuva.md").write_text(article)
    app.knowledge.refresh()
    await job.run_once()
    assert await app.knowledge.sources_for(Question("qual a senha do wifi?")) == ["wi-fi"]
    assert groups(app) == [["qual a senha do wifi?"], ["tem heliponto?"]]
