"""How any customer writes and listens, whatever they came for."""

from __future__ import annotations

import asyncio
import random
from collections import Counter
from datetime import date
from typing import Any

from balcao.brazil.dates import WEEKDAYS
from balcao.brazil.documents import format_document
from benchmarks.faults.line import Line
from benchmarks.faults.reading import SUMMARIES, says
from benchmarks.faults.record import Received
from benchmarks.faults.town import Town
from benchmarks.faults.voice import Voice
from benchmarks.phones import Json

_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
_TAPS = (0.1, 0.1, 0.6, 0.2)  # how often each wording taps a button when there is one
_SECONDS_FOR_THE_REST = 1.5  # of the replies to a burst
_SECONDS_AFTER_A_REPEAT, _SECONDS_BEFORE_RETELLING = 8, 4


class Talker:
    def __init__(self, line: Line, town: Town, seed: int) -> None:
        self.line, self.town, self.visit, self.kind = line, town, line.visit, line.visit.goal.kind
        self.dice = random.Random(f"{seed} customer {self.visit.serial}")
        self.voice = Voice(town.network.record.wordings, self.visit.wording, self.dice)
        self.wanted = self.visit.goal.values
        self.told = dict(self.wanted)  # differs from `wanted` by a slip, until a summary shows it
        self.times_said: Counter[str] = Counter()
        self.last = Received(id="", at=0, text="")
        self.written: list[tuple[str, Json]] = []  # each message's template, and its webhook
        self._handoffs_met, self._wrote_a_burst = 0, False

    def values(self) -> dict[str, Any]:
        """What a phrase may hold."""
        person = self.visit.person
        values = {"name": person.name, "name_lower": person.name.lower(), "email": person.email}
        values |= {"cpf": format_document(person.document), "cpf_digits": person.document, **self.told}
        if "day" in self.told:
            day = date.fromisoformat(self.told["day"])
            return values | {"day": day, "month": _MONTHS.split()[day.month - 1], "weekday": WEEKDAYS[day.weekday()]}
        return values

    async def say(self, key: str, button: str = "", accepts: Received | None = None, may_recur: bool = False) -> None:
        """Unless it `may_recur`, saying a thing twice means that the bot missed it."""
        is_retold, bubble = bool(self.times_said[key]) and not may_recur, self.line.last_bubble
        if is_retold and await self.is_out_of_step():
            return
        self.times_said[key] += not may_recur
        is_on_screen = bubble and bubble.id == self.last.id and button in bubble.buttons
        if bubble and is_on_screen and (is_retold or self.dice.random() < _TAPS[self.visit.wording]):
            await self.line.send(button, self.line.phone.tap(bubble, button), accepts, is_retold)
            return
        await self.write(self.voice.template(key, is_retold), accepts, is_retold)

    async def write(self, template: str, accepts: Received | None = None, is_retold: bool = False) -> None:
        self._wrote_a_burst = "|" in template
        webhooks = await self.line.write(template.format_map(self.values()), accepts, is_retold)
        self.written += zip(template.split("|"), webhooks, strict=True)

    def message_with_the_slip(self) -> tuple[str, Json] | None:
        """Its template and its webhook, if the wrong value was written just once."""
        wrong = [name for name, value in self.told.items() if value != self.wanted.get(name)]
        holding = [each for each in self.written if any(f"{{{name}" in each[0] for name in wrong)]
        return holding[0] if len(holding) == 1 else None

    async def is_out_of_step(self) -> bool:
        """Before saying a thing again they wait a little, in case the bot was still answering an earlier message."""
        return await self.line.until(lambda: self.line.unread, _SECONDS_BEFORE_RETELLING)

    async def listen(self, seconds: float) -> str:
        """All that is new. A copy of the last message is most likely a repeat, so its true successor is awaited."""
        line = self.line
        await line.until(lambda: line.unread or self.is_handed_off, seconds)
        if line.unread and all(each.text == self.last.text for each in line.unread):
            await line.until(lambda: line.unread[-1].text != self.last.text, _SECONDS_AFTER_A_REPEAT)
        await asyncio.sleep(_SECONDS_FOR_THE_REST if self._wrote_a_burst else self.dice.uniform(0.05, 0.3))
        self._wrote_a_burst, news = False, line.read()
        self.last = news[-1] if news else self.last
        return "\n\n".join(each.text for each in news)

    @property
    def is_handed_off(self) -> bool:
        return len(self.visit.handoffs) > self._handoffs_met

    @property
    def sees_a_summary(self) -> bool:
        return says(self.last.text, *SUMMARIES)

    async def talk_to_a_person(self, hands_back: bool) -> None:
        """The bot must not answer what is written meanwhile."""
        await self.town.take(self.line)
        await self.say("to_the_staff", may_recur=True)
        await asyncio.sleep(self.dice.uniform(2.5, 4))
        if hands_back:
            self._handoffs_met = len(self.visit.handoffs)
            await self.town.hand_back(self.line)
