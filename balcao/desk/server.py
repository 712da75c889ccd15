"""The application, and the checks that every request passes before it reaches a page."""

from __future__ import annotations

import asyncio
import hashlib
import inspect
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from aiohttp import web

from balcao.desk.pages import (
    articles,
    chat,
    conversations,
    customers,
    day,
    inbox,
    login,
    questions,
    report,
    saved_replies,
    team,
    team_questions,
)
from balcao.desk.sessions import Flash, Session, is_genuine, new_cookie, written_in
from balcao.desk.skills import skill_desks
from balcao.desk.staff import LARGEST_UPLOAD
from balcao.desk.submissions import MULTIPART, URL_ENCODED, Form
from balcao.desk.visit import SCRIPT, Desk, Route, Unconfirmed, Visit, see_other
from balcao.errors import BalcaoError, cause_of
from balcao.owner_files import ChangedMeanwhile

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
_PAGES = (login, inbox, conversations, saved_replies, team_questions, chat, day, questions, articles, report)
ROUTES = [route for module in (*_PAGES, customers, team) for route in module.routes]
ROUTES += [route for desk in skill_desks().values() for route in desk.routes]
LARGEST_BODY = 2**20
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; media-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_THIS_MACHINE = ("127.0.0.1", "localhost")
_LOOKS_AT_A_TWIN, _SECONDS_BETWEEN_LOOKS = 100, 0.1
_THREADS = ThreadPoolExecutor(32, "page")


def application(desk: Desk) -> web.Application:
    """It leaves aiohttp's decompression, form readers and static folders unused: see pyproject.toml's advisories."""
    server = web.Application(handler_args={"auto_decompress": False})
    for file in Path(__file__).with_name("static").iterdir():
        server.router.add_get(f"/static/{file.name}", partial(_static, file))
    for route in (*ROUTES, Route("*", "/{rest:.*}", _not_found)):
        server.router.add_route(route.method, route.path, partial(_serve, desk, route))
    server.on_response_prepare.append(cast(Any, _add_headers))  # aiohttp's stubs do not fit aiosignal's
    return server


async def _static(file: Path, _request: web.Request) -> web.StreamResponse:
    return web.FileResponse(file, headers={"Cache-Control": "no-cache"})


async def _serve(desk: Desk, route: Route, request: web.Request) -> web.StreamResponse:
    if desk.is_demo and request.host.partition(":")[0] not in _THIS_MACHINE:  # its password is public
        return web.Response(status=403, text="O painel da demonstração só abre nesta máquina.")
    cookie = request.cookies.get(login.COOKIE, "")
    session = await _in_a_thread(desk.sessions.get, cookie)
    visit = Visit(desk, request, cookie or new_cookie(), replace(session or Session(login.STRANGER)), request.query)
    if (refusal := await _refusal(visit, route)) is not None:
        return refusal
    is_once = session and request.method == "POST" and visit["nonce"]
    response = await (_answer_once if is_once else _answer)(visit, route)
    if session and visit.session != session:
        await _in_a_thread(desk.sessions.save, cookie, session, visit.session)
    return _for_the_script(visit, response) if SCRIPT in request.headers else response


async def _refusal(visit: Visit, route: Route) -> web.StreamResponse | None:
    """It also reads the form."""
    request, is_signed_in = visit.request, visit.me is not login.STRANGER
    is_a_form = request.method != "GET"
    if is_a_form:
        takes_a_file = route.takes_a_file and is_signed_in
        if (form := await _form(request, takes_a_file)) is None:
            too_much = "O arquivo passa de 10 MB." if takes_a_file else "O texto passa de 1 MB. Divida-o em partes."
            return await _problem(visit, 413, too_much)
        visit.values, visit.upload = form.values, form.upload
    is_ours = is_genuine(request.cookies.get(login.COOKIE, ""), visit["csrf"])
    if not is_signed_in and route.path != login.PATH:
        return await _in_a_thread(_ask_to_sign_in, visit, is_a_form and is_ours)
    if is_a_form and not is_ours:
        if is_signed_in and route.path == login.PATH:  # in another tab, meanwhile
            return see_other(visit.back)
        stale = "Esta página ficou antiga, e nada foi feito. Tente de novo, ou recarregue-a."
        return await _problem(visit, 403, stale, written_in(visit.typed))
    if route.is_the_owners and not visit.me.is_owner:
        return await _problem(visit, 403, "Só quem é proprietário pode fazer isso.", written_in(visit.typed))
    return None


