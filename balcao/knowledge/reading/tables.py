"""A table of any format as a block for each row, which says what each of its cells is."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from balcao.knowledge.reading.blocks import STRUCK, Block, Row
from balcao.knowledge.reading.fields import answer_columns, questions_in
from balcao.knowledge.reading.limits import MOST_COLUMNS, MOST_ROWS, require_at_most
from balcao.knowledge.reading.values import (
    is_price,
    is_value,
    names_a_column,
    names_codes,
    names_items,
    names_only_the_price,
    names_prices,
)

SHORTEST_NAME, LONGEST_NAME = 3, 80
MOST_NAMING_COLUMNS = 3

Cells = tuple[str, ...]

_NOTE = re.compile(r"(?is)\*.+|obs\b.+|.+ .+[.!]|.{60,}|.+ .*\d+(?:%|,\d\d).*")


class _Record(NamedTuple):
    group: str
    header: Cells
    cells: Cells


def table_blocks(rows: Sequence[Row]) -> list[Block]:
    """A sentence that stands alone in its row is a paragraph."""
    require_at_most(MOST_ROWS, sum(any(row.cells) for row in rows), "linhas numa tabela")
    blocks: list[Block] = []
    for part in _side_by_side(_grid(without_struck(rows))):
        records, notes = _records(part)
        for _, alike in groupby(records, lambda record: (record.group, record.header)):
            blocks += _row_blocks(list(alike))
        blocks += map(Block, notes)
    return blocks


def without_struck(rows: Sequence[Row]) -> list[Row]:
    """A struck cell takes its row with it, unless a price follows the row's name, as beside an old price."""
    kept = []
    for row in rows:
        first = next((cell for cell in row.cells if cell and not cell.isdigit()), "")
        if STRUCK not in row.cells:
            kept.append(row)
        elif first != STRUCK and any(is_price(cell) and is_value(cell) for cell in row.cells):
            kept.append(row._replace(cells=tuple(cell.replace(STRUCK, "") for cell in row.cells)))
    return kept


