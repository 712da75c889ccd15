"""The base of every action. Whatever fails in one, the customer hears of it and a person takes over."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ConversationPaused
from rasa_sdk.executor import CollectingDispatcher

from actions.core.naming import note_names
from actions.core.thread import ActionThread
from actions.core.tracing import trace
from actions.core.turn import Event, Turn
from balcao.business import Reason, Topic
from balcao.errors import BalcaoError, ServiceError, cause_of, name_of
from balcao.monitoring.metrics import watching_action
from balcao.services.calls import noting_calls
from balcao.storage.engines import is_an_outage
from balcao.wiring import running_app

logger = logging.getLogger(__name__)


class ExplainedFailure(BalcaoError):
    """An action's failure that has a notice of its own for the customer. Its message is for the staff."""

    def __init__(self, message: str, notice: str) -> None:
        super().__init__(message)
        self.notice = notice


class GuardedAction(Action, ABC):
    action_name: ClassVar[str]

    def name(self) -> str:
        return self.action_name

    @abstractmethod
    def handle(self, turn: Turn) -> None: ...

    def before(self, turn: Turn) -> None:
        """What a kind of action does first."""

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[Event]:
        thread = ActionThread()
        return await thread.run(lambda: self._run(Turn(tracker, running_app(), thread), dispatcher))

    def _run(self, turn: Turn, dispatcher: CollectingDispatcher) -> list[Event]:
        try:
            with noting_calls() as calls, watching_action(self.name(), turn.message_id()):
                self.before(turn)
                if not turn.is_over:
                    self.handle(turn)
                note_names(turn)
        except Exception as error:
            if is_an_outage(error):  # of the database, which may be back by now: Rasa asks again
                raise
            logger.error("%s failed: %s", self.name(), cause_of(error))
            turn.unsay()
            hand_off(turn, "api_failure", notice=_notice_of(error), failed=f"{self.name()}: {name_of(error)}")
        turn.finish_replying()
        for reply in turn.replies:
            dispatcher.utter_message(**_with_known_links(turn, reply))
        trace(turn, self.name(), calls)
        return turn.events()


def _notice_of(error: Exception) -> str:
    if isinstance(error, ExplainedFailure):
        return error.notice
    return "failure_of_bank" if isinstance(error, ServiceError) and error.service == "inter" else "failure"


def _with_known_links(turn: Turn, reply: dict[str, Any]) -> dict[str, Any]:
    """A Pix code holds the bank's address, and has a check of its own. Buttons would repeat a removed link."""
    if "text" not in reply or "code" in reply.get("pix", {}):
        return reply
    text = turn.app.check_links(reply["text"], turn.links)
    menu = reply.get("menu")
    if menu and menu["listing"] not in text:
        menu = {**menu, "options": []}
    return {**reply, "text": text, "menu": menu}


def hand_off(
    turn: Turn, reason: Reason, topic: Topic | None = None, *, notice: str, failed: str = "", says_when: bool = True
) -> None:
    app = turn.app
    case = app.case(reason, topic, turn.conversation, turn.slots, turn.history("user"))
    case.failed += [failed] if failed else []
    with app.database.recording(turn.conversation) as session:
        note = app.handoffs.open(session, turn.conversation, case)
    turn.write(f"{turn.text(notice)} {app.handoffs.when_answered()}" if says_when else turn.text(notice))
    fall_silent(turn, note)


def fall_silent(turn: Turn, note: dict[str, Any]) -> None:
    turn.send_alone(json_message=note)
    turn.forget_question()
    turn.stop()
    turn.is_handed_off = True
    if turn.tracker.get_latest_input_channel() == "cmdline":
        turn.later_events.append(ConversationPaused())  # `rasa shell` is outside the shared message path


def offer_person(turn: Turn, text: str, reason: Reason, topic: Topic | None = None, failed: str = "") -> None:
    turn.offer("human", text, reason=reason, topic=topic, failed=failed)
