"""One run of an action: the replies and events that go back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, Restarted, SessionStarted, SlotSet

from actions.core.situation import Event as Event
from actions.core.situation import Situation
from actions.core.thread import ActionThread
from balcao.dialogue.question import Opening, Question
from balcao.dialogue.slots import OFFER, OPENING, QUESTION, Offer
from balcao.knowledge.exchange import Suggestion
from balcao.messaging.menus import menu_of
from balcao.wiring import App


class Turn(Situation):
    def __init__(self, tracker: Tracker, app: App, thread: ActionThread) -> None:
        super().__init__(tracker, app)
        self.wait_for = thread.wait_for
        self.replies: list[dict[str, Any]] = []
        self.later_events: list[Event] = []
        self.restated: list[str] = []  # slots that are sent back even when unchanged
        self.is_over = self.is_handed_off = False
        self.has_the_last_word = False  # an answer may end in a question: no form or other act will
        self.answered_by: set[str] = set()  # the skills whose data answered a question
        self.unanswered: list[str] = []  # for the desk's list
        self.suggestions: dict[str, Sequence[Suggestion]] = {}  # for each wording that no article answered
        self.note: dict[str, Any] | None = None  # of a question for the team, which goes after the words
        self.links: set[str] = set()  # what an API or an article gave: a reply may hold the links in it
        self._ending: Question | str | None = None
        self._bubble_is_open = False
        self._first_events: list[Event] = []
        self._stored_slots: dict[str, Any] = tracker.slots

    # What is said

    def text(self, response: str, /, **values: object) -> str:
        return self.app.say(response, **values)

    def say(self, response: str, /, **values: object) -> None:
        self.write(self.text(response, **values))

    def write(self, text: str) -> None:
        """Lines that follow each other share a bubble."""
        if self._bubble_is_open:
            self.replies[-1]["text"] += "\n" + text
        else:
            self.replies.append({"text": text})
        self._bubble_is_open = True

    def write_once(self, text: str) -> None:
        """For a rule that two clauses may both ask about."""
        if not any(text in reply.get("text", "") for reply in self.replies):
            self.write(text)

    def send_alone(self, **reply: object) -> None:
        self.replies.append(reply)
        self._bubble_is_open = False

    def unsay(self) -> None:
        self.replies, self.later_events, self._bubble_is_open, self._ending = [], [], False, None

    def ask(self, question: Question) -> None:
        """It is written last, and takes the place of any other, so a reply ends in at most one question."""
        self._ending = self.question = question.copy(update={"asked_at": self.now, "after_message": self.message_id()})
        QUESTION.put(self.slots, self.question)

    def invite(self, response: str) -> None:
        """A closing question that needs no answer, if there is room for one."""
        if self.has_the_last_word and self._ending is None:
            self._ending = self.text(response)

    def offer(self, kind: Offer, text: str, **subject: object) -> None:
        """A yes-or-no question. The rules branch on the `offer` slot, which any other message clears."""
        OFFER.put(self.slots, kind)
        self.ask(Question(kind=kind, text=text, subject=subject))

    def forget_question(self) -> None:
        self.question = self._ending = None
        QUESTION.put(self.slots, None)
        OFFER.put(self.slots, "none")

    def finish_replying(self) -> None:
        if isinstance(self._ending, Question):
            self.write(f"{self._ending.text}\n{self._ending.listing}".strip())
            self.replies[-1]["menu"] = menu_of(self._ending, self.text).dict()
        elif self._ending:
            self.write(self._ending)
        if self.note and not self.is_handed_off:
            self.send_alone(json_message=self.note)

    # What happens next

    def then(self, action: str) -> None:
        self.later_events.append(FollowupAction(action))

    def start_form(self, form: str, opening: Opening) -> None:
        """The form opens with this, and not with the message's own acts."""
        OPENING.put(self.slots, opening)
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
