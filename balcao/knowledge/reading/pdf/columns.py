"""A page's columns, told from a table's by what stands on each side of the gap."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from balcao.knowledge.reading.pdf.pieces import Line
from balcao.knowledge.reading.values import is_price, is_value

NARROWEST_GAP = 7  # points
FEWEST_LINES = 2


def in_reading_order(lines: list[Line]) -> Iterator[list[Line]]:
    """Stretches of the page that are each read from top to bottom."""
    starts = sorted({int(piece.left) for line in lines for piece in line})[1:]
    found = [(edge, first, end) for edge in starts for first, end in _stretches(lines, edge)]
    for edge, first, end in sorted(found, key=lambda each: (each[1] - each[2], each[0])):
        while end < len(lines) and lines[end][0].is_lower_case and not _crosses(lines[end], edge):
            end += 1
        if _are_columns(*_sides(lines[first:end], edge)):
            end = _end_of_the_left_column(lines, edge, end)
            for part in (lines[:first], *_sides(lines[first:end], edge), lines[end:]):
                yield from in_reading_order(part)
            return
    if lines:
        yield lines


def _crosses(line: Line, edge: float) -> bool:
    return any(piece.left < edge and piece.right > edge - NARROWEST_GAP for piece in line)


def _stretches(lines: Sequence[Line], edge: float) -> Iterator[tuple[int, int]]:
    """Runs of lines that leave a gap before `edge`, from the first to the last with text after it."""
    for crosses, run in groupby(range(len(lines)), lambda number: _crosses(lines[number], edge)):
        numbers = [] if crosses else list(run)
        beyond = [number for number in numbers if lines[number][-1].left >= edge]
        beyond = _without_strays(lines, beyond, edge)
        if len(beyond) >= FEWEST_LINES or any(lines[number][-1].rows for number in beyond):
            first = beyond[0]
            while first > numbers[0] and lines[beyond[0]][-1].bottom - lines[first - 1][0].bottom < 6:
                first -= 1
            yield first, beyond[-1] + 1


def _without_strays(lines: Sequence[Line], beyond: list[int], edge: float) -> list[int]:
    """Lines well above or below that begin elsewhere belong to something else, such as a table's last column."""
    clusters: list[list[int]] = []
    for number in beyond:
        if not clusters or number - clusters[-1][-1] > 2:
            clusters.append([])
        clusters[-1].append(number)
    own = []
    for cluster in clusters:
        texts = [piece.text for number in cluster for piece in lines[number] if 0 <= piece.left - edge < 20]
        if texts and _share([is_value(text) for text in texts]) <= 0.5:
            own.append(cluster)
    return [number for number in beyond if own and own[0][0] <= number <= own[-1][-1]]


def _end_of_the_left_column(lines: Sequence[Line], edge: float, end: int) -> int:
    """It may be the longer. It goes to the foot of the page, or else to the first wide space."""
    if not any(_crosses(line, edge) for line in lines[end:]):
        return len(lines)
    while not _crosses(lines[end], edge) and lines[end][0].bottom - lines[end - 1][0].bottom < 1.6 * lines[end][0].size:
        end += 1
    return end


def _sides(lines: Sequence[Line], edge: float) -> tuple[list[Line], list[Line]]:
    left = [[piece for piece in line if piece.left < edge] for line in lines]
    right = [[piece for piece in line if piece.left >= edge] for line in lines]
    return list(filter(None, left)), list(filter(None, right))


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    if not left or _share([is_value(line[0].text) for line in right]) > 0.5:
        return False
    if any(line[0].rows for line in left + right) or (_lists_prices(left) and _lists_prices(right)):
        return True
    for one, other in ((left, right), (right, left)):
        if _lists_prices(one):
            priced = [line for line in one if is_price(line[-1].text)]
            return _is_prose(other) and not _has_a_cell_for_each(priced, other)
    if all(0.15 < _share([line[0].text.endswith("?") for line in side]) <= 0.5 for side in (left, right)):
        return True
    asks = _share([line[-1].text.endswith("?") for line in left if not line[0].is_lower_case]) > 0.9
    if len(left) < FEWEST_LINES or asks:
        return False
    are_lists = _has_a_heading(left) and _has_a_heading(right) and _drift(left, right)
    return are_lists or (_is_prose(left) and _is_prose(right, may_have_columns=True))


def _share(flags: Sequence[bool]) -> float:
    return sum(flags) / len(flags) if flags else 0


def _lists_prices(lines: Sequence[Line]) -> bool:
    """Names with their own prices."""
    priced = [line for line in lines if is_price(line[-1].text) and len(line[-1].text.rpartition("R$")[2]) < 12]
    named = [line for line in priced if (len(line) > 1 or line[0].text.find("R$") > 3) and line[-1].text[-1] != "."]
    return len(named) >= max(FEWEST_LINES, len(lines) / 5)


def _is_prose(lines: Sequence[Line], may_have_columns: bool = False) -> bool:
    texts = [line[0].text for line in lines]
    is_wordy = sum(len(text.split()) for text in texts) >= 2.5 * len(texts)
    has_a_sentence = any(re.search(r"\w\w[.!](?: |$)", text) for text in texts)
    runs_on = has_a_sentence or _share([line[0].is_lower_case for line in lines]) > 0.5
    is_alone = [len(line) == 1 or (may_have_columns and not is_value(line[-1].text)) for line in lines]
    return is_wordy and runs_on and _share(is_alone) > 0.6


def _has_a_cell_for_each(rows: Sequence[Line], others: Sequence[Line]) -> bool:
    """Whether the other side begins anew at nearly every row, or just above it."""
    starts = [line[0] for line in others if not line[0].is_lower_case]
    beside = [[each for each in starts if -0.3 < (row[0].bottom - each.bottom) / each.size < 1.3] for row in rows]
    return len({near[-1] for near in beside if near}) >= 0.8 * len(rows)


def _has_a_heading(lines: Sequence[Line]) -> bool:
    return len(lines) > 1 and not lines[0][0].has_type_of(lines[1][0])


def _drift(left: Sequence[Line], right: Sequence[Line]) -> bool:
    """Two short lists that are not the cells of the same rows."""
    return len(left) != len(right) and not any(line[0].is_lower_case for line in [*left, *right])
