"""The suite form: suite, day, time and period, or check-in and check-out, then the summary."""

from __future__ import annotations

from datetime import timedelta
from decimal import Decimal
from typing import cast

from actions.core.form import Form
from actions.core.guard import hand_off
from actions.core.question import Choice, Question
from actions.core.skill import Outcome
from actions.core.turn import RESUME, Turn
from actions.suites import cancelling, opening, questions, state
from balcao.language.assent import assent
from balcao.language.message import Message
from balcao.services.retry import with_retries
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import FIELDS, Draft, Field, Problem
from balcao.skills.suites.reading import read_into
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import ACCEPTANCE, RESERVATION, SLOT_OF, draft_in, slots_of
from balcao.skills.suites.stay import departs_from, stay_of


class SuiteForm(Form):
    form = state.FORM
    skill = "suites"
    requests = ("book_suite", "book_another", "change_booking")
    acceptance_slot = ACCEPTANCE

    def menu(self, turn: Turn) -> list[Choice]:
        return [*super().menu(turn), Choice(label=turn.text("menu_prices"), action="action_answer_price")]

    def claims(self, turn: Turn, message: Message) -> bool:
        if message.intent == "ask_price":
            return bool(message.wanted("day", "time"))
        if message.intent == "goodbye":  # "até domingo"
            return (
                turn.form == self.form
                and draft_in(turn.slots).missing(turn.business) == "checkout"
                and bool(message.wanted("checkout"))
            )
        if message.intent == "cancel":  # "cancela essa e faz a stilo" is a change
            return any(turn.slots.get("suite") not in entity.readings for entity in message.wanted("suite")) and bool(
                turn.slots.get("suite")
            )
        kinds = {entity.entity for entity in message.entities} - {"number", "field", "price"}
        return message.intent == "inform" and bool(kinds)

    async def begin(self, turn: Turn, message: Message) -> None:
        await opening.prepare(turn, message)

    async def read(self, turn: Turn, message: Message, choice: Choice | None) -> Outcome:
        before, draft = draft_in(turn.slots), draft_in(turn.slots)
        kind = turn.question.kind if turn.question else None
        for field, value in choice.values.items() if choice else ():
            draft.put(cast(Field, field), value)
        asked = cast(Field, kind) if kind in FIELDS and not choice else None
        reading = read_into(draft, message, asked, turn.business, turn.written_at.date())
        if not (reading.understood or choice) and (message.intent in ("change_booking", "deny") or kind == "change"):
            for entity in message.wanted("field"):
                reading.put(entity.value, [])
        problems = reading.problems + check(draft, turn.business, turn.now)
        turn.slots.update(slots_of(draft))
        if draft.missing(turn.business) and not problems:
            _acknowledge(turn, before, draft)
        _remark(turn, message, draft, problems)
        understood = reading.understood or bool(choice or message.wanted("price", "quantity"))
        return Outcome(understood, draft != before, any(problem.is_mistake for problem in problems))

    async def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        draft = draft_in(turn.slots)
        _explain(turn, draft, check(draft, turn.business, turn.now))
        turn.slots.update(slots_of(draft))
        if await state.is_stopped_by_the_bank(turn):
            return None
        current = state.stored_reservation(turn)
        is_accepted = current is not None and current.status in ("held", "confirmed", "review")
        if current and is_accepted and departs_from(draft, current, turn.business):
            if not await state.withdraw(turn, current):
                state.leave_the_form(turn)
                return None
            current, is_accepted = None, False
        if turn.is_over:
            return None
        if field := draft.missing(turn.business):
            return SLOT_OF[field], questions.ask_for(turn, draft, field)
        if wants_change:
            return ACCEPTANCE, questions.ask_what_to_change(turn, draft)
        if current and is_accepted:
            turn.slots[ACCEPTANCE] = questions.acceptance_of(current)
            return None
        stay = stay_of(draft, turn.business)
        assert stay is not None, "a checked draft with nothing missing is a stay"
        if not await _knows_what_is_sold(turn):
            hand_off(turn, "needs_person", notice="handoff_needs_person", failed=turn.text("staff_sales_paused"))
            return None
        quote = turn.app.skill(Suites).reservations.quote(turn.conversation, stay, current and current.id)
        turn.slots[RESERVATION] = quote and quote.id
        if quote is None:
            return ACCEPTANCE, questions.offer_alternatives(turn, draft, stay)
        return ACCEPTANCE, questions.summary(turn, quote)

    async def abandon(self, turn: Turn) -> bool:
        current = state.stored_reservation(turn)
        is_paid = current is not None and current.has_money
        had_draft = draft_in(turn.slots) != Draft() and not is_paid
        is_about_a_paid_booking = turn.message.intent == "cancel" and (
            is_paid or (not (had_draft or turn.form) and turn.app.skill(Suites).reservations.paid(turn.conversation))
        )
        is_pending = False
        if current and current.status == "held":
            is_pending = not await state.withdraw(turn, current)
        elif is_about_a_paid_booking:
            state.hand_off_paid_booking(turn)
        if not turn.is_over:
            state.start_afresh(turn)
            if is_pending and turn.message.intent != "restart":  # or the customer would read that it is cancelled
                turn.forget_question()
                turn.stop()
        return had_draft

    def is_spared(self, turn: Turn) -> bool:
        has_something_to_lose = turn.form == self.form or (turn.form is None and self.awaits_payment(turn))
        return has_something_to_lose and cancelling.is_about_something_else(turn)

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Suites).describe.draft(draft_in(turn.slots))

    def awaits_payment(self, turn: Turn) -> bool:
        reservation = state.stored_reservation(turn)
        return reservation is not None and reservation.status == "held"

    def action_for_a_receipt(self, turn: Turn) -> str | None:
        reservation = state.stored_reservation(turn)
        charge = reservation.charge if reservation else None
        return "action_check_payment" if charge and turn.now - charge.expires_at < timedelta(days=1) else None

    async def follow_up(self, turn: Turn) -> bool:
        if await state.is_stopped_by_the_bank(turn):
            return True
        current = state.stored_reservation(turn)
        if current is None or current.ends_at < turn.now:
            return False
        if current.status == "held" and turn.message.intent == "affirm" and assent(turn.message) != "firm":
            turn.say("waiting_for_pix")
        elif current.status == "held":
            turn.then("action_resend_pix")
        elif current.status == "expired":
            state.tell_expired(turn, current)
            turn.offer("form", turn.text("offer_redo"), form=self.form, message=RESUME.as_json())
        elif current.status == "confirmed" and turn.message.intent == "affirm":
            turn.say("all_set", stay=turn.app.skill(Suites).describe.stay(current))
        else:
            return False
        return True


