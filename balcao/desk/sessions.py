"""Who is signed in. It is in the database, so a session outlives a restart and is good at every worker's desk."""

from __future__ import annotations

import hmac
import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from urllib.parse import unquote_plus

from pydantic import SecretStr
from sqlalchemy import delete, update

from balcao.clock import Clock
from balcao.desk.accounts import Accounts, Person
from balcao.services.settings import is_secret
from balcao.services.sharing.account import Seal, digest
from balcao.storage.accounts import DeskSession
from balcao.storage.database import Database

LIFETIME = timedelta(hours=12)


@dataclass(frozen=True)
class Question:
    """Pressing `button` posts `fields` to `action` again, and agrees to what was shown."""

    action: str
    fields: dict[str, str]
    button: str
    other_buttons: dict[str, str] = field(default_factory=dict)  # by the value of `choice` that each sends


@dataclass(frozen=True)
class Flash:
    """What the next page shows, once."""

    text: str = ""
    is_error: bool = False
    details: list[str] = field(default_factory=list)
    preview: str = ""  # a message, as a customer would get it
    typed: dict[str, str] = field(default_factory=dict)  # goes back into the form
    lost: str = ""  # was not saved, and is shown to be copied
    address: str = ""  # of the page that has that form
    question: Question | None = None

    @property
    def is_done(self) -> bool:
        return not (self.is_error or self.question)

    def shown_at(self, address: str | None) -> Flash:
        """What was typed never goes into another page's form."""
        if address is not None and unquote_plus(address) == unquote_plus(self.address):
            return self
        return replace(self, typed={}, lost=self.lost or written_in(self.typed))

    def sealed(self, cookie: str) -> bytes | None:
        """It may quote a customer, so only that browser can open it."""
        return Seal(cookie).close(json.dumps(asdict(self))) if self != Flash(address=self.address) else None

    @classmethod
    def opened(cls, sealed: bytes | None, cookie: str) -> Flash:
        values = json.loads((sealed and Seal(cookie).open(sealed)) or "{}")
        return cls(**values | {"question": values.get("question") and Question(**values["question"])})


@dataclass
class Session:
    person: Person
    flash: Flash = field(default_factory=Flash)
    try_out: str | None = None


@dataclass(frozen=True)
class Sessions:
    database: Database
    clock: Clock
    accounts: Accounts

    def start(self, login: str, flash: Flash) -> str:
        """Gives a new cookie, so that one known from before is worth nothing."""
        cookie, now = new_cookie(), self.clock.now()
        _, secret = self.accounts.find(login) or (None, "")
        about = {"login": login, "proof": _signed(cookie, secret), "flash": flash.sealed(cookie)}
        with self.database.writing() as session:
            session.execute(delete(DeskSession.__table__).where(DeskSession.expires_at <= now))
            session.add(DeskSession(digest=digest(cookie), expires_at=now + LIFETIME, **about))
        return cookie

    def end(self, cookie: str) -> None:
        with self.database.writing() as session:
            session.execute(delete(DeskSession.__table__).filter_by(digest=digest(cookie)))

    def get(self, cookie: str) -> Session | None:
        stored = self.database.first(DeskSession, digest=digest(cookie))
        if stored is None or stored.expires_at <= self.clock.now():
            return None
        person, secret = self.accounts.find(stored.login) or (None, "")
        if person is None or not hmac.compare_digest(stored.proof, _signed(cookie, secret)):
            return None
        return Session(person, Flash.opened(stored.flash, cookie), stored.try_out)

    def save(self, cookie: str, before: Session, after: Session) -> None:
        """Only what changed, as another tab may be changing the rest."""
        changes: dict[str, object] = {"try_out": after.try_out} if after.try_out != before.try_out else {}
        changes |= {"flash": after.flash.sealed(cookie)} if after.flash != before.flash else {}
        if changes:
            with self.database.recording() as session:
                session.execute(update(DeskSession.__table__).filter_by(digest=digest(cookie)).values(changes))


def new_cookie() -> str:
    return secrets.token_urlsafe(32)


def csrf_token(cookie: str) -> str:
    """Made from the cookie, which a browser has before it signs in and no other site can read."""
    return _signed(cookie, "csrf")


def is_genuine(cookie: str, token: str) -> bool:
    return bool(cookie) and is_secret(token, SecretStr(csrf_token(cookie)))


def written_in(fields: dict[str, str]) -> str:
    """The field of a form that is worth giving back to be copied."""
    return next(filter(None, map(fields.get, ("text", "answer", "source"))), "")


def _signed(cookie: str, text: str) -> str:
    return hmac.new(cookie.encode(errors="replace"), text.encode(), "sha256").hexdigest()
