"""Store what a Chatwoot event brings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil import phones
from balcao.clock import age_of
from balcao.messaging.chatwoot.erased import is_about_what_was_erased
from balcao.messaging.chatwoot.ownership import PENDING, RESOLVED, Ownership
from balcao.messaging.chatwoot.sending import CHANNEL, content_of
from balcao.messaging.courier import waiting_in
from balcao.messaging.intake import DUPLICATE, ERASED, LONGEST_STORED, Intake, log_ignored
from balcao.messaging.outcomes import Outcomes
from balcao.messaging.provider import WINDOW
from balcao.messaging.revisions import Revisions
from balcao.messaging.said import printable, storable
from balcao.services.chatwoot.client import SERVICE
from balcao.services.chatwoot.contacts import contact_alias
from balcao.services.chatwoot.events import Conversation, ConversationEvent, MessageEvent, SurveyAnswer, read_event
from balcao.services.messages import Ignored, Incoming, NotSent, Receipt, Revision
from balcao.services.whatsapp.errors import MetaError
from balcao.storage.audience import Rating
from balcao.storage.columns import LONGEST_KEY
from balcao.storage.messaging import InboxMessage, OutboxMessage, Thread
from balcao.storage.threads import hold, known_as, remember, start_thread
from balcao.wiring import App

_FOR_AN_ECHO = timedelta(minutes=1)
_META_CODE = re.compile(r"\A\(?#?([0-9]{1,6})[:)]|\(#([0-9]{1,6})\)|\b(13[0-9]{4})\b")


class _Sender(NamedTuple):
    name: str  # of the conversation in Chatwoot
    phone: str | None
    contact: list[str]  # the names that outlast that conversation

    @classmethod
    def of(cls, account_id: int, state: Conversation, written_phone: str) -> _Sender:
        source, phone = printable(state.contact_inbox.source_id)[:LONGEST_KEY], phones.canonical(written_phone)
        if phone is None and re.fullmatch("[0-9]{12,13}", source):
            phone = phones.canonical(source)
        contact = [f"{CHANNEL}/{account_id}/inbox/{state.inbox_id}/{each}" for each in (phone, source) if each]
        return cls(f"{CHANNEL}/{account_id}/{state.id}", phone, contact)


@dataclass(frozen=True)
class ChatwootReceiver:
    app: App
    account_id: int

    def receive(self, body: Any, delivery: str | None = None) -> set[str]:
        """The conversations that now have work. Raises ValueError for a known event that cannot be read."""
        event = read_event(body, self.account_id)
        outcome = event if isinstance(event, Ignored) else self._store(event, delivery)
        if isinstance(outcome, Ignored):
            log_ignored(CHANNEL, outcome)
            return set()
        return {outcome}

    def _store(self, event: MessageEvent | ConversationEvent, delivery: str | None) -> str | Ignored:
        state, ignored = event.conversation if isinstance(event, MessageEvent) else event, None
        sender = _Sender.of(self.account_id, state, event.phone_number)
        with self.app.threads.receiving(filter(None, [sender.name, sender.phone, *sender.contact])) as session:
            known = known_as(session, [sender.name])
            if is_about_what_was_erased(self.app, session, self.account_id, event, is_known=known is not None):
                return ERASED
            thread = known or _new_thread(session, sender, str(state.id))
            thread.phone, thread.inbox_type = sender.phone or thread.phone, state.channel or thread.inbox_type
            if isinstance(event, MessageEvent) and event.message_type == "incoming":
                ignored = self._from_the_customer(session, thread, event)
            elif isinstance(event, MessageEvent) and (answer := event.survey_answer()):
                self._rate(session, thread, event, answer)
            elif thread.address != str(state.id):
                ignored = Ignored("it is of a conversation that a newer one has taken the place of")
            elif isinstance(event, MessageEvent):
                self._to_the_customer(session, thread, event)
            elif not delivery or Intake(self.app).note(session, thread, f"{self.account_id}/{delivery[:LONGEST_KEY]}"):
                self._change(session, thread, event)
            else:
                ignored = DUPLICATE
            return ignored or thread.conversation

    def _from_the_customer(self, session: Session, thread: Thread, event: MessageEvent) -> Ignored | None:
        intake, incoming = Intake(self.app), self._ours(event.incoming())
        if revision := event.revision():
            return self._revise(session, thread, event, revision)
        stored = intake.find(session, CHANNEL, incoming.id) or _posted_before(session, thread, incoming)
        if stored and event.transcript and not stored.text and not stored.deleted_at:
            stored.text = storable(event.transcript)
            if stored.turn:  # the customer has already been asked to write
                heard = replace(incoming, id=f"{incoming.id}:heard", stated_at=None, source=None, attachments=())
                self._accept(session, thread, event, heard)
        elif stored and not intake.makes_way(session, stored, incoming):
            return DUPLICATE
        elif stored or event.event == "message_created" or event.transcript:
            self._accept(session, thread, event, incoming)
        else:
            return Ignored("it updates a message that has not come")
        return None

    def _revise(self, session: Session, thread: Thread, event: MessageEvent, revision: Revision) -> Ignored | None:
        """Each change of a message's status repeats its last edit, so one is new only if it follows from the text."""
        intake, account = Intake(self.app), self.account_id
        revision = replace(revision, id=f"{account}/{revision.id}", original=f"{account}/{revision.original}")
        original = intake.find(session, CHANNEL, revision.original) or next(
            _with_source(session, thread, event.source), None
        )
        follows = original and original.text == storable(event.content_attributes.previous_content)
        if intake.find(session, CHANNEL, revision.id) and not follows:
            return DUPLICATE
        if event.conversation.status not in (PENDING, RESOLVED):
            self._observe(session, thread, event.conversation, self.app.clock.now())
        return Revisions(self.app).store(session, thread, original, revision, self.app.clock.now())

    def _rate(self, session: Session, thread: Thread, event: MessageEvent, answer: SurveyAnswer) -> None:
        survey = f"{CHANNEL}/{self.account_id}/{event.id}"
        first = Rating(survey=survey, conversation=thread.conversation, comment="", rated_at=self.app.clock.now())
        rating = session.get(Rating, survey) or first
        rating.stars, rating.comment = (
            answer.rating,
            storable(answer.feedback_message[:LONGEST_STORED]) or rating.comment,
        )
        session.add(rating)

    def _accept(self, session: Session, thread: Thread, event: MessageEvent, incoming: Incoming) -> None:
        thread.address, sent_at = str(event.conversation.id), self._moment_of(thread, incoming.stated_at)
        self._observe(session, thread, event.conversation, sent_at)
        Ownership(self.app).observe_assignee(session, thread, event.conversation.assignee, is_a_change=False)
        if contact_id := event.conversation.meta.sender.id:
            remember(session, thread, [contact_alias(self.account_id, contact_id)])
        message = Intake(self.app).accept(session, thread, incoming, sent_at)
        if not Ownership(self.app).is_for_the_bot(thread, event.conversation.status):
            log_ignored(CHANNEL, Ignored("its conversation is not Pending, so it is for the staff"))
            message.done_at = message.received_at

    def _to_the_customer(self, session: Session, thread: Thread, event: MessageEvent) -> None:
        intake, outcomes = Intake(self.app), Outcomes(self.app)
        if event.event == "message_created" and event.is_from_a_person and not self._is_our_own(session, thread, event):
            if intake.note(session, thread, f"{self.account_id}/{event.id}"):
                self._observe(session, thread, event.conversation, self._moment_of(thread, event.created_at))
                Ownership(self.app).person_stepped_in(session, thread)
                self.app.team_questions.close_card(session, thread.conversation, "in_person")
        elif selection := event.selection():
            if not intake.find(session, CHANNEL, self._ours(selection).id):
                self._accept(session, thread, event, self._ours(selection))
        elif error := event.content_attributes.external_error:
            outcomes.receive(session, Receipt(str(event.id), "failed", _failure(error)))
        elif event.event == "message_created" and event.sender.type == "agent_bot":
            for message in waiting_in(session, thread.conversation)[:1]:  # its echo settles a message in doubt
                if content_of(self.app.business(), thread, message)[0] == event.content:
                    outcomes.receive(session, Receipt(str(event.id), "sent", tag=message.tag))

    def _is_our_own(self, session: Session, thread: Thread, event: MessageEvent) -> bool:
        """A gateway can hear the bot's message leave the phone, and post it again as the business's."""
        since = self.app.clock.now() - _FOR_AN_ECHO
        lately = (
            select(OutboxMessage.text)
            .filter_by(conversation=thread.conversation)
            .where(OutboxMessage.__table__.c.tried_at > since)
        )
        return bool(event.source_id and event.content) and _letters(event.content) in map(
            _letters, session.scalars(lately)
        )

    def _change(self, session: Session, thread: Thread, event: ConversationEvent) -> None:
        """The updates that a handoff's own labels cause still say `pending`, and may come late."""
        if event.changes_status or event.status not in (PENDING, RESOLVED):
            self._observe(session, thread, event, self.app.clock.now(), is_a_change=event.changes_status)
        elif event.newly_assigned:
            thread.status = thread.status or event.status
        is_assigned = event.newly_assigned is not None and not event.changes_status
        Ownership(self.app).observe_assignee(session, thread, event.newly_assigned or event.assignee, is_assigned)
        thread.labels = event.labels

    def _observe(
        self, session: Session, thread: Thread, state: Conversation, at: datetime, is_a_change: bool = False
    ) -> None:
        thread.labels, thread.can_reply = state.labels, state.can_reply
        Ownership(self.app).observe(session, thread, state.status, at, is_a_change)

    def _moment_of(self, thread: Thread, stated: datetime | None) -> datetime:
        """Chatwoot retries for seconds, not days: so old a time is a wrong clock, and `can_reply` knows better."""
        is_credible = stated and stated.tzinfo and abs(age_of(stated, self.app.clock)) < WINDOW / 2
        return Intake(self.app).sent_at(thread, stated if is_credible else None)

    def _ours(self, incoming: Incoming) -> Incoming:
        return replace(incoming, id=f"{self.account_id}/{incoming.id}")


