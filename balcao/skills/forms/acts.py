"""The forms' part in reading a message. The classifier has seen neither their examples nor their free text."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.language.statement import Statement
from balcao.language.words import looks_like_a_question
from balcao.skills.forms.draft import DRAFT, FORM, Draft, forms_of
from balcao.skills.forms.matching import Match, Matcher, is_mostly_data
from balcao.skills.forms.reading import Reading, read
from balcao.skills.forms.reading.sheet import CODE_OF
from balcao.skills.forms.reading.texts import takes_any_subject
from balcao.understanding.acts import FALLBACK, Act, Clear, Set, Start, Withhold
from balcao.understanding.assent import assent
from balcao.understanding.context import Context
from balcao.understanding.intents import CLOSING, FOR_THE_TEAM, OUT_OF_SCOPE, QUESTIONS, REPORTS
from balcao.understanding.skill import Classify, Clause, SkillReader, Values

OPEN = "open_request"
_CLEAR_LEAD = 1.5  # of one form over the next, in log-odds
_LIKELY, _CERTAIN = 0.5, 0.9  # of the classifier
_TALK = CLOSING | {"greet", "chatter", "affirm", "deny", "hesitate", "ask_repeat", "ask_menu", "bot_challenge"}
_ORDERS = {"cancel", "restart", "request_human", "emergency", "privacy_show", "privacy_erase"}
_NO_ANSWER = _TALK | _ORDERS | {"ask_why", "cannot_answer", "refer_back"}
_NEVER_A_REQUEST = _TALK | {"emergency", "restart", "privacy_show", "privacy_erase"}
_OFFERS_A_PERSON = FOR_THE_TEAM - REPORTS
_NO_JOB = QUESTIONS | FOR_THE_TEAM | {FALLBACK, OUT_OF_SCOPE, "remark", "introduce", "inform"}
_JOINT, _MOST_JOINTS = re.compile(r"(?<=\w)(?:,? (?:e|mas) |, )(?=\w)"), 4
_WANTS = re.compile(r"\b(?:quer(?:o|ia)|gostaria|preciso|cade)\b")
_CANCELS_ANOTHER = re.compile(r"cancelar (?:[ao] |meu |minha |uma? )+(?!solicitacao|pedido|formulario|ligacao)\w")
_NAMES_A_SUBJECT = re.compile(r"(?:(?:e|eh|falar) )?sobre\b|duvidas? |cancelamento\b")
_ASKS_WITH_NO_MARK = re.compile(r"(?:e )?(?:(?:voces|vcs) )?(?:tem|aceitam?|que horas|qu?a?n?to)\b")


class Reader(SkillReader):
    skill, form = "forms", FORM
    requests = (OPEN,)
    nouns = r"solicitacao|formulario"

    def __init__(self, data: Path) -> None:
        self._matcher: Matcher | None = None

    def values(self, statement: Statement, context: Context) -> Values:
        reading, draft = self._read(statement, context), DRAFT.of(context.slots)
        if draft is None or (reading.is_a_guess and (assent(statement, 0) or _asks(fold(statement.text)))):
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

    def start(self, clause: Clause) -> Start:
        return replace(super().start(clause), job=clause.job if clause.intent == OPEN else None)

    def reconsider(
        self, whole: Clause, clauses: list[Clause], context: Context, classify: Classify
    ) -> tuple[Clause, list[Clause]]:
        if job := self._offered_and_answered(whole, context):
            taken_up = _as(OPEN, whole, Match.exact(job))
            return taken_up, [taken_up]
        if context.form == self.form and not context.offer:
            if len(clauses) > 1 and not whole.has_a_question_mark and self.values(whole.words, context).are_all:
                return _as("inform", whole), [_as("inform", whole)]  # "não é casaco, é jaqueta"
            answers = [each for each in clauses if self._is_an_answer(each, context)]
            if answers:
                return _as("inform", whole), [_as("inform", each) if each in answers else each for each in clauses]
        if not (forms := forms_of(context.business)):
            return whole, clauses
        if self._matcher is None or self._matcher.forms is not forms:
            self._matcher = Matcher(forms, classify)
        clauses = [part for each in clauses for part in _cut_at_a_wish(self._matcher, each, whole, classify)]
        wish = _likeliest(self._matcher, whole, clauses)
        return _with(wish, whole, clauses, context) if wish else (whole, clauses)

    def _offered_and_answered(self, whole: Clause, context: Context) -> str | None:
        """Whoever answers the offer of a form with its data wants it."""
        offer = context.question if context.offer == "form" and not context.form else None
        job = offer.opening.job if offer and offer.subject["form"] == self.form else None
        if job is None or (form := forms_of(context.business).get(job)) is None or whole.intent in _NO_ANSWER:
            return None
        reading = read(whole.words, Draft.of(job, form), None, context.written_at.date())
        return job if reading.values and not reading.unread else None

    def _is_an_answer(self, clause: Clause, context: Context) -> bool:
        """Free text may sound like anything: "carregador branco" is no product, nor "nota fiscal" a question."""
        reading, text = self._read(clause.words, context), fold(respell(clause.words.text))
        if not reading.says_something or (assent(clause.words, 0) and not reading.means_this_phone):
            return False
        if not (reading.is_a_guess or reading.unread):
            return True
        draft = DRAFT.of(context.slots)
        is_any_subject = draft and (key := draft.awaited(context.question)) and takes_any_subject(draft.fields[key])
        is_of_another_job = _is_another_job(clause) and clause.intent not in _ORDERS
        if _NAMES_A_SUBJECT.match(text) or (is_any_subject and (is_of_another_job or _CANCELS_ANOTHER.search(text))):
            return not clause.has_a_question_mark
        if _asks(text) or clause.intent in (_NO_ANSWER if reading.is_a_guess else _ORDERS):
            return False
        return not (_is_another_job(clause) and _WANTS.search(text))

    def _read(self, statement: Statement, context: Context) -> Reading:
        draft = DRAFT.of(context.slots) if context.form == self.form else None
        if draft is None:
            return Reading()
        return read(statement, draft.up_to_date(context.business), context.question, context.written_at.date())


class _Wish(NamedTuple):
    """The words that are most like a form's examples."""

    clause: Clause
    match: Match
    is_sure: bool


