"""What a worker counts. Every label is a word from the code, never a value that came with a request."""

from __future__ import annotations

import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from prometheus_client import Counter, Histogram

from balcao.monitoring.logs import current_turn

logger = logging.getLogger(__name__)

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

TURNS = Histogram("balcao_turn_seconds", "Turns, and the time to their replies", ["channel"], buckets=_SECONDS)
WEBHOOKS = Counter("balcao_webhooks", "Requests under /webhooks/", ["channel", "status"])
ACTIONS = Counter("balcao_actions", "Custom actions that ran", ["action", "outcome"])
CALLS = Histogram("balcao_call_seconds", "Calls to outside services", ["service", "outcome"], buckets=_SECONDS)
HANDOFFS = Counter("balcao_handoffs", "Conversations handed to a person", ["reason"])
HANDOFF_REMINDERS = Counter("balcao_handoff_reminders", "Handoffs that nobody touched in time")
HANDOFFS_RESUMED = Counter("balcao_handoffs_resumed", "Untouched handoffs in which the bot spoke again", ["how"])
TEAM_QUESTIONS = Counter("balcao_team_questions", "Questions that the bot passed to the staff")


def shared_counts(data: Path) -> dict[str, str]:
    """The variable with which a worker's processes count in one folder, which starts empty."""
    folder = data.resolve() / "metrics"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return {"PROMETHEUS_MULTIPROC_DIR": str(folder)}


@contextmanager
def watching_turn(channel: str, turn: str | None) -> Iterator[None]:
    token, started = current_turn.set(turn), time.perf_counter()
    try:
        yield
    finally:
        seconds = time.perf_counter() - started
        TURNS.labels(channel).observe(seconds)
        logger.info("A turn on %s took %.0f ms", channel, seconds * 1000)
        current_turn.reset(token)


@contextmanager
def watching_action(action: str, turn: str | None) -> Iterator[None]:
    """The turn stays set afterwards, for the lines of whoever handles a failure."""
    current_turn.set(turn)
    outcome, started = "failed", time.perf_counter()
    try:
        yield
        outcome = "ok"
    finally:
        ACTIONS.labels(action, outcome).inc()
        logger.info("%s took %.0f ms: %s", action, (time.perf_counter() - started) * 1000, outcome)
