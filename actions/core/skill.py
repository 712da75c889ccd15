"""What a skill tells the shared actions, and the list of those that have done so."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from actions.core.turn import Turn
from balcao.dialogue.question import JOB, Choice, Opening, Question
from balcao.language.statement import Statement
from balcao.skills import SKILLS
from balcao.understanding.acts import Ask, CallPerson, Start

FORMS: dict[str, FormSkill] = {}


@dataclass(frozen=True)
class Outcome:
    """What a message did to the form's values."""

    changed: bool = False
    mistaken: bool = False


class FormSkill(ABC):
    form: ClassVar[str]
    skill: ClassVar[str]
    acceptance_slot: ClassVar[str]
    books: ClassVar[bool] = False
    answers_last: ClassVar[bool] = False  # it would answer any question of its kind

    @abstractmethod
    def begin(self, turn: Turn, opening: Opening) -> None:
        """Decide what is kept from before. Call `turn.stop()` if the form should not open after all."""

    @abstractmethod
    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        """Store the statement's values and those that were `chosen` with a yes, and say what is wrong with any."""

    @abstractmethod
    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        """The slot to fill and how to ask for it. None ends the form."""

    @abstractmethod
    def abandon(self, turn: Turn) -> bool:
        """Drop the values and undo what is pending. True if there was anything to drop."""

    @abstractmethod
    def recap(self, turn: Turn) -> list[str]:
        """The values so far, in words."""

    def answer(self, turn: Turn, ask: Ask) -> bool:
        """From the customer's records, the choice on screen or the business's data. False leaves it to the next."""
        return False

    def offer_for(self, turn: Turn, ask: Ask) -> bool:
        """Offer the job that a question may be asking for, once nothing has answered it."""
        return False

    def title(self, turn: Turn, job: str | None = None) -> str:
        """Its name in a sentence, with the article. With no `job`, that of the one in hand."""
        return turn.text(f"name_{self.form}")

    def is_opened_by(self, start: Start) -> bool:
        return start.skill == self.skill

    def name_in_hand(self, turn: Turn) -> str | None:
        """Of the one among its things that a question is about, unless it names another."""
        return None

    def is_enabled(self, turn: Turn) -> bool:
        return self.skill in turn.business.enabled_skills

    def menu(self, turn: Turn) -> list[Choice]:
        return [Choice(label=turn.text(f"menu_{self.form}"), action=self.form)]

    def has_something_to_lose(self, turn: Turn) -> bool:
        """Whether the customer should hear that a cancellation of something else has spared it."""
        return False

    def awaits_payment(self, turn: Turn) -> bool:
        return False

    def action_for_a_receipt(self, turn: Turn) -> str | None:
        """The action that asks the bank, if a picture sent now is likely to be a receipt."""
        return None

    def follow_up(self, turn: Turn) -> bool:
        """Answer a greeting or a stray yes with what the finished form left pending, if anything."""
        return False

    def after_answers(self, turn: Turn) -> None:  # noqa: B027
        """The reply to a message of questions has no question of its own yet, and may end in an offer."""

    def ask_what_a_report_lacks(self, turn: Turn, report: CallPerson) -> bool:
        """True if it is this form's to say what the team still needs, even if that is nothing."""
        return False

    def offer_the_usual(self, turn: Turn) -> bool:
        """To a customer who is back."""
        return False


def enabled_forms(turn: Turn) -> list[FormSkill]:
    return sorted((form for form in FORMS.values() if form.is_enabled(turn)), key=lambda form: SKILLS.index(form.skill))


def form_of(start: Start) -> FormSkill:
    return next(form for form in FORMS.values() if form.is_opened_by(start))


def opening_of(start: Start) -> Opening:
    values = {JOB: start.job} if start.job else {}
    return Opening(mode=start.mode, is_explicit=start.is_explicit, words=start.words.as_json(), values=values)