def _ask_to_sign_in(visit: Visit, has_typed: bool) -> web.StreamResponse:
    """The script keeps what was typed. Without it, the login form carries that along."""
    if SCRIPT in visit.request.headers:
        return web.Response(status=401)
    if has_typed and visit["nonce"]:
        return login.carrying_a_form(visit)
    here = visit.request.rel_url.raw_path_qs
    is_a_place = visit.request.method == "GET" and here != "/"
    return see_other(f"{login.PATH}?{urlencode({'back': here})}" if is_a_place else login.PATH)


async def _form(request: web.Request, takes_a_file: bool) -> Form | None:
    """None if it is too large."""
    if request.content_type != URL_ENCODED and not (takes_a_file and request.content_type == MULTIPART):
        return Form({})
    body, largest = bytearray(), LARGEST_BODY + LARGEST_UPLOAD * (request.content_type == MULTIPART)
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > largest:
            return None
    return await _in_a_thread(Form.read, request.headers["Content-Type"], bytes(body))


async def _answer_once(visit: Visit, route: Route) -> web.StreamResponse:
    """A repetition waits for the first, and is told how that went. If that was refused, it has its own try."""
    submissions, digest = visit.desk.submissions, Form(visit.values, visit.upload).digest(route.path)
    for _ in range(_LOOKS_AT_A_TWIN):
        if await _in_a_thread(submissions.begin, digest):
            response = await _answer(visit, route)
            is_done = response.status == 303 and visit.session.flash.is_done
            await _in_a_thread(submissions.finish, digest, visit.cookie, visit.session.flash if is_done else None)
            return response
        if said := await _in_a_thread(submissions.outcome, digest, visit.cookie):
            return visit.redirect(said, said.address)
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
    unsure = "Esse envio já tinha chegado, e não sei como terminou. Confira antes de repetir."
    return visit.redirect(Flash(unsure, is_error=True, typed=visit.typed))


async def _answer(visit: Visit, route: Route) -> web.StreamResponse:
    try:
        if inspect.iscoroutinefunction(route.page):
            return cast(web.StreamResponse, await route.page(visit))
        return cast(web.StreamResponse, await _in_a_thread(route.page, visit))
    except Unconfirmed as unconfirmed:
        return visit.redirect(unconfirmed.flash)
    except ChangedMeanwhile as error:
        typed = {name: value for name, value in visit.typed.items() if name != "version"}
        return visit.redirect(Flash(str(error), is_error=True, typed=typed))
    except BalcaoError as error:
        status, text = 400, str(error)
    except Exception as error:
        logger.error("A page failed: %s", cause_of(error))
        status, text = 500, "Algo falhou. O motivo está no registro desk.log, na pasta dos dados."
    if visit.request.method == "GET":
        return await _problem(visit, status, text, "" if visit.is_a_poll else visit.take_flash().lost)
    return visit.redirect(Flash(text, is_error=True, typed=visit.typed))


def _for_the_script(visit: Visit, response: web.StreamResponse) -> web.StreamResponse:
    """It learns how a form went before it follows the redirect, and gets a page only if that has changed."""
    if response.status == 303 and visit.request.method == "POST":
        response.set_status(204)
        response.headers["X-Done"] = "yes" if visit.session.flash.is_done else "no"
    elif response.status == 200 and visit.is_a_poll and isinstance(response, web.Response):
        page = (response.text or "").replace(visit.nonce, "")
        response.headers["ETag"] = version = f'"{hashlib.sha256(page.encode()).hexdigest()}"'
        if visit.request.headers.get("If-None-Match") == version:
            return web.Response(status=304)
    return response


def _not_found(visit: Visit) -> web.StreamResponse:
    return visit.page("problem", 404, text="Essa página não existe.", lost="")


async def _problem(visit: Visit, status: int, text: str, lost: str = "") -> web.Response:
    """It does without the header if that is what fails, or is not for this person."""
    if visit.me is login.STRANGER or status == 500:
        return await _in_a_thread(partial(visit.part, "problem", status, text=text, lost=lost))
    return await _in_a_thread(partial(visit.page, "problem", status, text=text, lost=lost))


async def _in_a_thread(work: Callable[..., Result], *arguments: object) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work, *arguments)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
