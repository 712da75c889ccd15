"""Log what an action did, so that the desk can give the reason for a reply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from actions.core.turn import Turn
from balcao.brazil.money import amounts_in
from balcao.dialogue.revisions import LATER_CHANGES
from balcao.dialogue.slots import SHARED_SLOTS
from balcao.services.calls import Call
from balcao.storage.desk import Step

_MACHINERY = {slot.name for slot in SHARED_SLOTS} | {"requested_slot", LATER_CHANGES.name}
_DEEPEST, _LONGEST_VALUE = 3, 200


def trace(turn: Turn, action: str, calls: Sequence[Call]) -> None:
    before = turn.tracker.slots
    intent = turn.tracker.latest_message.get("intent") or {}
    answer = turn.slots.get("last_answer") if turn.slots.get("last_answer") != before.get("last_answer") else None
    changed = {name: value for name, value in turn.slots.items() if value != before.get(name)}
    known = dict(_leaves({name: before.get(name) for name in changed}))
    changes = {path: value for path, value in _leaves(changed) if value != known.get(path)}
    changes |= {f"answered_by.{skill}": skill for skill in turn.answered_by}
    written = "\n".join(reply.get("text") or "" for reply in turn.replies)
    turn.app.journal.write(
        Step,
        turn=turn.message_id() or "",
        position=len(turn.since_message),
        conversation=turn.conversation,
        action=action,
        intent=intent.get("name"),
        confidence=intent.get("confidence"),
        form=turn.tracker.active_loop_name,
        asked=turn.question.kind if turn.form and turn.question else None,
        changes=changes,
        amounts=amounts_in(written),
        calls=[asdict(call) for call in calls],
        answer=answer and {key: answer[key] for key in ("sources", "confidence", "how")},
        unanswered="\n".join(turn.unanswered) or None,
        ran_at=turn.now,
    )


def _leaves(values: Mapping[str, Any], *above: str) -> Iterator[tuple[str, str]]:
    """Each value as text, under its dotted path. Of a list of records, only the names are kept."""
    for key, value in values.items():
        if value in (None, "", [], {}) or (not above and key in _MACHINERY):
            continue
        if isinstance(value, dict):
            yield from _leaves(value, *above, key) if len(above) + 1 < _DEEPEST else ()
            continue
        items = value if isinstance(value, list) else [value]
        names = (item.get("name") if isinstance(item, dict) else item for item in items)
        if text := ", ".join(str(name) for name in names if name is not None):
            yield ".".join((*above, key)), text[:_LONGEST_VALUE]
