"""What a skill tells the shared form base."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from actions.core.question import Choice, Question
from actions.core.turn import Turn
from balcao.language.message import Message


@dataclass(frozen=True)
class Outcome:
    """What a message did to the form's values."""

    understood: bool = False
    changed: bool = False
    mistaken: bool = False


class FormSkill(ABC):
    form: ClassVar[str]
    skill: ClassVar[str]
    requests: ClassVar[tuple[str, ...]]  # the intents that open it
    acceptance_slot: ClassVar[str]

    @abstractmethod
    async def begin(self, turn: Turn, message: Message) -> None:
        """Decide what is kept from before. Call `turn.stop()` if the form should not open after all."""

    @abstractmethod
    async def read(self, turn: Turn, message: Message, choice: Choice | None) -> Outcome:
        """Store the message's values, and say what is wrong with any."""

    @abstractmethod
    async def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        """The slot to fill and how to ask for it. None ends the form."""

    @abstractmethod
    async def abandon(self, turn: Turn) -> bool:
        """Drop the values and undo what is pending. True if there was anything to drop."""

    @abstractmethod
    def recap(self, turn: Turn) -> list[str]:
        """The values so far, in words."""

    def is_enabled(self, turn: Turn) -> bool:
        return self.skill in turn.business.enabled_skills

    def menu(self, turn: Turn) -> list[Choice]:
        opening = {"opening_message": Message("", self.requests[0]).as_json()}
        return [Choice(label=turn.text(f"menu_{self.form}"), values=opening, action=self.form)]

    def claims(self, turn: Turn, message: Message) -> bool:
        """Whether a message holds values for this form, whatever its intent."""
        return False

    def keeps(self, turn: Turn, message: Message) -> bool:
        """Whether a message that sounds like a request for another form is really an answer to this one."""
        return False

    def is_spared(self, turn: Turn) -> bool:
        """Whether a cancellation would cost the customer this form's work, though it is about something else."""
        return False

    def awaits_payment(self, turn: Turn) -> bool:
        return False

    def offer_help_to_pay(self, turn: Turn) -> bool:
        """Offer help if a request for a Pix, with no booking to pay, is about what this form just told."""
        return False

    def action_for_a_receipt(self, turn: Turn) -> str | None:
        """The action that asks the bank, if a picture sent now is likely to be a receipt."""
        return None

    async def follow_up(self, turn: Turn) -> bool:
        """Answer a greeting or a stray yes with what the finished form left pending, if anything."""
        return False
