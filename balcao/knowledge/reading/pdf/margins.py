"""Page numbers, and the headers and footers that run from page to page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from balcao.knowledge.reading.pdf.pages import Page
from balcao.knowledge.reading.pdf.pieces import Line, text_of

MARGIN = 0.13  # of the page's height
MOST_LINES = 3

_PAGE_NUMBER = re.compile(r"(?i)[-–] ?\d{1,3} ?[-–]|(?:p[aá]g(?:ina|\.)? ?|page )?\d{1,3}(?: ?(?:de|of|/) ?\d+)?")
_NUMBERED = re.compile(r"(?i)\bp[aá]g(?:ina|\.)? ?\d+(?: de \d+)?")
_BROWSER_STAMP = re.compile(r"\d\d?/\d\d?/\d{2,4},? \d\d?:\d\d\b.*|(?:https?|file)://\S+ \d+/\d+")


def without_margins(pages: Sequence[Page]) -> tuple[list[list[Line]], list[str]]:
    """Each page's lines, and the footers that stand on one page only, which may say something of their own."""
    margins = [(_margin(page.lines, page), _margin(page.lines[::-1], page)) for page in pages]
    seen = Counter(key for top, foot in margins for key in {_key(line) for line in top + foot})
    bodies = []
    footers: list[str] = []
    for page, (top, foot) in zip(pages, margins, strict=True):
        running = [line for line in top + foot if seen[_key(line)] > 1 or _BROWSER_STAMP.fullmatch(text_of(line))]
        lines = [line for line in page.lines if line not in running]
        lines = [line for line in lines if not _is_page_number(line, lines, page)]
        lone = [line for line in lines if line in foot] if len(pages) == 1 and _has_a_gap(lines, foot) else []
        bodies.append([line for line in lines if line not in lone])
        footers += (_NUMBERED.sub("", text_of(line)).strip(" -–|") for line in lone)
    return bodies, list(filter(None, footers))


def _margin(lines: Sequence[Line], page: Page) -> list[Line]:
    """The first lines, if they are near the edge and set apart from the rest. A table's header is not."""
    outer = list(_near_an_edge(lines[:MOST_LINES], page))
    for count in range(len(outer), 0, -1):
        last = outer[count - 1]
        if count == len(lines):
            return outer
        following = lines[count]
        is_apart = (
            abs(following[0].bottom - last[0].bottom) > 1.7 * last[0].size or last[0].size < following[0].size - 1
        )
        if is_apart and not any(
            len(line) == len(after) > 1
            for line, after in zip(outer[:count], lines[1:], strict=False)
            if _is_aligned(line, after)
        ):
            return outer[:count]
    return []


def _is_aligned(line: Line, other: Line) -> bool:
    return all(a.left < b.right and b.left < a.right for a, b in zip(line, other, strict=False))


def _near_an_edge(lines: Sequence[Line], page: Page) -> Iterator[Line]:
    for line in lines:
        if line[0].rows or MARGIN < line[0].bottom / page.height < 1 - MARGIN:
            return
        yield line


def _key(line: Line) -> tuple[str, int]:
    """The same on every page but for the page's number, which is at an end of a piece or after the word."""
    numbered = r"(?i)(?<![\d,$] )(?<![\d,])\d{1,3}(?: ?(?:de|/) ?\d+)?$|^\d{1,3}(?= [-–|])|p[aá]g\w*\.? ?\d+"
    return " ".join(re.sub(numbered, "", piece.text) for piece in line), round(line[0].bottom / 10)


def _is_page_number(line: Line, lines: Sequence[Line], page: Page) -> bool:
    is_outermost = line is lines[-1] or (line is lines[0] and line[0].bottom < MARGIN * page.height)
    return is_outermost and bool(_PAGE_NUMBER.fullmatch(text_of(line)))


def _has_a_gap(lines: Sequence[Line], foot: Sequence[Line]) -> bool:
    body = [line for line in lines if line not in foot]
    return bool(body and foot) and foot[-1][0].bottom - body[-1][0].bottom > 4 * foot[-1][0].size