def _cut_at_a_wish(matcher: Matcher, clause: Clause, whole: Clause, classify: Classify) -> list[Clause]:
    """The cutter has never seen the owner's examples, and may leave one in the clause of another job."""
    (start, end), text = clause.span, whole.words.text
    for joint in islice(_JOINT.finditer(text, start, end), _MOST_JOINTS if _is_another_job(clause) else 0):
        sides = [(start, joint.start()), (joint.end(), end)]
        named = [span for span in sides if matcher.has_words_in(text[slice(*span)])]
        if len(named) != 1:
            continue
        parts = [replace(clause, span=span, words=whole.words.only([span])) for span in sides]
        guesses, at = classify([part.words.text for part in parts]), sides.index(named[0])
        wish = parts[at] = replace(parts[at], guess=guesses[at], detail=None)
        found = _likeliest(matcher, wish, [wish])
        if found and found.is_sure and guesses[1 - at].intent == clause.intent:
            return parts
    return [clause]


def _likeliest(matcher: Matcher, whole: Clause, clauses: list[Clause]) -> _Wish | None:
    parts = [part for part in [*clauses, *[whole] * (len(clauses) > 1)] if part.guess.by != "grammar"]
    for part in parts:
        if name := matcher.written_as(part.words.text):
            return _Wish(part, Match.exact(name), True)
    parts = [part for part in parts if part.intent not in _NEVER_A_REQUEST and not is_mostly_data(part.words.text)]
    parts = [part for part in parts if part.intent in matcher.intents or not _is_another_job(part)]
    ranked = matcher.matches([part.words.text for part in parts], [part.guess for part in parts]) if parts else []
    found = [(part, each) for part, each in zip(parts, ranked, strict=True) if each[0].is_possible]
    if not found:
        return None
    part, (best, *others) = max(found, key=lambda each: each[1][0].rank)
    has_a_rival = any(best.log_odds - other.log_odds < _CLEAR_LEAD for other in others)
    sounds_like_a_job = _is_another_job(whole) or whole.intent == "request_human"
    is_part_of_a_job = sounds_like_a_job and whole.intent not in [each.intent for each in clauses]
    return _Wish(part, best, _is_enough(part, best) and not (has_a_rival or is_part_of_a_job))


