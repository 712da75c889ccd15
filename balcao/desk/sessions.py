"""Who is signed in at this desk. Without Redis, a restart ends every session."""

from __future__ import annotations

import hmac
import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from urllib.parse import unquote_plus

from pydantic import SecretStr

from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.services.settings import is_secret
from balcao.services.sharing import Account, Tally
from balcao.services.sharing.account import digest
from balcao.services.sharing.tally import Moments, new_name

LIFETIME = timedelta(hours=12)
LOCKED_FOR = timedelta(minutes=5)
MISSES_FROM_ONE_ADDRESS, MISSES_IN_ALL = 5, 30


class WrongPassword(BalcaoError):
    pass


class TooManyAttempts(BalcaoError):
    pass


@dataclass
class Flash:
    """What the next page shows, once."""

    text: str = ""
    is_error: bool = False
    details: list[str] = field(default_factory=list)
    typed: dict[str, str] = field(default_factory=dict)  # goes back into the form
    lost: str = ""  # was not saved, and is shown to be copied
    address: str = ""  # of the page that has that form

    def shown_at(self, address: str | None) -> Flash:
        """What was typed never goes into another page's form."""
        if address is not None and unquote_plus(address) == unquote_plus(self.address):
            return self
        return replace(self, typed={}, lost=self.lost or self.typed.get("text") or self.typed.get("source", ""))


@dataclass
class Session:
    expires_at: datetime
    flash: Flash = field(default_factory=Flash)
    try_out: str | None = None


class Sessions:
    def __init__(self, password: SecretStr, clock: Clock, account: Account | None = None) -> None:
        self._password, self._clock = password, clock
        self._open: dict[str, Session] = {}
        self._misses = Tally(account or Account(None, "desk"), "misses", LOCKED_FOR, clock)

    def sign_in(self, password: str, address: str | None) -> str:
        """Gives a new cookie, so that one known from before is worth nothing."""
        if refusal := self._judge(password, address, self._misses.known(), self._clock.now().timestamp()):
            raise refusal
        return self._start()

    def sign_out(self, cookie: str) -> None:
        self._open.pop(cookie, None)

    def get(self, cookie: str) -> Session | None:
        session = self._open.get(cookie)
        return session if session and session.expires_at > self._clock.now() else None

    def csrf_token(self, cookie: str) -> str:
        """Made from the cookie, which a browser has before it signs in and no other site can read."""
        return hmac.new(cookie.encode(errors="replace"), b"csrf", "sha256").hexdigest()

    def is_genuine(self, cookie: str, token: str) -> bool:
        return bool(cookie) and is_secret(token, SecretStr(self.csrf_token(cookie)))

    def _judge(self, password: str, address: str | None, misses: Moments, now: float) -> BalcaoError | None:
        origin = digest(address or "")[:4]  # too short to tell whose address it was
        if sum(name.startswith(origin) for name in misses) >= MISSES_FROM_ONE_ADDRESS or len(misses) >= MISSES_IN_ALL:
            return TooManyAttempts("Foram tentativas demais. Espere 5 minutos e tente de novo.")
        if is_secret(password.strip(), self._password):
            return None
        misses[origin + new_name()] = now
        return WrongPassword("A senha não confere.")

    def _start(self) -> str:
        cookie, now = new_cookie(), self._clock.now()
        self._open = {key: each for key, each in self._open.items() if each.expires_at > now}
        self._open[cookie] = Session(now + LIFETIME)
        return cookie


def new_cookie() -> str:
    return secrets.token_urlsafe(32)
