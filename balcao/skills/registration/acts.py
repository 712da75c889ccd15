"""Registration's part in reading a message."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.people import GIVEN_NAMES
from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.statement import Statement
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading
from balcao.skills.registration.reading.answers import read_answer
from balcao.skills.registration.reading.interest import A_WISH, asks_for, offers, sells_alone, wants_to_buy
from balcao.understanding.acts import FALLBACK, Act, Ask, Clear, Set, Social, Start
from balcao.understanding.context import Context
from balcao.understanding.intents import FOR_THE_TEAM, OUT_OF_SCOPE, QUESTIONS
from balcao.understanding.skill import Clause, SkillReader, Values

_CODES = {"email", "document", "phone", "cep"}
_TELLING = {"city", "state", "person", "company"}
_SAYS_LITTLE = (FALLBACK, "inform", "chatter", "remark", "introduce", "change_booking")
_MAY_DESCRIBE = (*_SAYS_LITTLE, "complain", "order_problem")
_MAY_ASK_FOR = (
    *_SAYS_LITTLE,
    *QUESTIONS,
    OUT_OF_SCOPE,
    "negotiate",
    "book_suite",
    "book_experience",
    "ask_menu",
    "affirm",
)
_BUYS = ("register", "book_suite", "book_experience", "find_product", "inform")
_LIKELY, _SURE = 0.5, 0.9
_A_QUOTE = r"orcamentos?|cotac(?:ao|oes)|orcar|cotar|parcerias?"
_ASKS = re.compile(r"\?|\b(?:quanto|qto|qnt|qual|custa|preco|valor)\b")
_SOMEONE_ELSE = re.compile(
    r"\b(?:outra (?:pessoa|empresa)|cadastr\w+ (?:d?[oa] |pr[oa] )?(?:meu|minha) (?!cadastro|dados)\w+)"
)


class Reader(SkillReader):
    skill, form = "registration", "registration_form"
    requests = ("register",)
    nouns = r"cadastr\w+|inscricao|matricula"
    job_words = "cadastro|cadastrar"

    def values(self, statement: Statement, context: Context) -> Values:
        reading, draft = self._read(statement, context), Draft.in_slots(context.slots)
        given: dict[str, str | None] = {**reading.values, **dict.fromkeys(reading.invalid | reading.several)}  # type: ignore[dict-item]
        given |= {"address": reading.address.street} if reading.address else {}
        given |= {field: name for field in ("person", "company") if (name := _second_name(reading, field))}
        given |= {"area": reading.area} if reading.area else {}
        given |= reading.extras | reading.picked | ({"name": None} if reading.doubt else {})
        acts: list[Act] = [
            Set(field=field, value=value)
            for field, value in given.items()
            if value is None or value != getattr(draft, field, draft.extras.get(field))
        ]
        acts += [Clear(field=field) for field in sorted(reading.withdrawn | reading.refused)]
        has_a_first_name = fold(reading.values.get("name", "")).split(" ")[0] in GIVEN_NAMES
        are_all = reading.says_something and not (reading.unread or reading.is_a_guess or reading.doubt)
        has_extras = reading.extras and (are_all or not _ASKS.search(fold(statement.text)))  # "quanto é a foliar?"
        has_a_shape = (
            given.keys() & _CODES or has_extras or reading.area or (reading.address and reading.address.number)
        )
        is_surely_data = has_a_first_name or reading.address or given.keys() & _TELLING or reading.refused
        are_certain = bool(has_a_shape or (is_surely_data and are_all)) and not reading.is_a_guess
        return Values(acts, reading.says_something and not reading.is_a_guess, are_certain, are_all)

    def read(self, clause: Clause, context: Context) -> Act | None:
        is_open, intent = context.form == self.form, clause.intent
        settings = context.business.section(RegistrationSettings)
        if intent in _MAY_ASK_FOR and (is_open or not context.form) and _shows_interest(clause, settings, context):
            return Start(intent="register", skill=self.skill)
        if is_open and intent == "ask_price" and not clause.words.wanted("suite", "period", "duration"):
            return Ask(intent="ask_question", topic="price", about=self.skill)
        is_the_seller = not context.form and sells_alone(context.business)
        if is_the_seller and _asks_for_a_total(clause) and self._read(clause.words, context).extras:
            return Ask(intent="ask_question", topic="price", about=self.skill)
        if is_the_seller and context.offer == "form" and intent == FALLBACK and clause.guess.intent == "register":
            return Social(intent="affirm")  # "como contrato?"
        if self._is_offered(context) and (intent == "inform" or self._gives_a_count(clause, context)):
            return self.start(clause)  # whoever answers the offer with a count wants it
        if (
            is_the_seller
            and context.follows_an_answer
            and intent in _MAY_ASK_FOR
            and self._gives_a_count(clause, context)
        ):
            return self.start(clause)
        if intent not in (_MAY_DESCRIBE if is_open else (*_SAYS_LITTLE, OUT_OF_SCOPE)) or (
            context.form and not is_open
        ):
            return None
        reading, draft = self._read(clause.words, context), Draft.in_slots(context.slots)
        if is_open:  # free text that was asked for, or a name that is not a common one
            is_awaited = reading.is_a_guess or (reading.doubt and intent in _SAYS_LITTLE)
            if clause.has_a_question_mark or is_awaited:
                return None if clause.has_a_question_mark else self.start(clause)
            return Social(intent="remark") if _says_what_for(clause) and not reading.says_something else None
        given = reading.values.keys() & {"email", "document", "cep"} | ({"address"} if reading.address else set())
        if draft.has_data and draft.sent_as is None:
            return self.start(clause) if given & set(draft.missing(settings.required)) else None
        is_whole = reading.extras and reading.values.keys() >= {*settings.required, "email"}
        is_most_of_one = is_whole or ("document" in given and reading.count >= 3 and given & {"cep", "address"})
        introduces_themselves = is_the_seller and "email" in given and "name" in reading.values
        if is_most_of_one or introduces_themselves or ("document" in given and self.names(clause.words)):
            return self.start(clause)
        sounds_like_one = clause.guess.intent == "register" or (is_the_seller and _says_what_for(clause))
        may_be_interest = intent == FALLBACK and sounds_like_one and not reading.values
        return (
            Ask(intent=FALLBACK, about=self.skill) if may_be_interest else None
        )  # the articles are tried before the team

    def goes_with_a_request(self, clause: Clause) -> bool:
        return _says_what_for(clause)

    def start(self, clause: Clause) -> Start:
        start = super().start(clause)
        return replace(start, mode="another") if _SOMEONE_ELSE.search(fold(clause.words.text)) else start

    def _gives_a_count(self, clause: Clause, context: Context) -> bool:
        if clause.has_a_question_mark or not any(map(str.isdigit, clause.words.text)):
            return False
        reading = self._read(clause.words, context)
        return bool(reading.extras) and not reading.unread

    def _is_offered(self, context: Context) -> bool:
        offer = context.question if context.offer == "form" and not context.form else None
        return offer is not None and offer.subject["form"] == self.form

    def _read(self, statement: Statement, context: Context) -> Reading:
        question = context.question if context.form == self.form else None
        return read_answer(
            statement, Draft.in_slots(context.slots), question, context.business.section(RegistrationSettings)
        )


def _asks_for_a_total(clause: Clause) -> bool:
    """Of so many of what the owner counts: "quanto dá 7 amostras?"."""
    is_of_a_price = clause.intent == "ask_price" or has_cue(clause.words.text, "price")
    return is_of_a_price and clause.intent in (FALLBACK, *QUESTIONS) and any(map(str.isdigit, clause.words.text))


def _says_what_for(clause: Clause) -> bool:
    """A wish that the classifier cannot place is what the registration is for, and the summary quotes it."""
    is_a_wish = clause.intent == FALLBACK and not clause.has_a_question_mark and A_WISH.match(fold(clause.words.text))
    return bool(is_a_wish) and clause.guess.chance(*FOR_THE_TEAM, "request_human", "cancel", "hesitate") < _LIKELY


def _second_name(reading: Reading, whose: str) -> str | None:
    name: str | None = getattr(reading, whose)
    return None if name == reading.values.get("name") else name


def _shows_interest(clause: Clause, settings: RegistrationSettings, context: Context) -> bool:
    """Where no other skill sells, a quote or a wish to buy anything can only be for the team."""
    text, chance = clause.words.text, clause.guess.chance
    others_sell = not sells_alone(context.business)
    if others_sell and clause.words.wanted("suite", "period", "nights", "tour"):
        return False
    is_ours_to_quote = not others_sell or clause.intent in (FALLBACK, "ask_question")
    things = "|".join([offers(settings), *[_A_QUOTE] * is_ours_to_quote])
    if asks_for(things, text, alone_too=chance(OUT_OF_SCOPE) < _SURE or len(text.split()) < 3):  # "cotação do dólar"
        return True
    return not (others_sell or context.form or context.offer) and wants_to_buy(text, chance(*_BUYS) > _LIKELY)
