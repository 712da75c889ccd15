"""Sign in and out."""

from __future__ import annotations

from aiohttp import web

from balcao.desk.sessions import TooManyAttempts, WrongPassword, new_cookie
from balcao.desk.settings import DEMO_PASSWORD
from balcao.desk.visit import Routes, Visit

PATH, COOKIE = "/entrar", "balcao_desk"
routes = Routes()


@routes.get(PATH)
async def form(visit: Visit) -> web.StreamResponse:
    return _with_cookie(visit, _form(visit), visit.cookie)


@routes.post(PATH)
async def sign_in(visit: Visit) -> web.StreamResponse:
    try:
        cookie = await visit.desk.sessions.enter(visit["password"], visit.request.remote)
    except (WrongPassword, TooManyAttempts) as error:
        return _form(visit, str(error), 429 if isinstance(error, TooManyAttempts) else 403)
    await visit.desk.sessions.leave(visit.cookie)
    return _with_cookie(visit, visit.done(to="/testar" if visit.desk.is_demo else "/"), cookie)


@routes.post("/sair")
async def sign_out(visit: Visit) -> web.StreamResponse:
    await visit.desk.sessions.leave(visit.cookie)
    return _with_cookie(visit, visit.done(to=PATH), new_cookie())


def _form(visit: Visit, problem: str = "", status: int = 200) -> web.Response:
    return visit.part("login", status, problem=problem, demo_password=visit.desk.is_demo and DEMO_PASSWORD)


def _with_cookie(visit: Visit, response: web.Response, cookie: str) -> web.Response:
    is_encrypted = visit.request.headers.get("X-Forwarded-Proto", "").startswith("https")
    response.set_cookie(COOKIE, cookie, httponly=True, samesite="Lax", secure=is_encrypted or None)
    return response
