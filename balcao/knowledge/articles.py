"""An article, and the passages that it is searched and quoted by."""

from __future__ import annotations

import hashlib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from balcao.brazil.text import fold

PASSAGE_CHARACTERS = 500
SENT_WHOLE, SENT_WHOLE_IF_ASKED = 1200, 3500  # the longest section, and the longest answer to a written question
SHORTEST_TELLING_ANSWER, LONGEST_LABEL = 30, 100
MOST_EXCEPTIONS, SHORTEST_PROSE = 3, 300
ABBREVIATIONS = ("av", "r", "sr", "sra", "dr", "dra", "prof", "profa", "art", "tel", "ex", "obs", "n", "nº", "rod")

_QUALIFIES = re.compile(
    r"(?i)\W*(?:mas|porém|contudo|entretanto|no entanto|exce[tç]\w+|salvo|atenção|importante|obs\w*|não|só|somente"
    r"|apenas|após|depois|acima|abaixo|fora|caso|se|é (?:preciso|necessário|obrigatório)|n?es[st][ea]s?|is[st]o)\b"
)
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
    said: str | None = None  # a row in a customer's words, which an LLM may still reword
    is_from_a_faq: bool = False  # its heading is a question, however it is punctuated


@dataclass(frozen=True)
class Passage:
    article: str
    reference: str
    title: str
    text: str
    questions: tuple[str, ...] = ()
    package: str | None = None
    whole: str | None = None  # the answer that it is a piece of
    is_literal: bool = False  # no LLM may reword it
    row: str = ""  # its name, if it is a row of a table
    is_prose: bool = False  # it is long, and was not written as the answer to a question

    @property
    def is_a_row(self) -> bool:
        return bool(self.row)

    @property
    def answer(self) -> str:
        return self.whole or self.text

    @cached_property
    def key(self) -> str:
        """The same for passages that give the same answer. A bare "Sim." is told apart by its question."""
        told = self.answer if len(self.answer) > SHORTEST_TELLING_ANSWER else self.title + self.answer
        return hashlib.sha256(told.encode(errors="replace")).hexdigest()[:16]

    @property
    def label(self) -> str:
        """What it is offered as."""
        is_titled_by_its_file = self.row and slug(self.title) == slug(f"{self.article.rpartition('/')[2]} {self.row}")
        title = self.row if is_titled_by_its_file else self.title
        label = textwrap.shorten(title or next(iter(self.questions), self.text), LONGEST_LABEL, placeholder="…")
        return label[:1].upper() + label[1:]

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
            title, is_literal = self._title_of(section), self.is_literal or section.whole is not None
            is_asked = bool(questions) or title.endswith("?") or section.is_from_a_faq
            limit = SENT_WHOLE_IF_ASKED if is_asked else SENT_WHOLE
            is_prose = not (is_asked or is_literal) and len(section.text) > SHORTEST_PROSE
            whole = (
                section.whole
                or section.said
                or (section.text if self.is_literal or len(section.text) <= limit else None)
            )
            pieces = list(_pieces(section.text))
            for at, text in enumerate(pieces):
                answer = whole or _with_its_exceptions(pieces, at, section.text)
                sent = answer if answer != text else None
                kinds = (is_literal, section.row, is_prose)
                yield Passage(self.id, reference, title, text, questions, package, sent, *kinds)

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


def _with_its_exceptions(pieces: list[str], at: int, text: str) -> str:
    """Of a section that is too long to send: the piece's paragraph if it fits, and the pieces that qualify it."""
    own = (each for each in re.split(r"(?<!:)\n\n", text) if pieces[at] in each and len(each) <= SENT_WHOLE)
    answer = next(own, pieces[at]).strip()
    later = (piece for piece in pieces[at + 1 :] if piece not in answer)
    return "\n\n".join([answer, *islice(takewhile(_QUALIFIES.match, later), MOST_EXCEPTIONS)])


def _bounded(written: list[str]) -> Iterator[str]:
    for sentence in written:
        if len(sentence) <= 2 * PASSAGE_CHARACTERS:
            yield sentence
        else:
            yield from (f"{part} " for part in textwrap.wrap(sentence, PASSAGE_CHARACTERS))
