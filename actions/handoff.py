"""Call a person, or offer to."""

from __future__ import annotations

from typing import cast

from actions.answering import AnswersFirst
from actions.articles import answer_as_the_owner_does
from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.skill import FORMS
from actions.core.turn import Turn
from actions.memory import recall_in_an_emergency
from actions.team import TOPIC_OF
from balcao.business import Reason
from balcao.dialogue.slots import OFFER
from balcao.language.danger import Danger
from balcao.services.status_page import check_status
from balcao.understanding.acts import CallPerson, Decline


class HandOffRequested(GuardedAction):
    """Asked for just after an offer, the person comes with that offer's team and priority."""

    action_name = "action_hand_off_requested"

    def handle(self, turn: Turn) -> None:
        subject = turn.question.subject if turn.question and OFFER.of(turn.slots) == "human" else {}
        reason: Reason = "urgent" if subject.get("reason") == "urgent" else "requested"
        hand_off(turn, reason, subject.get("topic"), notice="handoff_requested", failed=subject.get("failed", ""))


class HandOffAnger(GuardedAction):
    action_name = "action_hand_off_anger"

    def handle(self, turn: Turn) -> None:
        hand_off(turn, "anger", notice="handoff_anger")


class HandOffForeigner(GuardedAction):
    action_name = "action_hand_off_foreigner"

    def handle(self, turn: Turn) -> None:
        (language,) = _details(turn)
        notice, failed = f"handoff_in_{language}", turn.text(f"staff_writes_in_{language}")
        hand_off(turn, "needs_person", notice=notice, failed=failed, says_when=False)


class OfferPerson(AnswersFirst):
    """To insist on what only a person can settle is to take the offer of one."""

    action_name = "action_offer_person"

    def handle(self, turn: Turn) -> None:
        intent, offered = turn.message.intent, turn.fresh_question
        topic = TOPIC_OF[intent]
        insists = offered and offered.kind == "human" and offered.subject.get("topic") == topic != "health"
        if insists and not turn.message.first(Decline):
            hand_off(turn, "requested", topic, notice="handoff_requested")
        elif not _is_the_owners_question(turn):
            own = f"offer_{intent}"
            offer_person(turn, turn.text(own if turn.app.say.has(own) else f"offer_{topic}"), "requested", topic)


def _is_the_owners_question(turn: Turn) -> bool:
    """What the business takes elsewhere does not pay for a booking that is under way."""
    is_paying = turn.form is not None or any(form.awaits_payment(turn) for form in FORMS.values())
    is_upset = turn.message.is_upset and turn.message.intent != "health_question"  # "deu 4,8, isso é ruim?"
    if is_upset or (turn.message.intent == "pay_otherwise" and is_paying):
        return False
    acts = [act for act in turn.message.all(CallPerson) if act.intent == turn.message.intent]
    return len(acts) == 1 and answer_as_the_owner_does(turn, acts[0])


def _details(turn: Turn) -> list[str]:
    return [detail for act in turn.message.all(CallPerson) for detail in act.details]


class Emergency(GuardedAction):
    """Where someone may be hurt, the number to call comes first and nothing is asked. An outage is offered a person."""

    action_name = "action_emergency"

    def handle(self, turn: Turn) -> None:
        if dangers := _details(turn):
            turn.write(turn.app.handoffs.numbers_to_call(cast(list[Danger], dangers)))
            hand_off(turn, "urgent", notice="handoff_urgent")
            return
        turn.say("emergency")
        finding = ""
        if url := turn.business.status_url:
            status = turn.wait_for(check_status(url))
            finding = turn.text(f"status_{status.outcome}", code=status.code)
            turn.write(finding)
        recall_in_an_emergency(turn)
        offer_person(turn, turn.text("offer_urgent"), "urgent", failed=finding)


class NoRule(GuardedAction):
    """Takes the place of Rasa's own fallback, which says nothing."""

    action_name = "action_default_fallback"

    def handle(self, turn: Turn) -> None:
        hand_off(turn, "low_confidence", notice="handoff_not_understood")
