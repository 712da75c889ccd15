"""The note that a person reads before taking over. It is put together from facts, with no LLM."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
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
    team: str | None = None  # in place of the one that its reason is routed to

    def summary(self, say: Wording, open_questions: Sequence[str] = ()) -> str:
        nothing = say("summary_nothing")
        unanswered = [say("summary_open_questions", questions=quoted(open_questions))] if open_questions else []
        return say(
            "summary",
            why=say(f"summary_why_{self.topic or self.reason}"),
            said="\n".join([quoted(self.said, is_once=False) or nothing, *unanswered]),
            collected="; ".join(self.collected) or nothing,
            done="; ".join(self.done) or nothing,
            failed="; ".join(self.failed) or nothing,
            next=say(f"summary_next_{self.topic or self.reason}"),
        )

    def asking(self, questions: Sequence[str], say: Wording) -> str:
        """The note of a question, which has only the lines that say something."""
        facts = {
            "said": quoted(text for text in self.said if " ".join(text.split()) not in questions),
            "collected": "; ".join(self.collected),
            "done": "; ".join(self.done),
            "failed": "; ".join(self.failed),
        }
        lines = [say(f"staff_question_{name}", facts=text) for name, text in facts.items() if text]
        return "\n".join([say("staff_question", questions=quoted(questions)), *lines])


def own_words(events: Iterable[Mapping[str, Any]]) -> list[str]:
    """How the customer opened and what they said last, from a tracker's events since the last reset."""
    messages: list[Mapping[str, Any]] = []
    for event in events:
        if event["event"] == "restart":
            messages.clear()
        elif event["event"] == "user" and _written(event):
            messages.append(event)
    messages = [each for each, after in zip_longest(messages, messages[1:]) if not _is_read_again(each, after)]
    telling = [
        _written(message)
        for message in messages
        if message is messages[-1] or message["parse_data"]["intent"].get("name") not in _SMALL_TALK
    ]
    return telling[:_OPENING_MESSAGES] + telling[_OPENING_MESSAGES:][-_CLOSING_MESSAGES:]


def _is_read_again(message: Mapping[str, Any], after: Mapping[str, Any] | None) -> bool:
    """An edit is two messages to Rasa."""
    return after is not None and str(message.get("message_id")).startswith(f"{after.get('message_id')}/")


def _written(message: Mapping[str, Any]) -> str:
    """A connector says how to show a tap or an attachment."""
    return str((message.get("metadata") or {}).get("shown") or message.get("text") or "")


def quoted(texts: Iterable[str], longest: int = _LONGEST_QUOTE, is_once: bool = True) -> str:
    return " / ".join(f"“{one_line(text, longest)}”" for text in (dict.fromkeys(texts) if is_once else texts))


def one_line(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A quote has no line breaks, so it cannot pass for a line of the note."""
    line = " ".join(text.split())
    return line if len(line) <= longest else line[:longest] + "…"
