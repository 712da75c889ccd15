"""The documents, birth dates and genders in a message."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from balcao.brazil.documents import is_cpf, unmasked
from balcao.skills.experiences.reading.state import Reading

_MONTHS = ("jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez")
_OLDEST = 120
_START, _END = r"(?<![\w/])(?<![0-9][.-])", r"(?![\w/]|[.-][0-9])"
_OTHER_DOCUMENT = re.compile(
    r"\b(?:rg|identidade|passaporte|passport|rne|dni)\b\W{0,3}(?:e |eh |n[o.]? )?"
    r"(?P<id>(?=[a-z.-]{0,3}[0-9])[\w.-]{4,17}\w)"
)
_PASSPORT = re.compile(r"\b(?!cpf|id|exp)(?P<id>[a-z]{1,3}[0-9]{6,8})\b")
_CPF = re.compile(rf"(?:{_START}|(?<=cpf))[0-9]{{3}}[. ]?[0-9]{{3}}[. ]?[0-9]{{3}}[-. /]?[0-9]{{2}}{_END}")
_BROKEN_CPF = re.compile(rf"{_START}[0-9](?:[.-]?[0-9]){{8,12}}{_END}")
_DATES = [
    re.compile(rf"{_START}{pattern}{_END}")
    for pattern in (
        r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})",
        r"(?P<day>[0-9]{1,2})(?P<mark>[/.-])(?P<month>[0-9]{1,2})(?P=mark)(?P<year>[0-9]{4}|[0-9]{2})",
        rf"(?P<day>[0-9]{{1,2}})o?(?: de |[ /-])(?P<month>{'|'.join(_MONTHS)})[a-z]*(?: de |[ /-])(?P<year>[0-9]{{4}})",
        r"(?P<day>[0-3][0-9]) ?(?P<month>[01][0-9]) ?(?P<year>(?:19|20)[0-9]{2})",
    )
]
_GENDER = re.compile(r"\b(?:(?P<m>masc(?:[uo]l\w*)?|male)|fem(?:[ie]n[ie]n\w*|ale)?)\b")
_GENDER_BY_CONTEXT = re.compile(
    r"(?<!minha )(?<!meu )\b(?:(?P<m>homem|menino)|mulher|menina)\b"
    r"|(?:(?<![a-z] )|(?<=sexo )|(?<=genero )|(?=\w\b(?!\.? [a-z])))\b(?:(?P<letter>[mh])|f)\b(?!')"
)


class Fact(NamedTuple):
    """`value` is None for one that is not valid."""

    start: int
    key: str
    value: object


def read_facts(reading: Reading) -> list[Fact]:
    facts = [
        Fact(match.start(), "document", unmasked(match["id"]))
        for pattern in (_OTHER_DOCUMENT, _PASSPORT)
        for match in reading.take(pattern)
    ]
    for pattern in (_CPF, _BROKEN_CPF):
        for match in reading.take(pattern):
            facts.append(Fact(match.start(), "document", unmasked(match[0]) if is_cpf(match[0]) else None))
    facts += [Fact(match.start(), "gender", "m" if match["m"] else "f") for match in reading.take(_GENDER)]
    facts += _birthdays(reading, is_about_people=bool(facts) or "nasc" in reading.rest)
    if facts or reading.scene.asked == "travellers":
        for match in reading.take(_GENDER_BY_CONTEXT):
            facts.append(Fact(match.start(), "gender", "m" if match["m"] or match["letter"] else "f"))
    return facts


def _birthdays(reading: Reading, is_about_people: bool) -> Iterator[Fact]:
    """A recent or coming date is the day of the outing, unless it can only be meant as a birth."""
    today = reading.scene.now.date()
    found = [match for pattern in _DATES for match in pattern.finditer(reading.rest)]
    for match in found:
        year = int(match["year"])
        if year < 100:
            year += 2000 if year <= today.year % 100 + 1 else 1900
        is_expected = reading.scene.asked in ("travellers", "summary") and not re.search(r"\bdia\b", reading.rest)
        born = _date(year, match["month"], int(match["day"]))
        is_past = born is not None and born <= today
        if year >= today.year and not (is_about_people and (is_past or is_expected)):
            continue
        if year == today.year - 1 and not is_about_people and reading.scene.asked != "travellers":
            continue
        reading.hide(*match.span())
        yield Fact(match.start(), "birthday", born if is_past and today.year - year <= _OLDEST else None)


def _date(year: int, month: str, day: int) -> date | None:
    try:
        return date(year, _MONTHS.index(month) + 1 if month in _MONTHS else int(month), day)
    except ValueError:
        return None
