"""Questions, and any message below the confidence threshold, go to the knowledge base first."""

from __future__ import annotations

from actions.conversation import form_claiming
from actions.core.form import FORMS
from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from balcao.knowledge import Question, Stage

_SIGNS_OF_LEAVING = {"upset", "leaving", "complain"}
_ABOUT_THE_DIALOGUE = {"affirm", "deny", "hesitate", "chatter", "inform", "book_suite", "request_human"}
_RECENT_MESSAGES = 10


class AnswerQuestion(GuardedAction):
    action_name = "action_answer_question"

    async def handle(self, turn: Turn) -> None:
        guess = turn.tracker.latest_message.get("guess", {}).get("name")
        is_unsure = turn.is_unsure
        if is_unsure and turn.form and guess in _ABOUT_THE_DIALOGUE:
            return  # the form counts it as an unusable answer
        statement = turn.message.before_the_aside()
        claimant = form_claiming(turn, statement) if statement else None
        question = turn.message.wanted("aside")[0].value if claimant else turn.message.text
        if text := await _answer(turn, question):
            turn.write(text)
        elif claimant:
            turn.say("aside_unanswered")
        elif not (is_unsure and turn.form):
            _call_a_person(turn, "not_understood" if is_unsure else "no_answer")
        if statement and claimant and not turn.form:
            turn.start_form(claimant.form, statement)


def _call_a_person(turn: Turn, problem: str) -> None:
    if turn.business.low_confidence == "offer":
        offer_person(turn, turn.text(f"offer_{problem}"), "low_confidence")
    else:
        hand_off(turn, "low_confidence", notice=f"handoff_{problem}")


async def _answer(turn: Turn, question: str) -> str | None:
    if not turn.business.skills.knowledge:
        return None
    last = turn.slots["last_answer"] or {}
    previous = last["question"] if last.get("sources") and last["message_id"] == turn.message_id(-2) else None
    skill = FORMS[turn.form].skill if turn.form else None
    answer = await turn.app.knowledge.answer(Question(question, previous, _stage(turn), skill))
    is_same_subject = previous is not None and list(answer.sources) == last["sources"]
    turn.slots["last_answer"] = {
        "question": previous if is_same_subject else question,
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
