"""Days said by name: "natal", "dia dos namorados", "carnaval"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import lru_cache

from balcao.brazil.when.calendar import next_weekday
from balcao.brazil.when.drafts import Feast, Period, day_among
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.weekdays import WEEK

Holiday = Callable[[int], list[date]]
SUNDAY = 6


def easter(year: int) -> date:
    """The anonymous Gregorian computus."""
    golden, (century, rest) = year % 19, divmod(year, 100)
    moon = (19 * golden + century - century // 4 - (century - (century + 8) // 25 + 1) // 3 + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (rest // 4) - moon - rest % 4) % 7
    correction = (golden + 11 * moon + 22 * to_sunday) // 451
    return date(year, 3, 22) + timedelta(days=moon + to_sunday - 7 * correction)


def _fixed(day: int, month: int, length: int = 1) -> Holiday:
    return lambda year: [date(year, month, day) + timedelta(days=extra) for extra in range(length)]


def _from_easter(*offsets: int) -> Holiday:
    return lambda year: [easter(year) + timedelta(days=offset) for offset in offsets]


def _second_sunday(month: int) -> Holiday:
    return lambda year: [next_weekday(SUNDAY, date(year, month, 8))]


_HOLIDAYS: dict[str, Holiday] = {
    "noite d[eo] natal": _fixed(24, 12),
    "natal": _fixed(25, 12),
    "reveillon|virada d[eo] ano|(?<=[an] )virada|(?:noite|vespera) d[eo] ano novo": _fixed(31, 12),
    "ano[ -]novo": _fixed(31, 12, length=2),
    "dia d(?:os?|e) namorados?": _fixed(12, 6),
    "dia d(?:a|as) mulher(?:es)?": _fixed(8, 3),
    "tiradentes": _fixed(21, 4),
    "dia do trabalh(?:o|ador)": _fixed(1, 5),
    "(?:(?<=no )|dia de |feriado de )sao joao": _fixed(24, 6),
    "(?:dia|feriado) da independencia": _fixed(7, 9),
    "dia das criancas": _fixed(12, 10),
    "finados": _fixed(2, 11),
    "proclamacao da republica": _fixed(15, 11),
    "consciencia negra": _fixed(20, 11),
    "dia das maes": _second_sunday(5),
    "dia dos pais": _second_sunday(8),
    "carnaval": _from_easter(-50, -49, -48, -47),
    "quarta(?:[ -]feira)? de cinzas": _from_easter(-46),
    "semana santa": _from_easter(-3, -2, -1, 0),
    "sexta(?:[ -]feira)? (?:santa|da paixao)": _from_easter(-2),
    "sabado de aleluia": _from_easter(-1),
    "pascoa": _from_easter(0),
    "corpus christi?": _from_easter(60),
}
_NAMES = "|".join(f"(?P<h{index}>{name})" for index, name in enumerate(_HOLIDAYS))
_HOLIDAY = re.compile(
    r"\b(?:(?P<eve>vespera d[eoa] (?!ano))|(?P<near>(?:antes|depois) d[eoa] ))?"
    rf"(?:{_NAMES})(?: (?:de )?(?P<year>20\d\d))?\b"
)
_NEARBY = (0, -1, 1, -2, 2, -3, 3)
_SETS_THE_SCENE = re.compile(
    r"(?:[-,.!?:() ]|\b(?:d[eao]|n[ao]|mesmo|seria|entr(?:o|ada|ando|amos)|cheg(?:o|ando|amos))\b)*"
)


_DAYS_OFF = (
    *(_fixed(*day) for day in ((1, 1), (21, 4), (1, 5), (7, 9), (12, 10), (2, 11), (15, 11), (20, 11), (25, 12))),
    _from_easter(-48, -47, -2, 60),
)


@lru_cache(maxsize=64)
def national_holidays(year: int) -> frozenset[date]:
    """With Carnival's Monday and Tuesday and Corpus Christi, which are optional by law and kept almost everywhere."""
    return frozenset(day for holiday in _DAYS_OFF for day in holiday(year))


def read_holidays(sheet: Sheet) -> None:
    for match in sheet.matches(_HOLIDAY):
        if match["near"]:
            sheet.add(Day(*match.span(), (), "vague"))
            continue
        holiday = next(rule for index, rule in enumerate(_HOLIDAYS.values()) if match[f"h{index}"])
        years = [int(match["year"])] if match["year"] else range(sheet.today.year - 1, sheet.today.year + 2)
        editions = [holiday(year) for year in years]
        if match["eve"]:
            editions = [[days[0] - timedelta(days=1)] for days in editions]
        ahead = ([day for day in days if day >= sheet.today] for days in editions)
        sheet.add(Feast(*match.span(), tuple(next(filter(None, ahead), editions[0]))))


def place_days_by_the_holiday(sheet: Sheet) -> None:
    """ "Na páscoa, de sexta a domingo" and "no natal, dia 24" name those days of that week, and not the holiday."""
    days = [day for day in sheet.found(Day) if not isinstance(day, Period)]
    for feast, others, link in _feasts_at_either_end(days, sheet):
        placed = _around(feast, others)
        is_in_doubt = len(others) == 1 and others[0].weekday is not None  # which of the two is meant, if they differ
        if placed and min(placed) >= sheet.today and _SETS_THE_SCENE.fullmatch(link) and not is_in_doubt:
            sheet.swap([feast, *others], *(day_among(d.start, d.end, [n]) for d, n in zip(others, placed, strict=True)))


def _around(feast: Feast, said: list[Day]) -> list[date]:
    """Empty unless each is in its week. A stay from one weekday to another has the holiday in it."""
    week = [day + timedelta(days=off) for off in _NEARBY for day in feast.options]
    found = [next((near for near in week if _may_be(day, near)), None) for day in said]
    placed = [day for day in found if day]
    if len(placed) == len(said) == 2 and placed[0] > placed[1] and all(day.weekday is not None for day in said):
        return [placed[0] - WEEK, placed[1]] if placed[0] > feast.options[-1] else [placed[0], placed[1] + WEEK]
    return placed if len(placed) == len(said) else []


def _feasts_at_either_end(days: list[Day], sheet: Sheet) -> Iterator[tuple[Feast, list[Day], str]]:
    if days[1:] and isinstance(days[0], Feast):
        yield days[0], days[1:], sheet.unread(days[0].end, days[1].start)
    elif days[1:] and isinstance(days[-1], Feast):
        yield days[-1], days[:-1], sheet.unread(days[-2].end, days[-1].start)


def _may_be(said: Day, day: date) -> bool:
    return day.weekday() == said.weekday or day.day == said.bare_day
