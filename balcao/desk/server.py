"""The application, and the checks that every request passes before it reaches a page."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, cast

from aiohttp import web

from balcao.desk.pages import articles, chat, conversations, customers, day, login, questions, report, team_questions
from balcao.desk.sessions import Flash, Session, new_cookie
from balcao.desk.skills import skill_desks
from balcao.desk.visit import Desk, Page, Visit
from balcao.errors import BalcaoError, cause_of
from balcao.owner_files import ChangedMeanwhile

logger = logging.getLogger(__name__)

_PAGES = (login, conversations, team_questions, chat, day, questions, articles, report, customers)
ROUTES = [route for module in _PAGES for route in module.routes]
ROUTES += [route for desk in skill_desks().values() for route in desk.routes]
LARGEST_BODY = 2**20
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_THIS_MACHINE = ("127.0.0.1", "localhost")


def application(desk: Desk) -> web.Application:
    """It leaves aiohttp's decompression, multipart reader and static folders unused: see docs/advisories.md."""
    server = web.Application(client_max_size=LARGEST_BODY, handler_args={"auto_decompress": False})
    for file in Path(__file__).with_name("static").iterdir():
        server.router.add_get(f"/static/{file.name}", partial(_static, file))
    for method, path, page in ROUTES:
        server.router.add_route(method, path, partial(_serve, desk, page))
    server.router.add_route("*", "/{rest:.*}", partial(_serve, desk, _not_found))
    server.on_response_prepare.append(cast(Any, _add_headers))  # aiohttp's stubs do not fit aiosignal's
    return server


async def _static(file: Path, _request: web.Request) -> web.StreamResponse:
    return web.FileResponse(file)


async def _serve(desk: Desk, page: Page, request: web.Request) -> web.StreamResponse:
    if desk.is_demo and request.host.partition(":")[0] not in _THIS_MACHINE:  # its password is public
        return web.Response(status=403, text="O painel da demonstração só abre nesta máquina.")
    cookie = request.cookies.get(login.COOKIE, "")
    session = await desk.sessions.load(cookie)
    if session is None and request.path != login.PATH:
        return web.Response(status=303, headers={"Location": login.PATH})
    visit = Visit(desk, request, cookie or new_cookie(), session or Session(desk.app.clock.now()), request.query)
    if request.method != "GET":
        try:
            visit.values = await _form(request)
        except web.HTTPRequestEntityTooLarge:
            return _problem(visit, 413, "O texto passa de 1 MB. Volte e divida-o em partes menores.")
        if not desk.sessions.is_genuine(cookie, visit["csrf"]):
            return _problem(visit, 403, "Esta página ficou antiga, e nada foi feito. Volte, recarregue e repita.")
    async with desk.sessions.saving(cookie, visit.session):
        return await _answer(visit, page)


async def _answer(visit: Visit, page: Page) -> web.StreamResponse:
    try:
        return await page(visit)
    except ChangedMeanwhile as error:
        return visit.redirect(Flash(str(error), is_error=True, lost=error.lost))
    except BalcaoError as error:
        if visit.request.method == "GET":
            return _problem(visit, 400, str(error), lost=visit.take_flash().lost)
        return visit.redirect(Flash(str(error), is_error=True, typed=dict(visit.values)))
    except Exception as error:
        logger.error("A page failed: %s", cause_of(error))
        return _problem(visit, 500, "Algo falhou. O motivo está no registro desk.log, na pasta dos dados.")


async def _form(request: web.Request) -> Mapping[str, str]:
    if request.content_type != "application/x-www-form-urlencoded":
        return {}
    try:
        return {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
    except (ValueError, LookupError):
        return {}


async def _not_found(visit: Visit) -> web.StreamResponse:
    return _problem(visit, 404, "Essa página não existe.")


def _problem(visit: Visit, status: int, text: str, lost: str = "") -> web.Response:
    return visit.part("problem", status, text=text, lost=lost)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
