"""The store's part in reading a message. A product is looked for as a question, unless the customer is buying it."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import looks_like_a_question
from balcao.language.statement import Statement
from balcao.skills.store.budget import BUDGET
from balcao.skills.store.cart_acts import CartReading
from balcao.skills.store.clauses import GIFT
from balcao.skills.store.lexicon import Lexicon, lexicon_in
from balcao.skills.store.moves import fitted_moves
from balcao.skills.store.order_details import Details, number_given
from balcao.skills.store.pieces import pieces_of
from balcao.skills.store.reports import facts_in_a_report
from balcao.skills.store.request import Request
from balcao.skills.store.slots import CART, CART_FORM, EMAIL, FORM, SHELF, just_told
from balcao.skills.store.tokens import tokens_of
from balcao.understanding.acts import FALLBACK, Act, Ask, CallPerson, Decline, Set, Social, Start, Unknown, Withhold
from balcao.understanding.candidates import marks
from balcao.understanding.context import Context
from balcao.understanding.intents import QUESTIONS
from balcao.understanding.skill import Clause, SkillReader, Values

_MAY_FOLLOW_UP = QUESTIONS | {FALLBACK, "inform", "affirm", "ask_menu", "remark", "change_booking", "book_suite"}
_LEANS_TO_THE_ORDER = 0.15
_LONGEST_REASON = 4  # words
_OF_PAYING = ("resend_pix", "payment_done")
_PAYING = re.compile(r"\b(?:pagar|boleto)\b")
_DECLINES = re.compile(r"\W*(?:(?:nao|n)(?: precisa\b|[,.!])|precisa nao|deixa\b)")  # and then says what they will do
_IN_AN_ORDER = {"delivery", "order", "amount"}


class Reader(SkillReader):
    skill, form = "store", FORM
    requests = ("track_order",)
    intents = ("find_product", "ask_offers")
    nouns = r"pedidos?|encomendas?|compras?|pacote|mercadoria|produtos?|loja|entrega"
    hears_grievances = True

    def __init__(self, data: Path) -> None:
        self._data = data
        fitted_moves()

    def reread(self, acts: list[Act], whole: Clause, context: Context) -> tuple[list[Act], Statement] | None:
        lexicon = lexicon_in(self._data)
        if bought := CartReading(acts, whole, context, lexicon).result():
            return bought
        if not context.form and any(act.intent == "order_problem" for act in acts):
            facts = facts_in_a_report(whole.words.text, lexicon)
            return [replace(act, details=facts) if isinstance(act, CallPerson) else act for act in acts], Statement()
        return (
            self._of_an_orders_payment(acts, whole, context, lexicon)
            or self._within_a_budget(acts, whole, context)
            or self._something_cheaper(acts, whole, context)
        )

    def _something_cheaper(
        self, acts: list[Act], whole: Clause, context: Context
    ) -> tuple[list[Act], Statement] | None:
        """Than the product that was just shown. The few words that lead to it are only its reason."""
        asks = (act for act in acts if isinstance(act, Ask) and not act.words.wanted("suite", "tour", "period"))
        ask = next((each for each in asks if Request(each.words.text).wants_something_cheaper), None)
        if ask is None or not self._shelf(context):
            return None
        lead = [act for act in acts if isinstance(act, Unknown) and act.end <= ask.start]
        lead = lead if len(whole.words.text[: ask.start].split()) <= _LONGEST_REASON else []
        search = Ask(intent="find_product", topic="product", about=self.skill, words=ask.words)
        search = search.instead_of(ask, "store, in context")
        return [search if act is ask else act for act in acts if act is ask or act not in lead], Statement()

    def _within_a_budget(self, acts: list[Act], whole: Clause, context: Context) -> tuple[list[Act], Statement] | None:
        """A budget goes with what is looked for, in whichever clause it was said."""
        text, is_in_hand = whole.words.text, context.subject == self.skill
        budgets = [act for act in acts if BUDGET.search(fold(text[act.start : act.end]))]
        asks = [act for act in acts if isinstance(act, Ask)]
        sought = [ask for ask in asks if ask.topic == "product" or GIFT.search(fold(ask.words.text))]
        is_shopping = is_in_hand or has_cue(text, "shopping")
        is_for_goods = bool(sought) or (is_shopping and any(act in asks for act in budgets))
        may_be_one = all(isinstance(act, Ask | Social) for act in budgets) and context.form in (None, CART_FORM)
        if not (budgets and is_for_goods and may_be_one) or whole.words.wanted("suite", "tour", "period"):
            return None
        spans = sorted({(act.start, act.end) for act in (*sought, *budgets)})
        ask = Ask(intent="find_product", topic="product", about=self.skill, words=whole.words.only(spans))
        ask = replace(ask, start=spans[0][0], end=spans[-1][1], by="store, in context")
        return [ask, *(act for act in acts if (act.start, act.end) not in spans)], Statement()

    def _of_an_orders_payment(
        self, acts: list[Act], whole: Clause, context: Context, lexicon: Lexicon
    ) -> tuple[list[Act], Statement] | None:
        """A Pix that is spoken of beside an order is that order's, and not a stay's."""
        text = whole.words.text
        is_of_paying = bool(
            any(act.intent in _OF_PAYING for act in acts) or has_cue(text, "code") or _PAYING.search(fold(text))
        )
        is_asked = any(isinstance(act, Start) and act.skill == self.skill for act in acts)
        if is_asked and not is_of_paying:
            is_of_paying = any(piece.move == "pay" for piece in pieces_of(tokens_of(text, lexicon), ()))
        is_taken_for_a_stays = any(act.intent in _OF_PAYING for act in acts) and has_cue(text, "parcel")
        if (
            context.form
            or not (is_of_paying and (is_asked or is_taken_for_a_stays))
            or whole.words.wanted("suite", "tour")
        ):
            return None
        words, span = replace(whole.words, requests=True), Act(intent="", end=len(text), by="store, in context")
        start = Start(intent=self.requests[0], skill=self.skill, is_explicit=True, words=words)
        values = self.values(words, replace(context, slots={})).acts
        kept = [act for act in acts if isinstance(act, Ask) and act.topic == "product"]
        return [*(act.instead_of(span) for act in (start, *values)), *kept], Statement()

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
        if self._shelf(context) and Request(words.text).only_wants_more:  # as the list itself tells them to say
            return Ask(intent="find_product", topic="product", about=self.skill)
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
                declines = context.offer == "human" and _DECLINES.match(fold(words.text)) and "?" not in words.text
                return Decline() if declines else Ask(intent="ask_question", topic="order", about=self.skill)
        wants_another = intent == "change_booking" or (
            marks(words.text, "change") and intent in (FALLBACK, "ask_question")
        )
        is_plain = not (context.form or looks_like_a_question(words.text) or words.wanted("suite", "tour", "day"))
        if told and wants_another and is_plain:
            return CallPerson(intent="order_problem")
        if context.follows_a_report and intent == FALLBACK and not (context.form or looks_like_a_question(words.text)):
            return Social(intent="remark")  # the reason for an exchange, which an article on exchanges would swallow
        if context.form == CART_FORM and context.asked == "cart_contact" and intent == "cannot_answer":
            return Withhold(excuse="lacks_it")
        has_paid = intent == "payment_done" and has_cue(words.text, "paid")
        cart = CART.of(context.slots) if is_in_hand else None
        if context.form == CART_FORM and intent in (*_OF_PAYING, "pay_otherwise"):
            return Ask(intent="ask_question", topic="cart", detail="other", about=self.skill)
        if cart and cart.has_its_link and not (context.form or told) and intent in _OF_PAYING:
            return Ask(intent="ask_question", topic="cart", detail="balance" if has_paid else "code", about=self.skill)
        if told and not context.form and intent in _OF_PAYING and not SHELF.of(context.slots):
            return Ask(intent="ask_question", topic="pix", detail="balance" if has_paid else "code", about=self.skill)
        if (
            intent == "payment_done"
            and clause.has_a_question_mark
            and not (has_paid or context.form)
            and self._shelf(context)
        ):
            return Ask(intent="ask_question", topic="cart", detail="other", about=self.skill)
        if intent in _MAY_FOLLOW_UP and self._shelf(context) and Request(words.text).points_back(words):
            return Ask(intent="find_product", topic="product", about=self.skill)
        return None

    def _shelf(self, context: Context) -> bool:
        """Whether products were shown a moment ago, and the bot has not moved on to something else."""
        shelf = SHELF.of(context.slots)
        if shelf is None or context.written_at - shelf.shown_at > context.business.away:
            return False
        if context.form == CART_FORM:
            return not context.is_at_summary
        if context.form:
            return shelf.message_id == context.previous_message and not context.is_at_summary
        return context.subject == self.skill and context.question is None
