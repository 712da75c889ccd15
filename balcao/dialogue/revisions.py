"""What a conversation would hold had a message never been written, and what its later messages have said since.

It works on slots as plain values, so it serves any skill's form.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from balcao.dialogue.slots import SHARED_SLOTS, RecordSlot

TAKE_BACK, TAKEN_BACK = "take_back", "taken_back"  # the intent, and its key in a message's metadata
IS_OVERTAKEN = "is_overtaken"  # in a message's metadata: a later one was read first, and decided something
_NOT_VALUES = {slot.name for slot in SHARED_SLOTS} | {"later_changes", "requested_slot", "session_started_metadata"}


class TakenBack(BaseModel):
    turn: str
    is_deleted: bool
    is_replaced: bool  # by the edited text, or by the rest of its burst
    is_a_yes: bool  # what replaces it


class Change(BaseModel):
    """Of a slot, or of a key inside one. A list of records, such as a cart's, changes by its items."""

    path: list[str]
    value: Any = None
    added: list[Any] = []
    removed: list[Any] = []

    @property
    def is_of_items(self) -> bool:
        return bool(self.added or self.removed)

    def make(self, slots: MutableMapping[str, Any]) -> None:
        slots[self.path[0]] = self._made(slots.get(self.path[0]), self.path[1:])

    def _made(self, old: Any, path: list[str]) -> Any:
        if path:
            record = dict(old or {})
            record[path[0]] = self._made(record.get(path[0]), path[1:])
            if record[path[0]] is None:
                del record[path[0]]
            return record or None
        if not self.is_of_items:
            return deepcopy(self.value)
        kept = [item for item in old or [] if item not in self.removed]
        return kept + [item for item in self.added if item not in kept]


class LaterChanges(BaseModel):
    """To be made again once the form has read what takes an earlier message's place."""

    turn: str
    form: str
    changes: list[Change]


LATER_CHANGES = RecordSlot("later_changes", LaterChanges)


@dataclass(frozen=True)
class State:
    slots: dict[str, Any] = field(default_factory=dict)
    form: str | None = None


@dataclass
class PastTurn:
    id: str
    before: State
    after: State
    revises: str | None = None
    acts: set[str] = field(default_factory=set)
    filled: set[str] = field(default_factory=set)  # slots that had a value at any point in it

    @property
    def changes(self) -> list[Change]:
        return list(changes_between(self.before.slots, self.after.slots))


def turn_of(message_id: str | None) -> str:
    """Taking a message back and reading its replacement are two messages of one turn."""
    return (message_id or "").partition("/")[0]


def past_turns(events: Iterable[Mapping[str, Any]]) -> list[PastTurn]:
    """From a tracker's `user`, `slot` and `active_loop` events."""
    turns: list[PastTurn] = []
    state = State()
    for event in events:
        if event["event"] == "user":
            if not turns or turns[-1].id != turn_of(event.get("message_id")):
                taken_back = (event.get("metadata") or {}).get(TAKEN_BACK) or {}
                turns.append(PastTurn(turn_of(event.get("message_id")), state, state, taken_back.get("turn")))
            turns[-1].acts |= {act["act"] for act in event["parse_data"].get("acts", ())}
        elif event["event"] == "slot":
            state = State({**state.slots, event["name"]: event["value"]}, state.form)
            if turns and event["value"]:
                turns[-1].filled.add(event["name"])
        else:
            state = State(state.slots, event["name"])
        if turns:
            turns[-1].after = state
    return turns


def changes_between(old: Mapping[str, Any], new: Mapping[str, Any], *above: str) -> Iterator[Change]:
    """Of the skills' own slots."""
    for key in dict.fromkeys([*old, *new]):
        before, after, path = old.get(key), new.get(key), [*above, key]
        if before == after or (not above and key in _NOT_VALUES):
            continue
        if isinstance(after, dict) and isinstance(before or {}, dict):
            yield from changes_between(before or {}, after, *path)
        elif _are_records(before) and _are_records(after or []):
            added, removed = _without(after or [], before), _without(before, after or [])
            yield Change(path=path, value=after, added=added, removed=removed)
        elif before is None and above and _are_records(after):
            yield Change(path=path, value=after, added=_without(after, []))
        else:
            yield Change(path=path, value=after)


def values_in(slots: Mapping[str, Any]) -> list[Change]:
    """Making these again leaves a message only the gaps to fill."""
    return [
        Change(path=each.path, value=each.value) for each in changes_between({}, slots) if each.value not in ("", [])
    ]


def _are_records(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _without(items: Any, others: Any) -> list[Any]:
    return [item for item in items if item not in others]
