"""One request, as a page sees it."""

from __future__ import annotations

import re
import uuid
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property, partial

from aiohttp import web
from jinja2 import Environment
from pydantic import SecretStr

from balcao.desk.articles import Shelf
from balcao.desk.contacts import Contact
from balcao.desk.rendering import templates_for
from balcao.desk.sessions import Flash, Session
from balcao.desk.shared_sessions import SharedSessions
from balcao.errors import BalcaoError
from balcao.messaging.said import printable
from balcao.services.sharing import Account
from balcao.wiring import App

_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]{0,2000}")


class Desk:
    def __init__(self, app: App, password: SecretStr, bot_url: str, sandbox_url: str | None = None) -> None:
        self.app, self.bot_url, self.sandbox_url = app, bot_url, sandbox_url
        self.is_demo = sandbox_url is not None
        self.sessions = SharedSessions(password, app.clock, Account(app.shared, "desk", app.business().business.name))
        self.shelf = Shelf(app.settings.knowledge)
        self.templates: Environment = templates_for(app.business, app.clock, partial(Contact.of, app))


@dataclass
class Visit:
    desk: Desk
    request: web.Request
    cookie: str
    session: Session
    values: Mapping[str, str]  # the query of a GET, or the form of a POST

    @property
    def app(self) -> App:
        return self.desk.app

    @cached_property
    def now(self) -> datetime:
        return self.app.clock.now().astimezone(self.app.business().zone)

    @property
    def back(self) -> str:
        """The page that the form was on. It is never another site."""
        return self["back"] if _OWN_ADDRESS.fullmatch(self["back"]) else "/"

    def __getitem__(self, name: str) -> str:
        return printable(self.values.get(name, ""))

    def day(self, name: str, default: date) -> date:
        return self.moment(name).date() if self[name] else default

    def moment(self, name: str) -> datetime:
        try:
            moment = datetime.fromisoformat(self[name]).replace(tzinfo=self.now.tzinfo)
        except ValueError:
            raise BalcaoError("Não entendi a data. Escolha-a no calendário.") from None
        if not 2000 <= moment.year <= 2100:
            raise BalcaoError("Escolha uma data entre os anos 2000 e 2100.")
        return moment

    def page(self, template: str, /, status: int = 200, **values: object) -> web.Response:
        flash = self.take_flash(self.request.rel_url.raw_path_qs)
        return self.part(template, status, flash=flash, typed=flash.typed, **values)

    def take_flash(self, address: str | None = None) -> Flash:
        flash, self.session.flash = self.session.flash, Flash()
        return flash.shown_at(address)

    def part(self, template: str, /, status: int = 200, **values: object) -> web.Response:
        html = self.desk.templates.get_template(f"{template}.html").render(
            business=self.app.business(),
            business_problem=self.app.business.problem,
            csrf=self.desk.sessions.csrf_token(self.cookie),
            nonce=uuid.uuid4().hex,
            here=self.request.rel_url.raw_path_qs,
            is_demo=self.desk.is_demo,
            now=self.now,
            **values,
        )
        return web.Response(text=html, status=status, content_type="text/html")

    def done(self, message: str = "", to: str | None = None) -> web.Response:
        return self.redirect(Flash(message), to)

    def redirect(self, flash: Flash, to: str | None = None) -> web.Response:
        self.session.flash = replace(flash, address=to or self.back)
        return web.Response(status=303, headers={"Location": self.session.flash.address})


Page = Callable[[Visit], Awaitable[web.StreamResponse]]


class Routes(list[tuple[str, str, Page]]):
    def get(self, path: str) -> Callable[[Page], Page]:
        return self._adding("GET", path)

    def post(self, path: str) -> Callable[[Page], Page]:
        return self._adding("POST", path)

    def _adding(self, method: str, path: str) -> Callable[[Page], Page]:
        def add(page: Page) -> Page:
            self.append((method, path, page))
            return page

        return add


def download(name: str, content: bytes, kind: str) -> web.Response:
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, content_type=kind, charset="utf-8", headers=disposition)
