"""From a run of headings and paragraphs to an article with a title and sections."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from balcao.knowledge.articles import Article, Section

QUESTION_LEVEL = 7
LONGEST_QUESTION = 160

_LABEL = re.compile(r"^(?:(?:p|r|pergunta|resposta) ?:|\d+[.)](?=.*\?$)) *", re.IGNORECASE)
_GENERIC_TITLE = re.compile(r"(?i)\bfaq\b|(perguntas|d[uú]vidas) (frequentes|e respostas|comuns)")


class Block(NamedTuple):
    """A paragraph has level 0."""

    text: str
    level: int = 0


def is_question(line: str) -> bool:
    return line.endswith("?") and len(line) <= LONGEST_QUESTION and not re.search(r"[a-zà-ú]{3}[.!] ", line)


def question_first(lines: Sequence[str]) -> Iterator[Block]:
    """A line that is only a question heads what follows it. Wrapped lines are joined again."""
    paragraph = ""
    for line in (_LABEL.sub("", line) for line in lines):
        continues = bool(paragraph) and _continues(paragraph.rpartition("\n")[2], line)
        if is_question(line) and not continues:
            yield from [Block(paragraph)] if paragraph else []
            yield Block(line, QUESTION_LEVEL)
            paragraph = ""
        else:
            paragraph = f"{paragraph}{' ' if continues else chr(10)}{line}".strip()
    yield from [Block(paragraph)] if paragraph else []


def _continues(previous: str, line: str) -> bool:
    starts_an_item = re.match(r"[-•*–] |\d+[.)] ", line)
    return not starts_an_item and previous[-1] not in ".!?:" and (len(previous) > 55 or line[:1].islower())


def outlined(name: str, blocks: list[Block], title: str = "") -> Article:
    """The title is the opening heading if no other is of its rank, or else the file's name."""
    blocks = list(_without_empty_headings(blocks))
    levels = [block.level for block in blocks if block.level]
    if (
        blocks
        and blocks[0].level
        and "\n" not in blocks[0].text
        and all(level > blocks[0].level for level in levels[1:])
    ):
        title, blocks = title or blocks[0].text, blocks[1:]
    elif not levels:
        title = title or re.sub(r"[-_\s]+", " ", name).strip()
    sections: list[Section] = []
    for path, paragraphs in _under_headings(blocks):
        heading = path[-1] if path and path[-1].endswith("?") else ", ".join(path)
        heading, *other_wordings = heading.split("\n")
        sections.append(Section(heading, "\n\n".join(paragraphs), tuple(other_wordings)))
    return Article(name, "" if _GENERIC_TITLE.search(title) else title, tuple(sections))


def _without_empty_headings(blocks: list[Block]) -> Iterator[Block]:
    """Questions in a row share the next answer. Any other heading with nothing under it is text."""
    waiting = ""
    for block, following in zip(blocks, [*blocks[1:], Block("", level=1)], strict=False):
        is_empty = 0 < following.level <= block.level
        if is_empty and block.text.endswith("?") and following.text.endswith("?"):
            waiting += f"{block.text}\n"
        else:
            yield Block(waiting + block.text, 0 if is_empty else block.level)
            waiting = ""


def _under_headings(blocks: list[Block]) -> Iterator[tuple[list[str], list[str]]]:
    headings: list[Block] = []
    paragraphs: list[str] = []
    for block in [*blocks, Block("", level=1)]:
        if not block.level:
            paragraphs.append(block.text)
            continue
        if paragraphs:
            yield [heading.text for heading in headings], paragraphs
        headings, paragraphs = [*(above for above in headings if above.level < block.level), block], []
