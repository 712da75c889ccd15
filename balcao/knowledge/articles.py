"""An article, and the passages that it is searched and quoted by."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from balcao.brazil.text import fold

PASSAGE_CHARACTERS = 500
ABBREVIATIONS = ("av", "r", "sr", "sra", "dr", "dra", "prof", "profa", "art", "tel", "ex", "obs", "n", "nº", "rod")

_NOT_ABBREVIATED = "".join(rf"(?<!\b(?i:{word})\.)" for word in ABBREVIATIONS)
_SENTENCE_END = re.compile(rf"(?<=[.!?…]){_NOT_ABBREVIATED}(?<!^\d\.) +(?=[\"“(]?[A-ZÀ-Ý])|\n+", re.MULTILINE)


@dataclass(frozen=True)
class Section:
    """What stands under one heading, or in one row of a sheet. A blank line separates paragraphs."""

    heading: str
    text: str
    questions: tuple[str, ...] = ()
    package: str | None = None
    row: str = ""  # its name, if it is a row of a table under that heading
    whole: str | None = None  # what is sent instead of a piece of the text


@dataclass(frozen=True)
class Passage:
    article: str
    reference: str
    title: str
    text: str
    questions: tuple[str, ...] = ()
    package: str | None = None
    whole: str | None = None  # the answer that it is a piece of, if that may only be sent as it was written

    @property
    def titled(self) -> str:
        if not self.title:
            return self.text
        return f"{self.title} {self.text}" if self.title.endswith("?") else f"{self.title}: {self.text}"


@dataclass(frozen=True)
class Article:
    id: str
    title: str
    sections: tuple[Section, ...]
    questions: tuple[str, ...] = ()
    package: str | None = None
    is_literal: bool = False
    warning: str = ""  # for the owner, about a part of its file that could not be read

    def passages(self) -> Iterator[Passage]:
        for section in self.sections:
            anchor = "/".join(slug(part) for part in (section.heading, section.row) if part)
            reference = f"{self.id}#{anchor}" if section.heading or section.row else self.id
            package = slug(section.package or self.package or "") or None
            questions = self.questions + section.questions
            whole = section.text if self.is_literal else section.whole
            for text in _pieces(section.text):
                yield Passage(self.id, reference, self._title_of(section), text, questions, package, whole)

    def _title_of(self, section: Section) -> str:
        if section.heading.endswith("?"):
            return f"{section.heading} {section.row}".strip()
        return ", ".join(part for part in (self.title, section.heading, section.row) if part)


def slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:60]


def sentences(text: str) -> list[str]:
    """Each keeps the space or line break that follows it, so that joining them gives the text back."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True) if start < end]


def _pieces(text: str) -> Iterator[str]:
    if len(text) <= PASSAGE_CHARACTERS:
        yield text
        return
    for paragraph in re.split(r"(?<!:)\n\n", text):
        piece = ""
        for sentence in _bounded(sentences(paragraph)):
            if piece and len(piece) + len(sentence) > PASSAGE_CHARACTERS:
                yield piece.strip()
                piece = ""
            piece += sentence
        if piece.strip():
            yield piece.strip()


def _bounded(written: list[str]) -> Iterator[str]:
    for sentence in written:
        if len(sentence) <= 2 * PASSAGE_CHARACTERS:
            yield sentence
        else:
            yield from (f"{part} " for part in textwrap.wrap(sentence, PASSAGE_CHARACTERS))
