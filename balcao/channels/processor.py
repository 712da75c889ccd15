"""Rasa's message processor, reading messages off the event loop."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.trackers import DialogueStateTracker

from balcao.channels.graph_runner import PlannedRunner


class Processor(MessageProcessor):
    """While the encoder works, the loop goes on with other turns."""

    def __init__(self, loaded: MessageProcessor) -> None:
        self.__dict__.update(vars(loaded))
        self.graph_runner = PlannedRunner(loaded.graph_runner)
        self._reader = ThreadPoolExecutor(1, "nlu")  # one, as components need not be safe for two

    async def _handle_message_with_tracker(self, message: UserMessage, tracker: DialogueStateTracker) -> None:
        if not (message.parse_data or self.http_interpreter):
            message.parse_data = await asyncio.wrap_future(self._reader.submit(self._read, message, tracker))
        await super()._handle_message_with_tracker(message, tracker)

    def _read(self, message: UserMessage, tracker: DialogueStateTracker) -> dict[str, Any]:
        parsed: dict[str, Any] = self._parse_message_with_graph(message, tracker)
        self._update_full_retrieval_intent(parsed)
        return parsed
