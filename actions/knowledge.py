"""Questions, and any message below the confidence threshold, go to the knowledge base first."""

from __future__ import annotations

from actions.core.form import FORMS
from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from balcao.knowledge import Question, Stage
from balcao.language.routing import FALLBACK

_SIGNS_OF_LEAVING = {"upset", "leaving", "complain"}
_RECENT_MESSAGES = 10


class AnswerQuestion(GuardedAction):
    action_name = "action_answer_question"

    async def handle(self, turn: Turn) -> None:
        is_question = turn.message.intent != FALLBACK
        if text := await _answer(turn):
            turn.write(text)
        elif is_question or not turn.form:  # in a form, the form counts it as an unusable answer
            problem = "no_answer" if is_question else "not_understood"
            if turn.business.low_confidence == "offer":
                offer_person(turn, turn.text(f"offer_{problem}"), "low_confidence")
            else:
                hand_off(turn, "low_confidence", notice=f"handoff_{problem}")


async def _answer(turn: Turn) -> str | None:
    if not turn.business.skills.knowledge:
        return None
    last = turn.slots["last_answer"] or {}
    previous = last["question"] if last.get("sources") and last["message_id"] == turn.message_id(-2) else None
    skill = FORMS[turn.form].skill if turn.form else None
    answer = await turn.app.knowledge.answer(Question(turn.message.text, previous, _stage(turn), skill))
    is_same_subject = previous is not None and list(answer.sources) == last["sources"]
    turn.slots["last_answer"] = {
        "question": previous if is_same_subject else turn.message.text,
        "message_id": turn.message_id(),
        "sources": list(answer.sources),
        "confidence": answer.confidence,
        "how": answer.how,
    }
    return answer.text


def _stage(turn: Turn) -> Stage:
    recent = {message["parse_data"]["intent"].get("name") for message in turn.messages[-_RECENT_MESSAGES:]}
    if recent & _SIGNS_OF_LEAVING:
        return "retention"
    return "payment_due" if any(form.awaits_payment(turn) for form in FORMS.values()) else "onboarding"