def _new_thread(session: Session, sender: _Sender, address: str) -> Thread:
    """After a resolved conversation, Chatwoot starts another. The customer's booking carries over to it."""
    thread = known_as(session, sender.contact)
    if thread is None or thread.status != RESOLVED:
        thread = start_thread(session, CHANNEL, sender.name.removeprefix(f"{CHANNEL}/"), address)
    thread.address = address
    remember(session, thread, [sender.name, *sender.contact])
    return thread


def _with_source(session: Session, thread: Thread, source: str | None) -> Iterator[InboxMessage]:
    """A gateway that posts a message twice may also start two conversations for it."""
    for message in session.scalars(select(InboxMessage).filter_by(source=source).order_by("id")) if source else ():
        if message.conversation == thread.conversation:
            yield message
        elif (other := hold(session, message.conversation)) and thread.phone and other.phone == thread.phone:
            session.refresh(message)
            yield message


def _posted_before(session: Session, thread: Thread, incoming: Incoming) -> InboxMessage | None:
    """Under another id. Other words under the same `source_id` are not thrown away."""
    text = storable(incoming.text[:LONGEST_STORED])
    copies = _with_source(session, thread, incoming.source)
    return next((each for each in copies if each.edited_at or each.text == text or not (text and each.text)), None)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _failure(external_error: str) -> NotSent:
    """The text often starts with Meta's code. It is not kept, as it may quote the message."""
    code = _META_CODE.search(external_error)
    if code and (error := MetaError(code=int(code[code.lastindex or 0]))).is_known:
        return error.not_sent()
    is_too_late = re.search(r"(?i)24.?h|window", external_error)
    return NotSent(SERVICE, "não conseguiu entregar a mensagem", "template" if is_too_late else "simplify")
