"""Tell a clause that is only said in passing, by the acts that stand beside it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from balcao.language.health import asks_for_health_advice
from balcao.language.questions import has_no_subject, looks_like_a_question, only_asks_the_price
from balcao.language.statement import VALUE_KINDS
from balcao.understanding.acts import (
    FALLBACK,
    Accept,
    Act,
    Ask,
    CallPerson,
    Cancel,
    Social,
    Start,
    Unknown,
)
from balcao.understanding.clause_acts import ClauseReader
from balcao.understanding.context import Context
from balcao.understanding.intents import CLOSING, OUT_OF_SCOPE, QUESTIONS, SMALL_TALK
from balcao.understanding.skill import Clause

NEEDS_NOTHING = SMALL_TALK | {"affirm", "deny", "hesitate", "inform", "refer_back"}
_REACTS = SMALL_TALK | {"affirm", "deny", "hesitate", "inform", "negotiate"}
_WHY_IT_CHANGES = {"negotiate", "change_booking"}  # beside the new value: "ficou caro", "muda aí"
_A_RIVAL, _LIKELY, SURE = 0.3, 0.5, 0.9
_BRIEF = 5  # words


def among_others(act: Act, clause: Clause, acts: Sequence[Act], whole: Clause, reader: ClauseReader) -> Act:
    others, context = [other for other in acts if other is not act], reader.context
    if _is_said_in_passing(act, clause, others, whole, reader):
        return replace(Social(intent="remark").instead_of(act, "context"), confidence=clause.guess.chance(*SMALL_TALK))
    if isinstance(act, Unknown) and clause.guess.chance(*QUESTIONS) < 1 - SURE:
        return replace(act, is_searched=act.is_searched and all(isinstance(each, Social | Unknown) for each in others))
    if isinstance(act, Cancel) and others:
        replacement = next((other for other in others if isinstance(other, Start) and other.start > act.start), None)
        if replacement and act.what in (None, replacement.skill):  # "cancela essa e faz a stilo"
            return replace(replacement, start=act.start, end=act.end, mode="change", is_explicit=True)
        gives_values = any(isinstance(other, Start) and other.mode == "values" for other in others)
        if context.form and gives_values and not (act.is_explicit or act.is_named):  # "2 horas, não vou mais dormir"
            return Social(intent="remark").instead_of(act, "context")
        if act.confidence < SURE and whole.guess.chance("cancel") < 1 - SURE:
            return Unknown(words=clause.words).instead_of(act, "context")
    return act


def _is_said_in_passing(act: Act, clause: Clause, others: Sequence[Act], whole: Clause, reader: ClauseReader) -> bool:
    context = reader.context
    is_part_of_another = whole.is_trusted and any(other.intent == whole.intent != act.intent for other in others)
    is_beside_values = context.form and any(isinstance(other, Start) for other in others)
    only_tells = is_beside_values and isinstance(act, Ask) and not looks_like_a_question(clause.words.text)
    if only_tells and asks_for_health_advice(clause.words.text):  # a nutritionist, of her patients
        return True
    if isinstance(act, Unknown) and all(isinstance(other, Unknown) for other in others):
        return context.follows_an_answer and not context.form and clause.guess.chance(*_REACTS) >= SURE
    if isinstance(act, Unknown):
        served = {other.intent for other in others if not isinstance(other, Social | Unknown)}
        aside = {OUT_OF_SCOPE} if served and not clause.has_a_question_mark else set()
        aside |= {"ask_repeat"} if served else set()  # "voltei"
        is_only_a_reason = is_beside_values and not (clause.has_a_question_mark or clause.words.entities)
        aside |= _WHY_IT_CHANGES if is_only_a_reason else set()
        needs_nothing = clause.guess.chance(*NEEDS_NOTHING | served | aside) > _LIKELY
        return is_part_of_another or needs_nothing or whole.intent in SMALL_TALK or "restart" in served
    if act.intent == FALLBACK and is_part_of_another and clause.guess.chance(whole.intent) >= _A_RIVAL:
        return any(isinstance(other, Start) for other in others)  # "tem vaga na páscoa? sexta a domingo"
    if isinstance(act, Start):  # "ah tá, sábado então. obrigado"
        kinds = {entity.entity for entity in clause.words.entities} & {*VALUE_KINDS, "tour"} - {"day_part"}
        is_of_another = any(isinstance(o, Ask) and o.about and not reader.named(o.about).books for o in others)
        is_a_deadline = is_of_another and not reader.named(act.skill).is_asked_for(clause.words)  # "preciso pra sexta"
        is_only_when = (act.mode == "values" or is_a_deadline) and not context.form and kinds in ({"day"}, {"time"})
        is_only_when &= not (whole.intent == act.intent and whole.guess.chance(act.intent) >= SURE)
        points = [other for other in others if isinstance(other, Ask | CallPerson) and other.intent != "ask_repeat"]
        is_of_a_name = whole.words.wanted("suite", "tour") and all(isinstance(other, Ask) for other in points)
        only_closes = any(other.intent in CLOSING for other in others) and not clause.has_a_question_mark
        has_another_point = (points and not is_of_a_name) or only_closes
        return is_only_when and bool(has_another_point) and not any(isinstance(other, Start) for other in others)
    if act.intent == "negotiate" and act.confidence < SURE and not clause.has_a_question_mark:
        return any(isinstance(other, Start) and other.start > act.start for other in others)  # "caro, vê a stilo"
    if act.intent in ("ask_question", "find_product", FALLBACK) and len(clause.words.text.split()) <= _BRIEF:
        is_a_heading = clause.words.text.endswith(",") and clause.words.text.count(" ") < 3 and act.confidence < SURE
        is_followed = any(other.start > act.start and isinstance(other, Ask | Start) for other in others)
        repeats = any(other.intent == "ask_repeat" for other in others)  # "horário de quê? não entendi"
        return repeats or (is_a_heading and is_followed)  # "e a loja, tem boné?"
    is_a_bare_number = act.intent == "ask_menu" and act.by == "grammar"
    return (is_a_bare_number and bool(others)) or (act.intent == "complain" and is_part_of_another)  # only its tone


def without_tag_questions(acts: Sequence[Act], context: Context) -> list[Act]:
    """One with no subject of its own only repeats the question or the request before it: "e a nota? vão mandar?"."""
    joined: list[Act] = []
    for act in acts:
        is_a_tag = (
            isinstance(act, Ask)
            and not act.words.entities
            and (has_no_subject(act.words.text) or _is_priced_before(act, joined))
        )
        requests = (each for each in joined if isinstance(each, Start) and (each.mode == "new" or not context.form))
        repeats = is_a_tag and (any(isinstance(each, Ask | CallPerson) for each in joined) or any(requests))
        joined.append(Social(intent="chatter").instead_of(act, "context") if repeats else act)
    return joined


def _is_priced_before(ask: Ask, earlier: Sequence[Act]) -> bool:
    """The answer about an extra or about more guests has its price: "tem decoração? quanto é"."""
    last = next((act for act in reversed(earlier) if not isinstance(act, Social | Accept)), None)
    has_a_price = isinstance(last, Ask) and (last.words.wanted("extra") or last.detail in ("capacity", "children"))
    return bool(has_a_price) and only_asks_the_price(ask.words.text)
