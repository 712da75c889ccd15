"""Someone who books and pays, and then moves the booking, cancels it, or does both."""

from __future__ import annotations

from benchmarks.faults.customers.suites import Guest
from benchmarks.faults.line import Line
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.reading import says
from benchmarks.faults.town import Town

_DONE = {"move": ("move_paid", "move_confirmed"), "cancel": ("cancelled_by_customer",)}


class Changer(Guest):
    def __init__(self, line: Line, town: Town, seed: int) -> None:
        super().__init__(line, town, seed)
        self._steps, self._has_begun = ["book", *self.kind.split(" and ")], False

    async def begin(self) -> None:
        self._has_begun = True
        await (super().begin() if self._steps[0] == "book" or self.has_paid else self.say(self._steps[0]))

    def is_served(self, heard: str) -> bool:
        step = self._steps[0]
        if super().is_served(heard) if step == "book" else says(heard, *_DONE[step]):
            self._steps.pop(0)
            self._has_begun, self.earlier_payments, self.patience = False, len(self.visit.payments), PATIENCE
            self.times_said.clear()
            self.wanted = self.wanted | self.wanted["then"]
            self.told = dict(self.wanted)
        return not self._steps

    async def react(self, heard: str) -> None:
        if not self._has_begun:
            await self.begin()
        elif says(self.last.text, "cancellation_summary"):
            await (
                self.say("accept_cancel", "Sim", accepts=self.last) if self._steps[0] == "cancel" else self.say("no")
            )
        elif not _is_news(self.last.text):
            await super().react(heard)
        elif others := [each for each in self.visit.received if each.text in heard and not _is_news(each.text)]:
            self.last = others[-1]
            await self.react(heard)


def _is_news(text: str) -> bool:
    return says(text, "refund_returned", "refund_failed")
