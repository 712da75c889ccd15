"""The forms' part in reading a message. The classifier has seen neither their examples nor their free text."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import has_no_subject, only_asks_the_price
from balcao.language.spelling import respell
from balcao.language.statement import Statement
from balcao.skills.config import sellers
from balcao.skills.forms.draft import DRAFT, FORM, Draft, forms_of
from balcao.skills.forms.matching import Match, Matcher
from balcao.skills.forms.reading import Reading, read
from balcao.skills.forms.reading.sheet import CODE_OF
from balcao.skills.forms.reading.texts import takes_any_subject
from balcao.skills.forms.wishes import (
    BOOKS,
    CALLS_OFF,
    OPEN,
    ORDERS,
    TALK,
    asks,
    is_another_job,
    only_forms_schedule,
    schedules,
    taken_as,
    with_its_wish,
)
from balcao.understanding.acts import Act, Ask, Clear, Set, Start, Withhold
from balcao.understanding.assent import assent
from balcao.understanding.context import Context
from balcao.understanding.intents import QUESTIONS
from balcao.understanding.skill import Classify, Clause, SkillReader, Values

_NO_ANSWER = TALK | ORDERS | {"ask_why", "cannot_answer", "refer_back"}
_WANTS = re.compile(r"\b(?:quer(?:o|ia)|gostaria|preciso|cade)\b")
_CANCELS_ANOTHER = re.compile(r"cancelar (?:[ao] |meu |minha |uma? )+(?!solicitacao|pedido|formulario|ligacao)\w")
_NAMES_A_SUBJECT = re.compile(r"(?:(?:e|eh|falar) )?sobre\b|duvidas? |cancelamento\b")
_THE_THING_IN_HAND = re.compile(r"\b(?:d?(?:ess[ae]|isso|o|a)|servico|total|tudo|entao|no)\b")
_A_WAIT = re.compile(r"\b(?:demora\w*|prazo|quanto tempo|quantos dias)\b")
_ITS_END = re.compile(r"\b(?:em|de|eu|quanto|muito|leva|cheg\w+|receb\w+|sai\w*|fica\w* pront[oa]|respo\w+)\b")


class Reader(SkillReader):
    skill, form = "forms", FORM
    requests = (OPEN,)
    nouns = r"solicitacao|formulario"

    def __init__(self, data: Path) -> None:
        self._matcher: Matcher | None = None

    def values(self, statement: Statement, context: Context) -> Values:
        reading, draft = self._read(statement, context), DRAFT.of(context.slots)
        if draft is None or (reading.is_a_guess and (assent(statement, 0) or asks(fold(statement.text)))):
            return Values()
        draft = draft.up_to_date(context.business)
        new = {key: value for key, value in reading.values.items() if value != draft.values.get(key)}
        acts: list[Act] = [Set(field=key, value=value) for key, value in (new | dict.fromkeys(reading.invalid)).items()]
        acts += [Clear(field=key) for key in sorted(reading.cleared)]
        acts += [Set(field="phone", value=None)] * reading.means_this_phone
        acts += [Withhold(excuse="lacks_it")] * bool(reading.lacking)
        are_found = reading.says_something and not reading.is_a_guess
        has_a_code = any(draft.fields[key].kind in CODE_OF for key in (*reading.values, *reading.invalid))
        return Values(acts, are_found, has_a_code, are_found and not reading.unread)

    def read(self, clause: Clause, context: Context) -> Act | None:
        """A price or a wait that is asked about in a form, of nothing by name, is that of what the form is for."""
        if clause.intent == CALLS_OFF:
            return Ask(intent="ask_question", detail="cancellation", about=self.skill)
        if context.form != self.form or clause.intent not in (*QUESTIONS, "track_order"):
            return None
        if _only_asks_how_much(clause.words.text):
            return Ask(intent="ask_question", topic="price", about=self.skill)
        is_of_a_delivery = clause.detail == "delivery" and not has_cue(clause.words.text, "parcel", "goods")
        if is_of_a_delivery or _only_asks_how_long(clause.words.text):
            return Ask(intent="ask_question", detail="length", about=self.skill)
        return None

    def start(self, clause: Clause) -> Start:
        return replace(super().start(clause), job=clause.job if clause.intent == OPEN else None)

    def reconsider(
        self, whole: Clause, clauses: list[Clause], context: Context, classify: Classify
    ) -> tuple[Clause, list[Clause]]:
        if job := self._offered_and_answered(whole, context):
            taken_up = taken_as(OPEN, whole, Match.exact(job))
            return taken_up, [taken_up]
        if context.form == self.form and not context.offer:
            if len(clauses) > 1 and not whole.has_a_question_mark and self.values(whole.words, context).are_all:
                return taken_as("inform", whole), [taken_as("inform", whole)]  # "não é casaco, é jaqueta"
            answers = [each for each in clauses if self._is_an_answer(each, context)]
            if answers:
                return taken_as("inform", whole), [
                    taken_as("inform", each) if each in answers else each for each in clauses
                ]
        if not (forms := forms_of(context.business)):
            return whole, clauses
        if self._matcher is None or self._matcher.forms is not forms:
            self._matcher = Matcher(forms, classify)
        return with_its_wish(self._matcher, whole, clauses, context, classify)

    def _offered_and_answered(self, whole: Clause, context: Context) -> str | None:
        """Whoever answers the offer of a form with its data, or by asking to book, wants it."""
        offer = context.question if context.offer == "form" and not context.form else None
        job = offer.opening.job if offer and offer.subject["form"] == self.form else None
        if job is None or (form := forms_of(context.business).get(job)) is None:
            return None
        if whole.guess.intent in BOOKS and not sellers(context.business):  # "pode marcar", where nothing else is booked
            return job
        reading = read(whole.words, Draft.of(job, form), None, context.written_at.date())
        goes_ahead = whole.guess.intent in ("affirm", "inform") and not whole.words.wanted("suite", "tour")
        is_only_data = whole.intent not in _NO_ANSWER and not reading.unread
        return job if reading.values and (goes_ahead or is_only_data) else None

    def _is_an_answer(self, clause: Clause, context: Context) -> bool:
        """Free text may sound like anything: "carregador branco" is no product, nor "nota fiscal" a question."""
        reading, text = self._read(clause.words, context), fold(respell(clause.words.text))
        has_values = reading.values and not (reading.is_a_guess or context.is_at_summary)
        if not reading.says_something or (assent(clause.words, 0) and not (reading.means_this_phone or has_values)):
            return False
        if not (reading.is_a_guess or reading.unread):
            return True
        draft = DRAFT.of(context.slots)
        is_any_subject = draft and (key := draft.awaited(context.question)) and takes_any_subject(draft.fields[key])
        is_of_another_job = is_another_job(clause) and clause.intent not in ORDERS
        if _NAMES_A_SUBJECT.match(text) or (is_any_subject and (is_of_another_job or _CANCELS_ANOTHER.search(text))):
            return not clause.has_a_question_mark
        if asks(text) or clause.intent in (_NO_ANSWER if reading.is_a_guess else ORDERS):
            return False
        return not (is_another_job(clause) and _WANTS.search(text)) or (
            schedules(clause) and only_forms_schedule(context)
        )

    def _read(self, statement: Statement, context: Context) -> Reading:
        draft = DRAFT.of(context.slots) if context.form == self.form else None
        if draft is None:
            return Reading()
        return read(statement, draft.up_to_date(context.business), context.question, context.written_at.date())


def _only_asks_how_much(text: str) -> bool:
    plain = fold(respell(text))
    return has_cue(plain, "price") and only_asks_the_price(_THE_THING_IN_HAND.sub("", plain))


def _only_asks_how_long(text: str) -> bool:
    plain = fold(respell(text))
    return bool(_A_WAIT.search(plain)) and has_no_subject(_ITS_END.sub("", _A_WAIT.sub("", plain)))