def _grid(rows: Sequence[Row]) -> list[Row]:
    """Of one width, with no empty column."""
    used = sorted({number for row in rows for number, cell in enumerate(row.cells) if cell})
    require_at_most(MOST_COLUMNS, len(used), "colunas numa tabela")
    return [row._replace(cells=tuple(row.cells[n] if n < len(row.cells) else "" for n in used)) for row in rows]


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Name, price, name, price is two tables."""
    columns = [[cell for cell in column if cell] for column in zip(*(row.cells for row in rows), strict=True)]
    holds_values = [2 * sum(map(is_value, column)) >= len(column) for column in columns]
    header = next((row.cells for row in rows if all(row.cells) and not any(map(is_value, row.cells))), None)
    for width in range(2, len(columns) // 2 + 1):
        count = len(columns) // width
        repeats = holds_values == holds_values[:width] * count and not holds_values[0] and holds_values[width - 1]
        if repeats and (header is None or header[1:width] == header[width + 1 : 2 * width]):
            return [[row._replace(cells=row.cells[n * width :][:width]) for row in rows] for n in range(count)]
    return [rows]


def _records(rows: list[Row]) -> tuple[list[_Record], list[str]]:
    """Each row with the header and the headings that stand above it, and the notes."""
    records: list[_Record] = []
    notes: list[str] = []
    headings: list[str] = []
    header: Cells = ()
    title = group = ""
    previous, has_plain_headings = "gap", False
    for number, row in enumerate(rows):
        texts = [cell for cell in row.cells if cell]
        if not texts:
            previous = "gap"
        elif len(set(texts)) == 1:
            has_plain_headings |= previous == "header" or (not header and not records and not row.is_marked)
            stands_out = row.is_marked or len(texts) > 1 or texts[0].isupper() or previous != "record"
            if _NOTE.fullmatch(texts[0]):
                notes.append(texts[0])
            elif (
                (stands_out or (has_plain_headings and bool(group)))
                and not is_value(texts[0])
                and texts[0][0] not in "#`"
            ):
                headings, previous = [*headings, _on_one_line(texts[0])], "heading"
        elif not records and not any(map(is_price, texts)) and any(map(_names_columns, rows[number + 1 : number + 2])):
            continue
        elif previous == "header" and _has_merged_cells(header) and not any(map(is_price, texts)):
            header = tuple(" ".join(dict.fromkeys(pair)).strip() for pair in zip(header, row.cells, strict=True))
        elif row.cells == header or _is_header(row, rows[number + 1 : number + 5], bool(header or records), previous):
            title, group = (", ".join(headings), "") if headings else (title, group)
            header, headings, previous = row.cells, [], "header"
        else:
            title, group = ", ".join(headings[:-1]) or title, headings[-1] if headings else group
            records.append(_Record(", ".join(filter(None, [title, group])), header, row.cells))
            headings, previous = [], "record"
    return records, notes


def _has_merged_cells(header: Cells) -> bool:
    """As the upper row of a header on two has: "Preço" over "Particular" and "Convênio"."""
    return any(cell and len(list(run)) > 1 for cell, run in groupby(header))


def _names_columns(row: Row) -> bool:
    return sum(map(names_a_column, row.cells)) > 1 and not any(map(is_value, row.cells))


def _is_header(row: Row, below: Sequence[Row], is_inside: bool, previous: str) -> bool:
    """Two plain cells are taken for a row, since a header read as a row misleads nobody."""
    texts = [cell for cell in row.cells if cell]
    priced = {number for other in below for number, cell in enumerate(other.cells) if is_price(cell) and is_value(cell)}
    if any(map(is_price, texts)) or texts[0].endswith("?") or not all(row.cells[number] for number in priced):
        return False
    if any(map(is_value, texts)) and not priced:
        return False
    is_marked = row.is_marked and (bool(priced) or not (below and all(other.is_marked for other in below)))
    is_named, is_wide = any(map(names_a_column, texts)), len(texts) > 2 and bool(below)
    if any(re.fullmatch(r"[\d.,]+", text) for text in texts) and not is_marked:
        return is_named and not is_inside
    if not is_inside:
        return is_marked or is_named or is_wide
    if previous in ("gap", "heading"):
        return is_marked or is_named or (is_wide and bool(priced) and not any(map(is_value, texts)))
    return is_marked and (is_named or bool(priced))


def _row_blocks(records: list[_Record]) -> Iterator[Block]:
    group, header, _ = records[0]
    rows = _with_categories([record.cells for record in records])
    fields = answer_columns(header)
    naming = _naming_columns(header, rows)
    for cells in rows:
        texts = [cell for cell in cells if cell]
        if fields:
            asked = "\n".join(c for field, c in zip(fields, cells, strict=True) if field in ("questions", "title"))
            texts = [asked, cells[fields.index("answer")]]
        if fields or (len(texts) == 2 and texts[0].endswith("?")):
            if (questions := questions_in(texts[0])) and texts[1]:
                yield Block(texts[1], row=questions[0], questions=questions[1:])
            continue
        names = dict.fromkeys(cells[number].partition("\n")[0] for number in naming if cells[number])
        name = (" ".join(names) or _on_one_line(texts[0]))[:LONGEST_NAME].rstrip(":* ")
        has_price = any(map(is_price, cells)) or any(c and names_prices(n) for n, c in zip(header, cells, strict=False))
        questions = (f"Quanto custa {name}?",) if has_price else ()
        said = _as_said(header, cells, naming[0]) if header and naming else ""
        yield Block(_spelled_out(header, cells), row=name, group=group, questions=questions, said=said)


def _with_categories(rows: list[Cells]) -> list[Cells]:
    """A first column that is written only where it changes is carried down."""
    filled = rows[:1]
    for cells in rows[1:]:
        filled.append((cells[0] or filled[-1][0], *cells[1:]))
    return filled


def _naming_columns(header: Cells, rows: list[Cells]) -> list[int]:
    """The fewest columns of words, that tell the rows apart, beginning with one such as "Produto"."""
    chosen: list[int] = []
    columns = enumerate(zip(*rows, strict=True))
    for number, column in sorted(columns, key=lambda each: not (header and names_items(header[each[0]]))):
        firsts = [cell.partition("\n")[0] for cell in column if cell]
        is_data = all(map(is_value, firsts)) or (any(map(is_price, firsts)) and bool(chosen))
        if (
            is_data
            or (header and names_codes(header[number]))
            or (chosen and max(map(len, firsts), default=0) > LONGEST_NAME)
        ):
            continue
        chosen.append(number)
        if len({tuple(cells[n] for n in chosen) for cells in rows}) == len(set(rows)):
            break
    return chosen[:MOST_NAMING_COLUMNS]


def _spelled_out(header: Cells, cells: Cells) -> str:
    """ "Veículo: Moto; Hora: R$ 5,00", or with no header "Moto: R$ 5,00"."""
    if header:
        pairs = dict.fromkeys(zip(map(_on_one_line, header), map(_on_one_line, cells), strict=True))
        return "; ".join(_named(name.rstrip(":"), cell) for name, cell in pairs if cell)
    first, *rest = (_on_one_line(cell) for cell, _ in groupby(cells) if cell)
    return f"{first.rstrip(':')}: {'; '.join(rest)}"


def _as_said(header: Cells, cells: Cells, naming: int) -> str:
    """ "Solo básica: R$ 45,00 · Prazo: 5 dias", where it is plain which cell is the item's name."""
    name = _on_one_line(cells[naming]).rstrip(":")
    prices = [
        at
        for at, cell in enumerate(cells)
        if names_only_the_price(header[at]) and is_price(cell) and not cell[0].isdigit()
    ]
    is_priced = len(prices) == 1 and sum(map(str.isalpha, name)) > SHORTEST_NAME
    if not (is_priced or (name and names_items(header[naming]))):
        return ""
    others = [at for at in range(len(cells)) if at != naming and not (is_priced and at in prices)]
    rest = _spelled_out(tuple(header[at] for at in others), tuple(cells[at] for at in others)) if others else ""
    return " · ".join(filter(None, [f"{name}: {_on_one_line(cells[prices[0]])}" if is_priced else name, rest]))


def _named(column: str, cell: str) -> str:
    cents = "0" if re.fullmatch(r"\d+,\d", cell) and names_prices(column) else ""
    return f"{column}: {cell}{cents}" if column else cell


def _on_one_line(cell: str) -> str:
    return re.sub(r"\n+", " – ", re.sub(r"(?<=[.,;:!?])\n+", " ", cell))
