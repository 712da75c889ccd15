"""The answers to a yes-or-no offer: of a person, of opening a form, or of changing subject."""

from __future__ import annotations

from abc import abstractmethod

from actions import team
from actions.answering import AnswersFirst
from actions.core.guard import GuardedAction, hand_off
from actions.core.skill import FORMS, enabled_forms
from actions.core.turn import Turn
from balcao.dialogue.question import RESUME, Question
from balcao.dialogue.slots import FAILURES, NEXT_JOB, PARKED, QUESTION


class AcceptOffer(AnswersFirst):
    @abstractmethod
    def accept(self, turn: Turn, offer: Question) -> None: ...

    def handle(self, turn: Turn) -> None:
        offer = turn.question
        assert offer is not None, "an offer is always stored with its question"
        if turn.was_away:
            turn.say("offer_is_old")
            turn.ask(offer)
        else:
            turn.forget_question()
            self.accept(turn, offer)


class AcceptPerson(AcceptOffer):
    action_name = "action_accept_person"

    def accept(self, turn: Turn, offer: Question) -> None:
        hand_off(turn, **offer.subject, notice="handoff_requested")


class OpenOfferedForm(AcceptOffer):
    action_name = "action_open_offered_form"

    def accept(self, turn: Turn, offer: Question) -> None:
        turn.start_form(offer.subject["form"], offer.opening)


class ChangeSubject(AcceptOffer):
    """The open form keeps its slots and its failures while it is parked."""

    action_name = "action_change_subject"

    def accept(self, turn: Turn, offer: Question) -> None:
        if turn.form:
            PARKED.put(turn.slots, {**PARKED.of(turn.slots), turn.form: FAILURES.of(turn.slots)})
        turn.leave_form()
        turn.start_form(offer.subject["form"], offer.opening)


class SuggestionHelped(AnswersFirst):
    action_name = "action_suggestion_helped"

    def handle(self, turn: Turn) -> None:
        if not turn.has_asked:
            turn.forget_question()
        for form in enabled_forms(turn):
            if not (turn.form or turn.has_asked):
                form.after_answers(turn)
        if not turn.replies:
            turn.say("suggestion_helped")
        turn.then("action_listen")


class DeclineOffer(AnswersFirst):
    action_name = "action_decline_offer"

    def handle(self, turn: Turn) -> None:
        decline(turn)


def decline(turn: Turn) -> None:
    offer, has_answered = QUESTION.of(turn.tracker.slots), bool(turn.replies)
    if offer and "wording" in offer.subject and (offer.kind == "answer" or not turn.message.has("cancel")):
        team.ask_again(turn, offer)
        has_answered = True
    elif offer and offer.opening == RESUME:
        form = offer.subject["form"]
        PARKED.put(turn.slots, {other: count for other, count in PARKED.of(turn.slots).items() if other != form})
        FORMS[form].abandon(turn)
    if not (turn.is_over or turn.has_asked):
        turn.forget_question()
        if not has_answered:
            own = f"declined_{offer.kind if offer else ''}"
            turn.say(own if turn.app.say.has(own) else "carry_on" if turn.form else "declined")


class OfferToResume(GuardedAction):
    action_name = "action_offer_to_resume"

    def handle(self, turn: Turn) -> None:
        if turn.form or turn.has_asked:
            return
        if job := NEXT_JOB.of(turn.slots):
            NEXT_JOB.put(turn.slots, None)
            text = turn.text("offer_next_job", form=FORMS[job.form].title(turn, job.opening.job))
            turn.offer("form", text, form=job.form, opening=job.opening.dict())
        elif parked := PARKED.of(turn.slots):
            form = list(parked)[-1]
            text = turn.text("offer_resume", form=FORMS[form].title(turn))
            turn.offer("form", text, form=form, opening=RESUME.dict())
