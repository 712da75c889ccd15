"""What a skill is given, and what the rest of Balcão may ask of it."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.clock import Clock
from balcao.services.settings import ServiceSettings
from balcao.services.sharing import Shared
from balcao.skills import parts
from balcao.skills.handoff.questions import TeamQuestions
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case
from balcao.skills.handoff.waiting import WaitingHandoffs
from balcao.skills.memory.learning import Learned
from balcao.skills.privacy.personal_data import PersonalData
from balcao.storage.customers import NameSource
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.wording import Wording

Keys = TypeVar("Keys", bound=ServiceSettings)


@dataclass(frozen=True)
class Resources:
    data: Path
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    handoffs: HandoffQueue
    waiting_handoffs: WaitingHandoffs
    team_questions: TeamQuestions
    outbox: Outbox
    shared: Shared
    given_keys: Sequence[ServiceSettings] = ()

    def keys(self, kind: type[Keys]) -> Keys:
        """From the environment, unless they were given. Ask on first use, so that other businesses need none."""
        return next((each for each in self.given_keys if isinstance(each, kind)), None) or kind.load()


class Job(NamedTuple):
    name: str
    run_forever: Callable[[], Coroutine[None, None, None]]
    on_every_worker: bool = False


class PaymentInReview(NamedTuple):
    conversation: str
    id: str
    amount_paid: Decimal | None
    summary: str


class Decision(NamedTuple):
    conversation: str
    summary: str
    page: str  # of the desk, where it is made


class Skill:
    """A skill's `skill.py` names its subclass `SKILL`. It is made even when switched off, as its records remain."""

    required_keys: Sequence[type[ServiceSettings]] = ()  # `balcao run` does not start without them
    personal_data_class: ClassVar[type[PersonalData]] = PersonalData

    def __init__(self, resources: Resources) -> None:
        self._database, self._business = resources.database, resources.business
        self._clock, self._say = resources.clock, resources.say
        self.personal_data = self.personal_data_class(self._business, self._clock, self._say)

    @staticmethod
    def objections(business: Business, database: Database, now: datetime) -> list[str]:
        """What an edit of business.yml would break in its records."""
        return []

    def check_keys(self) -> None:
        for keys in self.required_keys:
            keys.load()

    def jobs(self) -> list[Job]:
        return []

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        """What it knows of a conversation, for the person who takes it."""

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        """What its form has been told that the customer is called."""
        return {}

    def facts(self, session: Session, conversation: str) -> Iterable[Learned]:
        """What memory learns from its records, once a conversation has ended."""
        return ()

    def in_review(self) -> list[PaymentInReview]:
        """Money that came in and waits for a person's decision."""
        return []

    def decisions(self) -> list[Decision]:
        """Whatever else waits for the staff at the desk."""
        return []


def skill_classes() -> dict[str, type[Skill]]:
    return {skill: module.SKILL for skill, module in parts("skill").items()}


def objections(business: Business, database: Database, now: datetime) -> list[str]:
    return [each for skill in skill_classes().values() for each in skill.objections(business, database, now)]
