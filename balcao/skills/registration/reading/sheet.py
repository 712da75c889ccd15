"""A message being read. What one reader takes is hidden from the next."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from balcao.brazil.addresses import Address
from balcao.brazil.documents import is_cpf
from balcao.brazil.text import fold
from balcao.skills.registration.draft import Doubt, Draft, Field

TAKEN = "\x00"
_DECORATION = re.compile(r"[*•▪►✅✔➡👉\"“”\ufe0f]|[\U0001f300-\U0001faff]")
_LIST_MARK = re.compile(r"(?m)^ *(?:[0-9]{1,2}(?:[).]| ?-) +(?=\S)|[0-9]{1,2}\)|- )")
_ABBREVIATION = "av|ap|dr|sr|jd|vl|bl|al|tv|pq|no|qd|lt|km|cj|ed"
_FULL_STOP = re.compile(rf"(?:(?<=[a-z]{{5}})|(?<=[0-9])|(?<=[ /-][a-z]{{2}})(?<!{_ABBREVIATION}))\.(?= |$)")
_CLAUSE = re.compile(r"(?:(?! [-/] )[^\n,!?\x00])+")
_EDGES = ' \n,.:=/!-*_"“”'


@dataclass
class Reading:
    values: dict[Field, str] = field(default_factory=dict)
    address: Address | None = None
    invalid: set[Field] = field(default_factory=set)
    withdrawn: set[Field] = field(default_factory=set)  # called wrong, with nothing sure in its place
    refused: set[str] = field(default_factory=set)  # fields and extras that the customer does not have or give
    several: set[Field] = field(default_factory=set)  # given two values at once
    doubt: Doubt | None = None
    segment: str | None = None
    extras: dict[str, str] = field(default_factory=dict)
    need: str | None = None
    is_a_guess: bool = False  # free text, taken only because it was asked for
    picked: dict[str, str | None] = field(default_factory=dict)  # the values of a choice
    means_this_phone: bool = False
    names_an_offer: bool = False  # it has one of the owner's words, such as "orçamento"
    unread: list[str] = field(default_factory=list)  # the words that mean something and were not taken

    @property
    def count(self) -> int:
        return len(self.values) + len(self.extras) + len(self.invalid) + len(self.several) + bool(self.address)

    @property
    def says_something(self) -> bool:
        told = (self.refused, self.withdrawn, self.doubt, self.need, self.picked, self.means_this_phone)
        return bool(self.count or self.segment is not None or any(told))


class Sheet:
    """`open` is the folded text, letter for letter, with every separator of values made a line break."""

    def __init__(self, text: str, draft: Draft, required: Collection[Field]) -> None:
        self.text = re.sub(
            r" {2,}", " ", _DECORATION.sub("", text).replace("–", "-").replace("—", "-").replace("\xa0", " ")
        )
        self.draft, self.reading, self.missing = draft, Reading(), draft.missing(required)
        self.city_starts: list[int] = []
        self.end_of_street = 0
        self.company = ""  # a name with a legal form
        self.region = ""  # of the Federal District, which people give as their city
        self.estate = ""  # a farm that may be the customer's name rather than the address
        self.open = re.sub(r"[;|\t\r]", "\n", fold(self.text))
        self.open = _FULL_STOP.sub(",", self.open)
        for mark in _LIST_MARK.finditer(self.open) if "\n" in self.text else ():
            self.take(*mark.span())

    @property
    def document(self) -> str | None:
        return self.reading.values.get("document", self.draft.document)

    @property
    def has_a_cnpj(self) -> bool:
        return self.document is not None and not is_cpf(self.document)

    def take(self, start: int, end: int) -> str:
        self.open = self.open[:start] + TAKEN * (end - start) + self.open[end:]
        return " ".join(self.text[start:end].split()).strip(_EDGES)

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Each match in what is still open when its turn comes."""
        position = 0
        while match := pattern.search(self.open, position):
            position = max(match.end(), match.start() + 1)
            yield match

    def clauses(self) -> list[tuple[int, int]]:
        spans = []
        for match in _CLAUSE.finditer(self.open):
            if bare := match[0].strip(_EDGES + "()"):
                start = match.start() + match[0].index(bare)
                spans.append((start, start + len(bare)))
        return spans

    def end_of_clause(self, start: int) -> int:
        match = _CLAUSE.match(self.open, start)
        return match.end() if match else start

    def before(self, position: int, pattern: str) -> re.Match[str] | None:
        return re.compile(rf"(?<![a-z0-9])(?:{pattern})\Z").search(self.open, max(0, position - 70), position)

    def after(self, position: int, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.open, position)

    def opens_clause(self, start: int) -> bool:
        opening = re.compile(r"(?:^|[\n,\x00:/(!-]) ?(?:(?:na verdade )?(?:e|eh|em) )?\Z")
        return opening.search(self.open, max(0, start - 20), start) is not None

    def ends_clause(self, end: int) -> bool:
        return self.after(end, r" ?(?:$|[\n,\x00/).!-])") is not None

    def is_turned_down(self, start: int) -> bool:
        return self.before(start, r"nao (?:(?:e|eh|moro|fica) )?(?:(?:em|n[oa]) )?") is not None

    def follows_the_street(self, start: int) -> bool:
        return 0 < self.end_of_street <= start and not re.search(r"\w", self.text[self.end_of_street : start])

    def precedes_the_city(self, end: int) -> bool:
        return any(0 <= city - end <= 3 for city in self.city_starts)

    def wants(self, wanted: Field) -> bool:
        return wanted in self.missing and wanted not in self.reading.values
