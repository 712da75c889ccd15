"""Whether a message asks for one of the owner's forms, and which of its clauses are then that request."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from balcao.brazil.text import fold
from balcao.language.questions import looks_like_a_question
from balcao.language.spelling import respell
from balcao.skills.config import sellers
from balcao.skills.forms.draft import DRAFT, FORM, forms_of, forms_that_schedule
from balcao.skills.forms.matching import Match, Matcher, is_mostly_data
from balcao.understanding.acts import FALLBACK
from balcao.understanding.context import Context
from balcao.understanding.intents import CLOSING, FOR_THE_TEAM, OUT_OF_SCOPE, QUESTIONS, REPORTS
from balcao.understanding.skill import Classify, Clause

OPEN, CALLS_OFF = "open_request", "call_off_a_visit"  # the second is only a clause's, and becomes a question
_CLEAR_LEAD = 1.5  # of one form over the next, in log-odds
_LIKELY, _CERTAIN = 0.5, 0.9  # of the classifier
_LONGEST_GREETING = 6  # words
TALK = CLOSING | {"greet", "chatter", "affirm", "deny", "hesitate", "ask_repeat", "ask_menu", "bot_challenge"}
ORDERS = {"cancel", "restart", "request_human", "emergency", "privacy_show", "privacy_erase"}
_NEVER_A_REQUEST = TALK | {"emergency", "restart", "privacy_show", "privacy_erase"}
BOOKS = {"book_suite", "book_experience"}
_OFFERS_A_PERSON = FOR_THE_TEAM - REPORTS
_NO_JOB = QUESTIONS | FOR_THE_TEAM | {FALLBACK, OUT_OF_SCOPE, "remark", "introduce", "inform"}
_JOINT, _MOST_JOINTS = re.compile(r"(?<=\w)(?:,? (?:e|mas) |, )(?=\w)"), 4
_SCHEDULES = re.compile(
    r"(?<!nao )\b(?:(?:quer(?:o|ia)|gostaria de|preciso|vou|pode) (?:ja )?(?:agendar|marcar)"
    r"|(?:agenda|marca) (?:ai|para))\b"
)
_ASKS_WITH_NO_MARK = re.compile(r"(?:e )?(?:(?:voces|vcs) )?(?:tem|aceitam?|que horas|qu?a?n?to)\b")


class _Wish(NamedTuple):
    """The words that are most like a form's examples."""

    clause: Clause
    match: Match
    is_sure: bool


def with_its_wish(
    matcher: Matcher, whole: Clause, clauses: list[Clause], context: Context, classify: Classify
) -> tuple[Clause, list[Clause]]:
    clauses = [part for each in clauses for part in _cut_at_a_wish(matcher, each, whole, classify)]
    wish = _likeliest(matcher, whole, clauses)
    if _calls_off_a_visit(wish, whole, clauses, context):
        called_off = whole.taken_as(CALLS_OFF, "forms, in context")
        return called_off, [called_off]
    wish = wish if wish and wish.is_sure else _to_schedule(wish, clauses, context) or wish
    return _with(wish, whole, clauses, context) if wish else (whole, clauses)


def _cut_at_a_wish(matcher: Matcher, clause: Clause, whole: Clause, classify: Classify) -> list[Clause]:
    """The cutter has never seen the owner's examples, and may leave one in the clause of another job."""
    (start, end), text = clause.span, whole.words.text
    for joint in islice(_JOINT.finditer(text, start, end), _MOST_JOINTS if is_another_job(clause) else 0):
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
    parts = [part for part in parts if part.intent in matcher.intents or not is_another_job(part)]
    ranked = matcher.matches([part.words.text for part in parts], [part.guess for part in parts]) if parts else []
    found = [(part, each) for part, each in zip(parts, ranked, strict=True) if each[0].is_possible]
    if not found:
        return None
    part, (best, *others) = max(found, key=lambda each: each[1][0].rank)
    has_a_rival = any(best.log_odds - other.log_odds < _CLEAR_LEAD for other in others)
    sounds_like_a_job = is_another_job(whole) or whole.intent == "request_human"
    is_part_of_a_job = sounds_like_a_job and whole.intent not in [each.intent for each in clauses]
    return _Wish(part, best, _is_enough(part, best) and not (has_a_rival or is_part_of_a_job))


def _to_schedule(wish: _Wish | None, clauses: list[Clause], context: Context) -> _Wish | None:
    """Where no skill books, "quero marcar pra sexta" is for the form that takes a day, if it is plain which."""
    if context.form or not only_forms_schedule(context) or not (asking := next(filter(schedules, clauses), None)):
        return None
    fitting = forms_that_schedule(forms_of(context.business))
    if wish and wish.match.has_its_words:
        fitting = [name for name in fitting if name == wish.match.form]
    elif len(fitting) > 1:
        fitting = [name for name in fitting if re.search("agend|marca", fold(forms_of(context.business)[name].title))]
    return _Wish(asking, Match.exact(fitting[0]), True) if len(fitting) == 1 else None


