"""What each patch to Rasa saves. The `patches` trial runs this beside an action server.

The mix is played once, and what the reader and the actions gave is kept. It is then replayed from that, with all
patches and without each in turn, and the processor time of Rasa's event loop is compared. Replies must not change.
"""

from __future__ import annotations

import asyncio
import json
import random
import statistics
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

from rasa.core.agent import Agent, load_agent
from rasa.core.channels.channel import UserMessage
from rasa.core.utils import AvailableEndpoints

from balcao.channels.action_endpoint import ActionEndpoint
from balcao.channels.processor import Processor
from balcao.channels.rasa_patch import PATCHES, Replacements, read_the_models_domain_once
from balcao.gc_tuning import spare_what_is_loaded
from balcao.monitoring.logs import log_as_json
from benchmarks.speed.mix import mix

_ROUNDS = 15


@dataclass
class _Turn:
    message: UserMessage
    of_the_actions: list[str] = field(default_factory=list)
    replies: list[str | None] = field(default_factory=list)


async def _replies(processor: Processor, message: UserMessage) -> list[str | None]:
    random.seed(0)  # a response may have several wordings
    return [reply.get("text") for reply in await processor.handle_message(message)]


async def _recorded(processor: Processor, texts: tuple[str, ...], sender: str) -> list[_Turn]:
    turns, ask = [_Turn(UserMessage(text, sender_id=sender)) for text in texts], processor.action_endpoint.request

    async def request(**arguments: Any) -> Any:
        reply = await ask(**arguments)
        turn.of_the_actions.append(json.dumps(reply))
        return reply

    with mock.patch.object(processor.action_endpoint, "request", request):
        for turn in turns:
            turn.replies = await _replies(processor, turn.message)
    return turns


async def _milliseconds_a_turn(processor: Processor, conversations: list[list[_Turn]]) -> float:
    kept: Iterator[str] = (reply for turns in conversations for turn in turns for reply in turn.of_the_actions)

    async def request(**_: Any) -> Any:
        return json.loads(next(kept))

    with mock.patch.object(processor.action_endpoint, "request", request):
        started = time.thread_time()
        for turns in conversations:
            sender = uuid.uuid4().hex
            for turn in turns:
                again = UserMessage(turn.message.text, sender_id=sender, parse_data=turn.message.parse_data)
                if await _replies(processor, again) != turn.replies:
                    raise SystemExit(f"The reply to {again.text!r} changed")
        return (time.thread_time() - started) * 1000 / sum(map(len, conversations))


@contextmanager
def _patched(*patches: Replacements) -> Iterator[None]:
    with ExitStack() as applied:
        for (owner, attribute), replacement in (each for patch in patches for each in patch.items()):
            applied.enter_context(mock.patch.object(owner, attribute, replacement, create=True))
        yield


def _seconds_to_load(model: str, patch: Replacements) -> float:
    with _patched(patch):
        started = time.thread_time()
        Agent.load(model)
        return time.thread_time() - started


async def main(model: str, endpoints_file: str) -> None:
    endpoints = AvailableEndpoints.read_endpoints(endpoints_file)
    endpoints.action = ActionEndpoint(endpoints.action)
    stock = (await load_agent(model, endpoints=endpoints)).processor
    stock.tracker_store = stock.tracker_store._tracker_store
    processor = Processor(stock)
    patches: dict[str, Replacements] = {patch.__name__: patch() for patch in PATCHES}
    at_start_up = patches.pop(read_the_models_domain_once.__name__)
    patches["PlannedRunner"] = {(processor, "graph_runner"): processor.graph_runner}
    processor.graph_runner = stock.graph_runner
    conversations = [await _recorded(processor, each.messages, each.sender) for each in mix(1)]
    await endpoints.action.close()
    spare_what_is_loaded()
    times: dict[str, list[float]] = {name: [] for name in ("", *patches)}
    for _ in range(_ROUNDS):
        for left_out, each in times.items():
            with _patched(*(patches[name] for name in patches.keys() - {left_out})):
                each.append(await _milliseconds_a_turn(processor, conversations))
    with_all = times.pop("")
    lines = [f"{'ms a turn, with every patch':60}{statistics.median(with_all):6.2f}"]
    for name, each in times.items():
        more = statistics.median(without - base for without, base in zip(each, with_all, strict=True))
        lines.append(f"{'more without ' + name:60}{more:6.2f}")
    saved = statistics.median(_seconds_to_load(model, {}) - _seconds_to_load(model, at_start_up) for _ in range(3))
    lines.append(f"{'s more to start without ' + read_the_models_domain_once.__name__:60}{saved:6.2f}")
    Path(endpoints_file).with_name("patches.txt").write_text("\n".join(lines))


if __name__ == "__main__":
    log_as_json("rasa")
    asyncio.run(main(*sys.argv[1:]))
