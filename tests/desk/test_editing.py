"""Prices, articles and unanswered questions."""

import html
import re
from decimal import Decimal

import pytest

from balcao.desk.questions import unanswered
from balcao.knowledge.exchange import Question
from balcao.knowledge.importing import MARK
from balcao.knowledge.reading import read_articles
from balcao.storage.memory import Fact

ODD = (
    "\ufeff# Meu negócio 🏨\r\nbusiness: {name: Céu, assistant: Bia}\r\nskills: {suites: true}\r\nsuites:\r\n"
    "  - name: Lua   # a melhor\r\n    units: 1\r\n    prices:\r\n      2 horas: 60   # promoção\r\n"
    "      pernoite: 'R$ 130'\r\n"
)


async def test_a_price_changes_and_nothing_else_does(owner, app):
    file = app.settings.business
    before, mode = file.read_text(), file.stat().st_mode
    await owner.open("/precos")
    await owner.post("/precos", **{"0": "60", "2": "1.300,5", "12": "R$ 310"})
    assert "Preços salvos" in await owner.agree()
    assert file.read_text() == before.replace('"130,00"', '"1.300,50"').replace('"300,00"', '"310,00"')
    assert (app.business().suite("Stilo").prices["pernoite"], file.stat().st_mode) == (Decimal("1300.50"), mode)


async def test_the_owners_own_style_is_kept(owner, app):
    app.settings.business.write_bytes(ODD.encode())
    await owner.open("/precos")
    await owner.post("/precos", **{"0": "65", "1": "130,00"})
    await owner.agree()
    assert app.settings.business.read_bytes() == ODD.replace("60 ", '"65,00" ').encode()


@pytest.mark.parametrize("typed", ["", "0", "-5", "12,345", '1", x: "2', "9" * 40])
async def test_a_wrong_price_saves_nothing_and_keeps_what_was_typed(owner, app, typed):
    before = app.settings.business.read_bytes()
    await owner.open("/precos")
    assert "Stilo, 4 horas:" in await owner.post("/precos", **{"0": "77", "1": typed})
    assert ('value="77"' in owner.response.text, app.settings.business.read_bytes()) == (True, before)


async def test_a_price_shared_by_an_anchor_and_a_concurrent_edit_are_left_alone(owner, app):
    file = app.settings.business
    shared = ODD.replace("prices:", "prices: &p") + "  - {name: Sol, units: 1, prices: *p}\r\n"
    await owner.open("/precos")
    file.write_bytes(shared.encode())
    assert "Alguém alterou business.yml" in await owner.post("/precos", **{"0": "77"})
    assert "âncora" in await owner.post("/precos", **{"0": "77"})
    assert "âncora" in await owner.post("/precos", **{"0": "77", "2": "88"})
    assert file.read_bytes() == shared.encode()


async def test_an_article_is_edited_checked_and_deleted(owner, app):
    file = app.settings.knowledge / "wi-fi.md"
    assert "Vocês têm Wi-Fi?" in await owner.open("/artigo", nome="wi-fi.md")
    fields = {"title": "Wi-Fi", "questions": "Senha: qual é?\r\n# e a rede"}
    assert "Escreva a resposta" in await owner.post("/artigo", **fields, text=" ")
    await owner.post("/artigo", **fields, text="É grátis.")
    assert '<p class="bubble written">É grátis.</p>' in owner.response.text
    await owner.agree()
    (article,) = read_articles(file)
    assert (article.questions, article.sections[0].text) == (("Senha: qual é?", "# e a rede"), "É grátis.")
    await owner.open("/artigo", nome="wi-fi.md")
    assert "cabeçalho entre --- está malformado" in await owner.post("/artigo", source="---\n[\n---\nTexto")
    assert "já é de endereco.md" in await owner.post("/artigo", source="---\nid: endereco\n---\nTexto")
    assert read_articles(file) == [article]
    await owner.post("/artigo/apagar")
    assert not file.exists()


async def test_a_concurrent_edit_wins_and_the_other_text_is_given_back(owner, app):
    file = app.settings.knowledge / "wi-fi.md"
    await owner.open("/artigo", nome="wi-fi.md")
    file.write_text("# Wi-Fi\n\nDo colega.\n")
    page = await owner.post("/artigo", title="Wi-Fi", text="O meu.")
    assert all(part in page for part in ("Alguém alterou", "O meu.", "Do colega."))
    assert file.read_text() == "# Wi-Fi\n\nDo colega.\n"


async def test_no_name_reaches_outside_the_folder_or_replaces_an_article(owner, app, tmp_path):
    folder, outside = app.settings.knowledge, tmp_path / "fora.md"
    outside.write_text("# Fora\n\nParticular.")
    (folder / "atalho.md").symlink_to(outside)
    (folder / "importado.md").write_text(f"{MARK}---\n\nTexto.")
    for name in ("../fora.md", str(outside), "atalho.md", "../business.yml"):
        assert "não está na pasta" in await owner.open("/artigo", nome=name)
        for path in ("/artigo", "/artigo/apagar"):
            assert "não está na pasta" in await owner.post(path, name=name, source="Outro", back="/artigos")
    assert "vem do Chatwoot" in await owner.open("/artigo", nome="importado.md")
    before = set(folder.iterdir())
    for title in ("../../fora", "Wi-Fi", "README"):
        await owner.post("/artigo", name="", title=title, text="Novo.")
        await owner.agree()
    assert {file.name for file in set(folder.iterdir()) - before} == {"fora.md", "wi-fi-2.md", "readme-2.md"}
    assert outside.read_text() == "# Fora\n\nParticular."


