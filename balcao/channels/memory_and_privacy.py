"""What memory and privacy need around a turn. Rasa saves a turn after its actions, so only here can it be erased."""

from __future__ import annotations

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace

from balcao.errors import cause_of
from balcao.messaging.said import Reply, Said
from balcao.skills.memory.skill import Memory
from balcao.skills.memory.visits import Visits
from balcao.skills.privacy.skill import Privacy
from balcao.wording import Wording

logger = logging.getLogger(__name__)


async def with_memory_and_privacy(
    memory: Memory,
    privacy: Privacy,
    say: Wording,
    conversation: str,
    said: Said,
    play: Callable[[Said], Awaitable[list[Reply]]],
) -> list[Reply]:
    said = replace(said, turn=said.turn or uuid.uuid4().hex)
    erasure = privacy.under_way(conversation) if said.is_replay else None
    if erasure is None or erasure.turn != said.turn:
        await _note(memory.visits, conversation)
        replies = await play(said)
        erasure = privacy.under_way(conversation)
        if erasure is None or erasure.turn != said.turn:
            if memory.visits.get(conversation) is None:
                await _is_done(privacy.eraser.wipe_again, conversation)
            return replies
    wipe = privacy.eraser.wipe_again if erasure.is_wiped else privacy.eraser.wipe
    return [{"text": erasure.farewell if await _is_done(wipe, conversation) else say("privacy_delayed")}]


async def _note(visits: Visits, conversation: str) -> None:
    """A customer who is back before the worker got to their last conversation has it learned now."""
    visit = visits.get(conversation)
    if visit and visits.is_due(visit):
        try:
            await asyncio.to_thread(visits.learn, visit)
        except Exception as error:
            logger.error("A conversation could not be learned from: %s", cause_of(error))
    if visits.is_worth_noting(visit):
        await asyncio.to_thread(visits.note, conversation, visit)


async def _is_done(wipe: Callable[[str], None], conversation: str) -> bool:
    try:
        await asyncio.to_thread(wipe, conversation)
    except Exception as error:
        logger.error("An erasure failed: %s", cause_of(error))
        return False
    return True
