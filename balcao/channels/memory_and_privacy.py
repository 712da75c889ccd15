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
from balcao.storage.privacy import Erasure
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
    erasure = await asyncio.to_thread(_before, memory.visits, privacy, conversation, said)
    if erasure is None:
        replies = await play(said)
        if (erasure := await asyncio.to_thread(_after, memory.visits, privacy, conversation, said)) is None:
            return replies
    wipe = privacy.eraser.wipe_again if erasure.is_wiped else privacy.eraser.wipe
    is_done = await asyncio.to_thread(_is_done, wipe, conversation)
    return [{"text": erasure.farewell if is_done else say("privacy_delayed")}]


def _before(visits: Visits, privacy: Privacy, conversation: str, said: Said) -> Erasure | None:
    """The erasure, if this turn had asked for one before a crash."""
    if said.is_replay and (erasure := _asked_for_in(said, privacy, conversation)):
        return erasure
    visit = visits.get(conversation)
    if visit and visits.is_due(visit):  # they are back before the worker got to their last conversation
        try:
            visits.learn(visit)
        except Exception as error:
            logger.error("A conversation could not be learned from: %s", cause_of(error))
    visits.note(conversation, visit)
    return None


def _after(visits: Visits, privacy: Privacy, conversation: str, said: Said) -> Erasure | None:
    """A visit that is gone was erased by the staff during the turn."""
    erasure = _asked_for_in(said, privacy, conversation)
    if erasure is None and visits.get(conversation) is None:
        _is_done(privacy.eraser.wipe_again, conversation)
    return erasure


def _asked_for_in(said: Said, privacy: Privacy, conversation: str) -> Erasure | None:
    erasure = privacy.under_way(conversation)
    return erasure if erasure and erasure.turn == said.turn else None


def _is_done(wipe: Callable[[str], None], conversation: str) -> bool:
    try:
        wipe(conversation)
    except Exception as error:
        logger.error("An erasure failed: %s", cause_of(error))
        return False
    return True
