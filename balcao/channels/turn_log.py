"""Log a turn for the desk's transcripts and report."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from datetime import datetime

from rasa.core.agent import Agent

from balcao.clock import Clock
from balcao.messaging.said import LONGEST_MESSAGE, Reply, Said
from balcao.storage.desk import LoggedTurn
from balcao.storage.journal import Journal

_KEPT = ("text", "menu", "pix")


async def log_turn(
    journal: Journal,
    clock: Clock,
    agent: Agent,
    conversation: str,
    said: Said,
    replies: Sequence[Reply],
    heard_at: datetime,
) -> None:
    """An action logs the intent that it acted on. For a rule's fixed reply, which runs none, Rasa is asked."""
    is_fixed = all("utter_action" in reply for reply in replies)
    tracker = await agent.tracker_store.retrieve(conversation) if is_fixed else None
    intent = tracker.latest_message.intent if tracker and tracker.latest_message else {}
    await asyncio.to_thread(  # it may have to wait for the action server's turn to write
        journal.write,
        LoggedTurn,
        turn=said.turn,
        conversation=conversation,
        text=said.metadata.get("shown", said.text)[: LONGEST_MESSAGE + 1],
        replies=[{key: reply[key] for key in _KEPT if reply.get(key)} for reply in replies if reply.get("text")],
        intent=intent.get("name"),
        confidence=intent.get("confidence"),
        heard_at=heard_at,
        answered_at=clock.now(),
    )
