"""A customer who pursues a goal by answering what the bot writes, and by nothing else."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import nullcontext
from typing import ClassVar

from benchmarks.faults.customers.talker import Talker
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.reading import hands_off, last_said, lines_of, says
from benchmarks.faults.record import Ending
from benchmarks.phones import Json

_MOST_TURNS, _MOST_TIMES_SAID = 30, 3
_TWISTS = {"question": 0.2, "reset": 0.1, "taken over": 0.07, "": 0.63}
_SLIPS = 0.25
_EDITS, _HASTY = 0.6, 0.5  # of the slips, those that are mended by an edit; of these, those first said yes to
_DELETED_YESES, _REACTIONS = 0.15, 0.15  # of the summaries
_SECONDS_TO_THINK_AGAIN = 3.0
_OFFERS_OF_A_PERSON = (
    *("offer_negotiation", "offer_freight", "offer_complaint", "offer_retention", "offer_health", "offer_urgent"),
    *("offer_not_understood", "offer_no_answer", "offer_cancellation", "offer_booking_change", "offer_attachment"),
    *("nothing_to_cancel", "nothing_to_change", "no_payment_here", "order_offer_without_data", "order_offer_change"),
    *("order_offer_payment", "order_offer_help", "order_offer_new_payment", "cart_link_is_closed"),
)


class Customer(Talker, ABC):
    needs: ClassVar[tuple[str, ...]] = ()  # the services without which the bot cannot serve them
    form: ClassVar[str] = ""  # the response that names the form they fill in
    answers: ClassVar[Mapping[str, str]] = {}  # the phrase for each of the bot's questions
    patience: float = PATIENCE

    @abstractmethod
    async def begin(self) -> None:
        """Say what they came for."""

    @abstractmethod
    def is_served(self, heard: str) -> bool: ...

    def slip(self) -> None:
        """Get a value in `told` wrong, to be corrected at the summary."""
        self.told = dict(self.wanted)

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        """The first field that is not as they want it. A summary of another skill's is all wrong."""
        return "everything"

    async def on_silence(self) -> bool:
        """Whether they go on waiting."""
        return False

    async def waits_it_out(self, heard: str) -> bool:
        """Whether the bot took up a handoff again, with no person's help."""
        return False

    async def visit_the_bot(self) -> None:
        """After a handoff a person takes the conversation. Half are handed back, and the customer tries once more."""
        [twist] = self.dice.choices(list(_TWISTS), list(_TWISTS.values())) if self.form else [""]
        if self.dice.random() < _SLIPS:
            self.slip()
        self.visit.endings.append(await self._pursue(twist, at_turn=self.dice.randint(0, 2)))
        if self.visit.endings == ["handed off"] and await self.line.until(lambda: self.is_handed_off, PATIENCE):
            hands_back = self.dice.random() < 0.5
            await self.talk_to_a_person(hands_back)
            if hands_back:
                self.visit.endings.append(await self._pursue())

    async def _pursue(self, twist: str = "", at_turn: int = 0) -> Ending:
        if self.is_served("\n\n".join(each.text for each in self.line.read())):
            return "reached"
        self.times_said.clear()
        self.written.clear()
        await self.begin()
        for turn in range(_MOST_TURNS):
            if twist == "taken over" and turn == at_turn and not self.is_committed:
                await self._be_taken_over()
            heard = await self.listen(self.patience)
            if self.is_served(heard):
                return "reached"
            if self.is_handed_off or hands_off(heard):
                if not await self.waits_it_out(heard):
                    return "handed off"
                continue
            if not heard and not await self.on_silence():
                return "left waiting"
            if max(self.times_said.values(), default=0) > _MOST_TIMES_SAID:
                break
            if twist in ("question", "reset") and turn == at_turn and not self.is_committed:
                await self._interrupt(twist)
            elif heard:
                await self.react(heard)
        return "gave up"

    @property
    def is_committed(self) -> bool:
        return any(sent.accepts for sent in self.visit.sent)

    async def react(self, heard: str) -> None:
        question = last_said(self.last.text, [*self.answers, *_OFFERS_OF_A_PERSON, "offer_switch", "offer_resume"])
        if self.sees_a_summary:
            await self.read_the_summary()
        elif question and question in self.answers:
            await self.answer(self.answers[question])
        elif question == "offer_switch":
            is_in_their_form = self.form and says(self.last.text.rpartition("Quer pausar")[0], self.form)
            await (self.say("no", "Não") if is_in_their_form else self.say("yes", "Sim"))
        elif question == "offer_resume" and self.form and says(self.last.text, self.form):
            await self.say("yes", "Sim")
        elif question:
            await self.say("no", "Não")
        else:
            await self.begin()

    async def answer(self, key: str) -> None:
        await self.say(key, "Sim" if key == "yes" else "")

    async def read_the_summary(self) -> None:
        field = self.wrong_in(lines_of(self.last.text))
        if self.dice.random() < _REACTIONS:
            await self.line.react(self.dice.choice("👍❤🙏"))
        if field is None:
            if self.visit.revised or self.dice.random() >= _DELETED_YESES or await self.delete_a_yes():
                await self.accept()
        elif (slipped := self.message_with_the_slip()) and self.dice.random() < _EDITS:
            await self._edit(*slipped)
        else:
            was_their_slip, self.told = self.told != self.wanted, dict(self.wanted)
            await self.say(f"fix_{field}")
            self.visit.sent[-1].is_retold |= not was_their_slip

    async def _edit(self, template: str, message: Json) -> None:
        """Some have just said yes to the wrong summary, and the edit overtakes that."""
        self.told, is_hasty = dict(self.wanted), self.dice.random() < _HASTY
        async with self.line.held_up("sim", self.last) if is_hasty else nullcontext():
            await self.line.revise(message, template.format_map(self.values()))
        if is_hasty:
            await self.line.until(lambda: len(self.line.unread) > 1, _SECONDS_TO_THINK_AGAIN)

    async def delete_a_yes(self) -> bool:
        """The deletion overtakes it, so nothing may come of it. Tells whether the summary still waits for another."""
        async with self.line.held_up("sim", self.last) as yes:
            await self.line.revise(yes, None)
        return not await self.line.until(lambda: self.line.unread, _SECONDS_TO_THINK_AGAIN)

    async def accept(self) -> None:
        await self.say("accept", "Confirmar", accepts=self.last)

    async def _interrupt(self, twist: str) -> None:
        self.times_said.clear()
        topic = self.dice.choice(["parking", "pets", "wifi", "address"])
        await self.say("reset" if twist == "reset" else f"ask_{topic}")

    async def _be_taken_over(self) -> None:
        """A person steps in unasked while the bot is working on the last message, and later hands back."""
        await asyncio.sleep(self.dice.uniform(0, 0.5))
        if not self.is_handed_off:
            await self.talk_to_a_person(hands_back=True)
            self.line.read()
            self.times_said.clear()
            await self.begin()
