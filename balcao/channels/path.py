"""The way that every customer's message takes into Rasa, whatever channel it came by."""

from __future__ import annotations

import asyncio
import logging
import unicodedata
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.core.trackers import EventVerbosity

from balcao.channels.rasa_patch import compile_the_reply_schema_once
from balcao.wiring import App

logger = logging.getLogger(__name__)

Reply = dict[str, Any]
LONGEST_MESSAGE = 2000
_WORD_JOINER = "\u2060"


class MessagePath:
    def __init__(self, app: App, channel: str, to_rasa: Callable[[UserMessage], Awaitable[Any]]) -> None:
        self._app, self._channel, self._to_rasa = app, channel, to_rasa
        compile_the_reply_schema_once()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, agent: Agent, conversation: str, text: str) -> list[Reply]:
        """The replies, which are none only while a person has the conversation."""
        text = printable(text)
        async with self._turns.setdefault(conversation, asyncio.Lock()):
            if self._app.handoffs.hold(conversation, text):
                return []
            if len(text) > LONGEST_MESSAGE:
                return [{"recipient_id": conversation, "text": self._app.say("too_long", limit=LONGEST_MESSAGE)}]
            output = CollectingOutputChannel()
            try:
                await self._to_rasa(UserMessage(as_text(text), output, conversation, input_channel=self._channel))
            except Exception as error:
                logger.error("Rasa could not handle a message: %s", type(error).__name__)
            replies: list[Reply] = output.messages
            return replies or await self._hand_off(agent, conversation, text)

    async def _hand_off(self, agent: Agent, conversation: str, text: str) -> list[Reply]:
        """The actions' guard cannot speak when it is the action server that is down."""
        app = self._app
        tracker = await agent.tracker_store.retrieve(conversation)
        state = tracker.current_state(EventVerbosity.ALL) if tracker else {"slots": {}, "events": []}
        case = app.case("api_failure", None, conversation, state["slots"], state["events"])
        case.said += [] if case.said[-1:] == [as_text(text).strip()] else [text]
        case.failed.append(app.say("staff_no_reply"))
        with app.database.writing() as session:
            note = app.handoffs.open(session, conversation, case)
        notice = f"{app.say('failure')} {app.handoffs.when_answered()}"
        return [
            {"recipient_id": conversation, "text": notice},
            {"recipient_id": conversation, "custom": note},
        ]


def printable(text: str) -> str:
    """Accents joined to their letters, with no control characters or halves of an emoji."""
    kept = (c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def as_text(text: str) -> str:
    """Rasa takes a leading slash for a command that names an intent and sets slots."""
    return _WORD_JOINER + text if text.startswith("/") else text
