"""In words: what is kept now, what an erasure leaves, and what it leaves for the staff to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.phones import canonical, format_phone
from balcao.business import Business
from balcao.clock import Clock
from balcao.skills.experiences.bookings import order_in
from balcao.skills.privacy import holdings
from balcao.skills.registration.customer import Customer
from balcao.skills.suites.describing import Describer
from balcao.storage.tables import Handoff, Reservation
from balcao.storage.team_questions import TeamQuestion
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

_MOST_RECORDS_SHOWN = 6


@dataclass(frozen=True)
class Teller:
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    trackers: Trackers

    def records(self, session: Session, conversation: str) -> list[str]:
        registrations = holdings.registrations_of(session, conversation)
        lines = [self._registration(Customer.parse_obj(each.customer)) for each in registrations]
        for order in map(order_in, holdings.tours_of(session, conversation)):
            values = {"name": order.experience.name, "date": f"{order.day:%d/%m/%Y}", "email": order.email}
            lines.append(self.say("privacy_experience", **values))
        charged = (each for each in holdings.reservations_of(session, conversation) if each.charge)
        lines += [self.say("privacy_reservation", id=each.id, stay=self._stay(each)) for each in charged][::-1]
        lines = list(dict.fromkeys(lines))
        if (more := len(lines) - _MOST_RECORDS_SHOWN) > 1:
            lines[_MOST_RECORDS_SHOWN:] = [self.say("privacy_older", count=more)]
        if session.scalar(select(Handoff.id).filter_by(conversation=conversation)):
            lines.append(self.say("privacy_handoffs"))
        if session.scalar(select(TeamQuestion.id).filter_by(conversation=conversation)):
            lines.append(self.say("privacy_team_questions"))
        return lines

    def services(self, session: Session, conversation: str) -> str:
        names = [copy.service for copy in holdings.copies_of(session, conversation)] + self._own_store()
        return self.say.listing(list(dict.fromkeys(names)))

    def kept(self, session: Session, conversation: str) -> list[str]:
        now, reservations = self.clock.now(), holdings.reservations_of(session, conversation)
        lines = [self._still_needed(each) for each in reservations if holdings.needs_the_customer(each, now)]
        if any(map(holdings.is_paid, reservations)):
            lines.append(self.say("privacy_kept_payments"))
        if holdings.has_a_tour_to_come(session, conversation, now.astimezone(self.business().zone).date()):
            lines.append(self.say("privacy_kept_experience"))
        if services := self.services(session, conversation):
            lines.append(self.say("privacy_kept_copies", services=services))
        return lines

    def notice(self, copies: Sequence[holdings.Copy]) -> str:
        """It names records by their numbers alone, so it can outlive the erasure."""
        records: dict[str, list[str]] = {}
        for copy in copies:
            if copy.record is None and copy.sent_at:
                text = self.say("privacy_record_unknown", date=self._date(copy.sent_at))
            else:
                text = self.say(f"privacy_record_{copy.system}", record=copy.record)
            records.setdefault(copy.service, []).append(text)
        named = [
            self.say("privacy_staff_copy", service=name, records=", ".join(each)) for name, each in records.items()
        ]
        left = self.say.listing(named + self._own_store())
        return " ".join(
            [self.say("privacy_staff_notice"), *([self.say("privacy_staff_copies", copies=left)] * bool(left))]
        )

    def _own_store(self) -> list[str]:
        return [self.say("privacy_own_tracker_store")] if self.trackers.are_elsewhere else []

    def _still_needed(self, reservation: Reservation) -> str:
        if reservation.status == "review":
            until = self._date(reservation.ends_at + holdings.REVIEW_LASTS)
            return self.say("privacy_kept_review", id=reservation.id, date=until)
        response = {"confirmed": "stay", "held": "pix"}.get(reservation.status, "lapsed")
        return self.say(f"privacy_kept_{response}", id=reservation.id, stay=self._stay(reservation))

    def _registration(self, customer: Customer) -> str:
        phone = canonical(customer.phone)
        return self.say(
            "privacy_registration",
            name=customer.name,
            email=customer.email,
            document=customer.document[-2:],
            phone=format_phone(phone) if phone else customer.phone,
            address=customer.address["written"],
            city=customer.city,
        )

    def _stay(self, reservation: Reservation) -> str:
        return Describer(self.business, self.clock, self.say).stay(reservation)

    def _date(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.business().zone):%d/%m/%Y}"