def schedules(clause: Clause) -> bool:
    is_a_booking = clause.intent in BOOKS and clause.words.wanted("day") and not clause.has_a_question_mark
    return clause.intent not in ORDERS and bool(is_a_booking or _SCHEDULES.search(fold(respell(clause.words.text))))


def only_forms_schedule(context: Context) -> bool:
    return sellers(context.business) <= {"store"} and bool(forms_that_schedule(forms_of(context.business)))


def _calls_off_a_visit(wish: _Wish | None, whole: Clause, clauses: list[Clause], context: Context) -> bool:
    """Only the team has the diary. The owner may also have a form for that very thing."""
    cancelling = [
        each
        for each in clauses
        if each.intent in ("cancel", "change_booking") and not (wish and wish.is_sure and wish.clause is each)
    ]
    is_of_a_visit = wish is not None or whole.words.wanted("day")
    return bool(cancelling and is_of_a_visit) and not (context.form or context.offer) and only_forms_schedule(context)


def _is_enough(clause: Clause, match: Match) -> bool:
    """A question, which an article may answer, needs more. What sounds like another job needs the very words."""
    if clause.intent == "request_human":
        return match.is_beyond_doubt and match.key_words > 0
    if clause.guess.chance(*_NO_JOB - {"inform"}, *TALK) < _LIKELY:
        is_vague = not (is_another_job(clause) or clause.words.wanted("suite", "tour") or clause.intent in ORDERS)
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
    is_repeated = is_repeated and asking.intent not in QUESTIONS and not is_another_job(asking)
    if is_repeated or (is_sure and (draft is None or draft.form == match.form)):
        return taken_as(OPEN, whole, match), [
            each if each in apart else taken_as(OPEN, each, match) for each in clauses
        ]
    if (context.form or context.offer) and not is_sure:
        return whole, clauses
    is_a_question = asking.intent in QUESTIONS and asking in clauses
    is_in_doubt = match.is_likely and not whole.words.wanted("suite", "tour")
    is_in_doubt = is_in_doubt and (match.has_its_words or not is_another_job(asking))
    is_an_order = asking.intent in ORDERS and not (match.key_words > 0 and is_in_doubt and not is_another_job(asking))
    is_served = is_an_order or not (asking.intent in _NO_JOB - _OFFERS_A_PERSON - {"inform"} or is_in_doubt)
    has_a_job = any(each.is_trusted and each.intent not in _NO_JOB | TALK for each in clauses if each is not asking)
    if is_a_question or is_served or (has_a_job and not is_in_doubt) or any(each.intent not in TALK for each in apart):
        return whole, [replace(each, job=match.form) if each is asking else each for each in clauses]
    asked = taken_as("ask_question", whole, match)
    return asked, [asked]


def _jobs_with_their_values(clauses: list[Clause], asking: Clause, whole: Clause) -> list[Clause]:
    """The day and the hour that follow a booking are its own, and no part of the request beside it."""
    joined: list[Clause] = []
    for clause in clauses:
        job = joined[-1] if joined and joined[-1] is not asking and is_another_job(joined[-1]) else None
        if job and job.intent not in ORDERS and clause is not asking and clause.intent == "inform":
            span = (job.span[0], clause.span[1])
            joined[-1] = replace(job, span=span, words=whole.words.only([span]))
        else:
            joined.append(clause)
    return joined


def is_another_job(clause: Clause) -> bool:
    return clause.intent not in _NO_JOB | TALK and clause.guess.chance(clause.intent) >= _CERTAIN


def _stands_apart(clause: Clause, is_in_the_wish: bool) -> bool:
    """The other clauses beside a request are its values and its story."""
    if clause.intent == "greet" and len(clause.words.text.split()) > _LONGEST_GREETING:
        return False  # "meu nome é Carla Mendes, tenho Amil"
    if clause.intent in TALK | ORDERS:
        return not (is_in_the_wish and clause.intent == "request_human")
    is_a_question = clause.intent in QUESTIONS and asks(fold(respell(clause.words.text)))
    return not is_in_the_wish and (is_a_question or is_another_job(clause))


def asks(folded: str) -> bool:
    return looks_like_a_question(folded) or bool(_ASKS_WITH_NO_MARK.match(folded))


def taken_as(intent: str, clause: Clause, match: Match | None = None) -> Clause:
    chance, by = (match.chance, "forms, by its examples") if match else (1.0, "forms, in context")
    return replace(clause.taken_as(intent, by, chance), detail=None, job=match.form if match else None)
