"""Take a burst from the inbox, play it, and put the replies in the outbox.

A burst is marked with its turn before it is played, and as done together with its replies. After a crash, one that
is marked but not done is played again under the same id.
"""

from __future__ import annotations

import asyncio
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from balcao.dialogue.revisions import IS_OVERTAKEN
from balcao.messaging.bubbles import bubbles_of, pause_before
from balcao.messaging.bursts import OUTDATED, Asked, quiet_at
from balcao.messaging.history import History
from balcao.messaging.intake import Intake, log_ignored
from balcao.messaging.provider import Provider, courtesy
from balcao.messaging.revisions import Revisions
from balcao.messaging.said import Dialogue, Reply, Said
from balcao.messaging.voice import Listener
from balcao.services.messages import Ignored
from balcao.skills.handoff.summary import Case, quoted
from balcao.storage import prepared
from balcao.storage.messaging import LOOPED, InboxMessage, Thread
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.privacy import Erasure
from balcao.wiring import App

_WAIT_FOR_A_TRANSCRIPT = timedelta(seconds=6)
_WAIT_AFTER_A_REVISION = timedelta(seconds=1)  # so that a yes to its reply is stamped with a later second than it
_UNFINISHED = (
    select(InboxMessage).filter_by(conversation=bindparam("conversation"), done_at=None).order_by("position", "id")
)
_OF_THE_TURN = {"conversation": bindparam("whose"), "turn": bindparam("played_in")}
_MARK_AS_DONE = update(InboxMessage.__table__).filter_by(**_OF_THE_TURN).values(done_at=bindparam("now"))
_HAS_ERASED = select(Erasure.conversation).filter_by(**_OF_THE_TURN, is_wiped=True).exists()
_DELETE_IF_ERASED = delete(InboxMessage.__table__).filter_by(**_OF_THE_TURN).where(_HAS_ERASED)  # the wipe spared them


@dataclass(frozen=True)
class _Turn:
    thread: Thread
    burst: Sequence[InboxMessage]
    said: Said | None  # None if the dialogue need not hear of it
    shows_typing: bool


