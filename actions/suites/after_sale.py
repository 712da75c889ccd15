"""What a customer asks of a confirmed booking: to cancel it, to move it, or to be waited for."""

from __future__ import annotations

from decimal import Decimal

from actions import team
from actions.answering import AnswersFirst
from actions.core.guard import GuardedAction, hand_off
from actions.core.turn import Turn
from actions.form import says_yes
from actions.suites import state
from balcao.brazil.money import format_reais
from balcao.dialogue.question import Choice, Opening, Question
from balcao.dialogue.slots import OFFER, SUBJECT
from balcao.skills.handoff.summary import one_line
from balcao.skills.suites.changes import TermsChanged, deadline_of, is_in_time, refund_on_cancelling
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import RESERVATION, draft_in
from balcao.skills.suites.stay import stay_of
from balcao.storage.bookings import Reservation
from balcao.understanding.acts import Ask, Cancel, Pick, Start

_LONGEST_QUOTE = 300


def bookings(turn: Turn) -> list[Reservation]:
    """Those that are confirmed and not over, the soonest first."""
    return sorted(turn.app.skill(Suites).reservations.paid(turn.conversation), key=lambda each: each.starts_at)


def choose(turn: Turn, opening: Opening | None = None) -> Reservation | None:
    """The booking to move with that opening, or else to cancel. None if the team has it, or the customer was asked."""
    own, describe = bookings(turn), turn.app.skill(Suites).describe
    if not own or turn.business.booking.changes is None:
        state.hand_off_paid_booking(turn)
        return None
    if len(own) == 1:
        return own[0]
    choices = [
        Choice(label=describe.stay(each), values={"id": each.id}, action=TakeTheBooking.action_name) for each in own
    ]
    text = turn.text("which_to_move" if opening else "which_to_cancel")
    turn.ask(Question(kind="booking", text=text, choices=choices, subject={"move": opening and opening.dict()}))
    turn.stop()
    return None


class TakeTheBooking(GuardedAction):
    action_name = "action_take_the_booking"

    def handle(self, turn: Turn) -> None:
        pick, question = turn.message.first(Pick), turn.question
        assert pick is not None
        assert question is not None, "it only follows a pick from its own list"
        chosen = question.choices[pick.option - 1].values["id"]
        booked = next((each for each in bookings(turn) if each.id == chosen), None)
        turn.forget_question()
        if booked is None:
            turn.say("booking_is_gone")
        elif move := question.subject["move"]:
            turn.start_form(state.FORM, Opening.parse_obj(move | {"values": {"replaces": booked.id}}))
        else:
            offer_to_cancel(turn, booked)


def offer_to_cancel(turn: Turn, booked: Reservation) -> None:
    """What would go back is shown first, and the yes carries that amount."""
    SUBJECT.put(turn.slots, "suites")
    if not is_in_time(booked, turn.business, turn.now):
        hand_off_too_late(turn, booked)
        return
    refund, stay = refund_on_cancelling(booked, turn.business), turn.app.skill(Suites).describe.stay(booked)
    text = turn.text("cancellation_summary", stay=stay, money=_money_of_cancelling(turn, booked))
    turn.offer("call_off", text, reservation=booked.id, refund=str(refund))
    turn.stop()


def hand_off_too_late(turn: Turn, booked: Reservation) -> None:
    if turn.business.booking.changes is None:
        state.hand_off_paid_booking(turn)
    else:
        turn.say("past_the_deadline", ahead=_ahead(turn), stay=turn.app.skill(Suites).describe.stay(booked))
        hand_off(turn, "needs_person", "booking_change", notice="handoff_past_the_deadline")


class CancelBooking(AnswersFirst):
    action_name = "action_cancel_booking"

    def handle(self, turn: Turn) -> None:
        suites, offer = turn.app.skill(Suites), turn.question
        assert offer is not None, "an offer is always stored with its question"
        chosen, refund = offer.subject["reservation"], Decimal(offer.subject["refund"])
        if not says_yes(turn):
            offer_again(turn, offer, "offer_is_old" if turn.was_away else "cancellation_needs_clear_yes")
            return
        try:
            cancelled = suites.changes.cancel(turn.conversation, chosen, refund)
        except TermsChanged:
            offer_again(turn, offer, "cancellation_checked_again")
            return
        turn.forget_question()
        if turn.slots.get(RESERVATION) == chosen:
            state.start_afresh(turn)
        turn.write(suites.describe.cancellation(cancelled))


def offer_again(turn: Turn, offer: Question, why: str) -> None:
    turn.forget_question()
    booked = next((each for each in bookings(turn) if each.id == offer.subject["reservation"]), None)
    turn.say(why if booked else "booking_is_gone")
    if booked:
        offer_to_cancel(turn, booked)


