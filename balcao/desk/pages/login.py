"""Sign in and out, and change one's own password."""

from __future__ import annotations

from contextlib import suppress
from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import parse_qsl, urlencode

from aiohttp import web

from balcao.desk.accounts import OWNER, Person, TooManyAttempts, WrongPassword
from balcao.desk.sessions import Flash, new_cookie
from balcao.desk.settings import DEMO_PASSWORD
from balcao.desk.visit import Routes, Visit, see_other
from balcao.errors import BalcaoError

PATH, COOKIE = "/entrar", "balcao_desk"
STRANGER = Person("", "", "attendant")
_COOKIE_LASTS = timedelta(days=30)  # longer than its session, so that a form left open is still known to be ours
routes = Routes()


@routes.get(PATH)
def form(visit: Visit) -> web.StreamResponse:
    return _with_cookie(visit, _form(visit), visit.cookie)


def carrying_a_form(visit: Visit) -> web.StreamResponse:
    """For a form that was sent after its session had ended. It is given back, and not carried out."""
    problem = "A sua sessão terminou, e nada foi feito. Entre de novo: o que você escreveu está guardado."
    return _form(visit, problem, 401, carried=urlencode(visit.typed))


@routes.post(PATH)
def sign_in(visit: Visit) -> web.StreamResponse:
    try:
        person = visit.desk.accounts.check(visit["login"], visit["password"], visit.cookie, _address(visit.request))
    except (WrongPassword, TooManyAttempts) as error:
        return _form(visit, str(error), 429 if isinstance(error, TooManyAttempts) else 403, visit["carried"])
    to, flash = visit.back if visit["back"] else "/testar" if visit.desk.is_demo else "/", Flash()
    if typed := dict(parse_qsl(visit["carried"])):
        flash = Flash("Nada foi enviado ainda. Confira e envie de novo.", is_error=True, typed=typed, address=to)
    return _in_a_new_session(visit, person, flash, to)


@routes.post("/sair")
def sign_out(visit: Visit) -> web.StreamResponse:
    visit.desk.sessions.end(visit.cookie)
    return _with_cookie(visit, see_other(PATH), new_cookie())


@routes.get("/conta")
def own_account(visit: Visit) -> web.StreamResponse:
    return visit.page("account")


@routes.post("/conta")
def change_own_password(visit: Visit) -> web.StreamResponse:
    if visit.me == OWNER:
        raise BalcaoError("A sua senha é a BALCAO_DESK_PASSWORD, e se troca no .env.")
    if not visit["new_password"]:
        raise BalcaoError("Escreva a senha nova.")
    visit.desk.accounts.check(visit.me.login, visit["password"], visit.cookie, _address(visit.request))
    visit.desk.accounts.change(visit.me.login, password=visit["new_password"])
    visit.record("account", "Trocou a própria senha.")
    return _in_a_new_session(visit, visit.me, Flash("Senha trocada. Os seus outros aparelhos saíram."), "/conta")


def _in_a_new_session(visit: Visit, person: Person, flash: Flash, to: str) -> web.Response:
    visit.desk.sessions.end(visit.cookie)
    return _with_cookie(visit, see_other(to), visit.desk.sessions.start(person.login, flash))


def _form(visit: Visit, problem: str = "", status: int = 200, carried: str = "") -> web.Response:
    fields = {"back": visit["back"] and visit.back, "login": "" if status == 401 else visit["login"]}
    demo_password = visit.desk.is_demo and DEMO_PASSWORD
    return visit.part("login", status, problem=problem, carried=carried, demo_password=demo_password, **fields)


def _address(request: web.Request) -> str:
    """A proxy on this machine or network adds the address that it saw, last. Anyone can write those before it."""
    with suppress(ValueError):
        if ip_address(request.remote or "").is_private:
            return str(ip_address(request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2].strip()))
    return request.remote or ""


def _with_cookie(visit: Visit, response: web.Response, cookie: str) -> web.Response:
    is_encrypted = visit.request.headers.get("X-Forwarded-Proto", "").startswith("https")
    seconds = int(_COOKIE_LASTS.total_seconds())
    response.set_cookie(COOKIE, cookie, max_age=seconds, httponly=True, samesite="Lax", secure=is_encrypted or None)
    return response
