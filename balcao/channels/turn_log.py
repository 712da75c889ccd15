"""Log a turn for the desk's transcripts and report."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from rasa.core.agent import Agent

from balcao.clock import Clock
from balcao.messaging.said import LONGEST_MESSAGE, Reply, Said
from balcao.storage.desk import LoggedTurn
from balcao.storage.journal import Journal
from balcao.understanding.acts import as_shown

_KEPT = ("text", "image", "menu", "pix")


async def log_turn(
    journal: Journal,
    clock: Clock,
    agent: Agent,
    conversation: str,
    said: Said,
    replies: Sequence[Reply],
    heard_at: datetime,
    parsed: Mapping[str, Any] | None,
) -> None:
    """`parsed` is what our processor read. With Rasa's own, the tracker is asked."""
    tracker = None if parsed or len(said.text) > LONGEST_MESSAGE else await agent.tracker_store.retrieve(conversation)
    parsed = parsed or (tracker.latest_message.parse_data if tracker and tracker.latest_message else {})
    intent, text = parsed.get("intent") or {}, parsed.get("text") or ""
    acts = [{**as_shown(act), "words": text[act["start"] : act["end"]]} for act in parsed.get("acts", ())]
    shown = [reply for reply in replies if reply.get("text") or reply.get("image")]
    await asyncio.to_thread(
        journal.write,
        LoggedTurn,
        turn=said.turn,
        conversation=conversation,
        text=said.metadata.get("shown", said.text)[: LONGEST_MESSAGE + 1],
        replies=[{key: reply[key] for key in _KEPT if reply.get(key)} for reply in shown],
        intent=intent.get("name"),
        confidence=intent.get("confidence"),
        acts=acts or None,
        heard_at=heard_at,
        answered_at=clock.now(),
    )
