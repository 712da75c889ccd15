"""The documents, birth dates and genders in a statement."""

from __future__ import annotations

import re
from typing import NamedTuple

from balcao.brazil.documents import is_cpf, unmasked
from balcao.skills.experiences.reading.birthdays import END, START, read_birthdays
from balcao.skills.experiences.reading.state import Reading

_OTHER_DOCUMENT = re.compile(
    r"\b(?:rg|identidade|passaporte|passport|rne|dni)\b\W{0,3}(?:e |eh |n[o.]? )?"
    r"(?P<id>(?=[a-z.-]{0,3}[0-9])[\w.-]{4,17}\w)"
    r"(?:\W{1,3}(?:ssp|sesp|sds|detran|dic|ifp|pc)(?:\W{0,3}[a-z]{2}\b|\b))?"
)
_BARE_RG = re.compile(rf"{START}(?P<id>[0-9]{{1,2}}\.[0-9]{{3}}\.[0-9]{{3}}-[0-9x]){END}")
_PASSPORT = re.compile(r"\b(?!cpf|id|exp)(?P<id>[a-z]{1,3}[0-9]{6,8})\b")
_CPF = re.compile(rf"(?:{START}|(?<=cpf))[0-9]{{3}}[. ]?[0-9]{{3}}[. ]?[0-9]{{3}}[-. /]?[0-9]{{2}}{END}")
_BROKEN_CPF = re.compile(rf"{START}[0-9](?:[.-]?[0-9]){{8,12}}{END}")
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
        for pattern in (_OTHER_DOCUMENT, _BARE_RG, _PASSPORT)
        for match in reading.take(pattern)
    ]
    for pattern in (_CPF, _BROKEN_CPF):
        for match in reading.take(pattern):
            facts.append(Fact(match.start(), "document", unmasked(match[0]) if is_cpf(match[0]) else None))
    facts += [Fact(match.start(), "gender", "m" if match["m"] else "f") for match in reading.take(_GENDER)]
    births = read_birthdays(reading, is_about_people=bool(facts) or "nasc" in reading.rest)
    facts += [Fact(start, "birthday", born) for start, born in births]
    if facts or reading.scene.asked == "travellers":
        for match in reading.take(_GENDER_BY_CONTEXT):
            facts.append(Fact(match.start(), "gender", "m" if match["m"] or match["letter"] else "f"))
    return facts
