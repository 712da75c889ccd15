"""From each clause's act to the message's: values are gathered and read, and each clause is weighed with the others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from balcao.language.guest_names import guest_names
from balcao.language.questions import looks_like_a_question
from balcao.language.statement import Span, Statement
from balcao.understanding.acts import (
    FALLBACK,
    Accept,
    Act,
    Ask,
    Cancel,
    Clear,
    Decline,
    Mode,
    Pick,
    Social,
    Start,
    Unknown,
)
from balcao.understanding.asides import NEEDS_NOTHING, SURE, among_others, without_tag_questions
from balcao.understanding.candidates import marks
from balcao.understanding.clause_acts import ClauseReader, spans_beside_a_pick
from balcao.understanding.context import Context
from balcao.understanding.intents import GRIEVANCES, OUT_OF_SCOPE, QUESTIONS
from balcao.understanding.skill import Clause, SkillReader


def join_acts(
    whole: Clause, clauses: Sequence[Clause], reader: ClauseReader, context: Context
) -> tuple[list[Act], Statement]:
    """Also gives the words that are the open form's."""
    acts = _of_each(whole, clauses, reader)
    acts = [among_others(act, clause, acts, whole, reader) for act, clause in zip(acts, clauses, strict=True)]
    acts = _as_one_story(without_tag_questions(acts, context), whole, reader, context)
    acts = _with_the_values_of_a_pick(acts, whole.words, reader, context)
    acts = [_with_its_setting(acts, at, whole.words, reader) for at in range(len(acts))]
    statement, skills = Statement(), dict.fromkeys(act.skill for act in acts if isinstance(act, Start))
    for skill in map(reader.named, skills):
        acts, words = _with_the_values_of(skill, acts, whole, clauses, reader, context)
        statement = words if skill is reader.open else statement
    if reader.open and reader.open.skill not in skills and context.is_at_summary:
        statement = whole.words.only([(act.start, act.end) for act in acts if isinstance(act, Accept)])
    acts = [_with_its_facts(act, whole.words) for act in acts]
    return sorted(acts, key=lambda act: act.start), statement


def _of_each(whole: Clause, clauses: Sequence[Clause], reader: ClauseReader) -> list[Act]:
    """Once one clause has asked for a job, the others may be its values."""

    def read(takers: list[SkillReader]) -> list[Act]:
        has_data = len(clauses) > 1 and any(reader.probe(each, whole.words).are_certain for each in takers[:1])
        changes = [each.words for each in clauses if each.intent == "change_booking" and len(clauses) > 1]
        # A bare "muda aí" has its value in another clause.
        has_data |= any(not reader.probe(each, words).are_found for each in takers[:1] for words in changes)
        acts = [reader.act(clause, takers, has_data) for clause in clauses]
        return [_giving_values(act, clause, takers, reader) for act, clause in zip(acts, clauses, strict=True)]

    takers = [reader.open] if reader.open else []
    acts = _with_the_request_of_the_whole(read(takers), whole, clauses, reader)
    starts = [act for act in acts if isinstance(act, Start) and reader.named(act.skill) not in takers]
    if not starts or len(clauses) == 1:
        return acts
    named = [
        act for act, clause in zip(acts, clauses, strict=True) if act in starts and _names_its_job(act, clause, reader)
    ]
    asked = min(starts, key=lambda start: (start not in named, start.mode == "values"))
    asked_of = (skill for skill in reader.skills if skill.books and _name_asked_about(skill, acts, whole.words))
    if asked not in named and (skill := next(asked_of, None)) and skill.skill != asked.skill:
        return read([skill, *takers])  # "a trilha é pesada? queria ir domingo"
    again = read([reader.named(asked.skill), *takers])
    return [old if old is asked or old in named else new for old, new in zip(acts, again, strict=True)]


def _name_asked_about(skill: SkillReader, acts: Sequence[Act], words: Statement) -> Span | None:
    """The one name of a skill's that a message has, if it is in a question."""
    names = [entity for entity in words.entities if entity.entity == skill.names_kind]
    is_asked = len(names) == 1 and any(isinstance(act, Ask) and act.start <= names[0].start < act.end for act in acts)
    return (names[0].start, names[0].end) if is_asked else None


