"""The way that every customer's message takes into Rasa, whatever channel it came by."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, OutputChannel, UserMessage
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import EventVerbosity

from balcao.channels.action_endpoint import ActionsAway
from balcao.channels.memory_and_privacy import with_memory_and_privacy
from balcao.channels.rasa_patch import apply_patches
from balcao.channels.turn_log import log_turn
from balcao.dialogue.revisions import TAKE_BACK, TAKEN_BACK
from balcao.errors import Interrupted, name_of
from balcao.messaging.bubbles import as_one_message
from balcao.messaging.images import with_its_photo
from balcao.messaging.said import LONGEST_MESSAGE, Reply, Said, printable, storable
from balcao.monitoring.metrics import watching_turn
from balcao.skills.handoff.queue import SAFETY
from balcao.skills.handoff.replies import yes_in
from balcao.skills.handoff.waiting import RESUMED
from balcao.storage.engines import is_an_outage
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.trackers import Overtaken
from balcao.wiring import App

__all__ = ["LONGEST_MESSAGE", "MessagePath", "Reply", "as_text", "printable"]

logger = logging.getLogger(__name__)

_WORD_JOINER = "\u2060"


class _Collector(OutputChannel):
    """Unlike Rasa's own, it keeps what a reply says of its menu and its Pix."""

    def __init__(self) -> None:
        self.replies: list[Reply] = []

    async def send_response(self, recipient_id: str, message: Reply) -> None:
        self.replies.append(message)


