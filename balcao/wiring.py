"""The one place where the parts are put together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from balcao.business import BusinessFile, Reason, Topic
from balcao.clock import Clock
from balcao.knowledge import KnowledgeBase, LanguageModel
from balcao.links import LinkCheck
from balcao.services.inter import InterClient, InterSettings
from balcao.services.sharing import Shared
from balcao.settings import Settings
from balcao.skills.experiences.skill import Experiences
from balcao.skills.handoff.questions import TeamQuestions
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case, own_words
from balcao.skills.handoff.waiting import WaitingHandoffs
from balcao.skills.memory.skill import Memory
from balcao.skills.privacy.skill import Privacy
from balcao.skills.registration.skill import Registrations
from balcao.skills.store import Store
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.ledger import Ledger
from balcao.skills.suites.orphans import orphans
from balcao.skills.suites.payments import Payments
from balcao.skills.suites.poller import Poller
from balcao.skills.suites.recovery import Recovery
from balcao.skills.suites.reservations import Reservations
from balcao.skills.suites.slots import RESERVATION, draft_in
from balcao.storage.audit import BankAudit
from balcao.storage.claims import Claims
from balcao.storage.database import Database
from balcao.storage.journal import Journal
from balcao.storage.outbox import Outbox
from balcao.storage.threads import Threads
from balcao.storage.trackers import Trackers
from balcao.wording import Wording


class Suites:
    """The only skill that is given the bank. Its keys are read on first use, so other businesses need none."""

    def __init__(self, app: App, inter: InterSettings | None) -> None:
        self.bank = cache(lambda: _bank(app, inter or InterSettings.load()))
        self.describe = Describer(app.business, app.clock, app.say)
        self.reservations = Reservations(app.database, app.business, app.clock)
        ledger = Ledger(app.database, app.outbox, app.handoffs, self.describe, app.business, app.clock, app.say)
        self.payments = Payments(self.bank, ledger, app.business, app.say)
        self.poller = Poller(app.database, self.payments, app.clock)
        self.recovery = Recovery(app.database, self.bank, app.business, app.clock, app.say)

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        case.collected += self.describe.draft(draft_in(slots))
        current = self.reservations.get(conversation, slots.get(RESERVATION))
        earlier = [paid for paid in self.reservations.paid(conversation) if not current or paid.id != current.id]
        case.done += [self.describe.for_staff(each) for each in (current, *earlier) if each]


def _bank(app: App, settings: InterSettings) -> InterClient:
    audit = BankAudit(app.database, app.clock)
    bank = InterClient(settings, app.clock, audit, app.shared)
    if not app.shared.is_set:  # Redis remembers them
        bank.creations.count(audit.recent_creations())
    return bank


class App:
    def __init__(self, settings: Settings, clock: Clock | None = None, inter: InterSettings | None = None) -> None:
        self.settings = settings
        self.clock = clock or settings.clock()
        self.business = BusinessFile(settings.business, lambda edited: orphans(edited, self.database, self.clock.now()))
        self.say = Wording.load(settings.domain)
        self.database = Database.of(settings)
        self.shared = Shared(settings.redis_url.get_secret_value() if settings.redis_url else None)
        self.journal, self.claims = Journal(self.database), Claims(self.database)
        self.check_links = LinkCheck(self.business, self.say)
        self.outbox = Outbox(self.database, self.clock, self.check_links)
        self.threads = Threads(self.database)
        self.handoffs = HandoffQueue(self.database, self.business, self.clock, self.say)
        self.team_questions = TeamQuestions(
            self.database, self.business, self.clock, self.say, self.handoffs, self.check_links
        )
        self.waiting_handoffs = WaitingHandoffs(self.database, self.business, self.clock, self.say, self.handoffs)
        self.suites = Suites(self, inter)
        self.registration = Registrations(
            self.database, self.business, self.clock, self.say, self.handoffs, self.outbox, self.shared
        )
        self.store = Store(self.database, self.business, self.clock, self.say, self.shared)
        self.experiences = Experiences(
            settings.data, self.database, self.business, self.clock, self.say, self.handoffs, self.outbox
        )
        self.trackers = trackers = Trackers(settings.data, self.database)
        self.memory = Memory(self.database, trackers, self.business, self.clock, self.say)
        self.privacy = Privacy(self.database, trackers, self.business, self.clock, self.say, self.handoffs)

    @cached_property
    def knowledge(self) -> KnowledgeBase:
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
        self.suites.add_to(case, conversation, slots)
        self.registration.add_to(case, conversation, slots)
        self.store.add_to(case, conversation, slots)
        self.experiences.add_to(case, conversation, slots)
        self.memory.add_to(case, conversation, slots)
        if sources := (slots.get("last_answer") or {}).get("sources"):
            case.done.append(self.say("staff_answered", sources=", ".join(sources)))
        return case


def business_in_force(settings: Settings) -> BusinessFile:
    """For a part that needs no App, and must refuse the same edits. Only an edit makes it open the database."""
    database = cache(lambda: Database.of(settings))
    return BusinessFile(settings.business, lambda edited: orphans(edited, database(), settings.clock().now()))


@cache
def running_app() -> App:
    """This process's App, made on first use."""
    return App(Settings.load())
