"""Questions, and any message below the confidence threshold."""

from __future__ import annotations

from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from balcao.language.routing import FALLBACK


class AnswerQuestion(GuardedAction):
    action_name = "action_answer_question"

    async def handle(self, turn: Turn) -> None:
        is_question = turn.message.intent != FALLBACK
        if turn.form and not is_question:
            return  # the form counts it as an unusable answer
        problem = "no_answer" if is_question else "not_understood"
        if turn.business.low_confidence == "offer":
            offer_person(turn, turn.text(f"offer_{problem}"), "low_confidence")
        else:
            hand_off(turn, "low_confidence", notice=f"handoff_{problem}")