class RunningLate(AnswersFirst):
    action_name = "action_running_late"

    def handle(self, turn: Turn) -> None:
        if not note_late_arrival(turn):
            team.ask(turn, [ask for ask in turn.message.all(Ask) if ask.topic == "late"])


def note_late_arrival(turn: Turn) -> bool:
    """False if the message does not say so, or there is no booking to be late for."""
    suites, current = turn.app.skill(Suites), state.stored_reservation(turn)
    held = [current] if current and current.status == "held" else []
    booked = next(iter([*bookings(turn), *held]), None)
    if booked is None or not (turn.message.has("running_late") or _names_a_later_check_in(turn, booked)):
        return False
    words = " ".join(act.words.text for act in turn.message.acts if isinstance(act, Ask | Start))
    suites.changes.note_late_arrival(booked.id, one_line(words, _LONGEST_QUOTE))
    response = "late_unpaid" if booked.status == "held" else "late_by_period" if booked.period else "late_by_night"
    turn.say(response, leaving=suites.describe.moment(booked.ends_at), stay=suites.describe.stay(booked))
    return True


def _names_a_later_check_in(turn: Turn, booked: Reservation) -> bool:
    """ "Chego às 22h" changes nothing in a stay by the night."""
    start, check_in = turn.message.first(Start), turn.app.skill(Suites).describe.hour(booked.starts_at)
    if start is None or start.mode != "values" or booked.period or start.words.wanted("suite", "day", "period"):
        return False
    return any(at > check_in for each in start.words.wanted("time", "hours") for at in each.options or each.readings)


def tell_it_was_cancelled(turn: Turn) -> bool:
    """To one who has no booking left, because they or the staff cancelled it."""
    suites = turn.app.skill(Suites)
    if bookings(turn) or not (cancelled := suites.changes.last_cancelled(turn.conversation)):
        return False
    turn.say("already_cancelled", stay=suites.describe.stay(cancelled))
    if cancelled.refunds:
        turn.write(suites.describe.refund_standing(cancelled))
    return True


def tell_of_cancelling(turn: Turn) -> bool:
    """Where their refunds stand, what cancelling would give back, or the rule. With no policy, the articles say."""
    suites, policy, own = turn.app.skill(Suites), turn.business.booking.changes, bookings(turn)
    is_cancelling = turn.message.first(Cancel) or (OFFER.of(turn.slots) == "call_off" and turn.message.has("affirm"))
    if policy and own and is_cancelling:
        return True  # the summary or the confirmation that follows says it
    refunded = suites.changes.lately_refunded(turn.conversation)
    for reservation in refunded:
        turn.write(suites.describe.refund_standing(reservation))
    if policy is None or (refunded and not own):
        return bool(refunded)
    for booked in own if turn.form is None else ():
        named = suites.describe.stay(booked)
        if is_in_time(booked, turn.business, turn.now):
            until = suites.describe.moment(deadline_of(booked, policy))
            turn.say("own_policy", stay=named, until=until, money=_money_of_cancelling(turn, booked))
        else:
            turn.say("past_the_deadline", ahead=_ahead(turn), stay=named)
            turn.say("ask_for_the_team")
    stay = stay_of(draft_in(turn.slots), turn.business) if turn.form == state.FORM else None
    if stay and not stay.replaces and turn.now > deadline_of(stay, policy):
        turn.say("rule_changes_too_near", ahead=_ahead(turn))
    elif turn.form or not own:
        back = {100: "rule_refund_all", 0: "rule_refund_none"}.get(policy.refund_percent, "rule_refund_part")
        money = turn.text(back, percent=policy.refund_percent) if turn.business.booking.deposit_percent else ""
        turn.say("rule_changes", ahead=_ahead(turn), money=money)
    return True


def _money_of_cancelling(turn: Turn, booked: Reservation) -> str:
    paid, refund = booked.refundable, refund_on_cancelling(booked, turn.business)
    if not paid:
        return turn.text("cancelling_is_free")
    response = (
        "cancelling_returns_all"
        if refund == paid
        else "cancelling_returns_part"
        if refund
        else "cancelling_returns_none"
    )
    lines = [turn.text(response, paid=format_reais(paid), refund=format_reais(refund))]
    is_for_the_staff = refund and not turn.app.skill(Suites).refunds.are_automatic
    return " ".join([*lines, turn.text("refund_needs_approval")] if is_for_the_staff else lines)


def _ahead(turn: Turn) -> str:
    policy = turn.business.booking.changes
    days, hours = divmod(policy.until_hours if policy else 0, 24)
    if days > 1 and not hours:
        return turn.text("ahead_by", length=turn.text("days", count=days))
    length = turn.app.skill(Suites).describe.length(60 * (24 * days + hours))
    return turn.text("ahead_by", length=length) if days or hours else turn.text("ahead_by_nothing")
