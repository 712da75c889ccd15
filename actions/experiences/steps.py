"""What the form does next: ask for what is missing, or quote."""

from __future__ import annotations

from datetime import timedelta

from actions.core.guard import hand_off
from actions.core.turn import Turn
from actions.experiences import questions, state
from balcao.dialogue.question import Question
from balcao.skills.experiences.checking import check
from balcao.skills.experiences.draft import ACCEPTANCE, BOOKING, DRAFT, Draft, Problem, Tour, draft_in, tour_in
from balcao.skills.experiences.pricing import order_of, require_bookable
from balcao.skills.experiences.skill import Experiences


def next_step(turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
    draft = draft_in(turn.slots)
    tour = tour_in(turn.slots, draft)
    if tour and turn.now - tour.fetched_at > timedelta(minutes=turn.business.booking.quote_minutes):
        tour = refreshed(turn, draft, tour)
    state.explain(turn, check(draft, tour, turn.business, turn.now))
    state.keep(turn, draft, tour)
    require_bookable(tour, draft, turn.business)
    if tour and len(tour.guides) == 1 and draft.guide is None:
        draft.guide = tour.guides[0].id
        turn.say("experience_only_guide", name=tour.guides[0].name)
    asking = _question(turn, draft, tour, wants_change)
    if not turn.is_over:
        state.keep(turn, draft, tour)
    return asking


def refreshed(turn: Turn, draft: Draft, tour: Tour) -> Tour | None:
    fresh = turn.wait_for(turn.app.skill(Experiences).tour(tour.experience.id))
    if fresh is None:
        draft.choose(None)
        state.explain(turn, [Problem("experience_gone")])
    return fresh


def _question(turn: Turn, draft: Draft, tour: Tour | None, wants_change: bool) -> tuple[str, Question] | None:
    if tour is None:
        if question := questions.ask_which(turn, draft):
            return DRAFT, question
        hand_off(turn, "needs_person", notice="handoff_needs_person", failed=turn.text("experience_staff_none"))
        return None
    if field := draft.missing(tour):
        return DRAFT, questions.ask_for(turn, draft, tour, field)
    if wants_change:
        return ACCEPTANCE, questions.ask_what_to_change(turn, tour)
    order = order_of(draft, tour, turn.business)
    quote = turn.app.skill(Experiences).bookings.quote(turn.conversation, order, turn.slots.get(BOOKING))
    turn.slots[BOOKING] = quote.id
    if quote.status == "quoted":
        return ACCEPTANCE, questions.summary(turn, draft, quote)
    state.tell_outcome(turn, quote, "experience_already_created")
    if not turn.is_over:
        turn.forget_question()
        turn.stop()
    return None