async def _knows_what_is_sold(turn: Turn) -> bool:
    recovery = turn.app.skill(Suites).recovery
    if not recovery.is_unfinished():
        return True
    await with_retries(recovery.run_once)
    return not recovery.is_unfinished()


def _acknowledge(turn: Turn, before: Draft, draft: Draft) -> None:
    describe = turn.app.skill(Suites).describe
    known = describe.draft(before)
    if news := [value for value in describe.draft(draft) if value not in known]:
        turn.say("noted", values=turn.app.say.listing(news))


def _remark(turn: Turn, message: Message, draft: Draft, problems: list[Problem]) -> None:
    _explain(turn, draft, problems)
    if message.wanted("quantity") or (message.intent == "book_another" and turn.question):
        turn.say("one_at_a_time")
    stay = stay_of(draft, turn.business)
    if any(stay is None or Decimal(price.value) != stay.total for price in message.wanted("price")):
        turn.say("price_is_the_list_price")


def _explain(turn: Turn, draft: Draft, problems: list[Problem]) -> None:
    business, listing = turn.business, turn.app.say.listing
    for kind in dict.fromkeys(problem.kind for problem in problems):
        turn.say(
            f"problem_{kind}",
            suite=draft.suite,
            arrival=draft.day and turn.app.skill(Suites).describe.day(draft.day),
            periods=listing(business.periods(business.suite(draft.suite)), "or"),
            days=business.booking.days_ahead,
            nights=business.booking.max_nights,
        )
        if kind == "not_nightly" and (names := [suite.name for suite in business.suites if suite.nightly]):
            turn.say("nightly_suites", names=listing(names))
