"""Tables that only the alignment of their text draws."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from balcao.knowledge.reading.blocks import Row
from balcao.knowledge.reading.pdf.pieces import Line, Piece
from balcao.knowledge.reading.values import is_price, is_value, names_a_column

Span = tuple[float, float]

# Between two lines, in multiples of the type's size.
TIGHT = 1.5
LOOSEST = 2.6
LOOSEST_BETWEEN_ROWS = 6


class Table(NamedTuple):
    rows: tuple[Row, ...]
    columns: tuple[Span, ...] = ()
    lines: tuple[Line, ...] = ()


def with_tables(lines: Sequence[Line]) -> Iterator[Line | Table]:
    start = 0
    while start < len(lines):
        end = _end_of_table(lines, start)
        if lines[start][0].rows:
            yield Table(lines[start][0].rows)
        elif table := _table(lines[start:end]):
            yield table
        else:
            yield from lines[start : max(end, start + 1)]
        start = max(end, start + 1)


def _table(lines: Sequence[Line]) -> Table | None:
    """One row with no value is only a line with a wide space in it, unless it is a header."""
    columns = _columns(lines)
    rows = tuple(_rows(lines, columns)) if columns else ()
    is_telling = any(row.is_marked or is_value(cell) or names_a_column(cell) for row in rows for cell in row.cells[1:])
    return Table(rows, columns, tuple(lines)) if len(rows) > 1 or is_telling else None


def _is_tabular(line: Line) -> bool:
    return len(line) > 1 or (is_price(line[0].text) and is_value(line[0].text) and line[0].text[0] in "R0123456789")


def _step(above: Line, below: Line) -> float:
    return (below[0].bottom - above[0].bottom) / max(below[0].size, above[0].size)


def _end_of_table(lines: Sequence[Line], start: int) -> int:
    last: Line | None = None
    for number in range(start, len(lines)):
        line = lines[number]
        if line[0].rows or (last and _step(lines[number - 1], line) > LOOSEST_BETWEEN_ROWS):
            return number
        if _is_tabular(line):
            last = line if last is None or (len(line) > 1 and line[0].left < last[0].right) else last
        elif not _leads(lines[number : number + 5]) and not (last and _trails(line, lines[number - 1], last)):
            return number
    return len(lines)


def _leads(lines: Sequence[Line]) -> bool:
    """Whether the first line is the top of a cell whose row has its price further down."""
    piece = lines[0][0]
    for number, (above, below) in enumerate(pairwise(lines), 1):
        if _step(above, below) > TIGHT or below[0].rows or piece.size > below[0].size + 0.5:
            return False
        if _is_tabular(below):
            after = lines[number + 1] if number + 1 < len(lines) else []
            is_a_whole_row = len(after) == len(below) > 1 and _opens(after)
            goes_on = below[0].is_lower_case and below[0].has_type_of(piece) and piece.right < below[-1].left
            is_beside = below[0].left > piece.right or (piece.left > below[0].right and _step(above, below) < 1.3)
            return goes_on or (is_beside and not is_a_whole_row)
        if not below[0].is_lower_case and below[0].left < piece.right:
            return False
    return False


def _trails(line: Line, above: Line, row: Line) -> bool:
    """The rest of a cell, or the description under a name."""
    piece, name, step = line[0], row[0], _step(above, line)
    if step > LOOSEST or piece.size > name.size + 0.5 or (piece.is_bold and not name.is_bold):
        return False
    if (piece.text.endswith(("?", ":")) and not piece.is_lower_case) or piece.text.startswith(("*", "Obs")):
        return False
    if piece.is_lower_case or any(abs(piece.left - other.left) < 2 for other in row[1:]):
        return True
    if piece.left > name.right or piece.right < name.left:
        return step <= TIGHT
    if not piece.has_type_of(name):
        return is_value(row[-1].text)
    is_wordy = len(piece.text.split()) > 3 or "," in piece.text or piece.text[0] == "(" or len(above[0].text) > 30
    return step <= TIGHT and is_wordy and piece.right < row[-1].left and not is_price(piece.text)


def _columns(lines: Sequence[Line]) -> tuple[Span, ...]:
    """Where the fullest lines have their pieces, and any other place that only lone pieces have."""
    if not any(map(_is_tabular, lines)):
        return ()
    fullest = [line for line in lines if len(line) == max(map(len, lines))]
    columns = list(zip(*fullest, strict=True)) if len(fullest[0]) > 1 else []
    spans = [(median(p.left for p in column), median(p.right for p in column)) for column in columns]
    taken = [(piece.left, piece.right) for column in columns for piece in column]
    for piece in sorted((piece for line in lines for piece in line), key=lambda each: each.left - each.right):
        if all(_overlap(piece, span) < -piece.size / 2 for span in taken):
            spans.append((piece.left, piece.right))
            taken.append(spans[-1])
    return tuple(sorted(spans)) if len(spans) > 1 else ()


def _overlap(piece: Piece, span: Span) -> float:
    return min(piece.right, span[1]) - max(piece.left, span[0])


def _placed(line: Line, columns: Sequence[Span]) -> list[tuple[int, Piece]]:
    if len(line) == len(columns):
        return list(enumerate(line))

    def nearness(piece: Piece, number: int) -> tuple[bool, float]:
        return abs(piece.left - columns[number][0]) < 2, _overlap(piece, columns[number])

    return [(max(range(len(columns)), key=lambda number: nearness(piece, number)), piece) for piece in line]


def _rows(lines: Sequence[Line], columns: Sequence[Span]) -> Iterator[Row]:
    """Each row has one line that anchors it. The lines between two of those part at the widest space."""
    anchors = _anchors(lines, columns)
    cuts = [
        max(
            range(above + 1, below + 1),
            key=lambda n: (round(lines[n][0].bottom - lines[n - 1][0].bottom), _opens(lines[n]), n),
        )
        for above, below in itertools.pairwise(anchors)
    ]
    for first, end in zip([0, *cuts], [*cuts, len(lines)], strict=True):
        cells: list[list[Piece]] = [[] for _ in columns]
        for line in lines[first:end]:
            for number, piece in _placed(line, columns):
                cells[number].append(piece)
        yield Row(tuple(map(_cell, cells)), all(piece.is_bold for cell in cells for piece in cell))


def _opens(line: Line) -> bool:
    return not line[0].is_lower_case


def _anchors(lines: Sequence[Line], columns: Sequence[Span]) -> list[int]:
    """A line with a name and more, or with a price that the row above does not still lack."""
    anchors: list[int] = []
    lacks_a_price = False
    for number, line in enumerate(lines):
        placed = _placed(line, columns)
        has_a_name = placed[0][0] == 0 and len(line) > 1 and _opens(line)
        has_a_price = any(column and is_price(piece.text) and is_value(piece.text) for column, piece in placed)
        completes = lacks_a_price and len(lines[anchors[-1]]) < len(columns) if anchors else False
        is_a_header = number == 0 and len(line) == len(columns) - 1 > 1 and placed[0][0] == 1
        if has_a_name or is_a_header or (has_a_price and not completes):
            anchors.append(number)
        lacks_a_price = (has_a_name or lacks_a_price) and not has_a_price
    return anchors


def _cell(pieces: Sequence[Piece]) -> str:
    """A description in other type, or with a capital, is on a line of its own under the name."""
    text = pieces[0].text if pieces else ""
    for above, piece in itertools.pairwise(pieces):
        is_wrapped = piece.has_type_of(above) and (
            piece.is_lower_case or piece.bottom == above.bottom or above.text == "R$"
        )
        text += f"{' ' if is_wrapped else chr(10)}{piece.text}"
    return text
