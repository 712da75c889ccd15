"""The note that a person reads before taking over. It is put together from facts, with no LLM."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from balcao.business import Reason, Topic
from balcao.wording import Wording

_SMALL_TALK = {"greet", "chatter", "thanks", "affirm", "deny", "hesitate", "ask_repeat", "restart"}
_OPENING_MESSAGES = 2
_CLOSING_MESSAGES = 5
_LONGEST_QUOTE = 400


@dataclass
class Case:
    reason: Reason
    topic: Topic | None = None
    said: list[str] = field(default_factory=list)
    collected: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    def summary(self, say: Wording) -> str:
        nothing = say("summary_nothing")
        return say(
            "summary",
            why=say(f"summary_why_{self.topic or self.reason}"),
            said=" / ".join(f"“{one_line(text)}”" for text in self.said) or nothing,
            collected="; ".join(self.collected) or nothing,
            done="; ".join(self.done) or nothing,
            failed="; ".join(self.failed) or nothing,
            next=say(f"summary_next_{self.topic or self.reason}"),
        )


def own_words(events: Iterable[Mapping[str, Any]]) -> list[str]:
    """How the customer opened and what they said last, from a tracker's events since the last reset."""
    messages: list[Mapping[str, Any]] = []
    for event in events:
        if event["event"] == "restart":
            messages.clear()
        elif event["event"] == "user" and _written(event):
            messages.append(event)
    telling = [
        _written(message)
        for message in messages
        if message is messages[-1] or message["parse_data"]["intent"].get("name") not in _SMALL_TALK
    ]
    return telling[:_OPENING_MESSAGES] + telling[_OPENING_MESSAGES:][-_CLOSING_MESSAGES:]


def _written(message: Mapping[str, Any]) -> str:
    """A connector says how to show a tap or an attachment."""
    return str((message.get("metadata") or {}).get("shown") or message.get("text") or "")


def one_line(text: str) -> str:
    """A quote has no line breaks, so it cannot pass for a line of the note."""
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"
