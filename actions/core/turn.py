"""One run of an action: the replies and events that go back."""

from __future__ import annotations

import json
from typing import Any, Literal

from rasa_sdk import Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, Restarted, SessionStarted, SlotSet

from actions.core.question import Question
from actions.core.situation import Event as Event
from actions.core.situation import Situation
from balcao.language.message import Message
from balcao.wiring import App

Offer = Literal["human", "form", "switch", "erase"]
RESUME = Message("", "resume")


class Turn(Situation):
    def __init__(self, tracker: Tracker, app: App) -> None:
        super().__init__(tracker, app)
        self.replies: list[dict[str, Any]] = []
        self.later_events: list[Event] = []
        self.restated: list[str] = []  # slots that are sent back even when unchanged
        self.is_over = False
        self.links: set[str] = set()  # what an API or an article gave: a reply may hold the links in it
        self._bubble_is_open = False
        self._first_events: list[Event] = []
        self._stored_slots: dict[str, Any] = tracker.slots

    # What is said

    def text(self, response: str, /, **values: object) -> str:
        identity = self.business.business
        return self.app.say(response, **{"business": identity.name, "assistant": identity.assistant, **values})

    def say(self, response: str, /, **values: object) -> None:
        self.write(self.text(response, **values))

    def write(self, text: str) -> None:
        """Lines that follow each other share a bubble."""
        if self._bubble_is_open:
            self.replies[-1]["text"] += "\n" + text
        else:
            self.replies.append({"text": text})
        self._bubble_is_open = True

    def send_alone(self, **reply: object) -> None:
        self.replies.append(reply)
        self._bubble_is_open = False

    def unsay(self) -> None:
        self.replies, self.later_events, self._bubble_is_open = [], [], False

    def ask(self, question: Question) -> None:
        self.question = question.copy(update={"asked_at": self.now, "after_message": self.message_id()})
        self.slots["question"] = json.loads(self.question.json())
        self.write(question.written())
        self.replies[-1]["menu"] = self.question.menu(self.text).dict()

    def offer(self, kind: Offer, text: str, **subject: object) -> None:
        """A yes-or-no question. The rules branch on the `offer` slot, which any other message clears."""
        self.slots["offer"] = kind
        self.ask(Question(kind=kind, text=text, subject=subject))

    def forget_question(self) -> None:
        self.question = None
        self.slots.update(question=None, offer="none")

    # What happens next

    def then(self, action: str) -> None:
        self.later_events.append(FollowupAction(action))

    def start_form(self, form: str, message: Message) -> None:
        """The form opens with this message in place of the latest one."""
        self.slots["opening_message"] = message.as_json()
        self.then(form)

    def leave_form(self) -> None:
        if self.form:
            self.form = self.slots["requested_slot"] = None
            self.later_events.append(ActiveLoop(None))

    def stop(self) -> None:
        """Nothing more is done for this message."""
        self.leave_form()
        self.then("action_listen")
        self.is_over = True

    def reset(self) -> None:
        """Everything so far becomes invisible. Slots set after this belong to the new conversation."""
        self._first_events = [Restarted(), SessionStarted()]
        self.slots, self._stored_slots, self.question, self.form = {}, {}, None, None

    def events(self) -> list[Event]:
        changed = [name for name, value in self.slots.items() if value != self._stored_slots.get(name)]
        changed += [name for name in self.restated if name not in changed]
        return [
            *self._first_events,
            *(SlotSet(name, self.slots[name]) for name in changed),
            *self.later_events,
        ]
