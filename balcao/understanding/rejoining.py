"""Join again the clauses that were cut apart, but mean something else by themselves."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import only_asks_the_price
from balcao.language.spelling import respell
from balcao.language.statement import Statement
from balcao.understanding.intents import QUESTIONS, Guess
from balcao.understanding.skill import Clause

ONLY_VALUES = Guess("inform", 1.0, {"inform": 1.0}, "grammar")
_OPENS_A_SUBJECT = re.compile(r"(?:e )?n?[ao] |e ", re.IGNORECASE)
_SAID_OF_OTHERS = re.compile(r"desisti(?:u|ram)\b")
_SUPPOSES = re.compile(r"(?:e |mas )?(?:se|caso) ")
_LONGEST_TAIL = 3  # words


def rejoined(clauses: list[Clause], words: Statement) -> list[Clause]:
    joined: list[Clause] = []
    for clause in clauses:
        while joined and (leading := _leading(joined[-1], clause)):
            span = (joined.pop().span[0], clause.span[1])
            clause = replace(leading, span=span, words=words.only([span]))
        joined.append(clause)
    return joined


def _leading(first: Clause, second: Clause) -> Clause | None:
    """The one that gives both their meaning, if they are one."""
    if _is_priced_by(first, second):
        return replace(first, detail="other")
    if not first.words.text.rstrip()[-1].isalnum():
        return None
    if first.intent in QUESTIONS and second.intent == "cancel":
        return first  # "até quando pode desmarcar"
    is_a_tail = second.intent in QUESTIONS and len(second.words.text.split()) <= _LONGEST_TAIL
    leads_up_to_it = (
        (first.intent == "cancel" and is_a_tail)  # "dá pra cancelar até quando"
        or (second.has_a_question_mark and _SUPPOSES.match(fold(first.words.text)))  # "e se chover posso cancelar?"
        or _SAID_OF_OTHERS.match(fold(second.words.text))  # "2 pessoas desistiram"
        or _is_the_subject_of(first, second)
    )
    return second if leads_up_to_it else None


def _is_priced_by(told: Clause, clause: Clause) -> bool:
    """ "Preciso vacinar o gato, quanto é?" is one question, of something that only an article may have."""
    text = clause.words.text
    is_told = told.intent == "ask_question" and not (told.has_a_question_mark or told.words.entities)
    return is_told and not clause.words.entities and has_cue(respell(text), "price") and only_asks_the_price(text)


def _is_the_subject_of(name: Clause, question: Clause) -> bool:
    """A bare name that runs into a question is no choice: "e o asa-delta tem limite de peso?"."""
    if name.guess is not ONLY_VALUES or question.intent not in QUESTIONS:
        return False
    kinds = {entity.entity for entity in name.words.entities}
    is_of_a_name = kinds in ({"suite"}, {"tour"}) and _OPENS_A_SUBJECT.match(name.words.text)
    return bool(is_of_a_name) or (kinds == {"period"} and question.detail in ("length", "leaving"))
