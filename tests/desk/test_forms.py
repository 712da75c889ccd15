"""What holds for every form, with no script: it is carried out once, and what was typed is not lost."""

import asyncio
from datetime import timedelta
from decimal import Decimal

import pytest

from balcao.desk.submissions import Form
from tests.desk.conftest import hidden_in

ARTICLE = {"title": "Sauna", "questions": "", "text": "Abre às 9h."}


def saunas(app):
    return [file.name for file in app.settings.knowledge.glob("sauna*")]


async def article_form(owner):
    """The one that agrees to its preview."""
    await owner.open("/artigo")
    await owner.post("/artigo", **ARTICLE)
    return hidden_in(owner.response.text.partition('class="buttons agreeing"')[2].partition("</form>")[0])


@pytest.mark.usefixtures("database_url")
async def test_taps_at_once_and_a_form_filled_in_again_make_one_article(owner, app):
    fields = await article_form(owner)
    answers = await asyncio.gather(*(owner.http.post("/artigo", data=fields) for _ in range(3)))
    assert [each.url.path for each in answers] == ["/artigos"] * 3
    await owner.open("/artigo")
    assert "mesmo assunto" in await owner.post("/artigo", **ARTICLE)
    assert "já existe" in await owner.agree()
    assert saunas(app) == ["sauna.md"]


async def test_one_that_a_crash_cut_short_is_not_carried_out_again(owner, desk, app, monkeypatch):
    monkeypatch.setattr("balcao.desk.server._LOOKS_AT_A_TWIN", 2)
    fields = await article_form(owner)
    desk.submissions.begin(Form(fields).digest("/artigo"))
    page = (await owner.http.post("/artigo", data=fields)).text
    assert ("Confira antes de repetir" in page, ARTICLE["text"] in page, saunas(app)) == (True, True, [])


async def test_a_form_sent_after_its_session_ended_comes_back_after_the_login(owner, clock, app):
    await owner.open("/artigo")
    clock.advance(timedelta(hours=12))
    assert "sessão terminou" in await owner.post("/artigo", **ARTICLE)
    await owner.post("/entrar", password="errada")
    page = await owner.post("/entrar", password=owner.password)
    assert (owner.response.url.path, ARTICLE["text"] in page, saunas(app)) == ("/artigo", True, [])


@pytest.mark.parametrize(("back", "reached"), [("/precos?de=1", "/precos?de=1"), ("//outro.example", "/")])
async def test_signing_in_leads_back_to_where_one_was_and_never_to_another_site(stranger, back, reached):
    await (stranger.open("/entrar", back=back) if back.startswith("//") else stranger.open(back))
    await stranger.post("/entrar", password=stranger.password)
    assert stranger.response.url.raw_path.decode() == reached


async def test_a_price_is_shown_old_and_new_and_only_what_was_shown_is_saved(owner, app):
    await owner.open("/precos")
    assert "Stilo, 2 horas: de R$ 60,00 para R$ 1,30. É muito menos" in await owner.post("/precos", **{"0": "1.30"})
    assert "para R$ 2,00" in await owner.agree(**{"0": "2"})
    assert app.business().suite("Stilo").prices["2 horas"] == 60
    assert "Preços salvos" in await owner.agree()
    assert app.business().suite("Stilo").prices["2 horas"] == 2


async def test_two_tabs_change_different_prices_and_the_later_sees_the_earlier(owner, browser, app):
    await (other := await browser()).sign_in()
    for tab in (owner, other):
        await tab.open("/precos")
    await owner.post("/precos", **{"0": "61", "1": "80,00", "2": "131"})
    await other.post("/precos", **{"0": "60,00", "1": "82", "2": "132"})
    await owner.agree()
    assert "de R$ 131,00 para R$ 132,00" in await other.agree()
    await other.agree()
    assert list(app.business().suite("Stilo").prices.values()) == [Decimal(61), Decimal(82), Decimal(132)]


async def test_an_extra_is_found_by_what_it_was_whatever_became_of_the_others(owner, browser, app):
    head = "business: {name: Céu, assistant: Bia}\nskills: {suites: true}\n"
    head += "suites: [{name: Lua, units: 1, prices: {2 horas: 60}}]\n"
    extras = "extras:\n  - {name: Pet, price: 40}\n  - {name: Vinho, price: 90}\n"
    app.settings.business.write_text(head + extras)
    await (other := await browser()).sign_in()
    await owner.open("/precos/adicional", n=1)
    await other.open("/precos/adicional", n=0)
    await other.post("/precos/apagar")
    await owner.post("/precos/adicional", name="Vinho", price="95", per="stay", back="/precos")
    await owner.agree()
    assert [(extra.name, extra.price) for extra in app.business().extras] == [("Vinho", 95)]


async def test_a_poll_gets_a_page_only_when_it_changed_and_leaves_the_flash_alone(owner, world):
    await owner.http.post("/pendencias/feita", data={"csrf": owner.csrf}, follow_redirects=False)
    poll = {"X-Balcao": "poll"}
    poll["If-None-Match"] = (await owner.http.get("/", headers=poll)).headers["ETag"]
    assert (await owner.http.get("/", headers=poll)).status_code == 304
    world.hand_off("ana")
    assert (await owner.http.get("/", headers=poll)).status_code == 200
    assert "Alguém já marcou" in await owner.open("/")
