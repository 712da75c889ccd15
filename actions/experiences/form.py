"""The experience form: experience, guide, variation, day and time, party, e-mail, travellers, then the summary."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from actions.core.guard import hand_off, offer_person
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.experiences import answers, state, steps, values
from actions.form import Form
from balcao.dialogue.question import Opening, Question
from balcao.language.statement import Statement
from balcao.skills.experiences.draft import ACCEPTANCE, DRAFT, FORM, Draft, as_slot, draft_in, tour_in
from balcao.skills.experiences.pricing import NeedsPerson
from balcao.skills.experiences.skill import Experiences
from balcao.understanding.acts import Ask, Withhold


class ExperienceForm(Form):
    form = FORM
    skill = "experiences"
    acceptance_slot = ACCEPTANCE
    books = True

    def begin(self, turn: Turn, opening: Opening) -> None:
        if opening.mode == "resume" and turn.slots.get(DRAFT):
            return
        booking, offer = state.stored_booking(turn), turn.fresh_question
        if booking and booking.status == "created" and opening.mode == "change":
            hand_off(turn, "needs_person", "booking_change", notice="experience_handoff_created")
            return
        state.start_afresh(turn)
        turn.slots[DRAFT] = as_slot(Draft(phone=turn.phone and f"+{turn.phone}"))
        if offer and offer.subject.get("form") == FORM and not (opening.values or opening.statement.wanted("tour")):
            values.apply(turn, Statement(), offer.opening.values)

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        if state.is_settled_instead(turn):
            return Outcome(changed=True)
        outcome = values.apply(turn, statement, chosen)
        lacks_data = any(act.excuse == "lacks_it" for act in turn.message.all(Withhold))
        if lacks_data and turn.question and turn.question.kind.endswith(("travellers", "email")) and not turn.has_asked:
            offer_person(turn, turn.text("experience_offer_without_data"), "needs_person")
        return outcome

    def answer(self, turn: Turn, ask: Ask) -> bool:
        is_in_hand = turn.form == self.form or (self.skill in turn.answered_by and ask.detail not in (None, "other"))
        is_ours = ask.about == self.skill or (is_in_hand and ask.about is None and ask.topic != "product")
        return is_ours and answers.answer(turn, ask)

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        if turn.is_over or state.is_settled_instead(turn):
            return None
        try:
            return steps.next_step(turn, wants_change)
        except NeedsPerson as needs:
            state.hand_off_obstacle(turn, needs)
            return None

    def abandon(self, turn: Turn) -> bool:
        if state.is_settled_instead(turn):
            return False
        had_draft = bool(turn.slots.get(DRAFT))
        if turn.message.intent == "cancel" and not (turn.form or turn.is_over) and state.latest_booking(turn):
            hand_off(turn, "needs_person", "booking_change", notice="experience_handoff_created")
        else:
            state.start_afresh(turn)
        return had_draft

    def recap(self, turn: Turn) -> list[str]:
        draft = draft_in(turn.slots)
        return turn.app.skill(Experiences).describe.draft(draft, tour_in(turn.slots, draft))

    def follow_up(self, turn: Turn) -> bool:
        booking = state.latest_booking(turn) if turn.message.intent == "affirm" else None
        if booking:
            turn.say("experience_stands", number=booking.number)
        return booking is not None
