"""The skill put together. It is the only one that is given the bank."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy.orm import Session

from balcao.services.inter import InterClient, InterSettings
from balcao.skills.base import Decision, Job, PaymentInReview, Resources, Skill
from balcao.skills.handoff.summary import Case
from balcao.skills.memory.learning import Learned, latest
from balcao.skills.suites.audit import BankAudit
from balcao.skills.suites.bank_return import BankReturn
from balcao.skills.suites.calendar import Calendar
from balcao.skills.suites.changes import Changes
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.feed_export import FeedExport
from balcao.skills.suites.feed_import import FeedImport
from balcao.skills.suites.front_desk import FrontDesk
from balcao.skills.suites.ledger import Ledger
from balcao.skills.suites.orphans import orphans
from balcao.skills.suites.payments import Payments
from balcao.skills.suites.poller import Poller
from balcao.skills.suites.privacy import SuiteData
from balcao.skills.suites.recovery import Recovery
from balcao.skills.suites.refund_sender import RefundSender
from balcao.skills.suites.refunds import Refunds
from balcao.skills.suites.reminders import Reminders
from balcao.skills.suites.reservations import Reservations
from balcao.skills.suites.slots import RESERVATION, SLOT_OF, draft_in
from balcao.storage.bookings import Reservation
from balcao.storage.customers import NameSource

REFUNDS_PAGE = "/devolucoes"


class Suites(Skill):
    personal_data_class = SuiteData
    objections = staticmethod(orphans)

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        database, business, clock, say = self._database, self._business, self._clock, self._say
        audit = BankAudit(database, clock)
        created = [] if resources.shared.counts else audit.recent_creations()  # those remember them
        self.bank = cache(lambda: _bank(resources, audit, created))
        self.describe = Describer(business, clock, say)
        self.required_keys = (InterSettings,) if business().booking.deposit_percent else ()
        outbox, handoffs = resources.outbox, resources.handoffs
        self.refunds = Refunds(database, outbox, handoffs, business, clock, say)
        self.bank_return = BankReturn(database, resources.waiting_handoffs, self.describe, clock, say)
        ledger = Ledger(database, outbox, handoffs, self.refunds, self.bank_return, self.describe, business, clock, say)
        self.reservations = Reservations(database, ledger, business, clock)
        self.calendar = Calendar(database, outbox, handoffs, ledger, self.describe, business, clock, say)
        self.front_desk = FrontDesk(database, outbox, ledger, self.describe, business, clock)
        self.changes = Changes(database, outbox, handoffs, self.refunds, self.describe, business, clock, say)
        self.payments = Payments(self.bank, ledger, business, say)
        self.poller = Poller(database, self.payments, clock)
        self.refund_sender = RefundSender(self.bank, self.refunds)
        self.reminders = Reminders(database, outbox, self.describe, business, clock)
        self.feed_import = FeedImport(database, handoffs, business, clock, say)
        self.feed_export = FeedExport(database, business, clock, say)
        self.recovery = Recovery(database, self.bank, ledger, business, clock, say)

    def jobs(self) -> list[Job]:
        return [
            Job("payments", self.poller.run_forever),
            Job("refunds", self.refund_sender.run_forever),
            Job("arrivals", self.reminders.run_forever),
            Job("calendars", self.feed_import.run_forever),
            Job("recovery", self.recovery.run_forever),
        ]

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        case.collected += self.describe.draft(draft_in(slots))
        current = self.reservations.get(conversation, slots.get(RESERVATION))
        earlier = [paid for paid in self.reservations.paid(conversation) if not current or paid.id != current.id]
        case.done += [self.describe.for_staff(each) for each in (current, *earlier) if each]

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        return {"booking": slots.get(SLOT_OF["guest_name"])}

    def facts(self, session: Session, conversation: str) -> Iterator[Learned]:
        if stays := latest(session, Reservation, "confirmed_at", conversation=conversation, status="confirmed"):
            times = Counter(stay.suite for stay in stays)
            usual = max(stays, key=lambda stay: times[stay.suite])  # of equals, the latest
            yield Learned("suite", usual.suite, "reservation", usual.confirmed_at)

    def in_review(self) -> list[PaymentInReview]:
        return [
            PaymentInReview(each.conversation, each.id, each.amount_paid, self.describe.for_staff(each))
            for each in self.calendar.in_review()
        ]

    def decisions(self) -> list[Decision]:
        return [
            Decision(each.reservation.conversation, self.refunds.for_staff(each), REFUNDS_PAGE)
            for each in self.refunds.listed()
            if each.needs_the_staff or each.warned_at
        ]


def _bank(resources: Resources, audit: BankAudit, created: list[datetime]) -> InterClient:
    bank = InterClient(resources.keys(InterSettings), resources.clock, audit, resources.shared)
    bank.creations.count(created)
    return bank


SKILL = Suites
