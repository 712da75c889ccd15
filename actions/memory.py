"""Where remembered facts are said. None of them is ever put in a form's slots from here."""

from __future__ import annotations

from collections.abc import Iterable

from actions.core.turn import Turn


def greet_by_name(turn: Turn) -> bool:
    """Once, when a customer is back."""
    memory = turn.app.memory
    name = memory.recall(turn.conversation).first_name
    if is_greeted := bool(name and memory.has_just_come_back(turn.conversation)):
        turn.say("memory_greet", name=name)
    return is_greeted


def recall_the_guide(turn: Turn, names: Iterable[str]) -> None:
    if (guide := turn.app.memory.recall(turn.conversation).value("guide")) in set(names):
        turn.say("memory_guide_before", guide=guide)


def recall_in_an_emergency(turn: Turn) -> None:
    if facts := turn.app.memory.recall(turn.conversation).briefly():
        turn.say("memory_in_emergency", facts="; ".join(facts))
