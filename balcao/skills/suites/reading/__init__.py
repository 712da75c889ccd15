"""Put a message's values into the draft. What a bare "2" or "4h" means depends on what was asked."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, cast

from balcao.brazil import when
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.dialogue.question import Question
from balcao.language.statement import Entity, Statement
from balcao.skills.suites.draft import FIELDS, Draft, Field
from balcao.skills.suites.reading.days import put_any_day, read_days
from balcao.skills.suites.reading.hours import (
    put_hour,
    put_periods,
    read_bare_hours,
    read_length,
    read_shift,
    read_time,
    use_day_part,
)
from balcao.skills.suites.reading.state import Reading
from balcao.skills.suites.stay import lowest_price

_ALL = re.compile(r"\b(?:suites|quartos|outr[ao]s|tod[ao]s|cada|tabela|opcoes|quais|demais)\b")


def read_answer(
    draft: Draft, statement: Statement, question: Question | None, business: Business, today: date
) -> Reading:
    """The same as `read_into`, for words that may pick from the question's list or name a field to change."""
    kind, choice = (question.kind, question.picked(statement)) if question else (None, None)
    if choice:
        put_values(draft, choice.values)
        is_one_word = len(statement.text.split()) == 1  # a pick such as "segunda" says nothing else
        others = (each for each in statement.entities if each.entity not in ("number", "price") and not is_one_word)
        statement = replace(statement, entities=tuple(others))
    asked = next((field for field in FIELDS if field == kind and not choice), None)
    reading = read_into(draft, statement, asked, business, today)
    if not (reading.understood or choice) and (statement.objects or kind == "change"):
        for entity in statement.wanted("field"):
            reading.put(entity.value, [])
    reading.understood |= bool(choice or statement.wanted("price", "quantity"))
    return reading


def put_values(draft: Draft, values: Mapping[str, Any]) -> None:
    for field in (*FIELDS, "nights"):
        if field in values:
            draft.put(cast(Field, field), values[field])


def read_into(draft: Draft, statement: Statement, asked: Field | None, business: Business, today: date) -> Reading:
    reading = Reading(draft, statement, asked, business, today)
    for step in (
        _read_suite,
        read_days,
        read_shift,
        read_length,
        read_time,
        read_bare_hours,
        _read_bare_number,
        use_day_part,
    ):
        step(reading)
    return reading


def _read_suite(reading: Reading) -> None:
    if suites := reading.wanted("suite", reading.all("suite"), [reading.draft.suite]):
        reading.put("suite", _suites_meant(reading, suites))
    elif superlative := [each for each in reading.statement.wanted("superlative") if each.value != "shortest"]:
        if reading.asked not in ("suite", None) or (superlative[-1].value == "any" and reading.draft.suite):
            return
        pick = max if superlative[-1].value == "dearest" else min
        by_period = [suite for suite in reading.business.suites if suite.prices] or reading.business.suites
        reading.put("suite", [pick(by_period, key=lowest_price).name])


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
        put_periods(reading, [reading.period_lasting(number * 60)])
    elif reading.asked == "day":
        put_any_day(reading, "day", [when.day_of_month(number, reading.today)])
    elif reading.asked == "checkout" and reading.draft.day:
        ends = [when.day_of_month(number, reading.draft.day + timedelta(days=1))]
        as_nights = [reading.draft.day + timedelta(days=number)] if 0 < number <= 7 else []
        put_any_day(reading, "checkout", [*as_nights, *ends])


def asks_of_all(question: Statement) -> bool:
    return bool(_ALL.search(fold(question.text)) or question.wanted("superlative"))


def asks_of_other_means(question: Statement) -> bool:
    """Of paying, than Pix."""
    return bool(re.search(r"\b(?:cartao|cartoes|credito|debito|parcel\w+|boleto|dinheiro)\b", fold(question.text)))