def _is_enough(clause: Clause, match: Match) -> bool:
    """A question, which an article may answer, needs more. What sounds like another job needs the very words."""
    if clause.intent == "request_human":
        return match.is_beyond_doubt and match.key_words > 0
    if clause.guess.chance(*_NO_JOB - {"inform"}, *_TALK) < _LIKELY:
        is_vague = not (_is_another_job(clause) or clause.words.wanted("suite", "tour") or clause.intent in _ORDERS)
        return match.is_beyond_doubt and (match.key_words == 1 or (is_vague and match.has_its_words))
    return match.is_beyond_doubt if clause.intent in QUESTIONS or clause.has_a_question_mark else match.is_likely


def _with(wish: _Wish, whole: Clause, clauses: list[Clause], context: Context) -> tuple[Clause, list[Clause]]:
    """A sure wish opens its form. Any other is a question, and the form is offered if nothing answers it."""
    asking, match, is_sure = wish
    draft = DRAFT.of(context.slots) if context.form == FORM else None
    clauses = _jobs_with_their_values(clauses, asking, whole) if is_sure and asking is not whole else clauses
    apart = [each for each in clauses if each is not asking and _stands_apart(each, is_in_the_wish=asking is whole)]
    apart = apart if len(apart) < len(clauses) else []
    is_repeated = draft and draft.form == match.form and match.is_likely and match.key_words > 0
    is_repeated = is_repeated and asking.intent not in QUESTIONS and not _is_another_job(asking)
    if is_repeated or (is_sure and (draft is None or draft.form == match.form)):
        return _as(OPEN, whole, match), [each if each in apart else _as(OPEN, each, match) for each in clauses]
    if (context.form or context.offer) and not is_sure:
        return whole, clauses
    is_a_question = asking.intent in QUESTIONS and asking in clauses
    is_in_doubt = match.is_likely and not whole.words.wanted("suite", "tour")
    is_in_doubt = is_in_doubt and (match.has_its_words or not _is_another_job(asking))
    is_an_order = asking.intent in _ORDERS and not (match.key_words > 0 and is_in_doubt and not _is_another_job(asking))
    is_served = is_an_order or not (asking.intent in _NO_JOB - _OFFERS_A_PERSON - {"inform"} or is_in_doubt)
    has_a_job = any(each.is_trusted and each.intent not in _NO_JOB | _TALK for each in clauses if each is not asking)
    if is_a_question or is_served or (has_a_job and not is_in_doubt) or any(each.intent not in _TALK for each in apart):
        return whole, [replace(each, job=match.form) if each is asking else each for each in clauses]
    asked = _as("ask_question", whole, match)
    return asked, [asked]


def _jobs_with_their_values(clauses: list[Clause], asking: Clause, whole: Clause) -> list[Clause]:
    """The day and the hour that follow a booking are its own, and no part of the request beside it."""
    joined: list[Clause] = []
    for clause in clauses:
        job = joined[-1] if joined and joined[-1] is not asking and _is_another_job(joined[-1]) else None
        if job and job.intent not in _ORDERS and clause is not asking and clause.intent == "inform":
            span = (job.span[0], clause.span[1])
            joined[-1] = replace(job, span=span, words=whole.words.only([span]))
        else:
            joined.append(clause)
    return joined


def _is_another_job(clause: Clause) -> bool:
    return clause.intent not in _NO_JOB | _TALK and clause.guess.chance(clause.intent) >= _CERTAIN


def _stands_apart(clause: Clause, is_in_the_wish: bool) -> bool:
    """The other clauses beside a request are its values and its story."""
    if clause.intent in _TALK | _ORDERS:
        return not (is_in_the_wish and clause.intent == "request_human")
    is_a_question = clause.intent in QUESTIONS and _asks(fold(respell(clause.words.text)))
    return not is_in_the_wish and (is_a_question or _is_another_job(clause))


def _asks(folded: str) -> bool:
    return looks_like_a_question(folded) or bool(_ASKS_WITH_NO_MARK.match(folded))


def _as(intent: str, clause: Clause, match: Match | None = None) -> Clause:
    chance, by = (match.chance, "forms, by its examples") if match else (1.0, "forms, in context")
    return replace(clause.taken_as(intent, by, chance), detail=None, job=match.form if match else None)
