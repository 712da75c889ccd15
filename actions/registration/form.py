"""The registration form: everything missing is asked at once, in any order, and then the summary."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from actions.articles import answer_from_articles, consult, price_just_heard, priced_answer_to
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.form import Form
from actions.registration import questions, values
from balcao.dialogue.question import RESUME, Opening, Question
from balcao.language.statement import Statement
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.description import segment_told
from balcao.skills.registration.draft import ACCEPTANCE, Draft
from balcao.skills.registration.reading import read
from balcao.skills.registration.reading.interest import sells_alone
from balcao.skills.registration.skill import Registrations
from balcao.understanding.acts import Ask, Cancel

FORM = "registration_form"
_MESSAGES_IN_MIND = 6


class RegistrationForm(Form):
    form = FORM
    skill = "registration"
    acceptance_slot = ACCEPTANCE

    def begin(self, turn: Turn, opening: Opening) -> None:
        draft, settings = Draft.in_slots(turn.slots), turn.business.section(RegistrationSettings)
        reading = read(opening.statement.text, draft, settings)
        document = reading.values.get("document", draft.document)
        if draft.sent_as and (opening.mode == "another" or document != draft.document):
            draft = Draft()
        elif draft.sent_as:
            turn.say("registration_known")
        elif not draft.has_data:
            if reading.names_an_offer:
                turn.say("registration_interest")
            draft.segment = segment_told(turn.history("user", last=_MESSAGES_IN_MIND), settings) or draft.segment
        draft.phone = draft.phone or turn.phone
        turn.slots.update(draft.slots())

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        outcome = values.apply(turn, statement)
        draft = Draft.in_slots(turn.slots)
        if draft.sent_as is None and not turn.is_a_dry_run:
            turn.app.skill(Registrations).leads.keep(turn.conversation, questions.as_customer(turn, draft))
        return outcome

    def answer(self, turn: Turn, ask: Ask) -> bool:
        """The form never quotes a price."""
        if turn.form is None and ask.topic == "price" and ask.about == self.skill:
            if (found := consult(turn, ask.words.text)) and found.answer.rows:
                found.tell(turn)
            turn.say("registration_total")
            return True
        if turn.form != self.form or ask.topic not in ("why", "price") or ask.about not in (None, self.skill):
            return False
        if ask.topic == "price":
            answer_from_articles(turn, ask.words.text)
        turn.say("registration_why" if ask.topic == "why" else "registration_no_quote")
        return True

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        return questions.next_question(turn, wants_change)

    def abandon(self, turn: Turn) -> bool:
        """What was already sent is the staff's to undo."""
        draft = Draft.in_slots(turn.slots)
        turn.slots.update(Draft().slots(), **{ACCEPTANCE: None})
        if any(cancel.what == self.skill for cancel in turn.message.all(Cancel)):  # and not only put off
            turn.app.skill(Registrations).leads.drop(turn.conversation)
        return draft.has_data and draft.sent_as is None

    def recap(self, turn: Turn) -> list[str]:
        draft = Draft.in_slots(turn.slots)
        return turn.app.skill(Registrations).describe.values(draft) if questions.has_more_to_ask(turn, draft) else []

    def follow_up(self, turn: Turn) -> bool:
        draft = Draft.in_slots(turn.slots)
        if draft.has_data and draft.sent_as is None and turn.message.intent == "greet":
            text = turn.text("offer_resume", form=turn.text(f"name_{FORM}"))
            turn.offer("form", text, form=FORM, opening=RESUME.dict())
        elif turn.message.has("affirm") and sells_alone(turn.business) and priced_answer_to(turn, turn.message_id(-2)):
            _offer_to_take_the_order(turn)
        else:
            return False
        return True

    def after_answers(self, turn: Turn) -> None:
        """Where only the team sells, a price is a lead. It is offered once, and after that a yes brings it back."""
        draft = Draft.in_slots(turn.slots)
        asks = [ask for ask in turn.message.all(Ask) if ask.about == self.skill or ask.topic == "price"]
        is_interested = sells_alone(turn.business) and (asks or price_just_heard(turn))
        if is_interested and not (draft.was_offered or draft.sent_as):
            _offer_to_take_the_order(turn)


def _offer_to_take_the_order(turn: Turn) -> None:
    turn.slots.update(Draft.in_slots(turn.slots).copy(update={"was_offered": True}).slots())
    total = next((ask for ask in turn.message.all(Ask) if ask.about == RegistrationForm.skill), None)
    words = total and (total.setting or total.words)
    if words and turn.message.has("introduce"):
        words = Statement(turn.messages[-1]["text"])
    opening = Opening(words=words.as_json()) if words else Opening()
    turn.offer("form", turn.text("registration_offer"), form=FORM, opening=opening.dict())
