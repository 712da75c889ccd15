"""Put a message's values into the draft. What a bare "2" or "4h" means depends on what was asked."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, cast

from balcao.brazil import when
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.dialogue.question import Choice, Question
from balcao.language.statement import PARTY_KINDS, Entity, Statement
from balcao.skills.suites.amenities import wished_for
from balcao.skills.suites.draft import FIELDS, UNASKED, Draft, Field, Problem
from balcao.skills.suites.pricing import standard_tariffs
from balcao.skills.suites.reading.days import drop_a_passing_now, put_any_day, read_bare_days, read_days
from balcao.skills.suites.reading.extras import read_extras, set_aside_when_an_extra_is_wanted
from balcao.skills.suites.reading.guests import (
    read_guest_name,
    read_party,
    read_rooms,
    read_the_answer,
    read_the_sharing,
    read_who_gave_up,
)
from balcao.skills.suites.reading.hours import (
    put_hour,
    put_periods,
    read_an_hour_left_open,
    read_bare_hours,
    read_extra_hours,
    read_length,
    read_shift,
    read_time,
    use_day_part,
)
from balcao.skills.suites.reading.months import day_numbered
from balcao.skills.suites.reading.rates import read_rate
from balcao.skills.suites.reading.relative import read_another_week, read_relative_change
from balcao.skills.suites.reading.state import Reading
from balcao.skills.suites.reading.takers import read_takers
from balcao.understanding.assent import assent

_ALL = re.compile(r"\b(?:suites|quartos|outr[ao]s|tod[ao]s|cada|tabela|opcoes|quais|demais)\b")
_AND = re.compile(r"\W*(?:e|mais|e mais|\+) (?:(?:[ao]s?|uma?|outr[ao]|d[ao]|\d|dois|duas|suites?|quartos?) )*")
_ASKS_IF_IT_CAN_BE = re.compile(r"\b(?:nao|n) (?:da|daria|pode|poderia|tem como)\b")
_TAKES_THAT_ONE = re.compile(
    r"(?:^|(?<!nao )\b(?:quero|querer|ficar com|fico com|pode ser|vou de|vou n?|reserva|pegar|fecha) ?)"
    r"n?(?:ess[ae]|est[ae]|el[ae])(?: (?:mesm[ao]|msm|ai|entao|suite|quarto|por favor))*(?=$|[,.!]| pra\b)"
)
_COMPARES = re.compile(r"\b(?:quanto|qn?to|valor|preco|entre|diferenca)")


def read_answer(
    draft: Draft, statement: Statement, question: Question | None, business: Business, today: date
) -> Reading:
    """The same as `read_into`, for words that may pick from the question's list or name a field to change."""
    statement = _without_the_place_in_the_list(statement, question)
    kind, choice = question and question.kind, _picked(statement, question)
    if choice:
        put_values(draft, choice.values)
        is_one_word = len(statement.text.split()) == 1  # a pick such as "segunda" says nothing else
        others = (each for each in statement.entities if each.entity not in ("number", "price") and not is_one_word)
        statement = replace(statement, entities=tuple(each for each in others if not each.detail.get("is_bare_now")))
    asked = next((field for field in FIELDS if field == kind and not choice), None)
    reading = read_into(draft, statement, asked, business, today)
    if not (reading.understood or choice) and (statement.objects or kind == "change"):
        for entity in statement.wanted("field"):
            reading.put(entity.value, [])
    reading.understood |= bool(choice or statement.wanted("price"))
    return reading


def _picked(statement: Statement, question: Question | None) -> Choice | None:
    """The 1 of "1 família e 1 jardim" is no place in the list."""
    only_tells_who = statement.entities and all(each.entity == "guest_name" for each in statement.entities)
    if question and len(question.choices) == 1 and only_tells_who and assent(statement, chance_of_a_yes=0):
        return question.choices[0]  # "pode ser, nome Lúcia Prado"
    if question and question.kind == "change" and statement.wanted(*PARTY_KINDS, "extra"):
        return None
    names_several = len({each.value for each in statement.wanted("suite")}) > 1
    return question.picked(statement) if question and not names_several else None


