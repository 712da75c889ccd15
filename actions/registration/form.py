"""The registration form: everything missing is asked at once, in any order, and then the summary."""

from __future__ import annotations

from actions.core.form import Form
from actions.core.question import Choice, Question
from actions.core.skill import Outcome
from actions.core.turn import RESUME, Turn
from actions.registration import hearing, opening, questions, taking
from balcao.language.message import Message
from balcao.skills.registration.draft import ACCEPTANCE, Draft
from balcao.skills.registration.skill import Registrations

FORM = "registration_form"


class RegistrationForm(Form):
    form = FORM
    skill = "registration"
    requests = ("register",)
    acceptance_slot = ACCEPTANCE

    async def handle(self, turn: Turn) -> None:
        turn.message = hearing.as_heard(turn, turn.message)
        await super().handle(turn)

    def claims(self, turn: Turn, message: Message) -> bool:
        """An open form has already relabelled what is its own."""
        return turn.form is None and hearing.is_a_registration(turn, message)

    async def begin(self, turn: Turn, message: Message) -> None:
        opening.prepare(turn, message)

    async def read(self, turn: Turn, message: Message, choice: Choice | None) -> Outcome:
        return await taking.take(turn, message, choice)

    async def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        return questions.next_question(turn, wants_change)

    async def abandon(self, turn: Turn) -> bool:
        """What was already sent is the staff's to undo."""
        draft = Draft.in_slots(turn.slots)
        turn.slots.update(Draft().slots(), **{ACCEPTANCE: None})
        return draft.has_data and draft.sent_as is None

    def recap(self, turn: Turn) -> list[str]:
        draft = Draft.in_slots(turn.slots)
        return turn.app.skill(Registrations).describe.values(draft) if questions.has_more_to_ask(turn, draft) else []

    async def follow_up(self, turn: Turn) -> bool:
        draft = Draft.in_slots(turn.slots)
        if is_unfinished := draft.has_data and draft.sent_as is None and turn.message.intent == "greet":
            text = turn.text("offer_resume", form=turn.text(f"name_{FORM}"))
            turn.offer("form", text, form=FORM, message=RESUME.as_json())
        return is_unfinished
