"""Call a person, or offer to."""

from __future__ import annotations

import re

from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from actions.memory import recall_in_an_emergency
from balcao.brazil.text import fold
from balcao.business import Reason, Topic
from balcao.language.danger import dangers_in, may_endanger_someone
from balcao.language.health import asks_for_health_advice
from balcao.services.status_page import check_status

_OPENS_WITH_YES = re.compile(r"(?:si+m+|claro|pode|por favor|quero sim)\b")  # "sim, é sobre o desconto"
_TOPIC_OF: dict[str, Topic] = {
    "negotiate": "negotiation",
    "unusual_freight": "freight",
    "complain": "complaint",
    "leaving": "retention",
    "upset": "retention",
    "health_question": "health",
}


class HandOffRequested(GuardedAction):
    """Asked for just after an offer, the person comes with that offer's team and priority."""

    action_name = "action_hand_off_requested"

    async def handle(self, turn: Turn) -> None:
        subject = turn.question.subject if turn.question and turn.slots["offer"] == "human" else {}
        reason: Reason = "urgent" if subject.get("reason") == "urgent" else "requested"
        hand_off(turn, reason, subject.get("topic"), notice="handoff_requested", failed=subject.get("failed", ""))


class HandOffAnger(GuardedAction):
    action_name = "action_hand_off_anger"

    async def handle(self, turn: Turn) -> None:
        hand_off(turn, "anger", notice="handoff_anger")


class OfferPerson(GuardedAction):
    action_name = "action_offer_person"

    async def handle(self, turn: Turn) -> None:
        topic = _TOPIC_OF[turn.message.intent]
        was_just_offered = turn.fresh_question is not None and turn.fresh_question.kind == "human"
        if was_just_offered and _OPENS_WITH_YES.match(fold(turn.message.text)):
            hand_off(turn, "requested", topic, notice="handoff_requested")
        else:
            offer_person(turn, turn.text(f"offer_{topic}"), "requested", topic)


class Emergency(GuardedAction):
    """Where someone may be hurt, the number to call comes first and nothing is asked. An outage is offered a person."""

    action_name = "action_emergency"

    async def handle(self, turn: Turn) -> None:
        text = turn.message.text
        dangers = dangers_in(text) or (["health"] if asks_for_health_advice(text) else [])
        if dangers or may_endanger_someone(text):
            turn.write(turn.app.handoffs.numbers_to_call(dangers))
            hand_off(turn, "urgent", notice="handoff_urgent")
            return
        turn.say("emergency")
        finding = ""
        if url := turn.business.status_url:
            status = await check_status(url)
            finding = turn.text(f"status_{status.outcome}", code=status.code)
            turn.write(finding)
        recall_in_an_emergency(turn)
        offer_person(turn, turn.text("offer_urgent"), "urgent", failed=finding)


class NoRule(GuardedAction):
    """Takes the place of Rasa's own fallback, which says nothing."""

    action_name = "action_default_fallback"

    async def handle(self, turn: Turn) -> None:
        hand_off(turn, "low_confidence", notice="handoff_not_understood")
