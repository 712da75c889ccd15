"""Undo what a message did, when the customer edits or deletes it after it was read.

The conversation goes back to where it stood before that message, and keeps what later ones said. The channel then
has the new text read there, unless this action says nothing or ends in a question.
"""

from __future__ import annotations

from collections.abc import Sequence

from rasa_sdk.events import ActiveLoop

from actions.core.guard import GuardedAction, offer_person
from actions.core.skill import FORMS
from actions.core.turn import Turn
from balcao.dialogue.question import RESUME, SUMMARY, Opening, Question
from balcao.dialogue.revisions import LATER_CHANGES, LaterChanges, PastTurn, State, TakenBack, past_turns, turn_of
from balcao.dialogue.slots import OFFER, QUESTION
from balcao.skills.handoff.summary import own_words, quoted

_START_OVER = {"Cancel", "Restart"}


class TakeBack(GuardedAction):
    action_name = "action_take_back"

    def handle(self, turn: Turn) -> None:
        taken = turn.taken_back
        assert taken is not None, "only a channel names this intent, and says what is taken back"
        turns = past_turns(turn.history("user", "slot", "active_loop"))[:-1]
        since = next((turns[at:] for at, each in enumerate(turns) if each.id == taken.turn), [])
        if since and _gave_the_word(since[0]) and not turn.form:
            _withdraw_the_yes(turn, taken, since)
        elif since and _can_be_undone(since) and (_did_something(since) or not taken.is_deleted):
            _undo(turn, taken, since)
        else:
            _leave_it(turn, taken)


def _accepted_a_form(past: PastTurn) -> bool:
    return any(form.acceptance_slot in past.filled for form in FORMS.values())


def _gave_the_word(past: PastTurn) -> bool:
    """Whether its yes set off an effect."""
    before, after = QUESTION.of(past.before.slots), QUESTION.of(past.after.slots)
    if before is None or "Accept" not in past.acts:
        return False
    if before.kind == SUMMARY:
        return _accepted_a_form(past) and past.after.form != past.before.form
    return before.kind == "call_off" and (after is None or after.kind != before.kind)


def _versions(since: Sequence[PastTurn]) -> list[PastTurn]:
    return [each for each in since if since[0].id in (each.id, each.revises)]


def _did_something(since: Sequence[PastTurn]) -> bool:
    return any(each.changes or each.before.form != each.after.form for each in _versions(since))


def _can_be_undone(since: Sequence[PastTurn]) -> bool:
    """While the form that it spoke to is still being filled in. Outside a form, only the last message can be."""
    if any(_accepted_a_form(each) or each.acts & _START_OVER for each in since):
        return False
    versions = _versions(since)
    forms = {each.after.form for each in since[since.index(versions[-1]) :]}
    return len(versions) == len(since) or (len(forms) == 1 and None not in forms)


def _withdraw_the_yes(turn: Turn, taken: TakenBack, since: Sequence[PastTurn]) -> None:
    """An unpaid charge is removed. What cannot be undone here is for a person."""
    before = since[0].before
    if taken.is_a_yes or any(map(_accepted_a_form, since[1:])):
        _leave_it(turn, taken)
    elif before.form and FORMS[before.form].awaits_payment(turn):
        turn.say("yes_taken_back")
        FORMS[before.form].abandon(turn)
        if not turn.is_over:
            _go_back(turn, before)
            _go_on(turn, taken, before.form)
    else:
        words = quoted(own_words(turn.messages[-1:]))
        offer_person(
            turn, turn.text("yes_taken_back_too_late"), "needs_person", failed=turn.text("staff_took_back", words=words)
        )
        turn.stop()


def _undo(turn: Turn, taken: TakenBack, since: Sequence[PastTurn]) -> None:
    before, form, versions = since[0].before, turn.form, _versions(since)
    later = [change for each in since if each not in versions for change in each.changes]
    turn.say("deletion_noted" if taken.is_deleted else "edit_noted")
    _go_back(turn, before)
    if form and later:
        LATER_CHANGES.put(turn.slots, LaterChanges(turn=turn_of(turn.message_id()), form=form, changes=later))
    for change in later if before.form == form else ():
        if not (change.is_of_items and taken.is_replaced):  # the edited item keeps its place ahead of them
            change.make(turn.slots)
    if form and later and before.form != form and not taken.is_replaced:
        turn.forget_question()
        turn.leave_form()
        turn.start_form(form, Opening())
    else:
        _go_on(turn, taken, before.form)


def _go_back(turn: Turn, state: State) -> None:
    turn.slots.update({name: state.slots.get(name) for name in turn.slots if name != "session_started_metadata"})
    OFFER.put(turn.slots, OFFER.of(turn.slots))
    turn.question = QUESTION.of(turn.slots)


def _go_on(turn: Turn, taken: TakenBack, form: str | None) -> None:
    """The new text is read as the answer to the old question. With none, the form asks for what is now missing."""
    if taken.is_replaced:
        _listen(turn, form, turn.question and turn.question.copy(update={"asked_at": turn.now}))
        return
    turn.forget_question()
    if form is None:
        turn.stop()
    elif form != turn.form:
        turn.leave_form()
        turn.start_form(form, RESUME)


def _leave_it(turn: Turn, taken: TakenBack) -> None:
    """An edit is then read as a new message, which answers no question: its "2" was for another list."""
    if taken.is_deleted:
        _listen(turn, turn.form, turn.question if turn.follows_question else None)
    else:
        turn.say("edit_noted")
        turn.forget_question()
        _listen(turn, turn.form, None)


def _listen(turn: Turn, form: str | None, question: Question | None) -> None:
    """The next message follows `question`. A form that has rejected this message must be set anew to get that one."""
    if question:
        QUESTION.put(turn.slots, question.copy(update={"after_message": turn.message_id()}))
    if form or turn.form:
        turn.later_events.append(ActiveLoop(form))
    turn.then("action_listen")
