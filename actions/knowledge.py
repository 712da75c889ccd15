"""Questions, and any message below the confidence threshold, go to the catalogue and the knowledge base first."""

from __future__ import annotations

from actions.articles import answer_from_articles
from actions.conversation import form_claiming
from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from actions.store.asking import ORDER_FORM, is_after_an_order
from actions.store.intent import guess
from actions.store.products import answer_from_store, names_a_product
from balcao.language.message import Message

_ABOUT_THE_DIALOGUE = {"affirm", "deny", "hesitate", "chatter", "inform", "book_suite", "request_human"}


class AnswerQuestion(GuardedAction):
    action_name = "action_answer_question"

    async def handle(self, turn: Turn) -> None:
        is_unsure = turn.is_unsure
        if is_after_an_order(turn):
            turn.then(ORDER_FORM)
            return
        if guess(turn) == "payment_done" and not (is_unsure or turn.form or turn.business.skills.suites):
            hand_off(turn, "needs_person", notice="handoff_payment_in_review")  # no article knows if it was paid
            return
        if is_unsure and turn.form and guess(turn) in _ABOUT_THE_DIALOGUE:
            await answer_from_store(turn, turn.message.text)
            return  # unless that answered, the form counts it as an unusable answer
        if is_unsure and not turn.form and (form := form_claiming(turn, turn.message)):
            turn.then(form.form)  # pasted data, which the classifier cannot know
            return
        statement = await _statement(turn)
        claimant = form_claiming(turn, statement) if statement else None
        question = turn.message.wanted("aside")[0].value if claimant else turn.message.text
        is_answered = await answer_from_store(turn, question) or await answer_from_articles(turn, question)
        if claimant and not is_answered:
            turn.say("aside_unanswered")
        elif not (is_answered or (is_unsure and turn.form)):
            _call_a_person(turn, "not_understood" if is_unsure else "no_answer")
        if statement and claimant and not turn.form:
            turn.start_form(claimant.form, statement)


async def _statement(turn: Turn) -> Message | None:
    """What comes before a question. The day in "quero o remo pra amanhã, vocês entregam?" opens no booking."""
    statement = turn.message.before_the_aside()
    if statement is None or turn.form or statement.wanted("suite"):
        return statement
    return None if turn.message.intent == "find_product" or await names_a_product(turn, statement.text) else statement


def _call_a_person(turn: Turn, problem: str) -> None:
    if turn.business.low_confidence == "ask_team":
        case = turn.app.case("low_confidence", None, turn.conversation, turn.slots, turn.history("user"))
        note = turn.app.team_questions.ask(turn.conversation, [turn.message.text], case, turn.message_id() or "")
        turn.say(f"handoff_{problem}")
        turn.send_alone(json_message=note)
    elif turn.business.low_confidence == "offer":
        offer_person(turn, turn.text(f"offer_{problem}"), "low_confidence")
    else:
        hand_off(turn, "low_confidence", notice=f"handoff_{problem}")
