"""The one place where the parts are put together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from balcao.business import BusinessFile, Reason, Topic
from balcao.clock import Clock
from balcao.links import LinkCheck
from balcao.pictures import Photos
from balcao.services.llm import LanguageModel
from balcao.services.settings import ServiceSettings
from balcao.services.sharing import Shared
from balcao.settings import Settings
from balcao.skills.base import Decision, PaymentInReview, Resources, Skill, objections, skill_classes
from balcao.skills.handoff.questions import TeamQuestions
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case, one_line, own_words
from balcao.skills.handoff.waiting import WaitingHandoffs
from balcao.skills.memory.skill import Memory
from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.privacy.skill import Privacy
from balcao.skills.reporting.counting import AttendanceCounter, ReportData
from balcao.storage.audience import last_advert
from balcao.storage.call_counts import CallCounts
from balcao.storage.claims import Claims
from balcao.storage.database import Database
from balcao.storage.journal import Journal
from balcao.storage.outbox import Outbox
from balcao.storage.threads import Threads
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

if TYPE_CHECKING:
    from balcao.knowledge.base import KnowledgeBase

Kind = TypeVar("Kind", bound=Skill)


class App:
    def __init__(self, settings: Settings, clock: Clock | None = None, *keys: ServiceSettings) -> None:
        """`keys` take the place of those in the environment."""
        self.settings = settings
        self.clock = clock or settings.clock()
        self.business: BusinessFile = BusinessFile(
            settings.business,
            lambda edited: self.say.mistakes_in(edited) + objections(edited, self.database, self.clock.now()),
        )
        self.say: Wording = Wording.load(settings.domain).of(self.business)
        self.photos = Photos(settings.business.parent)
        self.database = Database.of(settings)
        counts = CallCounts(self.database) if self.database.is_shared else None
        self.shared = Shared(settings.redis_url.get_secret_value() if settings.redis_url else None, counts)
        self.journal, self.claims = Journal(self.database), Claims(self.database)
        self.check_links = LinkCheck(self.business, self.say)
        self.outbox = Outbox(self.database, self.clock, self.check_links)
        self.threads = Threads(self.database)
        self.handoffs = HandoffQueue(self.database, self.business, self.clock, self.say)
        self.team_questions = TeamQuestions(
            self.database, self.business, self.clock, self.say, self.handoffs, self.check_links
        )
        self.waiting_handoffs = WaitingHandoffs(self.database, self.business, self.clock, self.say, self.handoffs)
        self.trackers = trackers = Trackers(settings.data, self.database)
        resources = Resources(
            settings.data,
            self.database,
            self.business,
            self.clock,
            self.say,
            self.handoffs,
            self.waiting_handoffs,
            self.team_questions,
            self.outbox,
            self.shared,
            keys,
        )
        self.skills = {name: kind(resources) for name, kind in skill_classes().items()}
        facts = [skill.facts for skill in self.skills.values()]
        self.memory = Memory(self.database, trackers, self.business, self.clock, self.say, facts)
        self.attendances = AttendanceCounter(self.database, self.business, self.clock)
        personal_data: list[PersonalData] = [
            ReportData(self.business, self.clock, self.say)
        ]  # it reads the others' rows
        personal_data += [skill.personal_data for skill in self.skills.values()]
        self.privacy = Privacy(
            self.database, trackers, self.business, self.clock, self.say, self.handoffs, personal_data
        )

    def skill(self, kind: type[Kind]) -> Kind:
        return next(skill for skill in self.skills.values() if isinstance(skill, kind))

    def in_review(self) -> list[PaymentInReview]:
        return [payment for skill in self.skills.values() for payment in skill.in_review()]

    def decisions(self) -> list[Decision]:
        return [decision for skill in self.skills.values() for decision in skill.decisions()]

    @cached_property
    def knowledge(self) -> KnowledgeBase:
        from balcao.knowledge.base import KnowledgeBase  # 45 MB of libraries, which most processes never need

        folder, cache_folder = self.settings.knowledge, self.settings.data / "embeddings"
        return KnowledgeBase(folder, self.business, self.clock, LanguageModel.from_environment(), cache_folder)

    def case(
        self,
        reason: Reason,
        topic: Topic | None,
        conversation: str,
        slots: Mapping[str, Any],
        events: Iterable[Mapping[str, Any]],
    ) -> Case:
        """What every skill knows of a conversation, for the person who takes it."""
        case = Case(reason, topic, said=own_words(events))
        for skill in self.skills.values():
            skill.add_to(case, conversation, slots)
        self.memory.add_to(case, conversation, slots)
        with self.database.reading() as session:
            if advert := last_advert(session, conversation):
                day = f"{advert.came_at.astimezone(self.business().zone):%d/%m}"
                case.collected.append(
                    self.say("staff_advert", name=one_line(advert.name), day=day, url=one_line(advert.url)).strip()
                )
        if sources := (slots.get("last_answer") or {}).get("sources"):
            case.done.append(self.say("staff_answered", sources=", ".join(sources)))
        return case


def business_in_force(settings: Settings) -> BusinessFile:
    """For a part that needs no App, and must refuse the same edits. Only an edit makes it open the database."""
    database, say = cache(lambda: Database.of(settings)), cache(lambda: Wording.load(settings.domain))
    return BusinessFile(
        settings.business,
        lambda edited: say().mistakes_in(edited) + objections(edited, database(), settings.clock().now()),
    )


@cache
def running_app() -> App:
    """This process's App, made on first use."""
    return App(Settings.load())