def _without_the_place_in_the_list(statement: Statement, question: Question | None) -> Statement:
    """ "2 Alexa" is one room, when the Alexa is the second choice."""
    counts, suites = statement.wanted("quantity"), statement.wanted("suite")
    if not (question and counts and suites and statement.text[:1].isdigit() and counts[0].start == 0):
        return statement
    if [choice.values.get("suite") for choice in question.choices][counts[0].value - 1 :][:1] != [suites[0].value]:
        return statement
    return replace(statement, entities=tuple(each for each in statement.entities if each is not counts[0]))


def put_values(draft: Draft, values: Mapping[str, Any]) -> None:
    for field in (*FIELDS, "nights", "month", *UNASKED):
        if field in values:
            draft.put(cast(Field, field), values[field])


def read_into(draft: Draft, statement: Statement, asked: Field | None, business: Business, today: date) -> Reading:
    reading = Reading(draft, statement, asked, business, today)
    for step in (
        read_the_answer,
        _read_suite,
        _read_amenities,
        _read_branch,
        read_rooms,
        read_who_gave_up,
        drop_a_passing_now,
        read_an_hour_left_open,
        set_aside_when_an_extra_is_wanted,
        read_another_week,
        read_relative_change,
        read_days,
        read_bare_days,
        read_rate,
        read_shift,
        read_length,
        read_time,
        read_bare_hours,
        _read_bare_number,
        use_day_part,
        read_extra_hours,
        read_party,
        read_the_sharing,
        read_guest_name,
        read_takers,
        read_extras,
    ):
        step(reading)
    return reading


def _read_suite(reading: Reading) -> None:
    if names := _different_suites(reading):
        reading.problems.append(Problem("suite_mixed", is_mistake=False))
        reading.put("suite", [name for name in names if name == reading.draft.suite] or names)
        if reading.draft.rooms > 1:  # they were counted over both kinds, and so was the party
            reading.draft.rooms = 1
            reading.draft.put("adults", None)
    elif suites := reading.wanted("suite", reading.all("suite"), [reading.draft.suite]):
        reading.put("suite", _suites_meant(reading, suites))
    elif reading.draft.suite_in_mind and _TAKES_THAT_ONE.search(fold(reading.statement.text)):
        reading.put("suite", [reading.draft.suite_in_mind])
    elif superlative := [each for each in reading.statement.wanted("superlative") if each.value != "shortest"]:
        if reading.asked not in ("suite", None) or (superlative[-1].value == "any" and reading.draft.suite):
            return
        pick = max if superlative[-1].value == "dearest" else min
        there = reading.business.suites_in(reading.draft.branch)
        there = [each for each in there if each.name in reading.draft.doubts.get("suite", ())] or there
        there = [each for each in there if not each.guests or each.guests.max >= reading.draft.guests] or there
        by_period = [suite for suite in there if suite.prices] or there
        reading.put(
            "suite", [pick(by_period, key=lambda suite: min(each.price for each in standard_tariffs(suite))).name]
        )


def _different_suites(reading: Reading) -> list[str]:
    """Those that are wanted together: "o família e um jardim". Not so in "não é o família é o jardim"."""
    text, mentions = fold(reading.statement.text), reading.all("suite")
    names = list(dict.fromkeys(each.value for each in mentions if each.value))
    links = (reading.statement.text[first.end : second.start].lower() for first, second in pairwise(mentions))
    are_joined = any(map(_AND.fullmatch, links)) or reading.statement.wanted("quantity")
    is_a_correction = reading.statement.refused("suite") and not _ASKS_IF_IT_CAN_BE.search(text)
    return names if names[1:] and are_joined and not (is_a_correction or _COMPARES.search(text)) else []


