"""The order form: an e-mail typed here, and then the order's number unless the phone is the order's."""

from __future__ import annotations

import re

from actions.articles import answer_from_articles
from actions.core.form import FORMS, Form
from actions.core.guard import offer_person
from actions.core.question import Choice, Question
from actions.core.skill import Outcome
from actions.core.turn import RESUME, Turn
from actions.store import asking
from actions.store.follow_up import answer_follow_up
from actions.store.lookup import CHOICE, EMAIL, FOUND, LOOKUP, NUMBER, look_up, note
from balcao.brazil.text import fold
from balcao.language.message import Message
from balcao.skills.store.order_details import Details
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store

_NEVER_AN_ANSWER = {"request_human", "furious", "cancel", "restart", "emergency", "health_question"}
_SIGNS_OF_THE_DATA = (
    asking.goes_without,
    asking.points_to_an_old_email,
    asking.offers_other_proof,
    asking.asks_about_the_data,
)
_THE_LATEST = re.compile(r"\b(?:mais (?:recente|novo)|ultim[oa])\b")


class OrderForm(Form):
    form = asking.ORDER_FORM
    skill = "store"
    requests = ("track_order",)
    acceptance_slot = FOUND

    def menu(self, turn: Turn) -> list[Choice]:
        return [Choice(label=turn.text("store_menu"), action="action_store_browse"), *super().menu(turn)]

    def claims(self, turn: Turn, message: Message) -> bool:
        if turn.form != self.form:
            return False
        details = Details.read(message.text)
        may_be_misread = message.intent == "request_human" and asking.offers_other_proof(message.text)
        if details.are_the_whole_message or may_be_misread:
            return True
        if message.intent in _NEVER_AN_ANSWER:
            return False
        is_the_number = details.number is not None and turn.slots[EMAIL] and message.intent != "find_product"
        is_about_the_data = is_the_number or any(sign(message.text) for sign in _SIGNS_OF_THE_DATA)
        may_be_a_question = "?" in message.text and not asking.names_the_data(message.text)
        return details.has_email or (is_about_the_data and not may_be_a_question)

    def keeps(self, turn: Turn, message: Message) -> bool:
        return self.claims(turn, message)

    async def begin(self, turn: Turn, message: Message) -> None:
        if message.intent == RESUME.intent:
            return
        turn.slots.update({NUMBER: None, LOOKUP: None})
        if not asking.email_is_fresh(turn):
            turn.slots[EMAIL] = None
        if asking.is_upset(turn):
            turn.say("order_sorry")

    async def read(self, turn: Turn, message: Message, choice: Choice | None) -> Outcome:
        details = Details.read(message.text)
        if turn.question and turn.question.kind == CHOICE and _THE_LATEST.search(fold(message.text)):
            choice = turn.question.choices[-1]
        given: dict[str, object] = {NUMBER: details.number} if details.number else dict(choice.values) if choice else {}
        if len(details.emails) == 1:
            given[EMAIL] = details.emails[0]
        elif details.has_email:
            given[EMAIL] = None
            turn.say("order_several_emails" if details.emails else "order_bad_email")
        if asking.wants_more_than_the_status(turn):
            note(turn, wants_help=True)
        if not given:
            return _without_values(turn, message)
        turn.slots.update(given)
        note(turn, question=None)
        if turn.question and not (turn.slots[EMAIL] or details.has_email):
            turn.say("noted", values=turn.app.say.listing(self.recap(turn)))
        if message.intent != "track_order" and "?" in details.rest and not details.are_the_whole_message:
            await answer_from_articles(turn, details.rest)
        return Outcome(understood=True, changed=True, mistaken=details.has_email and not details.emails)

    async def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        if turn.slots["offer"] == "human" and turn.question and turn.has_asked:
            turn.unsay()  # the offer of a person is the question, and the base is about to write it
            return NUMBER, turn.question
        if not turn.slots[EMAIL]:
            return EMAIL, Question(kind=EMAIL, text=turn.text("order_ask_email"))
        question = await look_up(turn)
        return (NUMBER, question) if question else None

    async def abandon(self, turn: Turn) -> bool:
        is_a_cancellation = self.is_enabled(turn) and turn.message.intent == "cancel"
        is_about_a_booking = turn.form is None and any(
            form.awaits_payment(turn) and not form.is_spared(turn) for form in FORMS.values()
        )
        if is_a_cancellation and not is_about_a_booking and asking.wants_it_changed(turn):
            offer_person(turn, turn.text("order_offer_change"), "needs_person")
            turn.stop()
            return False
        turn.slots.update(dict.fromkeys((EMAIL, NUMBER, LOOKUP, FOUND)))
        return turn.form == self.form

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Store).recap(turn.slots)

    def offer_help_to_pay(self, turn: Turn) -> bool:
        if is_about_the_order := asking.was_just_told(turn):
            offer_person(turn, turn.text("order_offer_payment"), "needs_person", "payment")
        return is_about_the_order

    async def follow_up(self, turn: Turn) -> bool:
        """ "Quero esse" sounds like a stray yes."""
        return turn.message.intent == "affirm" and await answer_follow_up(turn, Request(turn.message.text))


def _without_values(turn: Turn, message: Message) -> Outcome:
    if turn.question is None:
        return Outcome()
    if asking.goes_without(message.text) and turn.question.kind != CHOICE:
        offer_person(turn, turn.text("order_offer_without_data"), "needs_person")
        return Outcome(understood=True)
    if asking.offers_other_proof(message.text):
        turn.say("order_only_these")
        return Outcome(understood=True, mistaken=True)
    if asking.points_to_an_old_email(message.text) and turn.question.kind == EMAIL:
        turn.say("order_type_the_email")
        return Outcome(understood=True, mistaken=True)
    if asking.asks_about_the_data(message.text):
        turn.say("order_why")
        return Outcome(understood=True)
    return Outcome()
