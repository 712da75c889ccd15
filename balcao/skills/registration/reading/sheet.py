"""A registration being read, and what was found in it."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from balcao.brazil.addresses import Address
from balcao.brazil.documents import is_cpf
from balcao.fields import sheet
from balcao.fields.codes import Codes
from balcao.fields.words import CODE_LABELS
from balcao.skills.registration.draft import Doubt, Draft, Field
from balcao.skills.registration.reading.words import ANY_LABEL


@dataclass
class Reading:
    values: dict[Field, str] = field(default_factory=dict)
    address: Address | None = None
    person: str | None = None  # these two are set where it is clear whose a name is
    company: str | None = None
    area: str | None = None  # in a unit that differs by region, such as "20 alqueires"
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
        others = [self.address, self.area, *{self.person, self.company} - {self.values.get("name")}]
        return len(self.values) + len(self.extras) + len(self.invalid) + len(self.several) + sum(map(bool, others))

    @property
    def says_something(self) -> bool:
        told = (self.refused, self.withdrawn, self.doubt, self.need, self.picked, self.means_this_phone)
        return bool(self.count or self.segment is not None or any(told))


class Sheet(sheet.Sheet):
    other_labels = ANY_LABEL

    def __init__(self, text: str, draft: Draft, required: Collection[Field]) -> None:
        super().__init__(text, draft.extras, draft.asked_extras)
        self.draft, self.reading, self.missing = draft, Reading(extras=self.found), draft.missing(required)
        self.city_starts: list[int] = []
        self.end_of_street = 0
        self.company = ""
        self.region = ""  # of the Federal District, which people give as their city
        self.estate = ""  # a farm that may be the customer's name rather than the address

    @property
    def document(self) -> str | None:
        return self.reading.values.get("document", self.draft.document)

    @property
    def has_a_cnpj(self) -> bool:
        return self.document is not None and not is_cpf(self.document)

    def follows_the_street(self, start: int) -> bool:
        return 0 < self.end_of_street <= start and not re.search(r"\w", self.text[self.end_of_street : start])

    def precedes_the_city(self, end: int) -> bool:
        return any(0 <= city - end <= 3 for city in self.city_starts)

    def wants(self, wanted: Field) -> bool:
        return wanted in self.missing and wanted not in self.reading.values

    def read_codes(self) -> None:
        reading = self.reading
        codes = Codes(self, {code: getattr(self.draft, code) for code in CODE_LABELS}, self.missing).read()
        reading.values.update(codes.values.items())
        reading.invalid.update(codes.invalid)
        reading.withdrawn.update(codes.withdrawn)
        reading.several.update(codes.several)
        if codes.document_or_phone:
            reading.doubt = Doubt(value=codes.document_or_phone, fields=["document", "phone"])