def _length_priced(acts: Sequence[Act], words: Statement) -> list[Span]:
    """The one length of stay that a message has, if its price is asked."""
    lengths, asks = words.wanted("period", "nights"), [act for act in acts if act.intent == "ask_price"]
    is_asked = len(lengths) == 1 and any(ask.start <= lengths[0].start < ask.end for ask in asks)
    return [(lengths[0].start, lengths[0].end)] if is_asked else []


def _with_the_request_of_the_whole(
    acts: list[Act], whole: Clause, clauses: Sequence[Clause], reader: ClauseReader
) -> list[Act]:
    """If the whole message asks for a job and no clause seems to, it is the one that names it."""
    skill = next((each for each in reader.skills if whole.intent in each.requests), None)
    if skill is None or len(acts) == 1 or any(isinstance(act, Start) and act.skill == skill.skill for act in acts):
        return acts
    naming = [clause.span for clause in clauses if skill.names(clause.words) and not clause.has_a_question_mark]
    return [skill.start(whole).instead_of(act, "context") if (act.start, act.end) in naming else act for act in acts]


def _names_its_job(act: Act, clause: Clause, reader: ClauseReader) -> bool:
    """ "Pra sexta", "quero reservar" and a bare e-mail name none, and may belong to any."""
    if not isinstance(act, Start):
        return False
    skill = reader.named(act.skill)
    return skill.names(clause.words) or not (skill.books or reader.probe(skill, clause.words).are_all)


def _giving_values(act: Act, clause: Clause, takers: Sequence[SkillReader], reader: ClauseReader) -> Act:
    """A yes that brings a new value is that value: "pode ser às 22h"."""
    is_a_value = isinstance(act, Accept) and takers and reader.probe(takers[0], clause.words).acts
    return takers[0].start(clause).instead_of(act) if is_a_value else act


def _with_the_values_of_a_pick(acts: list[Act], words: Statement, reader: ClauseReader, context: Context) -> list[Act]:
    """ "A 3, chego às 20h" opens the form once, with both."""
    pick = next((act for act in acts if isinstance(act, Pick)), None)
    if pick is None or context.question is None:
        return acts
    form = context.question.choices[pick.option - 1].action
    own = [act for act in acts if isinstance(act, Start) and reader.named(act.skill).form == form != context.form]
    if not own:
        return acts
    beside = spans_beside_a_pick(words.only([(pick.start, pick.end)]))
    spans = [*((pick.start + start, pick.start + end) for start, end in beside), *((a.start, a.end) for a in own)]
    start, end = min(act.start for act in (pick, *own)), max(act.end for act in (pick, *own))
    whole = replace(pick, start=start, end=end, words=words.only(sorted(spans)))
    return [whole if act is pick else act for act in acts if act not in own]


def _with_its_facts(act: Act, words: Statement) -> Act:
    if isinstance(act, Social) and act.intent == "introduce":
        return replace(act, name=next((str(name.value) for name in guest_names(words.text)), None))
    has_a_figure = any(map(str.isdigit, words.text[act.start : act.end]))
    return replace(act, has_facts=True) if isinstance(act, Social) and act.intent == "remark" and has_a_figure else act


def _as_one_story(acts: list[Act], whole: Clause, reader: ClauseReader, context: Context) -> list[Act]:
    """A complaint or another subject is told in many clauses, which alone would sound like bookings and questions."""
    if len(acts) > 1 and whole.guess.chance(OUT_OF_SCOPE) >= SURE and not any(isinstance(act, Accept) for act in acts):
        return [reader.act(whole, [], is_beside_data=False)]
    is_lost = all(isinstance(act, Social | Unknown) for act in acts) and any(isinstance(act, Unknown) for act in acts)
    is_clear = whole.guess.confidence >= SURE or any(whole.intent in skill.requests for skill in reader.skills)
    if len(acts) > 1 and is_lost and whole.intent not in NEEDS_NOTHING and is_clear:
        return [reader.act(whole, [], is_beside_data=False)]  # "ah então deixa, vou sem reservar"
    tracks = any(whole.intent in skill.requests for skill in reader.skills if skill.hears_grievances)
    if len(acts) == 1 or not (whole.intent in GRIEVANCES or tracks) or (reader.open and whole.guess.confidence < SURE):
        return acts
    if tracks and any(isinstance(act, Accept) for act in acts) and any(act.intent == whole.intent for act in acts):
        return acts
    kept = [act for act in acts if _stands_alone(act, is_of_an_order=tracks)]
    return [reader.act(whole, [], is_beside_data=False), *kept]