def _read_amenities(reading: Reading) -> None:
    """They choose among the suites still in question. Only a new request replaces the one in hand."""
    draft, suites = reading.draft, reading.business.suites_in(reading.draft.branch)
    in_doubt = [suite for suite in suites if suite.name in draft.doubts.get("suite", ())] or suites
    is_open = draft.suite is None or (reading.statement.requests and not reading.all("suite"))
    wished = [suite.name for suite in wished_for(reading.statement, in_doubt)] if is_open else []
    if 0 < len(wished) < len(in_doubt) and draft.suite not in wished:
        reading.put("suite", wished)


def _read_branch(reading: Reading) -> None:
    """It narrows the suites in doubt. One of another branch gives way to its namesake there, if it has one."""
    draft, business = reading.draft, reading.business
    branches = {each.value for each in reading.statement.wanted("branch")}
    if len(branches) != 1:
        return
    reading.understood, there = True, business.suites_in(branch := branches.pop())
    in_hand = [each for each in business.suites if each.name in (draft.suite, *draft.doubts.get("suite", ()))]
    called = {fold(name) for suite in in_hand for name in (suite.name, *suite.aliases)}
    namesakes = [suite for suite in there if not called.isdisjoint(map(fold, (suite.name, *suite.aliases)))]
    meant = (
        [suite for suite in there if suite in in_hand]
        or namesakes
        or (there if not in_hand and len(there) == 1 else [])
    )
    reading.put("suite", [suite.name for suite in meant])
    if not meant:
        draft.branch = branch
        reading.problems += [Problem("suite_elsewhere", is_mistake=False)] * bool(in_hand)


def _suites_meant(reading: Reading, mentions: list[Entity]) -> list[str]:
    """Several are asked about. The parts of a name narrow each other, and the list that was just offered."""
    names = [name for mention in mentions for name in mention.readings]
    if all(mention.value for mention in mentions):
        return names
    fits = [mention.options or mention.readings for mention in mentions]
    refused = {name for mention in reading.statement.refused("suite") for name in mention.readings}
    names = [name for name in fits[0] if all(name in each for each in fits)] or names
    names = [name for name in names if name not in refused] or names
    current = None if reading.statement.objects else reading.draft.suite
    there = {suite.name for suite in reading.business.suites_in(reading.draft.branch)}
    names = [name for name in names if name in there] or names
    in_hand = reading.draft.doubts.get("suite") or [current or ""]
    return [name for name in names if name in in_hand] or names


def _read_bare_number(reading: Reading) -> None:
    numbers = [entity for entity in reading.statement.wanted("number") if not entity.detail.get("ordinal")]
    if len(numbers) != 1:
        return
    number: int = numbers[0].value
    beside_a_day = reading.all("day") and reading.draft.time is None and not reading.is_nightly
    if (reading.asked == "time" or (beside_a_day and number <= 24)) and not reading.statement.wanted("time"):
        put_hour(reading, number)
    elif reading.understood and not reading.taken_back:
        return
    elif reading.asked == "period":
        put_periods(reading, [reading.period_or_length(number * 60)])
    elif reading.asked == "day":
        put_any_day(reading, "day", [day_numbered(reading, number)])
    elif reading.asked == "checkout" and reading.draft.day:
        ends = [when.day_of_month(number, reading.draft.day + timedelta(days=1))]
        as_nights = [reading.draft.day + timedelta(days=number)] if 0 < number <= 7 else []
        put_any_day(reading, "checkout", [*as_nights, *ends])


def asks_of_all(question: Statement) -> bool:
    return bool(_ALL.search(fold(question.text)) or question.wanted("superlative"))


def asks_of_other_means(question: Statement) -> bool:
    """Of paying, than Pix."""
    return bool(re.search(r"\b(?:cartao|cartoes|credito|debito|parcel\w+|boleto|dinheiro)\b", fold(question.text)))
