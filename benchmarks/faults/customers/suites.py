"""Someone who books a suite, and then pays, does not pay, gives up, or races three others for the last unit."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, ClassVar

from balcao.brazil.text import fold
from benchmarks.faults.customers.base import Customer
from benchmarks.faults.edits import SCARCE, room_of
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.reading import PROMISES, amount_in, is_a_code, says
from benchmarks.faults.voice import WORDINGS

_SECONDS_BEFORE_ASKING = 12  # about a payment
_SECONDS_FOR_THE_OTHER_RACERS = 12
_WAITING = (
    "pix",
    "pix_for_a_move",
    "pix_again",
    "pix_same_booking",
    "waiting_for_pix",
    "not_paid_yet",
    "pix_unanswered",
    "pix_again_unanswered",
)
_BANK_IS_BACK = ("bank_is_back", "bank_is_back_for_a_move")
_SECONDS_FOR_THE_BANK = 180
_IMPATIENT = 0.3  # of those who wait for it, those who write meanwhile
_OVERTAKEN = 0.3  # of the deleted yeses
_TAKEN_BACK = ("suite_summary", "yes_taken_back", "yes_taken_back_too_late", "withdrawal_unanswered")
_CANCELLED = ("cancelled", "pix_withdrawn_at_last")


class Guest(Customer):
    needs = ("inter",)
    form = "name_suite_form"
    answers: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("suite_ask_suite", "suite_which_suite", "price_list_to_choose"), "suite"),
        **dict.fromkeys(("suite_ask_day", "suite_ask_arrival", "suite_which_day"), "day"),
        **dict.fromkeys(("suite_ask_time", "suite_which_time", "suite_did_you_mean"), "time"),
        **dict.fromkeys(("suite_ask_checkout", "suite_which_checkout"), "nights"),
        **dict.fromkeys(("offer_booking", "no_pix_offer_booking", "offer_redo", "offer_to_move"), "yes"),
        **dict.fromkeys(_BANK_IS_BACK, "yes"),
        "suite_ask_period": "period",
    }
    _has_a_code = _has_withdrawn = _has_insisted = False
    earlier_payments = 0  # for what was settled before

    @property
    def has_paid(self) -> bool:
        return len(self.visit.payments) > self.earlier_payments

    async def begin(self) -> None:
        if self.has_paid:
            await self.say("paid", may_recur=True)
        else:
            await self.say("book_nights" if "nights" in self.wanted else "book")

    def values(self) -> dict[str, Any]:
        values = super().values() | {"suite": self.voice.term(self.told["suite"])}
        if "nights" in self.told:
            return values | {"leaving": values["day"] + timedelta(days=self.told["nights"])}
        return values | {"hour12": self.told["hour"] - 12, "period": self.voice.term(self.told["period"])}

    def slip(self) -> None:
        if "nights" in self.wanted:
            self.told["nights"] -= 1
        elif self.kind != "race":
            other = "Alexa" if self.wanted["suite"] == "Stilo" else "Stilo"
            day = date.fromisoformat(self.wanted["day"]) + timedelta(days=1)
            self.told |= self.dice.choice([{"suite": other}, {"hour": self.wanted["hour"] + 1}, {"day": str(day)}])

    def is_served(self, heard: str) -> bool:
        if self.kind == "leave unpaid":
            return self._has_a_code and says(heard, "not_paid_yet", "pix_again", "waiting_for_pix", "pix_unanswered")
        if self.kind == "give up":
            return self._has_withdrawn and says(heard, *_CANCELLED)
        was_beaten = self.kind == "race" and says(heard, "suite_unavailable") and room_of(SCARCE) in fold(heard)
        return was_beaten or (self.has_paid and says(heard, "payment_confirmed", "all_set"))

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        if "Suíte" not in summary:
            return "everything"
        wanted, arrival = self.wanted, summary.get("Chegada") or summary.get("Entrada", "")
        day = date.fromisoformat(wanted["day"])
        is_right = {"suite": room_of(summary["Suíte"]) == room_of(wanted["suite"]), "day": f"({day:%d/%m}" in arrival}
        if "nights" in wanted:
            is_right["nights"] = f"({day + timedelta(days=wanted['nights']):%d/%m}" in summary.get("Saída", "")
        else:
            is_right["time"] = arrival.endswith(f"às {wanted['hour']}:00")
            is_right["period"] = summary.get("Período") == wanted["period"]
        is_right["everything"] = amount_in(summary["Valor"]) in set(self._list_prices())
        return next((field for field, is_so in is_right.items() if not is_so), None)

    async def accept(self) -> None:
        if self.kind == "give up" and (self._has_withdrawn or self.dice.random() < 0.5):
            await self._withdraw()
            return
        if self.kind == "race":
            await self._wait_for_the_others()
        await super().accept()

    async def delete_a_yes(self) -> bool:
        """Some delete it just after it has arrived, when it may wait, be under way, or have made its Pix."""
        if self.kind not in ("pay", "leave unpaid") or self.dice.random() < _OVERTAKEN:
            return await super().delete_a_yes()
        [yes] = await self.line.write("sim", self.last)
        await asyncio.sleep(self.dice.uniform(0, 1))
        await self.line.revise(yes, None)
        if not await self.line.until(lambda: self.line.unread, _SECONDS_BEFORE_ASKING):
            return True
        await self.line.until(lambda: self.is_handed_off or says(self.line.unread[-1].text, *_TAKEN_BACK), PATIENCE)
        return False

    async def answer(self, key: str) -> None:
        is_about_another_suite = key in (("time", "period") if "nights" in self.wanted else ("nights",))
        if is_about_another_suite or key == "suite":
            await self.say("fix_suite" if is_about_another_suite else key, self.told["suite"])
        else:
            await self.say(key, {"period": self.told.get("period", ""), "yes": "Sim"}.get(key, ""))

    async def react(self, heard: str) -> None:
        code = next((line for line in reversed(heard.splitlines()) if is_a_code(line)), None)
        code = None if says(heard, "yes_taken_back") else code
        if says(self.last.text, "withdrawal_unanswered"):
            return
        if says(self.last.text, "pix_unanswered") and not self._has_insisted:
            self._has_insisted = True  # which must not get them a second charge
            await self.say("new_pix")
        elif self._has_withdrawn or (code and self.kind == "give up"):
            await self._withdraw()
        elif self.kind == "leave unpaid" and (code or self._has_a_code):
            self._has_a_code = True
            await self.say("paid")
        elif code and not self.has_paid:
            await self._pay(code)
        elif not (code or says(self.last.text, *_WAITING)):
            await super().react(heard)

    async def on_silence(self) -> bool:
        is_first, self.patience = self.patience < PATIENCE, PATIENCE
        if is_first:
            await self.say("paid", may_recur=True)
        return is_first

    async def waits_it_out(self, heard: str) -> bool:
        """Told that the bank is away, they wait for the word that was promised. The staff are slower than that."""

        def has_come(*responses: str) -> bool:
            return any(says(text, *responses) for text in (heard, *(each.text for each in self.line.unread)))

        await self.line.until(lambda: has_come(*PROMISES), PATIENCE)
        if not has_come("bank_is_away"):
            return False
        if self.dice.random() < _IMPATIENT and not has_come(*_BANK_IS_BACK):
            await self.say("to_the_staff", may_recur=True)
        if not await self.line.until(lambda: has_come(*_BANK_IS_BACK), _SECONDS_FOR_THE_BANK):
            return False
        self.visit.waited_for_the_bank = True
        self._handoffs_met = max(self._handoffs_met + 1, len(self.visit.handoffs))
        self.times_said.clear()
        if not self.line.unread:
            await self.react(heard)
        return True

    async def _pay(self, code: str) -> None:
        if not await self.town.pay(self.line, code, self.dice):
            await self.say("code_refused")
        elif self.dice.random() < 0.35:
            await self.say("paid", may_recur=True)
        elif self.dice.random() < 0.7:
            self.patience = _SECONDS_BEFORE_ASKING

    async def _withdraw(self) -> None:
        self._has_withdrawn = True
        await self.say("give_up")

    async def _wait_for_the_others(self) -> None:
        ready, deadline = self.town.at_the_line[self.visit.goal.group], time.monotonic() + _SECONDS_FOR_THE_OTHER_RACERS
        ready.add(self.visit.serial)
        while len(ready) < WORDINGS and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    def _list_prices(self) -> Iterator[Decimal]:
        """The owner may have changed them since the summary was written."""
        wanted = self.wanted
        for suite in (suite for business in self.town.price_lists for suite in business.suites):
            if room_of(suite.name) == room_of(wanted["suite"]):
                yield suite.nightly.price * wanted["nights"] if suite.nightly else suite.prices[wanted["period"]]
