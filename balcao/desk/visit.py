"""One request, as a page sees it.

A page is a function of a `Visit`, in a `Routes`, and a template that extends page.html. It runs in a thread, so it may
query freely; only one that waits for the network is `async`.

- `owner=True`, on the `Routes` or on one route, keeps attendants out. `visit.me` is who is signed in.
- `{% call forms.post(action, **hidden) %}` writes a form that is carried out once and keeps what was typed. Give it a
  `key` if its hidden fields change while it stays the same form, and give the card around it an `id`.
- A POST ends in `visit.done(message)` or raises `BalcaoError`. `visit.confirm` asks first.
- `visit.record` adds to Registro. Its summary outlives an erasure, so it names no customer.
- `{% set is_live = true %}` has static/live.js fetch the page again every few seconds, and change only what differs.
"""

from __future__ import annotations

import re
import uuid
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property, partial
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from aiohttp import web
from jinja2 import Environment
from pydantic import SecretStr

from balcao.desk.accounts import Accounts, Person
from balcao.desk.articles import Shelf
from balcao.desk.contacts import Contact
from balcao.desk.inbox import Counts
from balcao.desk.paging import PAGE
from balcao.desk.rendering import templates_for
from balcao.desk.sessions import Flash, Question, Session, Sessions, csrf_token
from balcao.desk.submissions import Submissions, Upload
from balcao.errors import BalcaoError
from balcao.messaging.said import printable
from balcao.services.sharing.account import digest
from balcao.storage.accounts import ActKind, record_act
from balcao.wiring import App

SCRIPT = "X-Balcao"  # a header of the desk's own script: `poll` while it keeps a page fresh, or else `form`
_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]{0,2000}")
_LONGEST_NUMBER, _LAST_PAGE = 18, 100_000


class Desk:
    def __init__(self, app: App, password: SecretStr, bot_url: str, sandbox_url: str | None = None) -> None:
        self.app, self.bot_url, self.sandbox_url = app, bot_url, sandbox_url
        self.is_demo = sandbox_url is not None
        self.accounts = Accounts(app.database, app.clock, password)
        self.sessions = Sessions(app.database, app.clock, self.accounts)
        self.submissions = Submissions(app.database, app.clock)
        self.shelf = Shelf(app.settings.knowledge)
        self.templates: Environment = templates_for(app.business, app.clock, partial(Contact.of, app))


class Unconfirmed(Exception):
    """Raised by `Visit.confirm`, and shown as a question on the form's page."""

    def __init__(self, flash: Flash) -> None:
        self.flash = flash


@dataclass
class Visit:
    desk: Desk
    request: web.Request
    cookie: str
    session: Session
    values: Mapping[str, str]  # the query of a GET, or the form of a POST
    upload: Upload | None = None
    nonce: str = field(default_factory=lambda: uuid.uuid4().hex)  # of the forms in the page that it gets

    @property
    def app(self) -> App:
        return self.desk.app

    @property
    def me(self) -> Person:
        return self.session.person

    @cached_property
    def now(self) -> datetime:
        return self.app.clock.now().astimezone(self.app.business().zone)

    @property
    def back(self) -> str:
        """The page that the form was on. It is never another site."""
        return self["back"] if _OWN_ADDRESS.fullmatch(self["back"]) else "/"

    @property
    def is_a_poll(self) -> bool:
        return self.request.headers.get(SCRIPT) == "poll"

    @property
    def page_number(self) -> int:
        return min(self.number(PAGE) or 1, _LAST_PAGE)

    @property
    def typed(self) -> dict[str, str]:
        """What goes back into a form that was not carried out."""
        return {name: value for name, value in self.values.items() if name != "csrf" and "password" not in name}

    def __getitem__(self, name: str) -> str:
        return printable(self.values.get(name, ""))

    def number(self, name: str) -> int | None:
        return int(self[name]) if self[name].isdecimal() and len(self[name]) <= _LONGEST_NUMBER else None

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

    def confirm(self, text: str, details: Sequence[str], button: str, preview: str = "", **other_buttons: str) -> None:
        """Returns once the person has agreed to these very words. Another button's name is then in `choice`.

        `preview` is shown as a message of the bot's.
        """
        shown = digest("\n".join([text, *details, preview]))
        if self["agreed"] != shown:
            question = Question(self.request.path, self.typed | {"agreed": shown}, button, other_buttons)
            raise Unconfirmed(Flash(text, details=list(details), preview=preview, typed=self.typed, question=question))

    def record(self, kind: ActKind, summary: str, conversation: str | None = None) -> None:
        """For Registro. The summary outlives an erasure, so it names no customer: `conversation` does that."""
        with self.app.database.recording() as session:
            record_act(session, self.me.name, self.app.clock.now(), kind, summary, conversation)

    def page(self, template: str, /, status: int = 200, **values: object) -> web.Response:
        """A poll leaves the flash to the tab that is waiting for it."""
        flash = Flash() if self.is_a_poll else self.take_flash(self.request.rel_url.raw_path_qs)
        with self.app.database.reading() as session:
            counts = Counts.of(session)
        return self.part(template, status, **{"flash": flash, "typed": flash.typed, "counts": counts, **values})

    def take_flash(self, address: str | None = None) -> Flash:
        flash, self.session.flash = self.session.flash, Flash()
        return flash.shown_at(address)

    def part(self, template: str, /, status: int = 200, **values: object) -> web.Response:
        """A page without the desk's header."""
        html = self.desk.templates.get_template(f"{template}.html").render(
            business=self.app.business(),
            business_problem=self.app.business.problem,
            csrf=csrf_token(self.cookie),
            nonce=self.nonce,
            here=self.request.rel_url.raw_path_qs,
            is_demo=self.desk.is_demo,
            me=self.me,
            now=self.now,
            **values,
        )
        return web.Response(text=html, status=status, content_type="text/html")

    def done(self, message: str = "", to: str | None = None) -> web.Response:
        return self.redirect(Flash(message), to)

    def redirect(self, flash: Flash, to: str | None = None) -> web.Response:
        self.session.flash = replace(flash, address=to or self.back)
        return see_other(self.session.flash.address)


# A plain function runs in a thread of its own. Only a page that waits for the network is a coroutine.
Page = Callable[[Visit], web.StreamResponse | Awaitable[web.StreamResponse]]
AnyPage = TypeVar("AnyPage", bound=Page)


class Route(NamedTuple):
    method: str
    path: str
    page: Page
    is_the_owners: bool = False
    takes_a_file: bool = False


class Routes(list[Route]):
    """With `owner`, of all or of one, an attendant is refused."""

    def __init__(self, *, owner: bool = False) -> None:
        self._owner = owner

    def get(self, path: str, *, owner: bool = False) -> Callable[[AnyPage], AnyPage]:
        return self._adding("GET", path, owner, False)

    def post(self, path: str, *, owner: bool = False, file: bool = False) -> Callable[[AnyPage], AnyPage]:
        return self._adding("POST", path, owner, file)

    def _adding(self, method: str, path: str, owner: bool, file: bool) -> Callable[[AnyPage], AnyPage]:
        def add(page: AnyPage) -> AnyPage:
            self.append(Route(method, path, page, owner or self._owner, file))
            return page

        return add


def see_other(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address})


def download(name: str, content: bytes, kind: str) -> web.Response:
    return web.Response(body=content, content_type=kind, charset="utf-8", headers=saved_as(name))


def saved_as(name: str) -> dict[str, str]:
    encoded = quote(name, safe="")
    return {"Content-Disposition": f"attachment; filename=\"{encoded}\"; filename*=UTF-8''{encoded}"}
