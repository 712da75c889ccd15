"""What the conversation gives a message its meaning by: the open question, the subject in hand and the slots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from balcao.brazil import emails
from balcao.business import Business
from balcao.dialogue.question import SUMMARY, Question
from balcao.dialogue.slots import ASKED_THE_TEAM, LAST_ANSWER, OFFER, QUESTION, SUBJECT


@dataclass(frozen=True)
class Context:
    business: Business
    written_at: datetime
    slots: Mapping[str, Any] = field(default_factory=dict)
    form: str | None = None
    previous_message: str | None = None  # its id
    has_attachments: bool = False
    is_overtaken: bool = False  # by a newer message that decided something
    previous_text: str = ""

    @cached_property
    def question(self) -> Question | None:
        return QUESTION.of(self.slots)

    @property
    def asked(self) -> str | None:
        return self.question.kind if self.question else None

    @property
    def offer(self) -> str | None:
        """The kind of the yes-or-no offer that stands."""
        return None if (offer := OFFER.of(self.slots)) == "none" else offer

    @property
    def is_at_summary(self) -> bool:
        return self.form is not None and self.asked == SUMMARY

    @property
    def email_in_hand(self) -> str | None:
        """The address that the summary shows, or else the one that the customer has just given a form."""
        shown = emails.attempts_in(self.question.text) if self.question and self.is_at_summary else []
        found = shown or emails.attempts_in(emails.written_out(self.previous_text))
        return found[0] if self.form and len(found) == 1 else None

    @property
    def subject(self) -> str | None:
        """The skill that last served the customer."""
        return SUBJECT.of(self.slots)

    @property
    def follows_an_answer(self) -> bool:
        answer = LAST_ANSWER.of(self.slots)
        return answer is not None and answer.message_id == self.previous_message

    @property
    def follows_a_report(self) -> bool:
        asked = ASKED_THE_TEAM.of(self.slots)
        return asked is not None and asked.reported is not None and asked.message_id == self.previous_message
