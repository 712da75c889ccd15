"""The experiences' part in reading a message. The classifier cannot know that "Santa Teresa" is one of them."""

from __future__ import annotations

import re
from pathlib import Path

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import looks_like_a_question
from balcao.language.statement import Entity, Statement
from balcao.skills.experiences.catalogue import Catalogue
from balcao.skills.experiences.draft import BOOKING, FORM, draft_in
from balcao.skills.experiences.reading import Reading, Scene, read_in
from balcao.skills.experiences.reading.topics import CARD, has_a_topic
from balcao.skills.experiences.words import OUTING, telling_words
from balcao.understanding.acts import FALLBACK, Act, Ask, Clear, Set
from balcao.understanding.context import Context
from balcao.understanding.intents import GRIEVANCES, QUESTIONS
from balcao.understanding.skill import Clause, SkillReader, Values

_FIELDS = {"guide": "guide", "variation": "variation", "party": "party", "children": "party", "email": "email"}
_FIELDS |= {"phone": "phone", "travellers": "travellers", "day": "day", "days": "day", "time": "time", "times": "time"}
_ANY_BOOKING = ("book_suite", "book_another", "change_booking")
_PURPOSE = re.compile(r"(?<=\w) pa?ra (?:eu )?\w*[aei]r\b")  # what a thing is wanted for is not what is wanted
_IS_A_PLAN = re.compile(r"\b(?:vou|vamos|irei|iremos|estarei|estaremos)\b")
_OF_PAYING = ("resend_pix", "payment_done", "pay_otherwise")


class Reader(SkillReader):
    skill, form = "experiences", FORM
    requests = ("book_experience",)
    nouns = rf"{OUTING}|trilhas?"
    job_words = "reservar?|passeio"
    names_kind = "tour"
    rank = 1
    books = True

    def __init__(self, data: Path) -> None:
        self._index = Catalogue(data)

    def candidates(self, text: str) -> list[Entity]:
        """One word of a longer title, such as "bonita", names nothing by itself."""
        found = self._index().find(text)
        ids, spans = [listing.id for listing in found.listings], list[tuple[int, int]]()
        for start, end in found.spans if found.is_whole else ():
            is_joined = spans and not text[spans[-1][1] : start].strip()
            spans.append((spans.pop()[0] if is_joined else start, end))
        return [Entity("tour", *span, *((ids[0],) if len(ids) == 1 else (None, ids))) for span in spans]

    def values(self, statement: Statement, context: Context) -> Values:
        reading, before = self._read(statement, context), draft_in(context.slots)
        acts: dict[str, Act] = {"tour": Set(field="tour", value=str(reading.sought))} if reading.sought else {}
        departures = reading.scene.tour.experience.times if reading.scene.tour else ()
        for name, field in _FIELDS.items():
            value, known = getattr(reading.draft, name), getattr(before, name)
            value = [each for each in value if each in departures] or value if name == "times" else value
            value = value[0] if name in ("days", "times") and len(value) == 1 else value
            if value != known and str(value) != str(getattr(before, field)) and (value or field not in acts):
                shown = ", ".join(each.name or "" for each in value) if name == "travellers" else str(value)
                acts[field] = Set(field=field, value=shown) if value else Clear(field=field)
            elif name in ("days", "times") and value and isinstance(acts.get(field), Clear):
                del acts[field]  # it was only repeated
        if reading.problems and not acts:
            acts["problem"] = Set(field=reading.problems[0].kind.partition("_")[0], value=None)
        is_a_search = context.form == self.form and reading.scene.tour is None and bool(telling_words(reading.rest))
        are_all = reading.understood and not telling_words(reading.rest) and not has_a_topic(reading.rest)
        are_certain = bool(acts.keys() & {"email", "phone", "travellers"})
        return Values(list(acts.values()), reading.understood or is_a_search, are_certain, are_all or is_a_search)

    def read(self, clause: Clause, context: Context) -> Act | None:
        intent, words, is_open = clause.intent, clause.words, context.form == self.form
        is_in_hand = is_open or (context.subject == self.skill and not context.form)
        if words.wanted("suite") or (has_cue(words.text, "room", "stay") and not words.wanted("tour")):
            return None
        if is_in_hand and (intent in _OF_PAYING or (CARD.search(fold(words.text)) and intent != "request_human")):
            return Ask(intent="ask_question", topic="pix", about=self.skill)
        is_a_question = intent in QUESTIONS or (intent == FALLBACK and looks_like_a_question(words.text))
        purpose = _PURPOSE.search(fold(words.text))
        sought = words.only([(0, purpose.start())]) if purpose else words
        is_shopping = intent == "find_product" and (has_cue(words.text, "goods") or not self.names(sought))
        if is_a_question and (is_in_hand or self.names(words)) and not is_shopping and intent != "ask_offers":
            topic = {"ask_price": "price", "ask_why": "why"}.get(intent, "general")
            return Ask(intent="ask_question", topic=topic, about=self.skill)  # type: ignore[arg-type]
        if intent == "cancel" and is_open and self._drops_only_a_part(words, context):
            return self.start(clause)
        if intent in _ANY_BOOKING and (is_in_hand or self.names(words) or not context.business.skills.suites):
            return self.start(clause)
        if intent in ("inform", FALLBACK, "book_suite") and not is_open:
            reading = self._read(words, context)
            is_named = words.wanted("tour") or reading.number in self._index().ids
            takes_the_offer = (
                is_in_hand and not context.slots.get(BOOKING) and intent == "inform" and reading.understood
            )
            is_plain = reading.found.by_title and not telling_words(reading.rest)
            is_plain = is_plain or (clause.guess.intent in self.requests and self.names(words))  # of one that we lack
            return (
                self.start(clause)
                if (is_named and clause.guess.chance(*GRIEVANCES) < 0.5) or is_plain or takes_the_offer
                else None
            )
        return None

    def goes_with_a_request(self, clause: Clause) -> bool:
        """The day of the trip: "vou pro Rio dia 20, tem algum passeio?"."""
        return clause.intent == "remark" and bool(
            _IS_A_PLAN.search(fold(clause.words.text)) and clause.words.wanted("day")
        )

    def _read(self, statement: Statement, context: Context) -> Reading:
        question = context.question if context.form == self.form else None
        return read_in(context.slots, statement, question, Scene(context.written_at, self._index()))

    def _drops_only_a_part(self, words: Statement, context: Context) -> bool:
        """As in "cancela o almoço", "tira o Téo" and "cancela essa, quero o museu"."""
        reading, before = self._read(words, context), draft_in(context.slots)
        after, is_another = reading.draft, reading.seeks and reading.scene.tour is not None
        are_fewer = len(after.travellers) < len(before.travellers) or 0 < (after.party or 0) < (before.party or 0)
        return is_another or after.variation != before.variation or are_fewer
