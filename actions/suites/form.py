"""The suite form: suite, day, time and period, or check-in and check-out; the guests; and then the summary."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from decimal import Decimal
from typing import Any

from actions.core.guard import hand_off
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.form import Form
from actions.suites import after_sale, answers, moving, prices, questions, state, terms
from actions.suites.opening import prepare
from balcao.dialogue.question import RESUME, Choice, Opening, Question
from balcao.dialogue.slots import SUBJECT
from balcao.language.statement import Statement
from balcao.services.retry import with_retries
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import OF_THE_STAY, Draft, Problem
from balcao.skills.suites.reading import put_values, read_answer
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import ACCEPTANCE, RESERVATION, SLOT_OF, draft_in, slots_of
from balcao.skills.suites.stay import departs_from, priced, stay_of
from balcao.storage.bookings import Reservation
from balcao.understanding.acts import Accept, Ask, Set, Start


class SuiteForm(Form):
    form = state.FORM
    skill = "suites"
    acceptance_slot = ACCEPTANCE
    books = answers_last = True

    def menu(self, turn: Turn) -> list[Choice]:
        return [*super().menu(turn), Choice(label=turn.text("menu_prices"), action="action_answer_price")]

    def begin(self, turn: Turn, opening: Opening) -> None:
        prepare(turn, opening)

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        before, draft = draft_in(turn.slots), draft_in(turn.slots)
        put_values(draft, chosen or _agreed_to(turn))
        reading = read_answer(draft, statement, turn.question, turn.business, turn.written_at.date())
        before.extra_in_mind = draft.extra_in_mind = None
        wanted = draft.minutes(turn.business)
        problems = reading.problems + check(draft, turn.business, turn.now)
        turn.slots.update(slots_of(draft))
        if draft.missing(turn.business) and not problems:
            _acknowledge(turn, before, draft)
            prices.tell_of_a_new_day(turn, before, draft)
        if wanted and not draft.extra_hours and (draft.minutes(turn.business) or 0) > wanted:
            turn.say("longer_is_cheaper", length=turn.app.skill(Suites).describe.length(wanted), period=draft.period)
        _remark(turn, statement, before, draft, problems)
        return Outcome(draft != before, any(problem.is_mistake for problem in problems))

    def answer(self, turn: Turn, ask: Ask) -> bool:
        return answers.answer(turn, ask)

    def name_in_hand(self, turn: Turn) -> str | None:
        return draft_in(turn.slots).suite if SUBJECT.of(turn.slots) == self.skill else None

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        draft = draft_in(turn.slots)
        _explain(turn, draft, check(draft, turn.business, turn.now))
        turn.slots.update(slots_of(draft))
        if state.is_stopped_by_the_bank(turn):
            return None
        current = state.stored_reservation(turn)
        is_accepted = current is not None and current.status in ("held", "confirmed", "review")
        if current and is_accepted and departs_from(draft, current, turn.business):
            if not state.withdraw(turn, current):
                state.leave_the_form(turn)
                return None
            current, is_accepted = None, False
        if turn.is_over or (draft.replaces and not is_accepted and moving.is_stopped(turn, draft)):
            return None
        if moving.changes_nothing(turn, draft):
            moving.introduce(turn, draft)
            return ACCEPTANCE, questions.ask_what_to_change(turn, draft)
        field = draft.missing(turn.business)
        if field == "suite" and "day" in draft.doubts and turn.business.rates and draft.is_nightly(turn.business):
            field = "day"  # or the list would show another day's prices
        if wants_change and (field not in OF_THE_STAY or priced(draft, turn.business) or _was_refused(turn)):
            return ACCEPTANCE, questions.ask_what_to_change(turn, draft)
        if not is_accepted and (instead := questions.instead_of(turn, draft)):
            return ACCEPTANCE, instead
        if field:
            question = questions.ask_for(turn, draft, field)
            return SLOT_OF[field] if question.kind == field else ACCEPTANCE, question
        if current and is_accepted:
            turn.slots[ACCEPTANCE] = questions.acceptance_of(current)
            return None
        stay = stay_of(draft, turn.business)
        assert stay is not None, "a checked draft that lacks nothing and is not refused is a stay"
        if not _knows_what_is_sold(turn):
            hand_off(turn, "needs_person", notice="handoff_needs_person", failed=turn.text("staff_sales_paused"))
            return None
        reservations = turn.app.skill(Suites).reservations
        if not (
            turn.business.booking.deposit_percent or draft.replaces or reservations.may_book_unpaid(turn.conversation)
        ):
            state.tell_the_limit(turn)
            return None
        quote = reservations.quote(turn.conversation, stay, current and current.id)
        turn.slots[RESERVATION] = quote and quote.id
        if quote is None:
            return ACCEPTANCE, questions.offer_alternatives(turn, draft, stay)
        if not draft.replaces and reservations.paid(turn.conversation):
            turn.say("one_more_booking")
        terms.tell_what_is_apart(turn, stay)
        return ACCEPTANCE, questions.summary(turn, quote)

    def abandon(self, turn: Turn) -> bool:
        current = state.stored_reservation(turn)
        is_paid = current is not None and current.is_sold
        is_left_over = not turn.form and (current is None or current.status != "held") and after_sale.bookings(turn)
        had_draft = draft_in(turn.slots) != Draft() and not (is_paid or is_left_over)
        is_about_a_paid_booking = turn.message.intent == "cancel" and (is_paid or is_left_over)
        is_pending, being_moved = False, moving.booking_of(turn, draft_in(turn.slots))
        if current and current.status == "held":
            is_pending = not state.withdraw(turn, current)
        elif is_about_a_paid_booking and (booked := after_sale.choose(turn)):
            after_sale.offer_to_cancel(turn, booked)
        elif _cancels_it_again(turn, had_draft) and after_sale.tell_it_was_cancelled(turn):
            turn.stop()
        if not turn.is_over:
            state.start_afresh(turn)
            if is_pending and turn.message.intent != "restart":  # or the customer would read that it is cancelled
                turn.forget_question()
                turn.stop()
            elif being_moved and turn.message.intent != "restart":
                moving.say_it_was_dropped(turn, being_moved)
        return had_draft

    def has_something_to_lose(self, turn: Turn) -> bool:
        return turn.form == self.form or self.awaits_payment(turn)

    def offer_the_usual(self, turn: Turn) -> bool:
        """If there is no stay to come, and the suite is still on sale."""
        app, conversation = turn.app, turn.conversation
        suite = turn.business.suite(app.memory.recall(conversation).value("suite"))
        if not (suite and app.memory.has_just_come_back(conversation)) or app.skill(Suites).reservations.paid(
            conversation
        ):
            return False
        usual = Opening(values={"suite": suite.name}).dict()
        turn.offer(
            "form", turn.text("memory_offer_usual", suite=suite.name), form=self.form, opening=usual, is_remembered=True
        )
        return True

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Suites).describe.draft(draft_in(turn.slots))

    def awaits_payment(self, turn: Turn) -> bool:
        reservation = state.stored_reservation(turn)
        return reservation is not None and reservation.status == "held"

    def action_for_a_receipt(self, turn: Turn) -> str | None:
        reservation = state.stored_reservation(turn)
        charge = reservation.charge if reservation else None
        return "action_check_payment" if charge and turn.now - charge.expires_at < timedelta(days=1) else None

    def follow_up(self, turn: Turn) -> bool:
        if state.is_stopped_by_the_bank(turn):
            return True
        if turn.question and turn.question.kind == "call_off" and turn.message.intent == "affirm":
            after_sale.offer_again(turn, turn.question, "cancellation_needs_clear_yes")  # a question came in between
            return True
        current = state.stored_reservation(turn)
        if current is None or current.ends_at < turn.now:
            return False
        if current.status == "held" and turn.message.intent == "affirm":
            turn.say("waiting_for_pix")
        elif current.status == "held":
            turn.then("action_resend_pix")
        elif current.status == "expired":
            state.tell_expired(turn, current)
            turn.offer("form", turn.text("offer_redo"), form=self.form, opening=RESUME.dict())
        elif _answers_the_banks_return(turn, current) and turn.message.intent == "affirm":
            turn.start_form(self.form, RESUME)
        elif _answers_the_banks_return(turn, current):
            turn.offer(
                "form", turn.app.skill(Suites).bank_return.question(current), form=self.form, opening=RESUME.dict()
            )
        elif current.status == "confirmed" and turn.message.intent == "affirm":
            turn.say("all_set", stay=turn.app.skill(Suites).describe.stay(current))
        else:
            return False
        return True


def _answers_the_banks_return(turn: Turn, current: Reservation) -> bool:
    """That question is not in the tracker, whose last word is still the handoff."""
    if not state.never_got_its_pix(turn, current):
        return False
    is_first = any("handoff" in (said["data"].get("custom") or ()) for said in turn.history("bot", last=1))
    return is_first and turn.app.skill(Suites).bank_return.was_announced(current)


def _cancels_it_again(turn: Turn, had_draft: bool) -> bool:
    is_in_hand = SUBJECT.of(turn.slots) == "suites" and not (turn.form or had_draft or turn.is_over)
    return is_in_hand and turn.message.intent == "cancel"


def _agreed_to(turn: Turn) -> Mapping[str, Any]:
    """A yes to a list of one picks it, unless it brings another stay."""
    choices, fields = turn.question.choices if turn.question else [], {act.field for act in turn.message.all(Set)}
    agrees = turn.message.has("affirm") and fields.isdisjoint(OF_THE_STAY) if fields else turn.message.first(Accept)
    return choices[0].values if len(choices) == 1 and agrees else {}


def _was_refused(turn: Turn) -> bool:
    return turn.question is not None and turn.question.kind == "alternative"


def _knows_what_is_sold(turn: Turn) -> bool:
    recovery = turn.app.skill(Suites).recovery
    if not recovery.is_unfinished():
        return True
    turn.wait_for(with_retries(recovery.run_once))
    return not recovery.is_unfinished()


def _acknowledge(turn: Turn, before: Draft, draft: Draft) -> None:
    describe = turn.app.skill(Suites).describe
    known = describe.draft(before)
    if news := [value for value in describe.draft(draft) if value not in known]:
        turn.say("noted", values=turn.app.say.listing(news))


def _remark(turn: Turn, statement: Statement, before: Draft, draft: Draft, problems: list[Problem]) -> None:
    _explain(turn, draft, problems)
    is_an_addition = (draft.rooms, draft.extras, draft.guests) != (before.rooms, before.extras, before.guests)
    wants_another = turn.question and any(act.mode == "another" for act in turn.message.all(Start))
    if wants_another and not is_an_addition and all(problem.kind != "suite_mixed" for problem in problems):
        turn.say("one_at_a_time")
    stay = stay_of(draft, turn.business)
    is_a_pick = turn.question is not None and turn.question.picked(statement) is not None
    names_another = any(stay is None or Decimal(price.value) != stay.total for price in statement.wanted("price"))
    if (names_another and not is_a_pick) or (turn.message.has("negotiate") and turn.message.first(Start)):
        turn.say("price_is_the_list_price")
    if turn.message.has("pay_otherwise") and turn.message.first(Start) and turn.business.booking.deposit_percent:
        turn.say("pix_only")


def _explain(turn: Turn, draft: Draft, problems: list[Problem]) -> None:
    business, listing = turn.business, turn.app.say.listing
    for kind in dict.fromkeys(problem.kind for problem in problems):
        if kind == "time_past" and draft.doubts.get("time") and draft.missing(business) != "time":
            continue  # the likely one is offered when its turn comes
        turn.say(
            f"problem_{kind}",
            suite=draft.suite,
            branch=draft.branch,
            arrival=draft.day and turn.app.skill(Suites).describe.day(draft.day),
            periods=listing(business.period_names(business.suite(draft.suite)), "or"),
            days=business.booking.days_ahead,
            nights=business.booking.max_nights,
        )
        if kind == "not_nightly" and (names := [suite.name for suite in business.suites if suite.nightly]):
            turn.say("nightly_suites", names=listing(names))
