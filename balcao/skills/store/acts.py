"""The store's part in reading a message. Only its catalogue knows a product, so each is looked for as a question."""

from __future__ import annotations

import re

from balcao.language.cues import has_cue
from balcao.language.statement import Statement
from balcao.skills.store.order_details import Details, number_given
from balcao.skills.store.request import Request
from balcao.skills.store.slots import EMAIL, FORM, SHELF, just_told
from balcao.understanding.acts import FALLBACK, Act, Ask, Set, Social, Withhold
from balcao.understanding.candidates import marks
from balcao.understanding.context import Context
from balcao.understanding.intents import QUESTIONS
from balcao.understanding.skill import Clause, SkillReader, Values

_MAY_FOLLOW_UP = QUESTIONS | {FALLBACK, "inform", "affirm", "ask_menu", "remark", "change_booking", "book_suite"}
_LEANS_TO_THE_ORDER = 0.15
_IN_AN_ORDER = {"delivery", "order", "amount"}


class Reader(SkillReader):
    skill, form = "store", FORM
    requests = ("track_order",)
    intents = ("find_product", "ask_offers")
    nouns = r"pedidos?|encomendas?|compras?|pacote|mercadoria|produtos?|loja|entrega"
    hears_grievances = True

    def values(self, statement: Statement, context: Context) -> Values:
        details, is_open = Details.read(statement.text), context.form == self.form
        acts: list[Act] = []
        if details.has_email:
            acts.append(Set(field="email", value=details.emails[0] if len(details.emails) == 1 else None))
        if number := number_given(details, statement, context.question if is_open else None):
            acts.append(Set(field="order", value=str(number)))
        elif is_open and not acts and details.offers_other_proof:
            return Values([Withhold(excuse="has_other_proof")], True, True, True)
        is_certain = details.has_email or bool(details.number and is_open and EMAIL.of(context.slots))
        return Values(acts, bool(acts), is_certain, details.are_the_whole_message)

    def read(self, clause: Clause, context: Context) -> Act | None:
        intent, words, is_in_hand = clause.intent, clause.words, context.subject == self.skill
        told = just_told(context.slots, context.written_at, context.business.away) if is_in_hand else None
        if not context.form and (intent in (FALLBACK, "inform", "track_order") or intent in QUESTIONS):
            details = Details.read(words.text)
            leans = clause.detail in _IN_AN_ORDER or clause.guess.chance("track_order") >= _LEANS_TO_THE_ORDER
            is_all = details.are_the_whole_message or marks(words.text, "another")
            has_both = details.has_email and details.number
            if context.follows_a_report and details.are_the_whole_message and not clause.has_a_question_mark:
                return Social(intent="remark")  # the number of the order that the team was told about
            if (details.has_email or details.number) and intent != "find_product":
                if self.names(words) or ((told or has_both) and is_all and not self._shelf(context)):
                    return self.start(clause)
            elif told and self.names(words) and marks(words.text, "another"):
                return self.start(clause)
            elif told and told.id and leans and not marks(words.text, "another") and not SHELF.of(context.slots):
                return Ask(intent="ask_question", topic="order", about=self.skill)
        if told and not context.form and intent in ("resend_pix", "payment_done") and not SHELF.of(context.slots):
            return Ask(intent="ask_question", topic="pix", about=self.skill)
        asks_how_to_pay = intent == "payment_done" and clause.has_a_question_mark and not has_cue(words.text, "paid")
        if asks_how_to_pay and not context.form and self._shelf(context) and re.search(r"\bpag[oa]", words.text):
            return Ask(intent="ask_question", topic="pix", about=self.skill)
        if intent in _MAY_FOLLOW_UP and self._shelf(context) and Request(words.text).points_back(words):
            return Ask(intent="find_product", topic="product", about=self.skill)
        return None

    def _shelf(self, context: Context) -> bool:
        """Whether products were shown a moment ago, and the bot has not moved on to something else."""
        shelf = SHELF.of(context.slots)
        if shelf is None or context.written_at - shelf.shown_at > context.business.away:
            return False
        if context.form:
            return shelf.message_id == context.previous_message and not context.is_at_summary
        return context.subject == self.skill and context.question is None
