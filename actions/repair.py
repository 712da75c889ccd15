"""Cancel, restart and repeat, in any form or in none."""

from __future__ import annotations

from actions.answering import AnswersFirst, answer_questions
from actions.conversation import show_menu
from actions.core.guard import GuardedAction, offer_person
from actions.core.skill import FORMS, enabled_forms, form_of, opening_of
from actions.core.turn import Event, Turn
from actions.offers import decline
from balcao.dialogue.question import Opening
from balcao.dialogue.slots import NEXT_JOB, NextJob
from balcao.understanding.acts import Cancel, Set, Start

_EVENTS_IN_MIND = 40
_NOT_WORTH_REPEATING = {"ask_repeat", "hesitate", "chatter"}


class CancelWhatIsMeant(AnswersFirst):
    action_name = "action_cancel"

    def handle(self, turn: Turn) -> None:
        cancel = turn.message.first(Cancel) or Cancel()  # or it was picked from a list
        if turn.has_an_offer and not cancel.is_explicit:
            decline(turn)
            return
        forms = [FORMS[turn.form]] if turn.form else enabled_forms(turn)
        meant = [form for form in forms if cancel.what in (None, form.skill)]
        spared = [form for form in forms if form not in meant and form.has_something_to_lose(turn)]
        for form in spared:
            turn.say(f"spared_{form.form}")
        dropped = [form.abandon(turn) for form in (meant if spared or not turn.form else forms) if not turn.is_over]
        if turn.is_over:
            return
        turn.forget_question()
        if start := turn.message.first(Start):
            NEXT_JOB.put(turn.slots, NextJob(form=form_of(start).form, opening=opening_of(start)))
        if spared:
            offer_person(turn, turn.text("offer_other_cancellation"), "needs_person")
            turn.then("action_listen")
        elif turn.form or any(dropped):
            own = f"cancelled_{turn.form}"
            turn.leave_form()
            turn.say(own if turn.app.say.has(own) else "cancelled")
        elif cancel.is_explicit and meant and any(form.books for form in meant):
            offer_person(turn, turn.text("nothing_to_cancel"), "needs_person", "booking_change")
            turn.stop()
        elif cancel.is_explicit:
            offer_person(turn, turn.text("offer_cancellation"), "needs_person")
            turn.stop()
        else:
            turn.say("declined")


class Restart(GuardedAction):
    """Takes the place of Rasa's own, to undo what is pending before everything is forgotten."""

    action_name = "action_restart"

    def handle(self, turn: Turn) -> None:
        for form in FORMS.values():
            form.abandon(turn)
        if turn.is_over:
            return
        was_open, start, statement = turn.form, turn.message.first(Start), turn.message.statement
        turn.reset()
        turn.say("restarted")
        answer_questions(turn)
        if start:
            turn.start_form(form_of(start).form, opening_of(start).copy(update={"mode": "new"}))
        elif was_open and (statement.requests or turn.message.first(Set)):
            turn.start_form(was_open, Opening(words=statement.as_json()))
        else:
            show_menu(turn)
            turn.then("action_listen")


class Repeat(GuardedAction):
    """An open form asks its question again by itself."""

    action_name = "action_repeat"

    def handle(self, turn: Turn) -> None:
        texts = _last_replies(turn.history("user", "bot", last=_EVENTS_IN_MIND))
        turn.links.update(texts)
        if turn.question and turn.has_an_offer:
            turn.ask(turn.question)
        elif any("000201" in text for text in texts) and not turn.form:
            turn.then("action_resend_pix")  # the code may have expired or been paid since
        elif turn.form:
            return
        elif texts and not turn.was_away:
            turn.write("\n".join(texts))
        else:
            turn.then("action_greet")


def _last_replies(events: list[Event]) -> list[str]:
    replies: list[str] = []
    for event in reversed(events):
        if event["event"] == "bot" and event.get("text"):
            replies.insert(0, event["text"])
        elif event["event"] == "user":
            if replies and event["parse_data"]["intent"].get("name") not in _NOT_WORTH_REPEATING:
                break
            replies = []
    return replies
