"""No handoff waits for ever. While no person has touched one, the staff are reminded and the bot is on offer."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.monitoring.metrics import HANDOFF_REMINDERS, HANDOFFS_RESUMED
from balcao.skills.handoff.queue import HandoffQueue, card_of
from balcao.skills.handoff.replies import expects_an_answer, yes_in
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.storage.privacy import NOBODY, UNIDENTIFIED
from balcao.try_outs import is_a_dry_run
from balcao.wording import Wording

RESUMED = "resumed/"  # starts the outbox key of the reply to a customer who takes the offer
LONGEST_SILENCE = timedelta(days=1)
_IN_AN_EMERGENCY = timedelta(minutes=5)
_NOBODY_WAITS = (None, "registered")  # an earlier format did not record it
_RAISED = {"low": "medium", "medium": "high"}
_TICK_SECONDS = 1.0
_BATCH = 20
_WORTH_TAKING_UP = timedelta(hours=12)  # well within WhatsApp's window for a free message


@dataclass(frozen=True)
class Mended:
    """A failure that caused a handoff, and is over."""

    failure: str  # as it stands on the card
    key: str  # in the outbox
    question: str  # whether the customer wants to go on, which takes a yes or a no
    remark: str  # instead, for one who is talking to the bot again and may owe a yes to something else
    for_staff: str


@dataclass(frozen=True)
class WaitingHandoffs:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    handoffs: HandoffQueue

    # The reminder

    async def run_forever(self) -> None:
        await repeat("reminders", lambda: asyncio.to_thread(self.remind), _TICK_SECONDS)

    def remind(self) -> None:
        """Each is looked at again under the write lock, and marked together with its notice and its message."""
        now, delay = self.clock.now(), timedelta(minutes=self.business().handoff.remind_minutes)
        columns = Handoff.__table__.c
        is_urgent = (columns.called_for == "urgent") & (columns.waiting_since <= now - _IN_AN_EMERGENCY)
        has_waited = (columns.waiting_since <= now - delay) | is_urgent
        unreminded = select(Handoff).filter_by(returned_at=None, attended_at=None).where(has_waited)
        with self.database.reading() as session:
            due = [each.conversation for each in session.scalars(unreminded.order_by("id")) if self._is_due(each)]
        for conversation in due[:_BATCH]:
            with self.database.recording(conversation) as session:
                if (handoff := card_of(session, conversation)) and self._is_due(handoff):
                    self._remind_the_staff(session, handoff)
                    self._tell_the_customer(session, handoff)

    def _is_due(self, handoff: Handoff) -> bool:
        """An emergency does not wait for the staff's hours."""
        if handoff.waiting_since is None or handoff.attended_at or is_a_dry_run(handoff.conversation):
            return False
        settings, zone, now = self.business().handoff, self.business().zone, self.clock.now()
        delay = timedelta(minutes=settings.remind_minutes)
        if handoff.called_for == "urgent":
            return now - handoff.waiting_since >= min(delay, _IN_AN_EMERGENCY)
        is_working = settings.next_opening(now.astimezone(zone)) is None
        return is_working and now >= settings.after_working(handoff.waiting_since.astimezone(zone), delay)

    def _remind_the_staff(self, session: Session, handoff: Handoff) -> None:
        handoff.waiting_since, handoff.reminded_at = None, self.clock.now()
        if handoff.called_for not in _NOBODY_WAITS:
            handoff.priority = _RAISED.get(handoff.priority, handoff.priority)
        since = f"{handoff.silent_since.astimezone(self.business().zone):%d/%m %H:%M}"
        why = handoff.summary.rpartition("\n\n")[2].partition("\n")[0]
        note = {"reason": handoff.called_for, "team": handoff.team, "priority": handoff.priority}
        summary = self.say("staff_reminder", since=since, why=why)
        self.handoffs.notify(session, handoff.conversation, "reminder", {**note, "summary": summary})
        HANDOFF_REMINDERS.inc()

    def _tell_the_customer(self, session: Session, handoff: Handoff) -> None:
        """Not one who would get the bot just by writing. In an emergency the bot is no help, so it is not offered."""
        is_unknown = handoff.conversation == NOBODY or handoff.conversation.startswith(UNIDENTIFIED)
        has_the_bot = handoff.resumed_at or _has_lapsed(handoff, self.clock.now())
        if is_unknown or has_the_bot or handoff.called_for in _NOBODY_WAITS or _told(session, handoff):
            return
        if handoff.called_for == "urgent":
            text = f"{self.say('still_waiting_urgent')}\n{self.say('danger_unknown')}"
            self._send(session, handoff, _key_of(handoff), text)
            return
        labels = [self.say("button_go_on"), self.say("button_keep_waiting")]
        options = [{"label": label, "says": label} for label in labels]
        menu = {"id": f"waiting{handoff.id}", "kind": "waiting", "options": options, "listing": ""}
        self._send(session, handoff, _key_of(handoff), self.say("still_waiting"), menu)

    # What the customer writes meanwhile

    def holds(self, conversation: str, text: str) -> bool:
        """`holds_in`, for a channel that answers at once."""
        if not self.database.find(Handoff, conversation=conversation, returned_at=None, resumed_at=None):
            return False
        with self.database.recording(conversation) as session:
            return self.holds_in(session, conversation, text, text, self.clock.now())

    def holds_in(self, session: Session, conversation: str, text: str, shown: str, sent_at: datetime) -> bool:
        """Whether a message is kept from the dialogue. The yes that ends the silence is, and is answered here."""
        handoff = card_of(session, conversation)
        if handoff is None or handoff.resumed_at:
            return False
        if handoff.attended_at:
            return self.handoffs.hold_in(session, conversation, shown)
        if _has_lapsed(handoff, sent_at):
            self._resume(session, handoff, "lapsed")
            return False
        takes_the_offer = _takes_the_offer(session, handoff, text, sent_at)
        self.handoffs.hold_in(session, conversation, shown)
        if takes_the_offer:
            self._resume(session, handoff, "accepted")
            self._send(session, handoff, RESUMED + _key_of(handoff), self.say("bot_resumes"))
        elif handoff.called_for in _NOBODY_WAITS and expects_an_answer(shown):
            handoff.called_for, handoff.waiting_since = "needs_person", self.clock.now()
        return True

    def may_resume(self, session: Session, conversation: str, at: datetime) -> bool:
        """Whether a message could end the silence, and so has to be read."""
        handoff = card_of(session, conversation)
        return bool(handoff and not handoff.attended_at and (_has_lapsed(handoff, at) or _told(session, handoff)))

    # A failure that ends before a person comes

    def take_up(self, session: Session, conversation: str, mended: Mended) -> None:
        """The card is closed if the failure was all there was to it. Any other matter, or a message, keeps it open."""
        handoff = card_of(session, conversation)
        if handoff is None or handoff.attended_at or handoff.called_for != "api_failure":
            return
        earlier, _, last = handoff.summary.rpartition("\n\n")
        if mended.failure not in last or self.clock.now() - handoff.silent_since > _WORTH_TAKING_UP:
            return
        if handoff.resumed_at:
            self._send(session, handoff, mended.key, mended.remark)
            return
        held = session.scalars(select(HeldMessage.text).filter_by(handoff_id=handoff.id))
        if earlier or any(map(expects_an_answer, held)):
            self._resume(session, handoff, "mended", mended.for_staff)
        else:
            self.handoffs.close(session, conversation, mended.for_staff)
        options = [{"label": self.say("button_yes"), "says": "sim"}, {"label": self.say("button_no"), "says": "não"}]
        menu = {"id": f"mended{handoff.id}", "kind": "waiting", "options": options, "listing": ""}
        self._send(session, handoff, mended.key, mended.question, menu)

    def _resume(self, session: Session, handoff: Handoff, how: str, news: str = "") -> None:
        """The card stays, and in Chatwoot the conversation stays open."""
        handoff.resumed_at = self.clock.now()
        self.handoffs.withdraw_the_offer(session, handoff.conversation)
        if thread := session.get(Thread, handoff.conversation):
            thread.is_staffed = False
        summary = f"{news} {self.say(f'staff_resumed_{how}')}".strip()
        self.handoffs.notify(session, handoff.conversation, "resumed", {"summary": summary})
        HANDOFFS_RESUMED.labels(how).inc()

    def _send(
        self, session: Session, handoff: Handoff, key: str, text: str, menu: dict[str, Any] | None = None
    ) -> None:
        about = {"conversation": handoff.conversation, "kind": "waiting", "created_at": self.clock.now()}
        session.add(OutboxMessage(key=key, text=text, menu=menu, **about))


def _has_lapsed(handoff: Handoff, at: datetime) -> bool:
    return at - handoff.silent_since >= LONGEST_SILENCE


def _key_of(handoff: Handoff) -> str:
    """The same until the bot falls silent anew."""
    return f"waiting/{handoff.id}/{handoff.silent_since:%F %T.%f}"


def _told(session: Session, handoff: Handoff) -> OutboxMessage | None:
    message: OutboxMessage | None = session.scalar(select(OutboxMessage).filter_by(key=_key_of(handoff)))
    return message


def _takes_the_offer(session: Session, handoff: Handoff, text: str, sent_at: datetime) -> bool:
    """Only a yes that was sent once the offer had gone out, and an "ok" only as the first thing after it."""
    offer = _told(session, handoff)
    if offer is None or offer.menu is None or offer.outcome in ("failed", "withheld", "replaced"):
        return False
    offered_at = offer.tried_at or offer.delivered_at
    if offered_at is None or sent_at < offered_at:
        return False
    since = select(HeldMessage.id).filter_by(handoff_id=handoff.id).where(HeldMessage.received_at >= offered_at)
    yes = yes_in(text)
    return yes == "firm" or (yes == "mild" and session.scalar(since.limit(1)) is None)
