"""Tables that were typed as lines: a name, then tabs, dots or a dash, then its price."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from balcao.knowledge.reading.blocks import Block, Item, Row
from balcao.knowledge.reading.fields import tidy
from balcao.knowledge.reading.tables import Cells, table_blocks
from balcao.knowledge.reading.values import AMOUNT, is_price, is_value

LONGEST_LINE = 300
LONGEST_NAME = 80
FEWEST_ROWS = 2
LEADER = r"(?:[._·] ?){4,}|…{2,}|-{4,}"

_BULLET = re.compile(r"^\s*(?:[-•*–]|\d+[.)])\s+")
_BETWEEN_CELLS = re.compile(rf"\t|\s{{3,}}|\||{LEADER}")
_NAME_AND_PRICE = re.compile(rf"([A-ZÀ-Ý\d][^$]{{1,120}}?)(?: ?[-–—:=] ?| |(?=R))({AMOUNT}\*?(?:[ /][^$.]{{0,20}})?);?")
_SENTENCE_SO_FAR = re.compile(r"(?i)\b(?:de|por|a|é|são|custam?|até|mais|e|com|sai|fica|apenas)$")


def with_price_lists(items: Sequence[Item]) -> Iterator[Item]:
    """The other lines come out tidied."""
    filled = [number for number, item in enumerate(items) if isinstance(item, Block) or item.strip()]
    lines = [_cells(items[number]) for number in filled]
    start = done = 0
    while start < len(lines):
        rows, end = _table(lines, start)
        if rows:
            yield from map(_tidied, items[done : filled[start]])
            yield from table_blocks(rows)
            done = filled[end - 1] + 1
        start = end
    yield from map(_tidied, items[done:])


def _tidied(item: Item) -> Item:
    return tidy(item) if isinstance(item, str) else item


def _cells(line: Item) -> Cells:
    if isinstance(line, Block) or len(line) > LONGEST_LINE:
        return ()
    cells = tuple(filter(None, map(tidy, _BETWEEN_CELLS.split(re.sub(r"R\$\s+", "R$ ", _BULLET.sub("", line))))))
    priced = _NAME_AND_PRICE.fullmatch(cells[0]) if len(cells) == 1 else None
    return priced.groups() if priced and not _SENTENCE_SO_FAR.search(priced[1]) else cells


def _table(lines: Sequence[Cells], start: int) -> tuple[list[Row], int]:
    """The rows that begin at `start`, if any do, and the line to go on from."""
    has_header = len(lines[start]) > 1 and not _has_a_value(lines[start])
    rows: list[Row] = []
    end = start + has_header
    while found := _row(lines[end : end + 4]):
        rows.append(Row(found[0]))
        end += found[1]
    if ["\n" in row.cells[0] for row in rows] == [False] * (len(rows) - 1) + [True] and not _is_an_amount(
        lines[end - 1]
    ):
        rows[-1], end = Row((rows[-1].cells[0].partition("\n")[0], *rows[-1].cells[1:])), end - 1  # a note on them all
    if len(rows) < FEWEST_ROWS or (has_header and len(lines[start]) != len(rows[0].cells)):
        return [], start + 1
    return [Row(lines[start])] * has_header + rows, end


def _row(lines: Sequence[Cells]) -> tuple[Cells, int] | None:
    """Its cells and how many lines it takes. The price may be under the name, with a description before or after."""
    first, second, third, fourth = [*lines, (), (), (), ()][:4]
    is_a_name = len(first) == 1 and len(first[0]) <= LONGEST_NAME and first[0][-1] not in ".!?:"
    if is_a_name and _is_an_amount(second):
        cells, following, after, length = (*first, *second), third, fourth, 2
    elif is_a_name and _describes(second) and _is_an_amount(third):
        return (f"{first[0]}\n{second[0]}", *third), 3
    elif _has_a_value(first):
        cells, following, after, length = first, second, third, 1
    else:
        return None
    if is_price(cells[-1]) and _describes(following) and not _is_an_amount(after):
        return (f"{cells[0]}\n{following[0]}", *cells[1:]), length + 1
    return cells, length


def _has_a_value(cells: Cells) -> bool:
    return any(map(is_value, cells[1:]))


def _is_an_amount(cells: Cells) -> bool:
    return len(cells) == 1 and bool(re.fullmatch(AMOUNT, cells[0]))


def _describes(cells: Cells) -> bool:
    """Not a heading, a question or a note."""
    text = cells[0] if len(cells) == 1 else ""
    is_wordy = len(text.split()) > 3 or "," in text or text[:1].islower() or text.startswith("(")
    return is_wordy and not (is_price(text) or text.endswith(("?", ":")) or text.startswith(("*", "Obs")))
