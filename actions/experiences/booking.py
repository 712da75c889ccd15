"""Book an accepted quote, once."""

from __future__ import annotations

from decimal import Decimal

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.experiences import state, steps
from balcao.dialogue.question import RESUME
from balcao.errors import BalcaoError, ServiceError
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.checking import check
from balcao.skills.experiences.draft import ACCEPTANCE, FORM, draft_in, tour_in
from balcao.skills.experiences.pricing import NeedsPerson, order_of
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.tables import ExperienceBooking


class BookExperience(GuardedAction):
    action_name = "action_experience_book"

    def handle(self, turn: Turn) -> None:
        skill = turn.app.skill(Experiences)
        accepted, turn.slots[ACCEPTANCE] = turn.slots[ACCEPTANCE], None
        quote = state.stored_booking(turn)
        if not accepted or (quote and (quote.id, quote.total) != (accepted["booking"], Decimal(accepted["total"]))):
            raise BalcaoError("não há um resumo aceito para esta reserva")
        if quote is None or (quote.status == "quoted" and not _still_holds(turn, quote)):
            turn.say("experience_checked_again")
            turn.start_form(FORM, RESUME)
            return
        if turn.is_a_dry_run:
            state.start_afresh(turn)
            turn.say("dry_run_experience")
            return
        failed = ""
        if quote.status == "quoted":
            customer = turn.wait_for(skill.client().find_customer(order_in(quote).email))
            if turn.is_interrupted():
                turn.start_form(FORM, RESUME)
                return
            try:
                turn.wait_for(skill.bookings.send(quote, customer))
            except ServiceError as error:
                failed = str(error)
        state.tell_outcome(turn, state.stored_booking(turn) or quote, failed=failed)


def _still_holds(turn: Turn, quote: ExperienceBooking) -> bool:
    """Whether iFriend's present offer, at this moment, gives the very order that was shown."""
    draft = draft_in(turn.slots)
    shown = tour_in(turn.slots, draft)
    tour = steps.refreshed(turn, draft, shown) if shown else None
    state.explain(turn, check(draft, tour, turn.business, turn.now))
    state.keep(turn, draft, tour)
    if tour is None or draft.missing(tour):
        return False
    try:
        return turn.app.skill(Experiences).bookings.still_holds(quote, order_of(draft, tour, turn.business))
    except NeedsPerson:
        return False  # the form meets the same obstacle, and explains it
