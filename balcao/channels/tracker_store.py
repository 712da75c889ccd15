"""A tracker store whose turns cost the same however long a conversation is.

Every event is stored, but Rasa is given only the last turn, after a few events that restate the slots and the form.
No rule looks further back. An action that does reads the rest through `Turn.history`.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core import events
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.trackers import DialogueStateTracker

from balcao.storage.trackers import IS_A_WINDOW, Trackers, Window
from balcao.wiring import running_app


class _Tracker(DialogueStateTracker):
    stored_events = 0
    version = 0


class WindowedTrackerStore(TrackerStore):
    def __init__(self, domain: Any, event_broker: Any = None, trackers: Trackers | None = None, **_: object) -> None:
        super().__init__(domain, event_broker)
        self._trackers = trackers or running_app().trackers
        self._writer = ThreadPoolExecutor(1, "trackers")  # two would only wait for each other, SQLite's by sleeping

    def init_tracker(self, sender_id: str) -> DialogueStateTracker:
        return _Tracker(sender_id, self.domain.slots)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return self._tracker_of(sender_id, await asyncio.to_thread(self._trackers.window, sender_id))

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        return self._tracker_of(conversation_id, await asyncio.to_thread(self._trackers.whole, conversation_id))

    async def keys(self) -> Iterable[str]:
        return await asyncio.to_thread(self._trackers.conversations)

    async def save(self, tracker: _Tracker) -> None:
        """It waits for the disk: a customer must never have seen a summary that a power cut lost."""
        if not (new := list(islice(tracker.events, tracker.stored_events, None))):
            return
        window = Window([event.as_dict() for event in window_of(tracker)], tracker.version)
        rows = [event.as_dict() for event in new]
        await asyncio.wrap_future(self._writer.submit(self._trackers.append, tracker.sender_id, rows, window))
        tracker.stored_events, tracker.version = len(tracker.events), tracker.version + 1
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, tracker.sender_id)

    def _tracker_of(self, sender_id: str, window: Window) -> DialogueStateTracker | None:
        if not window.events:
            return None
        tracker = _Tracker.from_dict(sender_id, window.events, self.domain.slots)
        tracker.stored_events, tracker.version = len(tracker.events), window.version
        return tracker


def window_of(tracker: DialogueStateTracker) -> list[events.Event]:
    session = list(tracker.events)
    del session[: max(_positions(session, events.SessionStarted), default=0)]
    messages = _positions(session, events.UserUttered)
    if len(messages) < 2:
        return session
    before = DialogueStateTracker.from_events(tracker.sender_id, session[: messages[-1]], tracker.slots.values())
    return [*_restated(before), *session[messages[-1] :]]


def _positions(session: list[events.Event], kind: type) -> list[int]:
    return [at for at, event in enumerate(session) if isinstance(event, kind)]


def _restated(tracker: DialogueStateTracker) -> Iterable[events.Event]:
    changed = (slot for slot in tracker.slots.values() if slot.value != slot.initial_value)
    yield from (events.SlotSet(slot.name, slot.value) for slot in changed)
    if tracker.active_loop_name:
        yield events.ActiveLoop(tracker.active_loop_name)
    if tracker.is_active_loop_rejected:
        yield events.ActionExecutionRejected(tracker.active_loop_name)
    if tracker.is_paused():
        yield events.ConversationPaused()
    yield events.ActionExecuted(ACTION_LISTEN_NAME, metadata={IS_A_WINDOW: True})
