"""The conversation's draft and booking, and telling the customer where they stand."""

from __future__ import annotations

from actions.core.guard import fall_silent, hand_off
from actions.core.turn import Turn
from balcao.brazil.money import format_reais
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import ACCEPTANCE, BOOKING, DRAFT, FORM, TOUR, Draft, Problem, Tour, as_slot
from balcao.skills.experiences.pricing import NeedsPerson
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.tables import ExperienceBooking


def keep(turn: Turn, draft: Draft, tour: Tour | None) -> None:
    turn.slots.update({DRAFT: as_slot(draft), TOUR: as_slot(tour)})


def start_afresh(turn: Turn, booking: ExperienceBooking | None = None) -> None:
    turn.slots.update({DRAFT: None, TOUR: None, ACCEPTANCE: None, BOOKING: booking and booking.id})


def stored_booking(turn: Turn) -> ExperienceBooking | None:
    return turn.app.skill(Experiences).bookings.get(turn.conversation, turn.slots.get(BOOKING))


def latest_booking(turn: Turn) -> ExperienceBooking | None:
    """The booking that was created, if its day has not passed and no other form has been opened since."""
    booking = stored_booking(turn)
    if not booking or booking.status != "created" or order_in(booking).day < turn.now.date():
        return None
    opened = [event["name"] for event in turn.history("active_loop") if event["name"]]
    return booking if opened[-1:] == [FORM] else None


def is_settled_instead(turn: Turn) -> bool:
    """The form is open though its quote was sent, as after a crash. The outcome takes the message's place."""
    booking = stored_booking(turn)
    if booking is None or booking.status == "quoted" or not turn.slots.get(DRAFT):
        return False
    tell_outcome(turn, booking)
    if not turn.is_over:
        turn.forget_question()
        turn.stop()
    return True


def tell_outcome(
    turn: Turn, booking: ExperienceBooking, response: str = "experience_created", failed: str = ""
) -> None:
    skill = turn.app.skill(Experiences)
    start_afresh(turn, booking)
    if booking.status == "created":
        outing, total = skill.describe.outing(order_in(booking)), format_reais(booking.total)
        if booking.total_at_ifriend is None or booking.total_at_ifriend == booking.total:
            turn.say(response, number=booking.number, outing=outing, total=total, payment=skill.describe.payment())
        else:
            turn.say("experience_created_at_another_price", number=booking.number, outing=outing, total=total)
            failed = turn.text("experience_staff_another_price", total=format_reais(booking.total_at_ifriend))
            hand_off(turn, "needs_person", "payment", notice="experience_handoff", failed=failed)
    elif booking.status == "failed":
        hand_off(turn, "api_failure", notice="experience_not_created", failed=failed)
    elif (waiting := turn.app.outbox.take(turn.conversation, f"{booking.id}:")) and (note := waiting[-1].custom):
        turn.write(waiting[-1].text)
        fall_silent(turn, note)
    else:
        failed = failed or turn.text("experience_staff_no_answer")
        hand_off(turn, "api_failure", notice="experience_outcome_unknown", failed=failed)
        skill.bookings.move(booking, "unknown", only_from="sending")


def recall(turn: Turn, booking: ExperienceBooking) -> None:
    describe = turn.app.skill(Experiences).describe
    turn.write(describe.quote(order_in(booking)))
    turn.say("experience_payment_later")
    turn.say("experience_stands", number=booking.number)


def hand_off_obstacle(turn: Turn, needs: NeedsPerson) -> None:
    limit = turn.business.section(ExperienceSettings).max_party
    turn.say(f"experience_obstacle_{needs.obstacle}", limit=limit)
    failed = turn.text(f"experience_staff_{needs.obstacle}", limit=limit)
    hand_off(turn, "needs_person", notice="experience_handoff", failed=failed)


def explain(turn: Turn, problems: list[Problem]) -> None:
    for problem in {problem.kind: problem for problem in problems}.values():
        own = f"experience_problem_{problem.kind}"
        turn.say(own if turn.app.say.has(own) else f"problem_{problem.kind}", **problem.values)
