"""A message being read for a form, and what was found in it."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from balcao.brazil.text import fold
from balcao.fields import sheet
from balcao.fields.kinds import labels_of, matches_of
from balcao.fields.words import CODE_LABELS, FILLER, Code
from balcao.skills.forms.config import FormField
from balcao.skills.forms.draft import Draft

CODE_OF: dict[str, Code] = {"cpf": "document", "cpf_cnpj": "document", "email": "email", "phone": "phone", "cep": "cep"}
LEADS_IN = FILLER | {"foi", "era", "acho", "vdd", "melhor", "prefiro", "tipo", "mais", "menos", "ou", "pelo", "pela"}
_IN_ANY_LABEL = LEADS_IN - {"dia"} | {"voce", "voces", "qual", "quando", "onde", "como", "precisa", "quer", "tem"}


@dataclass
class Reading:
    values: dict[str, str] = field(default_factory=dict)
    invalid: dict[str, str] = field(default_factory=dict)  # with why: its kind, "long", "any" or "several"
    cleared: set[str] = field(default_factory=set)  # called wrong, with nothing in its place
    lacking: set[str] = field(default_factory=set)  # the customer does not have it, or will not give it
    means_this_phone: bool = False
    is_a_guess: bool = False  # taken only because it was asked for
    unread: list[str] = field(default_factory=list)

    @property
    def says_something(self) -> bool:
        return bool(self.values or self.invalid or self.cleared or self.lacking or self.means_this_phone)


class Sheet(sheet.Sheet):
    def __init__(self, text: str, draft: Draft, awaited: str | None) -> None:
        self.draft, self.awaited, self.fields = draft, awaited, _with_their_words(draft.fields)
        self.awaited_kind = draft.fields[awaited].kind if awaited else None
        asked = [awaited] if awaited and self.awaited_kind == "day" else list(draft.fields)
        super().__init__(text.replace("?", "!"), draft.values, asked)  # "pode ser amanhã?" is an answer
        self.labels = {key: _labels(key, each) for key, each in self.fields.items()}
        self.other_labels, self.longest_text = "|".join(self.labels.values()), len(text)
        self.reading = Reading(values=self.found)

    def unfound(self, *kinds: str) -> list[str]:
        """The awaited field first, and then those that have no value yet."""
        keys = [key for key, each in self.fields.items() if each.kind in kinds and key not in self.found]
        return sorted(keys, key=lambda key: (key != self.awaited, key in self.known))

    def keep(self, key: str, match: re.Match[str]) -> None:
        """Its first group is the value."""
        self.found[key] = self.take(*match.span(1))
        self.take(*match.span())

    def skip(self, pattern: str) -> None:
        for match in matches_of(self, pattern):
            self.take(*match.span())

    def words(self, start: int = 0, end: int | None = None) -> list[str]:
        return re.findall(r"[a-z0-9]+", self.open[start:end])


def _labels(key: str, own: FormField) -> str:
    return "|".join([labels_of(key, own), *([CODE_LABELS[CODE_OF[own.kind]]] if own.kind in CODE_OF else [])])


def _with_their_words(fields: dict[str, FormField]) -> dict[str, FormField]:
    """Nobody writes "Número do laudo" whole, so a word that only one label has stands for it."""
    words = {key: set(re.findall(r"[a-z]{3,}", fold(each.label))) - _IN_ANY_LABEL for key, each in fields.items()}
    words |= {key: words[key] | {"data"} for key, each in fields.items() if each.kind == "day"}
    counts = Counter(word for own in words.values() for word in own)
    return {
        key: each.copy(update={"words": [*each.words, *(word for word in sorted(words[key]) if counts[word] == 1)]})
        for key, each in fields.items()
    }
