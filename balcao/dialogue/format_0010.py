"""The migration of a question that format 0010 left standing in a conversation's slots.

It kept a form's opening as a whole message, which was made up when the bot itself had proposed the values.
"""

from __future__ import annotations

from typing import Any

_MODES = {"resume": "resume", "inform": "values", "book_another": "another"}
_CHANGES = ("change_booking", "agreed_change")


def upgraded_question(stored: dict[str, Any]) -> dict[str, Any]:
    subject = dict(stored.get("subject", {}))
    if message := subject.pop("message", None):
        subject["opening"] = _opening(message)
    return {**stored, "subject": subject, "choices": list(map(_choice, stored.get("choices", [])))}


def _choice(choice: Any) -> Any:
    message = choice.get("values", {}).get("opening_message") if isinstance(choice, dict) else None
    return {**choice, "values": _opening(message)["values"]} if message else choice


def _opening(message: dict[str, Any]) -> dict[str, Any]:
    intent, text, entities = message["intent"]["name"], message["text"], message["entities"]
    return {
        "mode": "change" if intent in _CHANGES else _MODES.get(intent, "new"),
        "is_explicit": intent == "agreed_change",
        "words": {"text": text, "entities": entities} if text else {},
        "values": {} if text else {entity["entity"]: entity["value"] for entity in entities},
    }
