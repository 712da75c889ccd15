"""The answers to a yes-or-no offer: of a person, of opening a form, or of changing subject."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from actions.core.form import FORMS
from actions.core.guard import GuardedAction, hand_off
from actions.core.turn import RESUME, Turn
from balcao.language.message import Message


class AcceptOffer(GuardedAction):
    @abstractmethod
    def accept(self, turn: Turn, subject: dict[str, Any]) -> None: ...

    async def handle(self, turn: Turn) -> None:
        assert turn.question is not None, "an offer is always stored with its question"
        if turn.was_away:
            turn.say("offer_is_old")
            turn.ask(turn.question)
        else:
            subject = turn.question.subject
            turn.forget_question()
            self.accept(turn, subject)


class AcceptPerson(AcceptOffer):
    action_name = "action_accept_person"

    def accept(self, turn: Turn, subject: dict[str, Any]) -> None:
        hand_off(turn, **subject, notice="handoff_requested")


class OpenOfferedForm(AcceptOffer):
    action_name = "action_open_offered_form"

    def accept(self, turn: Turn, subject: dict[str, Any]) -> None:
        turn.start_form(subject["form"], Message.from_json(subject["message"]))


class ChangeSubject(AcceptOffer):
    """The open form keeps its slots and its failures while it is parked."""

    action_name = "action_change_subject"

    def accept(self, turn: Turn, subject: dict[str, Any]) -> None:
        turn.slots["parked"] = {**(turn.slots["parked"] or {}), turn.form: turn.slots["failures"]}
        turn.leave_form()
        turn.start_form(subject["form"], Message.from_json(subject["message"]))


class DeclineOffer(GuardedAction):
    action_name = "action_decline_offer"

    async def handle(self, turn: Turn) -> None:
        await decline(turn)


async def decline(turn: Turn) -> None:
    subject = turn.question.subject if turn.question else {}
    if subject.get("message") == RESUME.as_json():
        parked = {form: count for form, count in (turn.slots["parked"] or {}).items() if form != subject["form"]}
        turn.slots["parked"] = parked or None
        await FORMS[subject["form"]].abandon(turn)
    if not turn.is_over:
        turn.forget_question()
        turn.say("carry_on" if turn.form else "declined")


class OfferToResume(GuardedAction):
    action_name = "action_offer_to_resume"

    async def handle(self, turn: Turn) -> None:
        if turn.form is None and (parked := turn.slots["parked"]):
            form = list(parked)[-1]
            text = turn.text("offer_resume", form=turn.text(f"name_{form}"))
            turn.offer("form", text, form=form, message=RESUME.as_json())
