"""The order form: an e-mail typed here, and then the order's number unless the phone is the order's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from actions.core.guard import offer_person
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.form import Form
from actions.store.lookup import CHOICE, look_up, note, tell_again, tell_how_to_pay
from actions.store.products import answer_from_store
from balcao.dialogue.question import Choice, Opening, Question
from balcao.dialogue.slots import SUBJECT
from balcao.language.statement import Statement
from balcao.skills.store.order_details import Details, number_given
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import BUY, CART, EMAIL, FORM, FOUND, LOOKUP, NUMBER, just_told
from balcao.understanding.acts import Ask, CallPerson, Cancel, Start, Withhold


class OrderForm(Form):
    form = FORM
    skill = "store"
    acceptance_slot = FOUND.name

    def is_opened_by(self, start: Start) -> bool:
        return start.skill == self.skill and start.intent != BUY

    def menu(self, turn: Turn) -> list[Choice]:
        return [Choice(label=turn.text("store_menu"), action="action_store_browse"), *super().menu(turn)]

    def begin(self, turn: Turn, opening: Opening) -> None:
        if opening.mode == "resume":
            return
        NUMBER.put(turn.slots, None)
        LOOKUP.put(turn.slots, None)
        if not just_told(turn.slots, turn.now, turn.business.away):
            EMAIL.put(turn.slots, None)
        if opening.is_explicit:
            note(turn, wants_to_pay=True)
        if turn.message.is_upset:
            turn.say("order_sorry")

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        details = Details.read(statement.text)
        if turn.message.is_upset or statement.objects:
            note(turn, wants_help=True)
        if number := number_given(details, statement, turn.question):
            NUMBER.put(turn.slots, number)
        elif not details.has_email:
            return _without_values(turn)
        if details.has_email:
            EMAIL.put(turn.slots, details.emails[0] if len(details.emails) == 1 else None)
            if len(details.emails) != 1:
                turn.say("order_several_emails" if details.emails else "order_bad_email")
        elif turn.question and not EMAIL.of(turn.slots):
            turn.say("noted", values=turn.app.say.listing(self.recap(turn)))
        note(turn, question=None)
        return Outcome(changed=True, mistaken=details.has_email and not details.emails)

    def answer(self, turn: Turn, ask: Ask) -> bool:
        if ask.topic == "why" and turn.form == self.form:
            turn.say("order_why")
        elif ask.topic == "order":
            return tell_again(turn)
        elif ask.topic == "pix" and ask.about == self.skill:
            tell_how_to_pay(turn, says_it_is_paid=ask.detail == "balance")
        elif ask.topic != "cart" and ask.about in (None, self.skill) and answer_from_store(turn, ask):
            SUBJECT.put(turn.slots, SUBJECT.of(turn.slots) if turn.form else self.skill)
        else:
            return False
        return True

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        if not EMAIL.of(turn.slots):
            return EMAIL.name, Question(kind=EMAIL.name, text=turn.text("order_ask_email"))
        question = look_up(turn)
        return (NUMBER.name, question) if question else None

    def abandon(self, turn: Turn) -> bool:
        """ "Cancela" must not seem to have cancelled a purchase."""
        cancel, was_told = turn.message.first(Cancel), just_told(turn.slots, turn.now, turn.business.away)
        cart = CART.of(turn.slots)
        if cart and cart.items and not (was_told or turn.form == self.form):
            return False  # it is the cart's to cancel
        if (
            cancel
            and cancel.is_explicit
            and cancel.what == self.skill
            and (cancel.is_named or (was_told and not turn.form))
        ):
            offer_person(turn, turn.text("order_offer_change"), "needs_person")
            turn.stop()
            return False
        turn.slots.update(dict.fromkeys(slot.name for slot in (EMAIL, NUMBER, LOOKUP, FOUND)))
        return turn.form == self.form

    def ask_what_a_report_lacks(self, turn: Turn, report: CallPerson) -> bool:
        if report.intent != "order_problem":
            return False
        has_the_order = "order" in report.details or just_told(turn.slots, turn.now, turn.business.away)
        lacks = [name for name, has in (("order", has_the_order), ("reason", "reason" in report.details)) if not has]
        if lacks:
            turn.say(f"order_report_needs_{'_and_'.join(lacks)}")
        return True

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Store).recap(turn.slots)


def _without_values(turn: Turn) -> Outcome:
    withheld = turn.message.first(Withhold)
    if withheld is None or turn.question is None:
        return Outcome()
    if withheld.excuse == "lacks_it" and turn.question.kind != CHOICE:
        offer_person(turn, turn.text("order_offer_without_data"), "needs_person")
        return Outcome()
    is_of_the_email = withheld.excuse == "gave_it_before" and turn.question.kind == EMAIL.name
    turn.say("order_type_the_email" if is_of_the_email else "order_only_these")
    return Outcome(mistaken=True)
