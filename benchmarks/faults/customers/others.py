"""Someone with a question, someone who wants a person, and someone who asks about their data."""

from __future__ import annotations

from benchmarks.faults.customers.base import Customer
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.reading import says
from benchmarks.faults.voice import TOPICS
from benchmarks.phones import WhatsAppPhone

_VOICE_NOTES = 0.4  # of the questions on WhatsApp


class Asker(Customer):
    needs = ("llm", "transcription")

    async def begin(self) -> None:
        key, phone = f"ask_{self.wanted['topic']}", self.line.phone
        if isinstance(phone, WhatsAppPhone) and not self.visit.sent and self.dice.random() < _VOICE_NOTES:
            spoken = self.voice.term(key).replace("|", " ")
            await self.line.send(spoken, await self.town.voice_note(phone, spoken))
        else:
            await self.say(key)

    def is_served(self, heard: str) -> bool:
        return TOPICS[self.wanted["topic"]] in heard


class PersonSeeker(Customer):
    async def visit_the_bot(self) -> None:
        await super().visit_the_bot()
        if self.visit.is_reached:
            hands_back = self.dice.random() < 0.6
            await self.talk_to_a_person(hands_back)
            if hands_back:
                self.line.read()
                await self.say("thanks")
                await super().listen(PATIENCE)  # a late word of the handoff is not news of another

    async def begin(self) -> None:
        await self.say("person" if self.kind == "ask" else "emergency")

    async def listen(self, seconds: float) -> str:
        """Being told that a person was called is not enough: the staff must hear of it."""
        heard = await super().listen(seconds)
        if says(heard, "handoff_soon", "handoff_after_hours"):
            await self.line.until(lambda: self.is_handed_off, PATIENCE)
        return heard

    def is_served(self, heard: str) -> bool:
        return self.is_handed_off

    async def react(self, heard: str) -> None:
        if self.last.buttons == ["Sim", "Não"]:
            await self.say("yes", "Sim")
        else:
            await self.say("person")


class DataSubject(Customer):
    """They say hello first, so that there is data to see or to erase."""

    async def begin(self) -> None:
        await self.say(f"{self.kind}_data" if self.visit.sent else "hello")

    def is_served(self, heard: str) -> bool:
        if self.kind == "erase":
            return says(heard, "privacy_erased")
        return says(heard, "privacy_shown") and self.visit.person.phone[-4:] in heard

    async def react(self, heard: str) -> None:
        if not says(self.last.text, "privacy_confirm"):
            await super().react(heard)
        elif self.kind == "erase":
            await self.say("yes", "Sim", accepts=self.last)
        else:
            await self.say("no", "Não")
