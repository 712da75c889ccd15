"""An accepted summary is checked once more, sent, and handed to the staff."""

from __future__ import annotations

from rasa_sdk.events import ActiveLoop

from actions.core.guard import GuardedAction, fall_silent, hand_off
from actions.core.turn import Turn
from actions.form import FAILURES_ALLOWED
from actions.registration.form import FORM
from balcao.dialogue.question import Question
from balcao.dialogue.slots import FAILURES
from balcao.errors import BalcaoError
from balcao.skills.registration.config import FIELDS, RegistrationSettings
from balcao.skills.registration.customer import Checked, Customer
from balcao.skills.registration.draft import ACCEPTANCE, Draft
from balcao.skills.registration.skill import Registrations


class SendRegistration(GuardedAction):
    action_name = "action_registration_send"

    def handle(self, turn: Turn) -> None:
        accepted, turn.slots[ACCEPTANCE] = turn.slots[ACCEPTANCE], None
        if not accepted:
            raise BalcaoError("não há um resumo aceito para este cadastro")
        skill, draft, customer = (
            turn.app.skill(Registrations),
            Draft.in_slots(turn.slots),
            Customer(**accepted["customer"]),
        )
        if problem := customer.first_problem(turn.business.section(RegistrationSettings).required):
            _refuse(turn, draft, problem)
            return
        if turn.is_a_dry_run:
            turn.slots.update(Draft().slots())
            turn.say("dry_run_registration")
            turn.stop()
            return
        case = turn.app.case("registered", None, turn.conversation, turn.slots | Draft().slots(), turn.history("user"))
        prepared = skill.records.prepare(accepted["id"], turn.conversation, customer, turn.phone, case)
        sent = turn.wait_for(skill.send(prepared, turn.is_interrupted))
        if sent is None:
            _stay_in_form(turn, Question(kind="registration_paused", text=turn.text("registration_paused")))
            return
        draft.sent_as = sent.id
        turn.slots.update(draft.slots())
        if sent.outcome:
            turn.app.outbox.take(turn.conversation, key_prefix=f"{sent.id}:outcome")
            turn.write(sent.outcome["text"])
            fall_silent(turn, sent.outcome["note"])
        else:
            turn.say("registration_finishing")
            turn.stop()


def _refuse(turn: Turn, draft: Draft, problem: Checked) -> None:
    if problem in FIELDS:
        setattr(draft, problem, None)
    failures = FAILURES.of(turn.slots) + 1
    turn.slots.update(draft.slots(), failures=failures)
    if failures > FAILURES_ALLOWED:
        failed = turn.text("staff_unusable_answers", count=failures, form=turn.text(f"name_{FORM}"))
        hand_off(turn, "invalid_data", notice="handoff_invalid_data", failed=failed)
    else:
        _stay_in_form(turn, Question(kind="registration_invalid", text=turn.text(f"registration_invalid_{problem}")))


def _stay_in_form(turn: Turn, question: Question) -> None:
    """The question is not a summary, so nothing is sent before a new one is shown and accepted."""
    turn.ask(question)
    turn.slots["requested_slot"] = ACCEPTANCE
    turn.later_events.append(ActiveLoop(FORM))
    turn.then("action_listen")
