"""Which conversations are with a person. This lives in the database, beyond anything a customer types."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, get_args

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from balcao.brazil.dates import format_day
from balcao.business import Business, Priority, Reason, Topic
from balcao.clock import Clock
from balcao.language.danger import Danger, reported_dangers
from balcao.monitoring.metrics import HANDOFFS
from balcao.skills.handoff.summary import Case
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import NoticeKind, OutboxMessage, StaffNotice, Thread
from balcao.storage.team_questions import open_questions
from balcao.try_outs import is_a_dry_run
from balcao.wording import Wording

SAFETY = "safety/"  # starts the outbox key of the numbers to call
NOTICES_SHOWN_FOR = timedelta(days=7)
_MOST_NOTICES = 100
_CARD = select(Handoff).filter_by(conversation=bindparam("conversation"), returned_at=None)
ATTENDED_CARD = _CARD.where(Handoff.__table__.c.attended_at.is_not(None))


@dataclass(frozen=True)
class HandoffQueue:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def open(self, session: Session, conversation: str, case: Case) -> dict[str, Any]:
        """Hand a conversation off, or add to its card. Returns what a channel passes on."""
        team, priority = self.business().handoff.route(case.reason, case.topic)
        summary = case.summary(self.say, [each.text for each in open_questions(session, conversation)])
        note = {"reason": case.reason, "summary": summary, "team": case.team or team, "priority": priority}
        handoff = card_of(session, conversation)
        if handoff and not handoff.resumed_at and summary in handoff.summary:  # a turn played again after a crash
            return {"handoff": note}
        self.notify(session, conversation, "handoff", note)
        if handoff is None or handoff.resumed_at:
            HANDOFFS.labels(case.reason).inc()
        if handoff is None:
            session.add(handoff := Handoff(conversation=conversation, opened_at=self.clock.now(), **note))
        elif summary not in handoff.summary:
            handoff.summary += "\n\n" + summary
        handoff.priority = max(handoff.priority, priority, key=_urgency)
        if case.reason == "urgent":
            handoff.alarmed_at = self.clock.now()
        if _starts_a_new_wait(handoff, case.reason):
            self.withdraw_the_offer(session, conversation)
            handoff.called_for, handoff.called_at, handoff.resumed_at = case.reason, self.clock.now(), None
            handoff.waiting_since = handoff.called_at
        return {"handoff": note}

    def taken(self, session: Session, conversation: str, summary: str | None = None) -> None:
        """A person took the conversation unasked, so there is nobody to tell."""
        if not self.has_a_card(session, conversation):
            team, priority = self.business().handoff.route("needs_person")
            note = {"reason": "needs_person", "summary": summary or self.say("staff_took_over"), "team": team}
            session.add(Handoff(conversation=conversation, opened_at=self.clock.now(), priority=priority, **note))
        self.attend(session, conversation)

    def attend(self, session: Session, conversation: str) -> None:
        """A person is there, so the bot is silent, and even the replies of a turn under way stay unsent."""
        if (handoff := card_of(session, conversation)) and not handoff.attended_at:
            handoff.attended_at, handoff.waiting_since, handoff.resumed_at = self.clock.now(), None, None
            self.withdraw_the_offer(session, conversation)

    def withdraw_the_offer(self, session: Session, conversation: str) -> None:
        """Word of the wait that has not left yet is no longer true."""
        unsent = select(OutboxMessage).filter_by(conversation=conversation, kind="waiting", delivered_at=None)
        for message in session.scalars(unsent):
            message.outcome, message.delivered_at = "replaced", self.clock.now()

    def is_attended(self, session: Session, conversation: str) -> bool:
        return session.scalar(ATTENDED_CARD, {"conversation": conversation}) is not None

    def notify(
        self, session: Session, conversation: str, kind: NoticeKind, note: dict[str, Any], is_to_do: bool = False
    ) -> None:
        """Chatwoot or the owner's webhook is called after the commit, until it answers."""
        now = self.clock.now()
        notice = StaffNotice(conversation=conversation, kind=kind, note=note, created_at=now, is_to_do=is_to_do)
        notice.due_at = None if is_a_dry_run(conversation) else now
        session.add(notice)

    def settle(self, session: Session, conversation: str, reference: str, topics: Sequence[Topic], how: str) -> None:
        """Take a matter off the conversation's card. With nothing else on it, the bot has the conversation again."""
        handoff, asked = card_of(session, conversation), [self.say(f"summary_next_{topic}") for topic in topics]
        if handoff is None:
            return
        matters = handoff.summary.split("\n\n")
        left = [each for each in matters if not (reference in each and each.endswith(tuple(asked)))]
        handoff.summary = "\n\n".join([*left, how])
        if all(each.startswith(self.say("staff_settled", how="")) for each in left):
            self.close(session, conversation, how)
        else:
            self.notify(session, conversation, "settled", {"summary": how})

    def close(self, session: Session, conversation: str, how: str) -> None:
        """Nothing is left for a person to do, and the staff are told why."""
        self.hand_back_in(session, conversation)
        if thread := session.get(Thread, conversation):
            thread.is_staffed = False
        self.notify(session, conversation, "settled", {"summary": how})

    def is_open(self, session: Session, conversation: str) -> bool:
        """Whether the bot must keep silent."""
        handoff = card_of(session, conversation)
        return handoff is not None and handoff.resumed_at is None

    def has_a_card(self, session: Session, conversation: str) -> bool:
        """Whether it is in the staff's queue, even if the bot has resumed."""
        return card_of(session, conversation) is not None

    def hold_in(self, session: Session, conversation: str, text: str) -> bool:
        """If a person has the conversation, keep the message for them and say so."""
        handoff = card_of(session, conversation)
        if handoff is None or handoff.resumed_at:
            return False
        session.add(HeldMessage(handoff_id=handoff.id, text=text, received_at=self.clock.now()))
        if dangers := reported_dangers(text):
            self._raise_the_alarm(session, handoff, text, dangers)
        return True

    def numbers_to_call(self, dangers: Sequence[Danger]) -> str:
        return "\n".join(self.say(f"danger_{danger}") for danger in dangers) or self.say("danger_unknown")

    def _raise_the_alarm(self, session: Session, handoff: Handoff, text: str, dangers: Sequence[Danger]) -> None:
        """The one thing that the bot says while a conversation is a person's, once for each kind of danger."""
        self.open(session, handoff.conversation, Case("urgent", said=[text]))
        key, conversation = f"{SAFETY}{handoff.id}/{handoff.opened_at:%F %T}/{'+'.join(dangers)}", handoff.conversation
        if session.scalar(select(OutboxMessage.id).filter_by(key=key)) is None:
            advice = f"{self.numbers_to_call(dangers)}\n{self.say('handoff_urgent')}"
            now = self.clock.now()
            session.add(OutboxMessage(key=key, conversation=conversation, kind="safety", text=advice, created_at=now))

    def hand_back(self, conversation: str) -> bool:
        with self.database.recording(conversation) as session:
            return self.hand_back_in(session, conversation)

    def hand_back_in(self, session: Session, conversation: str) -> bool:
        if handoff := card_of(session, conversation):
            handoff.returned_at = self.clock.now()
            self.withdraw_the_offer(session, conversation)
        return handoff is not None

    def waiting(self) -> list[tuple[Handoff, list[str]]]:
        """The open handoffs, most urgent first, each with what the customer has written since."""
        with self.database.reading() as session:
            handoffs = session.scalars(select(Handoff).filter_by(returned_at=None).order_by("id")).all()
            held = select(HeldMessage.text).order_by(HeldMessage.id)
            return [
                (handoff, session.scalars(held.filter_by(handoff_id=handoff.id)).all())
                for handoff in sorted(handoffs, key=lambda handoff: -_urgency(handoff.priority))
            ]

    def notices(self) -> list[StaffNotice]:
        """The latest that are only to be read, such as what a customer was not told. Newest first."""
        columns = StaffNotice.__table__.c
        lately = select(StaffNotice).where(columns.created_at >= self.clock.now() - NOTICES_SHOWN_FOR)
        kinds = ("undelivered", "payment", "erasure", "booking", "calendar", "loop")
        lately = lately.where(columns.kind.in_(kinds), ~columns.is_to_do)
        with self.database.reading() as session:
            return list(session.scalars(lately.order_by(columns.id.desc()).limit(_MOST_NOTICES)))

    def tasks(self) -> list[StaffNotice]:
        """Money to give back, and copies to erase. Each stays until it is marked as done."""
        with self.database.reading() as session:
            return list(session.scalars(select(StaffNotice).filter_by(is_to_do=True).order_by("id")))

    def finish_task(self, number: str) -> StaffNotice | None:
        with self.database.writing() as session:
            task: StaffNotice | None = (
                session.get(StaffNotice, int(number)) if number.isdecimal() and len(number) < 19 else None
            )
            if task is None or not task.is_to_do:
                return None
            task.is_to_do, task.note = False, {"summary": self.say("staff_task_done", task=task.note["summary"])}
            return task

    def when_answered(self) -> str:
        """Tells the customer when to expect a person."""
        now = self.clock.now().astimezone(self.business().zone)
        opening = self.business().handoff.next_opening(now)
        if opening is None:
            return self.say("handoff_soon")
        near = {0: "today", 1: "tomorrow"}.get((opening.date() - now.date()).days)
        day = self.say(near) if near else format_day(opening.date(), now.date())
        return self.say("handoff_after_hours", day=day, time=f"{opening:%H:%M}")


def card_of(session: Session, conversation: str) -> Handoff | None:
    handoff: Handoff | None = session.scalar(_CARD, {"conversation": conversation})
    return handoff


def _starts_a_new_wait(handoff: Handoff, reason: Reason) -> bool:
    """One more matter on the card of a customer who already waits does not, unless it is the first emergency."""
    if handoff.attended_at:
        return False
    if handoff.resumed_at or handoff.called_for is None:
        return True
    return reason != handoff.called_for and (reason == "urgent" or handoff.called_for == "registered")


def _urgency(priority: str) -> int:
    return get_args(Priority).index(priority)
