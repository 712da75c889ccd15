"""Lines of text as blocks: price lists, headings known by their shape, and paragraphs."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from balcao.knowledge.reading.blocks import MINOR_LEVEL, QUESTION_LEVEL, Block, Item
from balcao.knowledge.reading.price_lists import with_price_lists
from balcao.knowledge.reading.values import is_price

LONGEST_QUESTION = 160
LONGEST_HEADING = 80

_LABEL = re.compile(r"^(?:(?:p|r|pergunta|resposta) ?:|\d+[.)](?=.*\?$)) *", re.IGNORECASE)
_ITEM = re.compile(r"[-•*–] |\d+[.)] ")
_REFERS_BACK = re.compile(r"(?i)n[ae]s[st]es? casos?\b|(?:aí|então),? ")
_HEADING_SHAPE = re.compile(r"(?:\d+[.)] )?[A-ZÀ-Ý][^\d.,;:!?@]{2,50}")


def line_blocks(items: Sequence[Item]) -> Iterator[Block]:
    found = list(with_price_lists(items))
    headings = _headings_by_shape(found)
    paragraph: list[str] = []
    for number, item in enumerate([*found, ""]):
        if isinstance(item, str) and item and number not in headings:
            paragraph.append(item)
            continue
        yield from question_first(paragraph)
        paragraph = []
        if item:
            yield item if isinstance(item, Block) else Block(item, headings[number])


def as_heading(text: str, level: int = MINOR_LEVEL) -> Block | None:
    """A line that stands out by its type, unless it is a sentence or a price."""
    if is_question(question := _LABEL.sub("", text)):
        return Block(question, QUESTION_LEVEL if level == MINOR_LEVEL else level)
    is_text = len(text) > LONGEST_HEADING or text[-1] in ".,;" or is_price(text) or _LABEL.fullmatch(text)
    is_statement = level == MINOR_LEVEL and (text.endswith("!") or re.search(r": \S|^[-•*–] ", text))
    return None if is_text or is_statement or not re.search(r"[^\W\d]{2}", text) else Block(text.rstrip(": "), level)


def is_question(line: str) -> bool:
    return line.endswith("?") and len(line) <= LONGEST_QUESTION and not re.search(r"[a-zà-ú]{3}[.!] ", line)


def starts_an_item(line: str) -> bool:
    return bool(_ITEM.match(line) or _LABEL.match(line))


def question_first(lines: Sequence[str], is_one_paragraph: bool = False) -> Iterator[Block]:
    """A line that is only a question heads what follows it, unless it is part of an answer.

    Wrapped lines are joined again.
    """
    paragraph, lines = "", [_LABEL.sub("", line) for line in lines]
    is_an_aside = is_one_paragraph and sum(map(is_question, lines)) == 1 and not is_question(lines[0])
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        continues = bool(paragraph) and _continues(paragraph.rpartition("\n")[2], line)
        if is_question(line) and not (continues or is_an_aside or _REFERS_BACK.match(following)):
            yield from [Block(paragraph)] if paragraph else []
            yield Block(line, QUESTION_LEVEL)
            paragraph = ""
        else:
            paragraph = f"{paragraph}{' ' if continues else chr(10)}{line}".strip()
    yield from [Block(paragraph)] if paragraph else []


def _continues(previous: str, line: str) -> bool:
    return not _ITEM.match(line) and previous[-1] not in ".!?:" and (len(previous) > 55 or line[:1].islower())


def _headings_by_shape(items: Sequence[Item]) -> dict[int, int]:
    """Their levels, by their places. Where the headings are marked, only a table's is guessed."""
    filled = [number for number, item in enumerate(items) if item]
    following = dict(itertools.pairwise(filled))
    marked = [item for item in items if isinstance(item, Block) and 0 < item.level < QUESTION_LEVEL]
    found = [
        number
        for number, later in following.items()
        if _is_heading(items, number, items[later], is_first=number == filled[0])
        and (len(marked) < 2 or (isinstance(row := items[later], Block) and row.row))
    ]
    levels = dict.fromkeys(found, MINOR_LEVEL)
    if found and found[0] == filled[0] and not marked and (len(found) == 1 or following[found[0]] in levels):
        levels[found[0]] = 1
    return levels


def _is_heading(items: Sequence[Item], number: int, following: Item, is_first: bool) -> bool:
    """Short, unpunctuated, after a finished sentence and before a new one. A list's items are not."""
    line, previous = items[number], items[number - 1]
    if isinstance(line, Block) or not _HEADING_SHAPE.fullmatch(line):
        return False
    if isinstance(following, Block):
        return is_first or bool(following.row)
    if following[0].islower():
        return False
    after_a_break = isinstance(previous, Block) or not previous or previous[-1] in ".!" or number == 1
    return is_first or (after_a_break and not _HEADING_SHAPE.fullmatch(following))