class MessagePath:
    def __init__(self, app: App, channel: str, to_rasa: Callable[[UserMessage], Awaitable[Any]]) -> None:
        self._app, self._channel, self._to_rasa = app, channel, to_rasa
        apply_patches()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, agent: Agent, conversation: str, text: str) -> list[Reply]:
        """At once and in Rasa's REST format. There are no replies only while a person has the conversation."""
        text = storable(text)
        async with self._in_turn(conversation):
            replies = await asyncio.to_thread(self._while_handed_off, conversation, text)
            if replies is None:
                replies = await self.play(agent, conversation, Said(text))
        output = CollectingOutputChannel()
        for reply in as_one_message(replies):
            await output.send_response(conversation, await with_its_photo(self._app, reply))
        return list(output.messages)

    def _while_handed_off(self, conversation: str, text: str) -> list[Reply] | None:
        """None if the message is for the dialogue."""
        if not self._app.waiting_handoffs.holds(conversation, text):
            return None
        return [{"text": each.text} for each in self._app.outbox.take(conversation, key_prefix=(SAFETY, RESUMED))]

    async def play(self, agent: Agent, conversation: str, said: Said) -> list[Reply]:
        """One turn, which has a reply unless it is a deletion. The caller keeps a conversation's turns apart."""
        app, play = self._app, partial(self._play, agent, conversation)
        return await with_memory_and_privacy(app.memory, app.privacy, app.say, conversation, said, play)

    async def _play(self, agent: Agent, conversation: str, said: Said) -> list[Reply]:
        heard_at = self._app.clock.now()
        with watching_turn(self._channel, said.turn):
            replies, parsed = await (self._revise if said.takes_back else self._replies)(agent, conversation, said)
            await log_turn(self._app.journal, self._app.clock, agent, conversation, said, replies, heard_at, parsed)
        return replies

    async def _revise(self, agent: Agent, conversation: str, said: Said) -> tuple[list[Reply], dict[str, Any] | None]:
        """The dialogue first takes the old text back. Only then can the new one be read where the old one stood."""
        assert said.takes_back is not None
        if said.is_replay and (recorded := await _recorded_replies(agent, conversation, said.turn)):
            return recorded, None
        metadata = {**said.metadata, TAKEN_BACK: said.takes_back.dict()}
        taking_back = Said("", metadata, TAKE_BACK, f"{said.turn}/back", said.is_replay)
        noted, parsed = await self._replies(agent, conversation, taking_back)
        if not (said.text and noted) or any(reply.get("menu") or reply.get("custom") for reply in noted):
            return noted, parsed
        replies, parsed = await self._replies(agent, conversation, said)
        return noted + replies, parsed

    async def _replies(self, agent: Agent, conversation: str, said: Said) -> tuple[list[Reply], dict[str, Any] | None]:
        """With the message's parse data, if it was read now."""
        if len(said.text) > LONGEST_MESSAGE:
            return [{"text": self._app.say("too_long", limit=LONGEST_MESSAGE)}], None
        if said.is_replay and (recorded := await _recorded_replies(agent, conversation, said.turn)):
            return recorded, None
        was_just_answered = self._app.team_questions.was_just_answered
        if yes_in(said.text) == "mild" and await asyncio.to_thread(was_just_answered, conversation):
            said = replace(said, metadata={**said.metadata, "seen": []})  # an "ok" to the staff accepts no summary
        output, text = _Collector(), as_text(said.text)
        known = {"text": text, "intent": {"name": said.intent, "confidence": 1.0}, "entities": []}
        message = UserMessage(
            text, output, conversation, known if said.intent else None, self._channel, said.turn, said.metadata
        )
        try:
            await self._to_rasa(message)
            if output.replies or said.intent == TAKE_BACK:
                return output.replies, message.parse_data
        except ActionsAway as away:
            if away.is_stopping:
                raise Interrupted("this worker is stopping") from None
            logger.error("The action server did not answer")
        except Exception as error:
            if is_an_outage(error) or isinstance(error, Overtaken):
                raise Interrupted(name_of(error)) from None
            logger.error("Rasa could not handle a message: %s", name_of(error))
        return await self._hand_off(agent, conversation, said.metadata.get("shown", said.text)), message.parse_data

    @asynccontextmanager
    async def _in_turn(self, conversation: str) -> AsyncIterator[None]:
        """The lock keeps this worker's messages in order, and the claim keeps other workers out."""
        app, lock = self._app, self._turns.setdefault(conversation, asyncio.Lock())
        async with AsyncExitStack() as held:
            async with self._queueing(conversation) if lock.locked() else nullcontext():
                await held.enter_async_context(lock)
            if not await held.enter_async_context(app.claims.trying(conversation)):
                async with self._queueing(conversation):
                    await held.enter_async_context(app.claims.waiting(conversation))
            yield

    @asynccontextmanager
    async def _queueing(self, conversation: str) -> AsyncIterator[None]:
        """It does not wait for its row on the way in, or a later message could take its place in the line."""
        threads, now = self._app.threads, self._app.clock.now()
        showing = asyncio.create_task(asyncio.to_thread(threads.join_queue, self._channel, conversation, now))

        async def leave() -> None:
            await asyncio.to_thread(threads.leave_queue, conversation, await showing)

        try:
            yield
        finally:
            await asyncio.shield(leave())

    async def _hand_off(self, agent: Agent, conversation: str, text: str) -> list[Reply]:
        """The actions' guard cannot speak when it is the action server that is down."""
        tracker = await agent.tracker_store.retrieve_full_tracker(conversation)
        state = tracker.current_state(EventVerbosity.ALL) if tracker else {"slots": {}, "events": []}
        return await to_thread_uncancelled(self._open_a_handoff, conversation, text, state)

    def _open_a_handoff(self, conversation: str, text: str, state: dict[str, Any]) -> list[Reply]:
        app = self._app
        case = app.case("api_failure", None, conversation, state["slots"], state["events"])
        case.said += [] if case.said[-1:] in ([text], [as_text(text)]) else [text]
        case.failed.append(app.say("staff_no_reply"))
        with app.database.recording(conversation) as session:
            note = app.handoffs.open(session, conversation, case)
        return [{"text": f"{app.say('failure')} {app.handoffs.when_answered()}"}, {"custom": note}]


async def _recorded_replies(agent: Agent, conversation: str, turn: str | None) -> list[Reply]:
    """Rasa saves a turn whole or not at all. If it was saved before a crash, its replies are read back."""
    tracker = await agent.tracker_store.retrieve_full_tracker(conversation)
    replies: list[Reply] = []
    for event in reversed(tracker.events if tracker else ()):
        if isinstance(event, UserUttered):
            return replies if event.message_id == turn else []
        if isinstance(event, BotUttered):
            replies.insert(0, event.message())
    return []


def as_text(text: str) -> str:
    """Rasa takes a leading slash for a command that names an intent and sets slots."""
    return _WORD_JOINER + text if text.startswith("/") else text
