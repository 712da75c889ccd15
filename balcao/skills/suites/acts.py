"""The suites' part in reading a message."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import looks_like_a_question
from balcao.language.statement import PARTY_KINDS, VALUE_KINDS, WHEN_KINDS, Statement
from balcao.skills.config import sellers
from balcao.skills.suites import phrases
from balcao.skills.suites.draft import FIELDS, UNASKED, Draft
from balcao.skills.suites.reading import read_answer
from balcao.skills.suites.reading.guests import adults_left, rooms_dropped
from balcao.skills.suites.reading.relative import is_relative
from balcao.skills.suites.slots import RESERVATION, draft_in
from balcao.understanding.acts import FALLBACK, Accept, Act, Ask, CallPerson, Clear, Decline, Set, Social, Start, Topic
from balcao.understanding.assent import assent
from balcao.understanding.candidates import marks
from balcao.understanding.context import Context
from balcao.understanding.intents import GRIEVANCES, OUT_OF_SCOPE, QUESTIONS, SMALL_TALK
from balcao.understanding.skill import Classify, Clause, SkillReader, Values

_MAY_HAVE_PAID = _ABOUT_SOMETHING_ELSE = 0.5
_BY = "suites, in context"
_BRIEF = 5  # words
_CANCELS = re.compile(r"\b(?:can[cs]el|desmarc)\w*")
_NEVER_AN_ADDITION = GRIEVANCES | {"request_human", "emergency", "negotiate", "running_late"}
_DOES_NOT_CANCEL = re.compile(
    rf"\b(?:nao|n) (?:(?:precisa|quero|vou|e pra) )?{_CANCELS.pattern}|{_CANCELS.pattern} (?:nao|n)\W*$"
)
_MAY_BE_A_REQUEST = (FALLBACK, "inform", "book_suite", "book_another")
_GOES_ON = re.compile(r"\W*(?:mas )?e ")  # "e no sábado?", after a price
_MAY_BE_LATE = (FALLBACK, "inform", "book_suite", "change_booking", "ask_question", "remark")


class Reader(SkillReader):
    skill, form = "suites", "suite_form"
    requests = ("book_suite", "book_another", "change_booking")
    intents = ("ask_price", "payment_done", "resend_pix", "running_late")
    nouns = r"suites?|quartos?|pix|cobranca|codigo|pagamento|estadia|hospedagem|diarias?|pernoit\w+|dormir"
    job_words = "reservar?"
    names_kind = "suite"
    rank = 2  # a day or an hour is a suite's only if it is nothing else's
    books = True

    def values(self, statement: Statement, context: Context) -> Values:
        before, draft = draft_in(context.slots), draft_in(context.slots)
        question = context.question if context.form == self.form else None
        reading = read_answer(draft, statement, question, context.business, context.written_at.date())
        acts: list[Act] = []
        for field in FIELDS:
            value = getattr(draft, field) or (
                draft.nights != before.nights and field == "checkout" and f"+{draft.nights}"
            )
            if draft.doubts.get(field) not in (None, before.doubts.get(field)):
                acts.append(Set(field=field, value=None))
            elif (value or None) != getattr(before, field):
                acts.append(Set(field=field, value=str(value)) if value else Clear(field=field))
        changed = (name for name in UNASKED if getattr(draft, name) != getattr(before, name))
        acts += [
            Set(field=name, value=str(getattr(draft, name))) for name in changed if name != "branch" or draft.branch
        ]
        if reading.problems and not any(isinstance(act, Set) for act in acts):
            acts = [Set(field=reading.problems[0].kind.partition("_")[0], value=None)]
        has_a_name = bool(reading.statement.wanted("guest_name")) and "?" not in statement.text
        return Values(acts, reading.understood, are_certain=has_a_name, are_all=reading.is_all_read)

    def reconsider(
        self, whole: Clause, clauses: list[Clause], context: Context, classify: Classify
    ) -> tuple[Clause, list[Clause]]:
        draft = draft_in(context.slots)
        may_change_it = self._is_in_hand(context) and not whole.has_a_question_mark
        if may_change_it and (rooms_dropped(whole.words.text, draft) or adults_left(whole.words, draft)):
            change = whole.taken_as("change_booking", _BY)  # one room or guest less is no cancellation
            return change, [change]
        if _opens_with_one_of_its_days(clauses, draft) and (asked := _in_context(whole, context)) is not whole:
            return asked, [asked]  # "domingo pode ficar até mais tarde?"
        if _wants_only_the_day(whole, clauses, context):
            asked = replace(whole.taken_as("ask_question", _BY), detail="other")
            return asked, [asked]
        keeps_it = not whole.words.entities and any(phrases.keeps_it_as_it_was(each.words) for each in clauses)
        if keeps_it and context.form == self.form and draft.replaces and not whole.has_a_question_mark:
            dropped = whole.taken_as("cancel", _BY)  # of the change
            return dropped, [dropped]
        return whole, [_in_context(each, context) for each in clauses]

    def read(self, clause: Clause, context: Context) -> Act | None:
        words, intent = clause.words, clause.intent
        kinds = {entity.entity for entity in words.entities} & (VALUE_KINDS - {"number"})
        is_ours = context.form == self.form
        if _agrees_to_the_change(clause, context):
            return Accept(strength="firm")
        for read in (self._of_the_stay_in_hand, self._after_the_sale, self._of_an_addition, self._of_the_price_list):
            if act := read(clause, context):
                return act
        if intent == FALLBACK and not context.form and _describes_a_stay(clause, context):
            return Start(intent=self.requests[0], skill=self.skill)
        kinds -= {"guest_name"}  # by itself it asks for nothing
        if intent == "ask_offers" and (context.form or context.subject == self.skill):
            return (
                None
                if has_cue(words.text, "goods", "shopping")
                else CallPerson(intent="negotiate", may_be_answered=True)
            )
        has_a_pix = context.subject == self.skill and not context.form and context.slots.get(RESERVATION)
        if intent == FALLBACK and has_a_pix and clause.guess.chance("payment_done", "ask_repeat") >= _MAY_HAVE_PAID:
            return Ask(intent="payment_done", topic="payment")  # "pronto". To look at the bank costs nothing.
        if intent == "goodbye" and is_ours and context.asked == "checkout" and words.wanted("checkout"):
            return self.start(clause)  # "até domingo"
        if intent in ("negotiate", FALLBACK) and words.wanted("price") and "suite" in kinds and kinds & WHEN_KINDS:
            return self.start(clause)  # it is quoted at the list price
        if intent == "cancel" and words.wanted("suite") and not self.has_what_is_named(words, context):
            return Start(
                intent="book_suite", skill=self.skill, mode="change", is_explicit=True
            )  # "cancela e faz a stilo"
        if intent == "ask_price" and (kinds & {"suite", "period", "branch", "extra_hours"} or words.wanted("rate")):
            return Ask(intent=intent, topic="price", about=self.skill)
        if intent != "inform" or not kinds or is_ours or (context.form and "suite" not in kinds):
            return None
        if clause.has_a_question_mark and context.follows_an_answer and "suite" not in kinds:
            return Ask(intent="ask_question")  # "e no domingo?", after the opening hours
        if clause.has_a_question_mark and clause.guess.by == "grammar" and not kinds & WHEN_KINDS:
            return Ask(intent="ask_price", topic="price", about=self.skill)  # "e o pernoite?"
        return Social(intent="remark") if context.follows_an_answer and kinds == {"day"} else self.start(clause)

    def goes_with_a_request(self, clause: Clause) -> bool:
        """Who and what comes along: "vou com meu cachorro"."""
        if clause.has_a_question_mark:
            return False
        if any(each.detail.get("is_ordered") for each in clause.words.wanted("extra")):
            return clause.intent in (*SMALL_TALK, FALLBACK, "ask_question")
        tells_of_it = clause.words.wanted("people", "adults", "children", "suite") or phrases.tells_the_arrival(
            clause.words
        )
        return clause.intent in SMALL_TALK and bool(tells_of_it)

    def _is_in_hand(self, context: Context) -> bool:
        return context.form == self.form or (not context.form and context.subject == self.skill)

    def _of_the_stay_in_hand(self, clause: Clause, context: Context) -> Act | None:
        """ "Mais uma diária" sounds like another booking, and "dá pra passar pra sexta?" like a question."""
        words, intent, draft = clause.words, clause.intent, draft_in(context.slots)
        is_booked = not context.form and context.subject == self.skill and context.slots.get(RESERVATION)
        if (
            is_booked
            and intent in _MAY_BE_LATE
            and phrases.tells_of_lateness(words, draft, context.business, context.written_at)
        ):
            return Ask(intent="running_late", topic="late")
        is_in_hand = is_booked or (context.form == self.form and draft.day)
        if is_in_hand and clause.span[0] and phrases.only_asks_if_it_may(words):
            return Social(intent="chatter")
        moves = is_in_hand and intent in (*_MAY_BE_A_REQUEST, "ask_question") and phrases.moves_the_stay(words)
        is_longer = (
            is_booked and intent in _MAY_BE_A_REQUEST and is_relative(words.text) and not words.wanted("suite", "day")
        )
        return (
            Start(intent="change_booking", skill=self.skill, mode="change", is_explicit=True)
            if moves or (is_longer and not (phrases.supposes(words) and words.wanted("extra_hours")))
            else None
        )

    def _of_the_price_list(self, clause: Clause, context: Context) -> Act | None:
        words, question = clause.words, context.question
        is_asked = clause.intent in QUESTIONS or looks_like_a_question(words.text)
        if context.business.branches and phrases.asks_where(words):
            return Ask(intent="ask_question", detail="address", about=self.skill)
        was_offered = not context.form and question and question.subject.get("form") == self.form
        is_of_another_day = (
            was_offered and clause.has_a_question_mark and words.wanted("day") and _GOES_ON.match(fold(words.text))
        )
        names_a_price = (
            clause.intent == FALLBACK and clause.guess.intent == "ask_price" and words.wanted("rate", "suite", "period")
        )
        if (
            (is_asked and phrases.asks_a_listed_price(words) and clause.intent != "ask_price")
            or (is_of_another_day and clause.intent == "inform")
            or (names_a_price and has_cue(words.text, "price"))
        ):
            return Ask(intent="ask_price", topic="price", detail="price", about=self.skill)
        return None

    def _after_the_sale(self, clause: Clause, context: Context) -> Act | None:
        words, intent = clause.words, clause.intent
        if context.offer == "call_off" and intent in ("cancel", "affirm", FALLBACK):
            if _DOES_NOT_CANCEL.search(fold(words.text)):
                return Decline()
            as_a_yes = _CANCELS.sub(lambda verb: "fecha".ljust(len(verb[0])), fold(words.text))  # "pode cancelar"
            if strength := assent(replace(words, text=as_a_yes), clause.guess.chance("cancel", "affirm")):
                return Accept(strength=strength)
        tells_the_arrival = intent == "running_late" or (intent == "remark" and phrases.tells_the_arrival(words))
        if tells_the_arrival and context.form == self.form:
            return self.start(clause)
        if intent == FALLBACK and clause.detail == "booking" and "reserva" in words.text.lower() and not context.form:
            return Ask(intent="ask_question")  # "minha reserva"
        if intent == "order_problem" and clause.detail == "cancellation" and context.subject == self.skill:
            return Ask(intent="ask_question", about=self.skill)  # "cadê meu estorno?"
        if intent == "pay_otherwise" and not context.business.booking.deposit_percent and context.subject == self.skill:
            return Ask(intent="ask_question", topic="pix", about=self.skill)
        return None

    def _of_an_addition(self, clause: Clause, context: Context) -> Act | None:
        """An extra, an hour or a guest. The classifier cannot know that "pétalas" is a part of the booking in hand."""
        words, intent = clause.words, clause.intent
        added = [each for each in words.entities if each.entity in ("extra", "extra_hours", *PARTY_KINDS)]
        is_in_hand = self._is_in_hand(context)
        is_counted = any(each.detail.get("count", 0) > 1 for each in added)  # "cobra 2 taxas" is no haggling
        if (
            not added
            or (intent in _NEVER_AN_ADDITION and not (is_counted and intent == "negotiate"))
            or (context.form and not is_in_hand)
        ):
            return None
        is_ordered = any(each.detail.get("is_ordered") or each.negated for each in added) and intent != "ask_price"
        is_asked = clause.has_a_question_mark or intent in QUESTIONS or phrases.supposes(words)
        if is_asked and not is_ordered:
            is_of_the_list = words.wanted("extra", "extra_hours") and not words.wanted("day")
            topic: Topic = "price" if intent == "ask_price" else "general"
            return Ask(intent="ask_question", topic=topic, about=self.skill) if is_of_the_list else None
        if not is_in_hand or words.wanted("suite", "day"):
            return self.start(clause) if is_ordered and words.wanted("suite") else None
        if is_ordered and not (context.form or context.slots.get(RESERVATION)) and context.question:
            return self.start(clause)  # it answers a list of prices, and there is nothing to change yet
        if intent == "cancel" and not is_ordered:
            return None
        if is_ordered or any(each.entity == "extra_hours" or each.detail.get("more") for each in added):
            return Start(intent="book_suite", skill=self.skill, mode="change", is_explicit=True)
        return self.start(clause) if words.wanted(*PARTY_KINDS) else None

    def has_what_is_named(self, words: Statement, context: Context) -> bool:
        named, own = [each for each in words.entities if each.entity == "suite"], draft_in(context.slots).suite
        return not (named and own) or any(own in each.readings for each in named)


def _in_context(clause: Clause, context: Context) -> Clause:
    """A stay by the night has no hour to choose, so "posso chegar às 22h?" is a question and no value."""
    words, is_open = clause.words, context.form == Reader.form
    if is_open and draft_in(context.slots).is_nightly(context.business) and phrases.asks_for_another_hour(words):
        return replace(clause.taken_as("ask_question", _BY), detail="other")
    if is_open and draft_in(context.slots).replaces and phrases.keeps_it_as_it_was(words):
        return clause.taken_as("cancel", _BY)  # of the change
    if is_open and clause.detail == "departures" and phrases.only_asks_when_it_ends(words):
        return replace(clause, detail="leaving")
    if clause.detail == "length" and clause.intent == "ask_price" and words.wanted("hours", "duration"):
        return replace(clause, detail="price")  # "5 horas fica quanto"
    return clause


def _wants_only_the_day(whole: Clause, clauses: list[Clause], context: Context) -> bool:
    """Where every room is let by the night, that is no stay. An article may tell of it, or else the team."""
    is_by_the_night = all(suite.nightly for suite in context.business.suites)
    is_a_request = any(each.intent in _MAY_BE_A_REQUEST for each in clauses)
    return is_by_the_night and is_a_request and phrases.wants_no_night(whole.words)


def _opens_with_one_of_its_days(clauses: list[Clause], draft: Draft) -> bool:
    if len(clauses) != 2 or clauses[0].guess.by != "grammar" or draft.checkout is None:
        return False
    own = {str(draft.day), str(draft.checkout)}
    return all(own & set(each.readings) for clause in clauses for each in clause.words.wanted("day"))


def _describes_a_stay(clause: Clause, context: Context) -> bool:
    """Its dates, or its day and its party, outweigh the classifier's doubt about the words around them."""
    words, only_lodges = clause.words, sellers(context.business) == {Reader.skill}
    has_its_end = words.wanted("checkout", "nights") or (only_lodges and words.wanted("rate", *PARTY_KINDS))
    is_ahead = any(
        day >= context.written_at.date().isoformat() for each in words.wanted("day") for day in each.readings
    )
    elsewhere = clause.guess.chance(OUT_OF_SCOPE, "ask_question", "cancel", "hesitate", *GRIEVANCES)
    return bool(has_its_end) and is_ahead and elsewhere < _ABOUT_SOMETHING_ELSE


def _agrees_to_the_change(clause: Clause, context: Context) -> bool:
    """An offer to change is often answered in its own words: "trocar", or "cancela esse pix e troca"."""
    offer, text = context.question if context.offer == "form" else None, clause.words.text
    if offer is None or offer.opening.mode != "change" or clause.has_a_question_mark or marks(text, "keep"):
        return False
    if clause.words.wanted(*VALUE_KINDS, "field") or has_cue(text, "negation", "question", "goods"):
        return False
    if clause.intent == "cancel":
        return bool(offer.subject.get("withdraws")) and (marks(text, "change") or has_cue(text, "code"))
    is_brief = clause.intent in (FALLBACK, "ask_question") and len(text.split()) <= _BRIEF
    return marks(text, "change") and (clause.intent == "change_booking" or is_brief)
