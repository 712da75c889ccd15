"""The contacts and travellers in a customer's bookings."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from datetime import timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.draft import DRAFT
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.privacy.personal_data import A_TURN_AT_MOST, Copy, PersonalData
from balcao.storage.privacy import NOBODY

_NO_TRAVELLER = {"name": "", "document": "", "birthday": "1900-01-01", "gender": "f"}


class ExperienceData(PersonalData):
    def contacts(self, session: Session) -> Iterator[tuple[str, dict[str, Any]]]:
        yield from session.execute(select(ExperienceBooking.conversation, ExperienceBooking.terms))

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> list[str | None]:
        travellers = [person for booking in _sent(session, conversation) for person in booking.terms["passengers"]]
        return [each.get("name") for each in (*travellers, *(slots.get(DRAFT) or {}).get("travellers", []))]

    def records(self, session: Session, conversation: str) -> Iterator[str]:
        for order in map(order_in, _sent(session, conversation)):
            yield self.say(
                "privacy_experience", name=order.experience.name, date=f"{order.day:%d/%m/%Y}", email=order.email
            )

    def copies(self, session: Session, conversation: str) -> list[Copy]:
        return [Copy("iFriend", "ifriend", each.number, each.sent_at) for each in _sent(session, conversation)]

    def kept(self, session: Session, conversation: str) -> Iterator[str]:
        today = self.clock.now().astimezone(self.business().zone).date()
        if any(each.status == "created" and order_in(each).day >= today for each in _sent(session, conversation)):
            yield self.say("privacy_kept_experience")

    def is_being_sent(self, session: Session, conversation: str) -> bool:
        sending = (each.sent_at for each in _sent(session, conversation) if each.status == "sending")
        return any(sent_at and self.clock.now() - sent_at < A_TURN_AT_MOST for sent_at in sending)

    def before_wipe(self, session: Session, conversation: str, live: Collection[str]) -> None:
        """Those to come stay on the desk's list of the day, by iFriend's number and with nobody in them."""
        earliest_today = (self.clock.now() - timedelta(days=1)).date()  # in any zone
        for booking in _sent(session, conversation):
            if booking.status != "failed" and order_in(booking).day >= earliest_today:
                passengers = [passenger | _NO_TRAVELLER for passenger in booking.terms["passengers"]]
                booking.terms = booking.terms | {"email": "", "phone": "", "passengers": passengers}
                booking.conversation, booking.status = NOBODY, "created" if booking.status == "created" else "unknown"


def _sent(session: Session, conversation: str) -> list[ExperienceBooking]:
    own = select(ExperienceBooking).filter_by(conversation=conversation).order_by("quoted_at")
    return [booking for booking in session.scalars(own) if booking.status != "quoted"]
