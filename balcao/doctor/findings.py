"""What a check reports, and the frame that turns any failure of one into a finding."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import ConfigurationError, ServiceError, name_of
from balcao.services.transport import TIMED_OUT, Reply, connect, send
from balcao.settings import Settings

SECONDS_FOR_A_CHECK = 30.0
_SECONDS_FOR_A_CALL = 10.0
_OUT_OF_REACH = ("a conexão falhou", "não respondeu a tempo", "está fora do ar", "recebeu chamadas demais")


@dataclass(frozen=True)
class Offer:
    """`apply` takes the owner's answer, if `asks_for` names one, and says what it did."""

    flag: str
    question: str
    apply: Callable[[str], Coroutine[None, None, str]]
    asks_for: str | None = None


@dataclass(frozen=True)
class Finding:
    level: Literal["fine", "warning", "problem"]
    text: str
    fix: str = ""
    offer: Offer | None = None


@dataclass(frozen=True)
class Check:
    """`keys` says what to look at when the service refuses, and `address` names the variable that says where it is."""

    subject: str
    findings: AsyncIterator[Finding] | Iterator[Finding]
    keys: str = ""
    address: str = ""

    async def run(self) -> list[Finding]:
        found: list[Finding] = []

        async def collect(calls: AsyncIterator[Finding]) -> None:
            async for finding in calls:
                found.append(finding)

        try:
            if isinstance(self.findings, Iterator):  # it reads files, which must not hold up the calls
                await asyncio.to_thread(found.extend, self.findings)
            else:
                await asyncio.wait_for(collect(self.findings), SECONDS_FOR_A_CHECK)
        except asyncio.TimeoutError:
            found += self.explain(Reply(None, TIMED_OUT).failure(self.subject))
        except Exception as error:
            found += self.explain(error)
        return found

    def explain(self, error: Exception) -> list[Finding]:
        if isinstance(error, ConfigurationError):
            lines = [line.removeprefix("- ") for line in str(error).splitlines() if not line.endswith(":")]
            return [Finding("problem", line) for line in lines]
        if not isinstance(error, ServiceError):
            return [Finding("problem", f"não consegui conferir ({name_of(error)}).", self.keys)]
        if error.problem.startswith(_OUT_OF_REACH):
            fix = f"Confira a internet deste servidor e {self.address}, e tente de novo em alguns minutos."
        else:
            fix = f"{self.keys} Se estiver certo, confira {self.address}."
        return [Finding("problem", f"{error.problem}.", fix)]


@dataclass(frozen=True)
class CheckContext:
    """One run. `business` is None while the file cannot be read, and `flags` are those that were given."""

    business: Business | None
    clock: Clock
    flags: Collection[str]
    settings: Settings


@dataclass(frozen=True)
class SkillDoctor:
    """What a skill's `doctor.py` declares. `of_business` looks at its part of business.yml."""

    checks: Callable[[CheckContext], Iterator[Check]]
    of_business: Callable[[Business], Iterable[Finding]] = lambda _: ()


async def fetch(url: str, headers: Mapping[str, str] | None = None, method: str = "GET") -> Reply:
    """A call that the bot itself never needs, so no client has it."""
    async with connect(url, _SECONDS_FOR_A_CALL) as http:
        return await send(http, http.build_request(method, url, headers=headers))
