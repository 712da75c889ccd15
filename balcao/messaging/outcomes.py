"""What a provider's answer, or its later receipt, does to a message in the outbox."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import bindparam, desc, select
from sqlalchemy.orm import Session

from balcao.messaging.provider import backoff
from balcao.services.messages import NotSent, Receipt, Remedy
from balcao.skills.handoff.summary import Case, one_line
from balcao.storage.messaging import OutboxMessage, Outcome, StaffNotice
from balcao.wiring import App

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(hours=6)  # but never on news of money
WAIT_FOR_A_RECEIPT = timedelta(seconds=5)  # which would show that a message in doubt did go out
_PROGRESS: tuple[Outcome, ...] = ("in_doubt", "sent", "delivered", "read")
_TRIES_FOR_AN_IMAGE = 3
_SENT_AS = select(OutboxMessage).filter_by(provider_id=bindparam("provider_id")).order_by(desc("id"))


@dataclass(frozen=True)
class Outcomes:
    app: App

    def close(self, message: OutboxMessage, outcome: Outcome) -> None:
        message.outcome, message.delivered_at = outcome, message.delivered_at or self.app.clock.now()

    def receive(self, session: Session, receipt: Receipt) -> OutboxMessage | None:
        """Receipts come twice and out of order, so none undoes a later one."""
        message: OutboxMessage | None = session.scalar(_SENT_AS, {"provider_id": receipt.provider_id})
        if message is None and receipt.tag:
            in_doubt = select(OutboxMessage).filter_by(key=receipt.key, outcome="in_doubt")
            message = next((each for each in session.scalars(in_doubt) if each.tag == receipt.tag), None)
        if message is None or message.outcome not in _PROGRESS:
            return None
        if receipt.failure and message.outcome in ("in_doubt", "sent"):
            self.fail(session, message, receipt.failure)
        elif not receipt.failure and _PROGRESS.index(receipt.outcome) > _PROGRESS.index(message.outcome):
            message.provider_id = receipt.provider_id
            self.close(message, receipt.outcome)
        return message

    def withhold(self, session: Session, message: OutboxMessage) -> None:
        """A person has the conversation. What the customer should still learn is left to them."""
        self.close(message, "withheld")
        if message.is_news and not message.custom:
            self._tell_staff(session, message, self.app.say("staff_withheld"))

    def fail(self, session: Session, message: OutboxMessage, error: NotSent) -> None:
        now, remedy = self.app.clock.now(), error.remedy
        logger.log(logging.ERROR if remedy == "operator" else logging.WARNING, "Message %s: %s", message.id, error)
        message.outcome = "in_doubt" if remedy == "in_doubt" else None
        message.delivered_at = message.provider_id = message.due_at = None
        is_final = remedy in ("template", "simplify", "give_up") or (remedy == "retry_once" and message.attempts > 1)
        is_overdue = now - message.created_at > GIVE_UP_AFTER
        if message.is_a_picture and (is_final or message.attempts >= _TRIES_FOR_AN_IMAGE):
            self._do_without_the_picture(message)
        elif message.form == "rich" and self._may_go_as_text(message, remedy, is_final):
            message.form = "plain"
        elif message.kind == "waiting" and (is_final or is_overdue):
            self.close(message, "withheld")  # not worth a template, and the staff have just been reminded
        elif remedy == "template" and self._may_use_the_template(message):
            message.form = "template"
        elif is_final or (is_overdue and not message.is_news_of_money):
            self._give_up(session, message, error)
        else:
            message.due_at = now + _wait_after(error, message.attempts)
            if remedy == "operator":
                self._tell_staff(session, message, self.app.say("staff_still_trying", problem=error))
            elif is_overdue:
                self._tell_staff(session, message, self.app.say("staff_long_outage"))

    def _do_without_the_picture(self, message: OutboxMessage) -> None:
        """A QR code only repeats the Pix code. Of a run of photos, the one with the caption says that it failed."""
        if message.kind == "photo" and message.text:
            message.kind, message.text, message.custom = "reply", self.app.say("photo_not_sent"), None
        else:
            self.close(message, "withheld")

    def _may_go_as_text(self, message: OutboxMessage, remedy: Remedy, is_final: bool) -> bool:
        """Meta refuses a payment card with codes that elsewhere mean a bad account, or a customer out of reach."""
        is_a_card = message.pix and self.app.business().channels.pix_button
        if is_a_card and remedy != "template" and (is_final or remedy == "operator"):
            return True
        return remedy == "simplify" and bool(message.menu or message.pix)

    def _may_use_the_template(self, message: OutboxMessage) -> bool:
        """A Pix code inside a template could not be copied, and a file would be left behind."""
        fits = message.kind != "pix" and not message.has_a_file
        return bool(self.app.business().channels.template) and message.form != "template" and fits

    def _give_up(self, session: Session, message: OutboxMessage, error: NotSent) -> None:
        """An unanswered customer goes to a person. One who is merely out of reach keeps the bot for their return."""
        self.close(message, "failed")
        if message.is_news or error.remedy == "template" or message.form == "template":
            self._tell_staff(session, message, str(error))
        else:
            case = Case("api_failure", failed=[self._account_of(message, str(error))])
            self.app.handoffs.open(session, message.conversation, case)

    def _tell_staff(self, session: Session, message: OutboxMessage, why: str) -> None:
        """Once, however many tries fail in the same way."""
        note = {"summary": self._account_of(message, why)}
        told = select(StaffNotice.note).filter_by(conversation=message.conversation, kind="undelivered")
        if note not in session.scalars(told.where(StaffNotice.created_at >= message.created_at)).all():
            self.app.handoffs.notify(session, message.conversation, "undelivered", note)

    def _account_of(self, message: OutboxMessage, why: str) -> str:
        text = self.app.say("mark_pix") if message.kind == "pix" else one_line(message.text)
        return self.app.say("staff_undelivered", why=why, text=text)


def _wait_after(error: NotSent, attempts: int) -> timedelta:
    if error.remedy == "slow_down":
        return timedelta(seconds=4 ** min(attempts - 1, 3))  # Meta's own rule
    return backoff(attempts) + (WAIT_FOR_A_RECEIPT if error.remedy == "in_doubt" else timedelta(0))
