"""An accepted request's way to its team and its webhook. Every step is safe to repeat after a crash."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, or_, select, update

from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import BalcaoError, ConfigurationError, ServiceRefused
from balcao.services.form_webhook import FormWebhook
from balcao.skills.forms.draft import Answer, Filled, forms_of
from balcao.skills.forms.tables import Request
from balcao.skills.handoff.questions import TeamQuestions
from balcao.skills.handoff.summary import Case
from balcao.storage.database import Database
from balcao.storage.messaging import OutboxMessage
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.wording import Wording

logger = logging.getLogger(__name__)

RETRY_SECONDS = (5, 10, 15, 30, 60, 120, 300, 900, 1800, 3600)
MOST_ATTEMPTS = 80  # about three days
HOLD = timedelta(seconds=20)  # longer than an attempt may take
_A_REPEAT = timedelta(minutes=10)
_FOR_ITS_TURN = timedelta(seconds=5)
_BATCH = 10
_COLUMNS = Request.__table__.c
_IS_FREE = or_(_COLUMNS.held_until.is_(None), _COLUMNS.held_until <= bindparam("now"))
_DUE = select(_COLUMNS.id).where(_COLUMNS.due_at <= bindparam("now"), _IS_FREE).order_by(_COLUMNS.due_at).limit(_BATCH)


@dataclass(frozen=True)
class Sender:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    team_questions: TeamQuestions
    webhook: Callable[[], FormWebhook]

    def store(self, filled: Filled, conversation: str, phone: str | None, team: str | None, said: list[str]) -> Request:
        """The same answers again, within minutes or while the first still waits, are the same request.

        A form that was removed meanwhile goes to a team.
        """
        now, business, fields = self.clock.now(), self.business(), [answer.dict() for answer in filled.answers]
        form = forms_of(business).get(filled.form)
        recent = or_(_COLUMNS.accepted_at > now - _A_REPEAT, _COLUMNS.delivery == "waiting", _COLUMNS.id == filled.id)
        with self.database.recording() as session:
            earlier: Request
            for earlier in session.scalars(
                select(Request).filter_by(conversation=conversation, form=filled.form).where(recent)
            ):
                if earlier.fields == fields:
                    return earlier
            request = Request(
                **filled.dict(exclude={"answers"}),
                conversation=conversation,
                phone=phone,
                fields=fields,
                said=said,
                team=form.team if form else team or business.handoff.team,
                delivery="waiting" if form and form.webhook else "none",
                due_at=now + _FOR_ITS_TURN,
                accepted_at=now,
            )
            session.add(request)
        return request

    async def send(self, id: str, is_in_its_turn: bool) -> Request | None:
        """One attempt, unless another is under way. Outside its turn, the outcome goes through the outbox."""
        if request := await to_thread_uncancelled(self._hold, id, is_in_its_turn):
            if request.team and not request.is_with_the_team:
                await to_thread_uncancelled(self._tell_the_team, request)
            if request.delivery == "waiting":
                await self._call(request)
            if request.is_stuck and await asyncio.to_thread(self._get, id) is not None:
                await to_thread_uncancelled(self._tell_the_team, request)
            await to_thread_uncancelled(self._save, request, tells_the_customer=not is_in_its_turn)
        return await asyncio.to_thread(self._get, id)

    async def send_those_due(self) -> None:
        due = await asyncio.to_thread(self._due)
        await asyncio.gather(*(self.send(id, is_in_its_turn=False) for id in due))

    def _get(self, id: str) -> Request | None:
        return self.database.first(Request, id=id)

    def _due(self) -> list[str]:
        return [row["id"] for row in self.database.rows(_DUE, now=self.clock.now())]

    def try_again(self, id: str) -> bool:
        """For the staff, once the cause is mended."""
        unsent = update(Request.__table__).filter_by(id=id).where(_COLUMNS.delivery.in_(("waiting", "failed")))
        with self.database.writing() as session:
            return bool(session.execute(unsent.values(delivery="waiting", due_at=self.clock.now())).rowcount)

    def note_of(self, request: Request) -> dict[str, Any]:
        """What a channel passes on. The team is told once of a request, and once more if its webhook is stuck."""
        about = {"title": request.title, "protocol": request.protocol}
        text = self.say("request_for_staff", **about, values="; ".join(self.lines(request.answers)))
        texts = [text, self.say("request_undelivered_for_staff", **about)] if request.is_stuck else [text]
        case = Case("needs_person", said=request.said, failed=[*filter(None, [request.problem])], team=request.team)
        return self.team_questions.ask(request.conversation, texts, case, request.id, is_listed=False)

    def lines(self, answers: Iterable[Answer]) -> list[str]:
        return [self.say("request_line", field=each.label, value=each.shown) for each in answers if each.shown]

    def outcome(self, request: Request, is_late: bool = False) -> str:
        """It says that a request arrived only when a team has it or the webhook said so."""
        about = {"title": request.title, "protocol": request.protocol}
        form = forms_of(self.business()).get(request.form)
        if request.delivery == "failed":
            return self.say("request_not_delivered", **about)
        if request.delivery == "waiting":
            return self.say("request_with_the_team" if request.is_with_the_team else "request_waiting", **about)
        sent = "request_delivered_late" if is_late else "request_sent"
        return "\n".join(filter(None, [self.say(sent, **about), form.confirmation if form else None, request.message]))

    def _tell_the_team(self, request: Request) -> None:
        self.note_of(request)
        request.is_with_the_team = True

    def _hold(self, id: str, is_in_its_turn: bool) -> Request | None:
        now = self.clock.now()
        with self.database.recording() as session:
            request: Request | None = session.get(Request, id)
            if request is None or request.due_at is None or (request.held_until and request.held_until > now):
                return None
            if request.due_at > now and not is_in_its_turn:
                return None
            request.held_until = now + HOLD
            return request

    async def _call(self, request: Request) -> None:
        """The address is the one that business.yml has now, so mending a wrong one is enough."""
        form = forms_of(self.business()).get(request.form)
        request.attempts += 1
        try:
            if form is None or form.webhook is None:
                raise ServiceRefused("webhook", "o formulário não tem mais webhook")
            request.message = await self.webhook().post(form.webhook, request.id, self._payload(request))
            request.delivery, request.problem = "delivered", None
        except BalcaoError as error:
            logger.warning("The request %s did not reach its webhook: %s", request.protocol, error)
            is_final = isinstance(error, ServiceRefused | ConfigurationError) or request.attempts >= MOST_ATTEMPTS
            request.delivery, request.problem = "failed" if is_final else "waiting", str(error)

    def _payload(self, request: Request) -> dict[str, object]:
        return {
            "event": "request",
            "id": request.id,
            "protocol": request.protocol,
            "form": request.form,
            "title": request.title,
            "accepted_at": request.accepted_at.isoformat(timespec="seconds"),
            "conversation": request.conversation,
            "phone": request.phone,
            "fields": {answer.key: answer.value for answer in request.answers},
        }

    def _save(self, request: Request, tells_the_customer: bool) -> None:
        """With its news, in one transaction. One that was erased meanwhile stays erased."""
        now, is_over = self.clock.now(), request.delivery != "waiting"
        wait = timedelta(seconds=RETRY_SECONDS[min(request.attempts, len(RETRY_SECONDS)) - 1])
        request.due_at, request.held_until = None if is_over else now + wait, None
        key = f"{request.id}:{request.delivery}"
        with self.database.recording(request.conversation) as session:
            if session.get(Request, request.id) is None:
                return
            session.merge(request)
            if is_over and tells_the_customer and not session.scalar(select(OutboxMessage.id).filter_by(key=key)):
                text = self.outcome(request, is_late=True)
                session.add(OutboxMessage(key=key, conversation=request.conversation, text=text, created_at=now))
