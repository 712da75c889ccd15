"""A customer whose Pix the bank could not make waits for a person, or for the bank, whichever comes first."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.clock import Clock
from balcao.skills.handoff.waiting import Mended, WaitingHandoffs
from balcao.skills.suites.describing import Describer
from balcao.storage.bookings import Reservation
from balcao.storage.database import Database
from balcao.storage.messaging import OutboxMessage
from balcao.wording import Wording

_NEWS = ":bank_is_back"  # ends its key in the outbox
_TRUSTED_AGAIN_AFTER = timedelta(hours=1)


@dataclass(frozen=True)
class BankReturn:
    """The promise is a line on the handoff's card, so it ends when a person takes the card."""

    database: Database
    waiting: WaitingHandoffs
    describe: Describer
    clock: Clock
    say: Wording

    def promise(self, reservation: Reservation) -> str | None:
        """That line. None just after the bank was said to be back: one that only answers reads would loop for ever."""
        told = select(OutboxMessage.id).filter_by(conversation=reservation.conversation)
        columns, since = OutboxMessage.__table__.c, self.clock.now() - _TRUSTED_AGAIN_AFTER
        lately = told.where(columns.key.endswith(_NEWS, autoescape=True), columns.created_at > since)
        with self.database.reading() as session:
            return None if session.scalar(lately.limit(1)) else self._line(reservation)

    def keep_the_promise(self, session: Session, reservation: Reservation) -> None:
        """The bank has answered about a charge whose code was never sent. Only a new summary and a yes make another."""
        later = select(Reservation.id).filter_by(conversation=reservation.conversation)
        later = later.where(Reservation.quoted_at > reservation.quoted_at)
        if reservation.ends_at <= self.clock.now() or session.scalar(later.limit(1)):
            return
        mended = Mended(
            failure=self._line(reservation),
            key=reservation.id + _NEWS,
            question=self.question(reservation),
            remark=self.say("bank_is_back_meanwhile", stay=self.describe.stay(reservation)),
            for_staff=self.say("staff_bank_is_back", id=reservation.id),
        )
        self.waiting.take_up(session, reservation.conversation, mended)

    def was_announced(self, reservation: Reservation) -> bool:
        return bool(self.database.find(OutboxMessage, key=reservation.id + _NEWS))

    def question(self, reservation: Reservation) -> str:
        response = "bank_is_back_for_a_move" if reservation.replaces else "bank_is_back"
        return self.say(response, stay=self.describe.stay(reservation))

    def _line(self, reservation: Reservation) -> str:
        return self.say("staff_bank_away", id=reservation.id)
