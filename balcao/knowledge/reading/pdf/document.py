"""A PDF's pages as one article: its headings, its paragraphs and its tables, which may all run over a page's end."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Section
from balcao.knowledge.reading.blocks import MINOR_LEVEL, STRUCK, Item, Row
from balcao.knowledge.reading.lines import as_heading, line_blocks, starts_an_item
from balcao.knowledge.reading.outline import outlined
from balcao.knowledge.reading.pdf.columns import in_reading_order
from balcao.knowledge.reading.pdf.margins import without_margins
from balcao.knowledge.reading.pdf.pages import Page, pages_of
from balcao.knowledge.reading.pdf.paragraphs import continued, wraps
from balcao.knowledge.reading.pdf.pieces import Line, text_of
from balcao.knowledge.reading.pdf.unruled import Table, with_tables
from balcao.knowledge.reading.tables import table_blocks
from balcao.knowledge.reading.values import is_price, is_value

HEADING_SIZE = 1.12
PARAGRAPH_STEP = 1.25  # times the usual step between two lines
SHORTEST_FULL_LINE = 25  # characters
MOST_PAGES_NAMED = 10
EXPORT_AGAIN = "Exporte-o com texto, ou copie o texto para um documento"


@dataclass
class _Text:
    """Lines that were one before they were wrapped."""

    text: str
    last: Line
    edge: float
    is_bold: bool
    is_apart: bool

    @property
    def size(self) -> int:
        return round(self.last[0].size)


def read_pdf(name: str, content: bytes) -> list[Article]:
    pages = pages_of(content)
    if not pages:
        raise ConfigurationError("o PDF está danificado. Exporte-o de novo")
    if all(page.is_picture or not page.lines for page in pages):
        raise ConfigurationError(
            f"o PDF só tem imagens nas páginas, e não leio o que está escrito nelas. {EXPORT_AGAIN}"
        )
    bodies, footers = without_margins(pages)
    parts = _with_tables_continued(_parts([column for lines in bodies for column in in_reading_order(lines)]))
    article = outlined(name, list(line_blocks(list(_items(parts)))))
    footer = [Section("", "\n".join(footers))] if footers else []
    return [replace(article, sections=(*article.sections, *footer), warning=_warning(pages))]


def _warning(pages: Sequence[Page]) -> str:
    numbers = [str(number) for number, page in enumerate(pages, 1) if page.is_picture]
    if len(numbers) > MOST_PAGES_NAMED:
        return f"{len(numbers)} páginas são imagens, e só li as outras. {EXPORT_AGAIN}"
    if len(numbers) > 1:
        return f"as páginas {', '.join(numbers[:-1])} e {numbers[-1]} são imagens, e só li as outras. {EXPORT_AGAIN}"
    return f"a página {numbers[0]} é uma imagem, e só li as outras. {EXPORT_AGAIN}" if numbers else ""


def _parts(columns: Sequence[list[Line]]) -> list[_Text | Table]:
    parts: list[_Text | Table] = []
    usual = _usual_step(columns)
    for lines in columns:
        full = [line for line in lines if len(text_of(line)) >= SHORTEST_FULL_LINE]
        full += [above for above, line in pairwise(lines) if line[0].is_lower_case]
        edge = max((line[-1].right for line in full), default=float("inf"))
        for line in with_tables(lines):
            if isinstance(line, Table):
                parts.append(line)
                continue
            above = parts[-1] if parts and isinstance(parts[-1], _Text) else None
            is_apart = above is not None and line is not lines[0] and _step(above.last, line) > PARAGRAPH_STEP * usual
            is_bold = all(piece.is_bold for piece in line)
            if above and wraps(above.last, line, above.edge) and (line[0].is_lower_case or not is_apart):
                above.text, above.is_bold = continued(above.text, text_of(line)), above.is_bold and is_bold
                above.last, above.edge = line, edge
            else:
                parts.append(_Text(text_of(line), line, edge, is_bold, is_apart))
    return parts


def _step(above: Line, below: Line) -> float:
    return (below[0].bottom - above[0].bottom) / below[0].size


def _usual_step(columns: Sequence[list[Line]]) -> float:
    """Between the lines of a sentence."""
    pairs = (pair for lines in columns for pair in itertools.pairwise(lines))
    steps = sorted(_step(above, below) for above, below in pairs if below[0].is_lower_case)
    return steps[len(steps) // 2] if steps else 1.25


def _with_tables_continued(parts: Sequence[_Text | Table]) -> list[_Text | Table]:
    """A table goes on after a page's end, and lends its header to the rows under a later heading."""
    kept: list[_Text | Table] = []
    last = -1
    for part in parts:
        earlier = kept[last] if last >= 0 else None
        if isinstance(part, Table) and isinstance(earlier, Table) and _width(earlier) == _width(part):
            if last == len(kept) - 1:
                kept[last] = earlier._replace(
                    rows=(*earlier.rows, Row(()), *part.rows), lines=earlier.lines + part.lines
                )
                continue
            if last == len(kept) - 2 and _takes_the_header(part, earlier):
                part = part._replace(rows=(earlier.rows[0], *part.rows))
                kept[last] = earlier if len(earlier.rows) > 1 else Table(())
        kept.append(part)
        last = len(kept) - 1 if isinstance(part, Table) else last
    return kept


def _width(table: Table) -> int:
    return len(table.rows[0].cells) if table.rows else 0


def _takes_the_header(table: Table, earlier: Table) -> bool:
    last, other = (each.columns[-1] if each.columns else (0, 0) for each in (table, earlier))
    is_aligned = last[0] < other[1] and other[0] < last[1]
    return is_aligned and not any(map(is_price, earlier.rows[0].cells)) and any(map(is_price, table.rows[0].cells))


def _items(parts: Sequence[_Text | Table]) -> Iterator[Item]:
    letters: Counter[int] = Counter()
    for part in parts:
        for line in part.lines if isinstance(part, Table) else ():
            letters[round(line[0].size)] += len(text_of(line))
        if isinstance(part, _Text):
            letters[part.size] += len(part.text) if part.text[-1] in ".!" else 1
    usual = max(letters, key=lambda size: (letters[size], -size), default=0)
    larger = sorted((size for size in letters if size > usual * HEADING_SIZE), reverse=True)
    for part in parts:
        if isinstance(part, _Text):
            level = min(larger.index(part.size) + 1, MINOR_LEVEL - 1) if part.size in larger else MINOR_LEVEL
            heading = as_heading(part.text, level) if part.size in larger or part.is_bold else None
            yield from [""] * (part.is_apart and not starts_an_item(part.text))
            yield heading or part.text.replace(STRUCK, "")
        elif len(part.rows) == 1 and not any(map(is_value, part.rows[0].cells)):
            yield " ".join(part.rows[0].cells).replace(STRUCK, "")
        else:
            yield from table_blocks(part.rows)
