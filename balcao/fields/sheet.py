"""A message being read. What one reader takes is hidden from the next."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping

from balcao.brazil.text import fold

TAKEN = "\x00"
_DECORATION = re.compile(r"[*•▪►✅✔➡👉\"“”\ufe0f]|[\U0001f300-\U0001faff]")
_LIST_MARK = re.compile(r"(?m)^ *(?:[0-9]{1,2}(?:[).]| ?-) +(?=\S)|[0-9]{1,2}\)|- )")
_ABBREVIATION = "av|ap|dr|sr|jd|vl|bl|al|tv|pq|no|qd|lt|km|cj|ed"
_FULL_STOP = re.compile(rf"(?:(?<=[a-z]{{5}})|(?<=[0-9])|(?<=[ /-][a-z]{{2}})(?<!{_ABBREVIATION}))\.(?= |$)")
_CLAUSE = re.compile(r"(?:(?! [-/] )[^\n,!?\x00])+")
_EDGES = ' \n,.:=/!-*_"“”'


class Sheet:
    """`open` is the folded text, letter for letter, with every separator of values made a line break."""

    other_labels = "(?!)"  # of the skill's own fields, at which a text ends
    longest_text = 300

    def __init__(self, text: str, known: Mapping[str, str], asked: Collection[str]) -> None:
        """`known` and `asked` are the owner's fields that have a value, and those that were asked for."""
        self.known, self.asked = known, asked
        self.found: dict[str, str] = {}
        self.text = re.sub(
            r" {2,}", " ", _DECORATION.sub("", text).replace("–", "-").replace("—", "-").replace("\xa0", " ")
        )
        self.open = re.sub(r"[;|\t\r]", "\n", fold(self.text))
        self.open = _FULL_STOP.sub(",", self.open)
        for mark in _LIST_MARK.finditer(self.open) if "\n" in self.text else ():
            self.take(*mark.span())

    def take(self, start: int, end: int) -> str:
        self.open = self.open[:start] + TAKEN * (end - start) + self.open[end:]
        return " ".join(self.text[start:end].split()).strip(_EDGES)

    def give_back(self, start: int, end: int) -> None:
        self.open = self.open[:start] + fold(self.text[start:end]) + self.open[end:]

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
