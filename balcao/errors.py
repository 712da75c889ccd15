"""The exception tree. Messages may reach logs, so they never hold secrets or customers' data."""

from __future__ import annotations

import traceback
from datetime import timedelta


class BalcaoError(Exception):
    """Base of every error that Balcão raises on purpose."""


class ConfigurationError(BalcaoError):
    """Something the owner wrote or left out. The message, in Portuguese, says what to write."""


class Interrupted(BalcaoError):
    """A turn was not saved, through no fault of its own, and can be played again."""


class ServiceError(BalcaoError):
    """An outside API did not do what was asked."""

    def __init__(self, service: str, problem: str) -> None:
        super().__init__(f"{service}: {problem}")
        self.service = service
        self.problem = problem


class ServiceUnavailable(ServiceError):
    """No usable reply came: a time-out, a dropped connection, 429 or 5xx. A write may have happened."""


class TurnedAway(ServiceUnavailable):
    """The service answered 429 or 503, so the call is at least not still on its way."""


class Postponed(ServiceUnavailable):
    """The call had no effect, and is not worth repeating before `wait`, or `soonest` if a customer is waiting."""

    def __init__(self, service: str, problem: str, wait: timedelta, soonest: timedelta | None = None) -> None:
        super().__init__(service, problem)
        self.wait, self.soonest = wait, wait if soonest is None else soonest


class ServiceRefused(ServiceError):
    """The service understood and said no. Trying again will not help."""


def name_of(error: Exception) -> str:
    """Only our own messages are known to be free of customers' text."""
    return str(error) if isinstance(error, BalcaoError) else type(error).__name__


def cause_of(error: Exception) -> str:
    """For a log: what failed, and where."""
    return f"{name_of(error)}\n{''.join(traceback.format_tb(error.__traceback__))}"