async def test_questions_are_grouped_and_ranked_by_customers_and_leave_when_settled(owner, world, app):
    asked = [("rui", "tem sauna?")] * 4 + [("ana", "vcs tem academia?"), ("bia", "Oi! Tem academia aí? 41 98888-1001")]
    for customer, text in [*asked, ("eva", "emitem nota fiscal?")]:
        world.turn(customer, text, unanswered=text)
    groups = [(group.shortest_first[0], len(group.conversations)) for group in unanswered(app, ())]
    assert groups == [("vcs tem academia?", 2), ("emitem nota fiscal?", 1), ("tem sauna?", 1)]
    assert unanswered(app, ())[0].samples(app) == ["Tem academia aí?", "Vocês tem academia?"]
    await owner.open("/perguntas")
    assert "Escreva um assunto" in await owner.post("/perguntas/responder", title="?", text="Não temos.")
    await owner.post("/perguntas/responder", title="Academia", text="Não temos.")
    assert "“Academia” criado" in await owner.agree()
    await owner.post("/perguntas/ignorar", turns=" ".join(unanswered(app, ())[0].turns))
    assert [group.shortest_first for group in unanswered(app, ())] == [["tem sauna?"]]


TYPED = [
    "São 2*15 reais ou 3*12, com *desconto* e __sem__ taxa.",
    "Quer saber o valor?\nSão R$ 30.\nE aos domingos?\nR$ 40.",
    "Temos três horários na parte da manhã e mais dois horários na parte da tarde\nmanhã: 8h\n\n\n  tarde: 14h",
    "Mande <seu nome> &amp; [o número](aqui) para a gente.",
    "# Atenção\n---\n1) leve `documento`\n> e toalha \\ chinelo",
    " ".join(f"A regra {number} do boliche vale para todos os jogadores da pista." for number in range(30)),
]


@pytest.mark.parametrize("text", TYPED)
async def test_the_customer_gets_what_the_owner_typed_and_so_does_the_form(owner, app, text):
    await owner.open("/artigo")
    await owner.post("/artigo", title="Boliche", questions="Tem boliche? #1", text=text.replace("\n", "\r\n"))
    await owner.agree()
    assert (await app.knowledge.answer(Question("tem boliche?"))).text == text
    await owner.open("/artigo", nome="boliche.md")
    assert html.unescape(re.search(r'name="text".*?>(.*?)</textarea>', owner.response.text, re.DOTALL)[1]) == text


async def test_only_an_article_with_no_markup_is_opened_as_plain_text(owner, app):
    (app.settings.knowledge / "regras.md").write_text("# Regras\n\n## Piscina\n\nAté as **22h**.\n")
    assert "Conteúdo do arquivo" in await owner.open("/artigo", nome="regras.md")
    assert "O cliente recebe estas palavras" in await owner.open("/artigo", nome="wi-fi.md")


async def test_the_text_of_an_article_deleted_meanwhile_is_offered_as_new_and_goes_into_no_other(owner, app):
    await owner.open("/artigo", nome="wi-fi.md")
    (app.settings.knowledge / "wi-fi.md").unlink()
    page = await owner.post("/artigo", title="Wi-Fi", text="A senha é jabuticaba.")
    assert ["alguém o apagou" in page, "jabuticaba" in page, "Apagar o artigo" in page] == [True, True, False]
    assert "jabuticaba" not in await owner.open("/artigo", nome="estacionamento.md")


@pytest.mark.parametrize("next_opened", ["estacionamento.md", "sumiu.md"])
async def test_what_was_typed_for_one_page_is_only_shown_by_another(owner, next_opened):
    await owner.open("/artigo", nome="wi-fi.md")
    fields = {"csrf": owner.csrf, "back": "/artigo?nome=wi-fi.md", "name": "wi-fi.md", "text": "jabuticaba"}
    await owner.http.post("/artigo", data=fields, follow_redirects=False)  # another tab gets there first
    assert "O que você tinha escrito jabuticaba" in await owner.open("/artigo", nome=next_opened)
    assert owner.response.text.count("jabuticaba") == 1


async def test_sample_questions_name_no_customer(world, app):
    asked = ["sou a Maria Souza, moro na Rua das Acácias 120, tem sauna?", "tem sauna? é pro kelvyn"]
    with app.database.writing() as session:
        known = {"kind": "name", "value": "Kelvyn Zorzi", "source": "registration", "known_at": app.clock.now()}
        session.add(Fact(conversation="ana", **known))
    for text in asked:
        world.turn("ana", text, unanswered=text)
    samples = " ".join(sample for group in unanswered(app, ()) for sample in group.samples(app)).lower()
    assert [word for word in ("sauna", "maria", "souza", "acácias", "120", "kelvyn") if word in samples] == ["sauna"]


async def test_a_file_that_cannot_be_read_is_named_with_its_cause(owner, app):
    (app.settings.knowledge / "tabela <2027>.xls").write_bytes(b"x")
    (app.settings.knowledge / "ruim.md").write_text("---\ntitulo: a: b\n---\nOi.")

    page = await owner.open("/artigos")

    assert "tabela <2027>.xls : não leio esse formato. Salve como .xlsx." in page
    assert "ruim.md : o cabeçalho entre --- está malformado" in page
    assert "Artigos 14" in page
    assert 'href="/artigo?nome=ruim.md"' in owner.response.text
