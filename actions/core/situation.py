"""What an action finds when it starts: the message, the standing question and what came before."""

from __future__ import annotations

from datetime import datetime
from functools import cached_property
from itertools import takewhile
from typing import Any

from rasa_sdk import Tracker

from balcao.dialogue.question import Question
from balcao.dialogue.revisions import IS_OVERTAKEN, TAKEN_BACK, TakenBack
from balcao.dialogue.slots import OFFER, QUESTION
from balcao.language.statement import moment_written
from balcao.storage.trackers import IS_A_WINDOW, after_the_last_reset
from balcao.try_outs import is_a_dry_run
from balcao.understanding.message import Message
from balcao.wiring import App

Event = dict[str, Any]

_CHANGES_NO_SUBJECT, _TALK_IN_BETWEEN = {"hesitate", "thanks", "remark", "chatter"}, 3


class Situation:
    def __init__(self, tracker: Tracker, app: App) -> None:
        self.tracker, self.app = tracker, app
        self.conversation: str = tracker.sender_id
        self.business = app.business()
        self.now = app.clock.now().astimezone(self.business.zone)
        self.message = Message.from_json(tracker.latest_message)
        self.slots: dict[str, Any] = dict(tracker.slots)
        self.question = QUESTION.of(self.slots)
        self.form: str | None = tracker.active_loop_name

    @cached_property
    def messages(self) -> list[Event]:
        return [event for event in self.tracker.events if event["event"] == "user"]

    def history(self, *kinds: str, last: int | None = None) -> list[Event]:
        """The events of these kinds since the last reset, oldest first. The tracker may hold only two turns."""
        events = self.tracker.events
        if any(IS_A_WINDOW in (event.get("metadata") or ()) for event in events):
            this_turn = events[-len(self.since_message) - 1 :]
            events = self.app.trackers.since_reset(self.conversation, kinds, last) + this_turn
        return [event for event in after_the_last_reset(events) if event["event"] in kinds][::-1][:last][::-1]

    @property
    def since_message(self) -> list[Event]:
        return list(takewhile(lambda event: event["event"] != "user", reversed(self.tracker.events)))

    @property
    def has_spoken(self) -> bool:
        """Whether the bot has ever written to this customer."""
        return self.question is not None or any(event["event"] == "bot" for event in self.tracker.events)

    @property
    def was_away(self) -> bool:
        """Whether the last question is too old for a yes to be about it."""
        asked_at = self.question.asked_at if self.question else None
        return asked_at is not None and self.now - asked_at > self.business.away

    @property
    def has_an_offer(self) -> bool:
        """Whether a yes-or-no offer stands."""
        return OFFER.of(self.slots) != "none"

    @property
    def has_asked(self) -> bool:
        """Whether this message was already answered with a question."""
        return self.question is not None and self.question.after_message == self.message_id()

    @property
    def follows_question(self) -> bool:
        """Whether nothing was said between the last question and this message."""
        return self.question is not None and self.question.after_message == self.message_id(-2)

    @property
    def fresh_question(self) -> Question | None:
        """The question that this message comes straight after, unless the customer was away in between."""
        return self.question if self.follows_question and not self.was_away else None

    @property
    def standing_question(self) -> Question | None:
        """The same, though the customer may have asked for time or said thanks in between."""
        if self.question is None or self.was_away or self.follows_question:
            return self.fresh_question
        for message in reversed(self.history("user", last=_TALK_IN_BETWEEN + 2)[:-1]):
            if message.get("message_id") == self.question.after_message:
                return self.question
            if message["parse_data"]["intent"].get("name") not in _CHANGES_NO_SUBJECT:
                break
        return None

    @property
    def phone(self) -> str | None:
        """The customer's WhatsApp number, as `phones.canonical` writes it, if the channel gave one."""
        return self.app.threads.phone_of(self.conversation)

    def is_interrupted(self) -> bool:
        """Whether a person has taken the conversation, or a newer message waits. Ask just before an outside write."""
        with self.app.database.reading() as session:
            is_taken = self.app.handoffs.is_open(session, self.conversation)
        return is_taken or self.app.threads.has_a_message_waiting(self.conversation)

    def is_being_taken_back(self) -> bool:
        """Whether the customer has edited or deleted something since this turn began, perhaps its very yes."""
        return self.app.threads.has_a_revision_waiting(self.conversation)

    @property
    def taken_back(self) -> TakenBack | None:
        return TakenBack.parse_obj(taken) if (taken := self._from_the_channel.get(TAKEN_BACK)) else None

    @property
    def is_overtaken(self) -> bool:
        """Whether the message comes late, after a newer one that decided something."""
        return bool(self._from_the_channel.get(IS_OVERTAKEN))

    @property
    def catalogue_items(self) -> list[Event]:
        """Each has the `code`, `quantity` and `price` of a product in the business's WhatsApp catalogue."""
        return list(self._from_the_channel.get("items", []))

    @property
    def attachments(self) -> list[str]:
        """The kinds of what came with the message and could not be read."""
        return list(self._from_the_channel.get("attachments", []))

    @property
    def written_at(self) -> datetime:
        """What the message's "amanhã" counts from. Whether a time has passed is for `now` to say."""
        return moment_written(self._from_the_channel, self.now)

    @property
    def is_a_dry_run(self) -> bool:
        return is_a_dry_run(self.conversation)

    @property
    def was_sent_early(self) -> bool:
        """Whether the message left the customer's phone before the last question reached it."""
        seen = self._from_the_channel.get("seen")
        return seen is not None and self.question is not None and self.question.id not in seen

    @property
    def _from_the_channel(self) -> dict[str, Any]:
        return (self.messages[-1].get("metadata") or {}) if self.messages else {}

    def message_id(self, index: int = -1) -> str | None:
        messages = self.messages if len(self.messages) >= -index else self.history("user", last=-index)
        return messages[index].get("message_id") if len(messages) >= -index else None