@dataclass(frozen=True)
class Turns:
    app: App
    provider: Provider
    dialogue: Dialogue
    listener: Listener | None

    async def finish_interrupted(self, conversation: str) -> None:
        if turn := await asyncio.to_thread(self._interrupted, conversation):
            await self._play(turn)

    async def take(self, conversation: str) -> float | None:
        """Play the next burst if its quiet time is over. Gives the seconds until there is more to do, or None."""
        due = await to_thread_uncancelled(self._next, conversation)
        if isinstance(due, _Turn):
            await self._play(due)
        elif isinstance(due, list):
            assert self.listener
            await asyncio.gather(*map(self.listener.listen, due))
        else:
            return due
        return 0

    def _interrupted(self, conversation: str) -> _Turn | None:
        with self.app.database.reading() as session:
            if burst := [message for message in _unfinished(session, conversation) if message.turn]:
                return self._turn_of(session, burst, History.of(session, conversation), is_replay=True)
        return None

    def _next(self, conversation: str) -> _Turn | list[InboxMessage] | float | None:
        """A turn to play, voice notes to hear first, the seconds to wait, or nothing."""
        waiting = [InboxMessage(**row) for row in self.app.database.rows(_UNFINISHED, conversation=conversation)]
        if not waiting:
            return None
        unheard = [message for message in waiting if message.media and not message.text]
        if unheard and self.listener:
            return unheard
        if (wait := self._seconds_until_quiet(waiting, has_unheard=bool(unheard))) > 0:
            return wait
        with self.app.database.reading() as session:  # before the conversation is held, as its webhooks wait for that
            asked, history = self._asked(session, conversation), History.of(session, conversation)
        if not (burst := self._claim(conversation, asked, history)):
            return 0
        with self.app.database.reading() as session:
            return self._turn_of(session, burst, history, is_replay=False)

    def _seconds_until_quiet(self, waiting: Sequence[InboxMessage], has_unheard: bool) -> float:
        quiet = timedelta(seconds=self.app.business().channels.quiet_seconds)
        if has_unheard and self.provider.may_transcribe:
            quiet = max(quiet, _WAIT_FOR_A_TRANSCRIPT)
        if waiting[0].revises:
            quiet = max(quiet, _WAIT_AFTER_A_REVISION)
        return (quiet_at(waiting, quiet) - self.app.clock.now()).total_seconds()

    def _asked(self, session: Session, conversation: str) -> Asked:
        return Asked.of(session, conversation, self.provider.sends_only_titles)

    def give_up(self, conversation: str) -> None:
        """For a turn that fails whenever it is played. This asks nothing of Rasa or of the skills."""
        app = self.app
        with app.database.recording(conversation) as session:
            if burst := [message for message in _unfinished(session, conversation) if message.turn]:
                case = Case("api_failure", said=list(map(Intake(app).shown, burst)), failed=[app.say("staff_no_reply")])
                app.handoffs.open(session, conversation, case)
                notice = f"{app.say('failure')} {app.handoffs.when_answered()}"
                app.outbox.add(session, f"{burst[0].turn}/failed", conversation, notice)
                for message in burst:
                    message.done_at = app.clock.now()

    def _claim(self, conversation: str, asked: Asked, history: History) -> list[InboxMessage]:
        app, turn = self.app, uuid.uuid4().hex
        with app.threads.writing(conversation) as session:
            for message in (unfinished := _unfinished(session, conversation)):
                message.done_at = message.deleted_at and app.clock.now()
            waiting = [message for message in unfinished if not message.done_at]
            while waiting and self._is_held(session, waiting[0]):
                waiting.pop(0).done_at = app.clock.now()
            if not waiting:
                return []
            burst = asked.first_burst(waiting, app.business().zone)
            burst = [message for message in burst if history.ahead_of(message)] or burst
            if history.is_a_loop(burst):
                self._stop_the_loop(session, burst, is_news=not history.looped_before(burst))
                return []
            for message in burst:
                message.turn = turn
            return burst

    def _stop_the_loop(self, session: Session, burst: Sequence[InboxMessage], is_news: bool) -> None:
        """Saying nothing ends it, since the other side only ever answers."""
        app = self.app
        log_ignored(self.provider.name, Ignored("it seems to be an automatic answer"))
        for message in burst:
            message.turn, message.done_at = LOOPED, app.clock.now()
        if is_news:
            summary = app.say("staff_loop", text=quoted(map(Intake(app).shown, burst)))
            app.handoffs.notify(session, burst[0].conversation, "loop", {"summary": summary})

    def _is_held(self, session: Session, message: InboxMessage) -> bool:
        shown = Intake(self.app).shown(message)
        return self.app.waiting_handoffs.holds_in(session, message.conversation, message.text, shown, message.sent_at)

    def _turn_of(self, session: Session, burst: Sequence[InboxMessage], history: History, is_replay: bool) -> _Turn:
        thread = self.app.threads.get(burst[0].conversation)
        assert thread is not None
        said = Revisions(self.app).read(session, burst[0]) if burst[0].revises else self._read(session, burst, history)
        shows_typing = self.app.business().channels.pacing and not (thread.is_staffed or burst[-1].revises)
        return _Turn(thread, burst, said and replace(said, turn=burst[0].turn, is_replay=is_replay), shows_typing)

    async def _play(self, turn: _Turn) -> None:
        if turn.said is None:
            await to_thread_uncancelled(self._store, turn.burst, Said("", turn=turn.burst[0].turn), [])
            return
        said = turn.said
        replies, _ = await asyncio.gather(self.dialogue(turn.thread.conversation, said), self._type(turn))
        await to_thread_uncancelled(lambda: self._store(turn.burst, said, [*self._remarks(said, replies), *replies]))

    def _read(self, session: Session, burst: Sequence[InboxMessage], history: History) -> Said:
        """A yes that comes after what followed it, an edit included, accepts nothing."""
        asked = self._asked(session, burst[0].conversation)  # anew, as claiming the burst may have ended a handoff
        said = asked.read(burst, shown="\n".join(map(Intake(self.app).shown, burst)))
        if not (history.ahead_of(burst[-1]) or history.predates_a_revision(burst)):
            return said
        return replace(
            said, metadata={**said.metadata, "seen": [], IS_OVERTAKEN: history.has_overtaken(session, burst)}
        )

    async def _type(self, turn: _Turn) -> None:
        if turn.shows_typing:
            await courtesy(self.provider.start_typing(turn.thread, turn.burst[-1].provider_id))

    def _remarks(self, said: Said, replies: Sequence[Reply]) -> list[Reply]:
        """What the dialogue passed over."""
        responses = ["outdated_option"] * (said.intent == OUTDATED)
        responses += ["cannot_open_audio"] * ("audio" in said.metadata["attachments"])
        written = "\n".join(reply.get("text") or "" for reply in replies)
        return [{"text": text} for text in map(self.app.say, responses) if text not in written]

    def _store(self, burst: Sequence[InboxMessage], said: Said, replies: Sequence[Reply]) -> None:
        settings, now = self.app.business().channels, self.app.clock.now()
        bubbles = bubbles_of(replies, settings.pix_qr)
        if bubbles and settings.pacing:
            heard_at = max(message.received_at for message in burst)
            bubbles[0].due_at = heard_at + pause_before(bubbles[0].text, said.text)
        with self.app.threads.writing(burst[0].conversation) as session:
            for statement in (_DELETE_IF_ERASED, _MARK_AS_DONE):
                prepared.write(session, statement, whose=burst[0].conversation, played_in=said.turn, now=now)
            for number, bubble in enumerate(bubbles):
                bubble.key, bubble.conversation, bubble.created_at = f"{said.turn}/{number}", burst[0].conversation, now
                session.add(bubble)


def _unfinished(session: Session, conversation: str) -> list[InboxMessage]:
    return list(session.scalars(_UNFINISHED, {"conversation": conversation}))
