"""Picks from a list, the day and the time. The grammar reads only what the earlier steps left."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from balcao.brazil import when
from balcao.brazil.when.now import SOONEST
from balcao.language.extremes import EARLIEST, LATEST, end_chosen
from balcao.language.negation import mark_negated
from balcao.language.statement import Entity, Statement
from balcao.language.when_entities import may_mean_both, when_entities
from balcao.skills.experiences.draft import Problem
from balcao.skills.experiences.reading.party import put_size
from balcao.skills.experiences.reading.state import Reading


def read_first_or_last_departure(reading: Reading) -> None:
    """In answer to "qual horário?", of those that were listed."""
    question = reading.scene.question if reading.scene.asked == "time" else None
    if question is None or reading.statement.wanted("number", "hours"):
        return
    if any(not each.detail.get("is_soonest") for each in reading.statement.wanted("day", "time", "day_part")):
        return
    times = sorted(choice.values["time"] for choice in question.choices)
    if chosen := end_chosen(times, reading.rest, rf"(?:{EARLIEST}|{SOONEST})(?: possivel)?", LATEST):
        reading.hide(*chosen[1].span())
        reading.put(time=chosen[0], times=[])


def read_picks_and_when(reading: Reading) -> None:
    text = "".join(new if new in "; " else old for old, new in zip(reading.statement.text, reading.rest, strict=True))
    entities = mark_negated(text, sorted(when_entities(text, reading.scene.now), key=lambda entity: entity.start))
    for entity in entities:
        reading.hide(entity.start, entity.end)
    if reading.understood and reading.draft.day:  # it says since when the other value holds: "somos 3 agora"
        entities = [entity for entity in entities if text[entity.start : entity.end].lower() != "agora"]
    statement = replace(reading.statement, entities=(*entities, *reading.statement.wanted("price")))
    choice = reading.scene.question.picked(statement) if reading.scene.question else None
    picked = choice.values if choice else None
    if picked is not None:
        put_pick(reading, picked)
        if len(statement.text.split()) == 1:
            return
    _read_day(reading, statement)
    _read_time(reading, statement)
    numbers = [entity.value for entity in statement.wanted("number") if not entity.detail.get("ordinal")]
    if picked is None and len(numbers) == 1:
        _read_bare_number(reading, statement, numbers[0])


def put_pick(reading: Reading, values: Mapping[str, Any]) -> None:
    draft = reading.draft
    if "experience" in values:
        reading.number, reading.understood = values["experience"], True
    elif "change" in values:
        draft.clear(values["change"])
        reading.understood = True
    elif "leaves" in values:
        if not reading.understood:  # unless the name already did it
            reading.put(travellers=[each for at, each in enumerate(draft.travellers) if at != values["leaves"]])
    elif any(key in values and getattr(draft, key) not in (None, values[key]) for key in ("guide", "variation")):
        reading.put(**dict.fromkeys(values))
        reading.refuse(Problem("two_picks", is_mistake=False))
    else:
        reading.put(**values)


def _wanted(reading: Reading, mentions: list[Entity], field: str) -> list[str] | None:
    """The readings of what is asked for. A value that is turned down is dropped."""
    current = str(getattr(reading.draft, field))
    wanted = [mention for mention in mentions if not mention.negated]
    for mention in (mention for mention in mentions if mention.negated):
        if current in _readings(mention):
            reading.put(**{field: None})
        elif mention.detail.get("doubtful") and len(mentions) == 1:
            wanted.append(mention)
    return list(dict.fromkeys(each for mention in wanted for each in _readings(mention))) if wanted else None


def _readings(mention: Entity) -> list[str]:
    return mention.options if mention.entity == "hours" else mention.readings


def _read_day(reading: Reading, statement: Statement) -> None:
    mentions = [entity for entity in statement.entities if entity.entity == "day"]
    if (days := _wanted(reading, mentions, "day")) is None:
        return
    listed = [day for day in days if date.fromisoformat(day) in reading.draft.days]
    reading.put(day=None, days=listed or days)
    if any(mention.detail.get("problem") == "impossible" for mention in mentions):
        reading.put(days=[])
        reading.refuse(Problem("day_impossible"))
    elif not days:
        reading.refuse(Problem("day_vague", is_mistake=False))


def _read_time(reading: Reading, statement: Statement) -> None:
    mentions = [entity for entity in statement.entities if entity.entity in ("time", "hours")]
    if reading.scene.asked not in ("time", "day") and not statement.wanted("day") and not statement.objects:
        mentions = [entity for entity in mentions if not may_mean_both(statement.text, entity)]
    if (times := _wanted(reading, mentions, "time")) is not None:
        _put_times(reading, times)
    if parts := statement.wanted("day_part"):
        reading.put(day_part=parts[-1].value, time=None)


def _put_times(reading: Reading, times: list[str]) -> None:
    reading.put(time=None, times=times)
    if not times:
        reading.refuse(Problem("time_unknown"))


def _read_bare_number(reading: Reading, statement: Statement, number: int) -> None:
    asked, has_day = reading.scene.asked, bool(statement.wanted("day"))
    is_an_hour = asked == "time" or (has_day and number <= 24) or re.search(r"\bdas +;", reading.rest)
    if asked == "experience" and not (reading.seeks or has_day):
        reading.number, reading.understood = number, True
    elif is_an_hour and not statement.wanted("time", "hours"):
        _put_times(reading, [f"{hour:02}:00" for hour in (number, number + 12) if 0 <= hour < 24])
    elif asked == "party":
        put_size(reading, number)
    elif asked == "day" and not has_day:
        day = when.day_of_month(number, reading.scene.now.date())
        reading.put(day=day, days=[])
        if day is None:
            reading.refuse(Problem("day_impossible"))