def _stands_alone(act: Act, is_of_an_order: bool) -> bool:
    if isinstance(act, Ask):
        is_sure = act.confidence >= SURE or (is_of_an_order and act.topic == "product")
        return is_sure and act.intent in QUESTIONS and (is_of_an_order or "?" in act.words.text)
    if isinstance(act, Start):
        return act.confidence >= SURE and act.mode == "new" and act.intent not in ("track_order", "change_booking")
    return isinstance(act, Accept | Cancel) or act.intent in ("request_human", "emergency", "greet")


def _with_its_setting(acts: Sequence[Act], at: int, words: Statement, reader: ClauseReader) -> Act:
    """The remarks beside a question may hold its subject: "tenho um gato, ele pode ir?"."""
    act = acts[at]
    around = [each for each in acts[max(0, at - 1) : at + 2] if each is act or each.intent == "remark"]
    if not isinstance(act, Ask) or len(around) == 1:
        return act
    setting = words.only([(each.start, each.end) for each in around])
    named = (skill.skill for skill in reader.skills if skill.names_kind and setting.wanted(skill.names_kind))
    return replace(act, setting=setting, about=act.about or next(named, None))


def _with_the_values_of(
    skill: SkillReader,
    acts: list[Act],
    whole: Clause,
    clauses: Sequence[Clause],
    reader: ClauseReader,
    context: Context,
) -> tuple[list[Act], Statement]:
    """Its clauses become one statement, and that an act for each value. A job that is open is not started again."""
    own = [act for act in acts if isinstance(act, Start) and act.skill == skill.skill]
    spans = sorted({(act.start, act.end) for act in acts if act in own or isinstance(act, Accept | Decline)})
    spans = [span for span in spans if not any(o != span and o[0] <= span[0] and span[1] <= o[1] for o in spans)]
    if context.form != skill.form and (name := _name_asked_about(skill, acts, whole.words)):
        spans = sorted([*spans, name])  # "a hidro tem garagem? quero pra sexta"
    if context.form != skill.form and skill.books:
        spans = sorted([*spans, *_length_priced(acts, whole.words)])  # "sábado 22h, quanto fica o pernoite?"
    words, start = whole.words.only(spans), min(own, key=lambda act: act.mode == "values")
    intents = {clause.intent for clause in clauses if clause.span in spans}
    mode, is_explicit = _mode(own, intents, words.text)
    words = replace(words, objects=mode == "change" or "deny" in intents, requests=start.mode != "values")
    is_open = context.form == skill.form
    start = replace(start, start=own[0].start, end=own[-1].end)
    goes_on = is_open or mode == "change"
    values = reader.values(skill, words) if goes_on else skill.values(words, replace(context, slots={}))
    found = [act.instead_of(start, by="grammar") for act in values.acts]
    if not is_open or (mode == "another" and ("book_another" in intents or start.mode == mode)):
        is_alone = all(act in own or (start.job and isinstance(act, Social)) for act in acts)
        names_nothing = not (values.acts or (skill.books and values.are_found))
        only_asks = mode == "new" and names_nothing and is_alone and looks_like_a_question(words.text)
        found.insert(0, replace(start, mode=mode, is_explicit=is_explicit, may_be_answered=only_asks, words=words))
    elif not (found or values.are_found) and ("change_booking" in intents or mode == "change"):
        found = [Clear(intent="change_booking").instead_of(start)]
    elif not found:  # it repeats a value or the request, or else it is no answer
        is_heard = values.are_found or words.requests
        act: Act = Social(intent="inform") if is_heard else Unknown(words=words)
        is_a_question = looks_like_a_question(words.text) and not values.are_found and len(words.text.split()) > 3
        found = [(Ask(intent=FALLBACK, words=words) if is_a_question else act).instead_of(start)]
    return [act for act in acts if act not in own and not (isinstance(act, Decline) and values.acts)] + found, words


def _mode(starts: Sequence[Start], intents: set[str], text: str) -> tuple[Mode, bool]:
    """The one definition of wanting a change. The classifier alone cannot tell one from a second booking."""
    is_explicit = any(start.is_explicit for start in starts) or (marks(text, "change") and not marks(text, "keep"))
    if not is_explicit and ("book_another" in intents or marks(text, "another") or starts[0].mode == "another"):
        return "another", marks(text, "same")
    if is_explicit or "change_booking" in intents:
        return "change", is_explicit
    return "new" if any(start.mode == "new" for start in starts) else "values", False
