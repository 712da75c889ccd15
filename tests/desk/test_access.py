"""The login, and what every request has to pass."""

import gzip
import subprocess
import sys
from datetime import timedelta
from urllib.parse import urlencode

import pytest

from balcao.cli.desk import DeskProcess
from balcao.desk import server
from balcao.errors import ConfigurationError

ROUTES = [(route.method, route.path) for route in server.ROUTES]


async def test_no_route_opens_without_the_password(stranger):
    await stranger.open("/entrar")
    for method, path in (route for route in ROUTES if route[1] != "/entrar"):
        response = await stranger.http.request(method, path, data={"csrf": stranger.csrf}, follow_redirects=False)
        assert (response.status_code, response.headers["Location"][:7], response.text) == (303, "/entrar", "")


async def test_no_post_is_taken_without_this_sessions_token(stranger):
    await stranger.open("/entrar")
    from_before = stranger.csrf
    await stranger.sign_in()
    for path in (path for method, path in ROUTES if method == "POST" and path != "/entrar"):
        for token in ("", "é", from_before):
            response = await stranger.http.post(path, data={"csrf": token, "password": stranger.password})
            assert response.status_code == 403
    assert "Com a equipe" in await stranger.open("/")


async def test_five_wrong_passwords_lock_the_login_for_five_minutes(stranger, clock):
    for _ in range(5):
        assert "não confere" in await stranger.sign_in("balcao-demo")
    assert "tentativas demais" in await stranger.sign_in()
    clock.advance(timedelta(minutes=5))
    assert "Com a equipe" in await stranger.sign_in()


async def test_a_session_ends_on_logout_and_after_twelve_hours(owner, clock):
    cookie = owner.http.cookies["balcao_desk"]
    await owner.post("/sair")
    assert (await owner.http.get("/", headers={"Cookie": f"balcao_desk={cookie}"})).url.path == "/entrar"
    await owner.sign_in()
    clock.advance(timedelta(hours=12))
    assert "Senha do painel" in await owner.open("/")


async def test_the_cookie_and_the_pages_are_locked_down(stranger):
    response = await stranger.http.get("/entrar", headers={"X-Forwarded-Proto": "https"})
    assert {"HttpOnly", "SameSite=Lax", "Secure"} <= set(response.headers["Set-Cookie"].split("; "))
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "balcao-demo" not in response.text


async def test_the_demos_desk_answers_only_to_this_machines_names(stranger, desk):
    desk.is_demo = True
    assert (await stranger.http.get("/entrar", headers={"Host": "outro.example"})).status_code == 403
    assert (await stranger.http.get("/entrar", headers={"Host": "localhost:5008"})).status_code == 200


async def test_bad_input_is_explained_and_leads_nowhere_else(owner):
    assert "Não entendi a data" in await owner.open("/reservas", dia="ontem")
    assert "entre os anos" in await owner.open("/reservas", dia="9999-12-31")
    assert "1 a 366 dias" in await owner.open("/relatorio", de="2027-03-10", ate="2027-03-01")
    assert "não existe" in await owner.open("/nada")
    assert "passa de 1 MB" in await owner.post("/artigo", text="a" * 2**20)
    for back in ("//outro.example", "https://outro.example", "/\\outro.example"):
        data = {"csrf": owner.csrf, "back": back}
        response = await owner.http.post("/reservas/desbloquear", data=data, follow_redirects=False)
        assert response.headers["Location"] == "/"


async def test_only_the_skills_that_are_on_have_pages(owner, app):
    app.settings.business.write_text("business: {name: Pet Feliz, assistant: Bia}\nskills: {knowledge: true}\n")
    for path in ("/", "/testar", "/perguntas", "/relatorio"):
        page = await owner.open(path)
        assert "Perguntas" in page
        assert not any(word in page for word in ("Reservas", "Preços", "Cadastros", "suíte", "Pix recebidos"))


def test_outside_the_demo_there_is_no_desk_without_a_password_of_ones_own(monkeypatch, capsys):
    monkeypatch.setenv("BALCAO_DESK_PASSWORD", " ")
    assert DeskProcess.if_wanted("127.0.0.1", 5005) is None
    assert "BALCAO_DESK_PASSWORD" in capsys.readouterr().err
    for password in ("curta", "balcao-demo"):
        monkeypatch.setenv("BALCAO_DESK_PASSWORD", password)
        with pytest.raises(ConfigurationError, match="BALCAO_DESK_PASSWORD") as error:
            DeskProcess.if_wanted("127.0.0.1", 5005)
        assert password not in str(error.value)
    monkeypatch.setenv("BALCAO_DESK_PASSWORD", "uma senha comprida")
    assert DeskProcess.if_wanted("0.0.0.0", 5005) == DeskProcess("127.0.0.1", 5008, "http://127.0.0.1:5005")


def test_its_process_imports_neither_rasa_nor_the_sandbox():
    code = "import sys, balcao.desk.__main__; print({'rasa', 'rasa_sdk', 'balcao.sandbox'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


async def test_a_form_is_read_only_as_the_desks_pages_send_it(stranger):
    await stranger.open("/entrar")
    fields = {"csrf": stranger.csrf, "password": stranger.password}
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    plain = urlencode(fields).encode()
    in_parts = await stranger.http.post("/entrar", data=fields, files={"file": b"x"})
    zipped = await stranger.http.post(
        "/entrar", content=gzip.compress(plain), headers=form | {"Content-Encoding": "gzip"}
    )
    assert (in_parts.status_code, zipped.status_code) == (403, 403)
    assert (await stranger.http.post("/entrar", content=plain, headers=form)).url.path == "/"
