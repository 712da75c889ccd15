"""Who is signed in. Sessions live in memory, so a restart or a new password ends them all."""

from __future__ import annotations

import hmac
import secrets
from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pydantic import SecretStr

from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.services.settings import is_secret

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


@dataclass
class Session:
    expires_at: datetime
    flash: Flash = field(default_factory=Flash)
    try_out: str | None = None


class Sessions:
    def __init__(self, password: SecretStr, clock: Clock) -> None:
        self._password, self._clock = password, clock
        self._key = secrets.token_bytes(32)
        self._open: dict[str, Session] = {}
        self._misses: deque[tuple[datetime, str | None]] = deque()

    def sign_in(self, password: str, address: str | None) -> str:
        """Gives a new cookie, so that one known from before is worth nothing."""
        now = self._clock.now()
        while self._misses and now - self._misses[0][0] >= LOCKED_FOR:
            self._misses.popleft()
        own_misses = sum(origin == address for _, origin in self._misses)
        if own_misses >= MISSES_FROM_ONE_ADDRESS or len(self._misses) >= MISSES_IN_ALL:
            raise TooManyAttempts("Foram tentativas demais. Espere 5 minutos e tente de novo.")
        if not is_secret(password.strip(), self._password):
            self._misses.append((now, address))
            raise WrongPassword("A senha não confere.")
        cookie = new_cookie()
        self._open = {key: each for key, each in self._open.items() if each.expires_at > now}
        self._open[cookie] = Session(now + LIFETIME)
        return cookie

    def sign_out(self, cookie: str) -> None:
        self._open.pop(cookie, None)

    def get(self, cookie: str) -> Session | None:
        session = self._open.get(cookie)
        return session if session and session.expires_at > self._clock.now() else None

    def csrf_token(self, cookie: str) -> str:
        """Tied to the cookie, which a browser has before it signs in."""
        return hmac.new(self._key, cookie.encode(errors="replace"), "sha256").hexdigest()

    def is_genuine(self, cookie: str, token: str) -> bool:
        return bool(cookie) and is_secret(token, SecretStr(self.csrf_token(cookie)))


def new_cookie() -> str:
    return secrets.token_urlsafe(32)
