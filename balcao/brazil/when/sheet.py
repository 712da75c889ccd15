"""The message being read. Each pass strikes out what it used, so later passes see only the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from balcao.brazil.when.mentions import Day, Span
from balcao.brazil.when.tokens import OPAQUE, Token, tokenize

DAY, OTHER = "@", "#"
CONTEXT = 48
_STRUCK = re.compile(r"[@#* ]+")

S = TypeVar("S", bound=Span)


class Sheet:
    """Spans on a sheet count in `text`, the respelled message; `locate` leads back to what was typed."""

    def __init__(self, message: str, now: datetime) -> None:
        self.now = now
        self.today = now.date()
        self._found: dict[int, Span] = {}
        self._origins: list[Token] = []
        written: list[str] = []
        previous = None
        for token in tokenize(message):
            written.append(" " * _needs_space(previous, token) + token.text)
            self._origins += [token] * len(written[-1])
            previous = token
        self.text = self.whole = "".join(written)

    def matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        return pattern.finditer(self.text)

    def before(self, position: int) -> str:
        return self.text[max(position - CONTEXT, 0) : position]

    def after(self, position: int) -> str:
        return self.text[position : position + CONTEXT]

    def unread(self, start: int, end: int) -> str:
        """The words in this stretch that no pass has used."""
        return _STRUCK.sub(" ", self.text[max(start, 0) : end]).strip()

    def strike(self, start: int, end: int, mark: str = OPAQUE) -> None:
        self.text = self.text[:start] + mark * (end - start) + self.text[end:]

    def add(self, found: Span) -> None:
        self.strike(found.start, found.end, DAY if isinstance(found, Day) else OTHER)
        self._found[found.start] = found

    def swap(self, old: Iterable[Span], *new: Span) -> None:
        """Replaces mentions, leaving the words between them to be read."""
        for found in old:
            del self._found[found.start]
        self._found.update((found.start, found) for found in new)

    def found(self, kind: type[S]) -> list[S]:
        return [found for _, found in sorted(self._found.items()) if isinstance(found, kind)]

    def has(self, *kinds: type[Span]) -> bool:
        return any(isinstance(found, kinds) for found in self._found.values())

    def starting_at(self, position: int) -> Span | None:
        return self._found.get(position)

    def locate(self, found: S) -> S:
        return replace(found, start=self._origins[found.start].start, end=self._origins[found.end - 1].end)


def _needs_space(previous: Token | None, token: Token) -> bool:
    if previous is None or previous.text.endswith(" "):
        return False
    if previous.end < token.start:
        return token.text[0] not in ",;!?"
    words = previous.text[-1].isalnum() and token.text[0].isalnum()
    return words and not (token.text == "h" or (previous.text == "h" and token.text.isdigit()))
