"""Text with its place on the page, in points from the top left corner. Its `bottom` is its baseline."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from balcao.knowledge.reading.blocks import Row
from balcao.knowledge.reading.price_lists import LEADER

# In multiples of the type's size.
SAME_LINE = 0.4
WIDEST_SPACE = 0.9
WIDEST_JUSTIFIED_SPACE = 2.5

_LEADS_ON = re.compile(r"[-•–*]|\d+[.)]|[a-z]\)|R\$")


@dataclass(frozen=True)
class Piece:
    """Words with no wide gap between them. A ruled table is one piece, which has `rows` and no text."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    is_bold: bool = False
    rows: tuple[Row, ...] = ()
    follows_no_space: bool = False  # in a file that draws its spaces, so the gap before it is a cell's edge

    @property
    def is_lower_case(self) -> bool:
        return self.text[:1].islower()

    def has_type_of(self, other: Piece) -> bool:
        return self.is_bold == other.is_bold and abs(self.size - other.size) < 0.5


Line = list[Piece]


def text_of(line: Line) -> str:
    return " ".join(piece.text for piece in line)


def in_lines(pieces: Iterable[Piece]) -> list[Line]:
    lines: list[Line] = []
    for piece in sorted(pieces, key=lambda each: each.bottom):
        first = lines[-1][0] if lines else None
        if first and not (first.rows or piece.rows) and piece.bottom - first.bottom < SAME_LINE * first.size:
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return [sorted(line, key=lambda each: each.left) for line in lines]


def joined(words: Line) -> Line:
    """A line's words as pieces. A row of dots parts them as a gap does."""
    words = _without_leaders(words)
    gaps = [later.left - earlier.right for earlier, later in itertools.pairwise(words)]
    pieces = words[:1]
    for number, word in enumerate(words[1:]):
        last = pieces[-1]
        is_near = gaps[number] < WIDEST_SPACE * min(last.size, word.size) or _is_justified(words, gaps, number)
        if (is_near and not word.follows_no_space) or (
            _LEADS_ON.fullmatch(last.text) and (last.text == "R$" or gaps[number] < 3 * word.size)
        ):
            main = last if len(last.text) > 2 else word
            is_bold = word.is_bold and main.is_bold
            pieces[-1] = replace(
                main, text=f"{last.text} {word.text}", left=last.left, right=word.right, is_bold=is_bold
            )
        else:
            pieces.append(word)
    return pieces


def _is_justified(words: Line, gaps: Sequence[float], number: int) -> bool:
    """Stretched spaces are all alike, as the gaps between a table's cells seldom are."""
    beside = [*gaps[max(number - 1, 0) : number], *gaps[number + 1 : number + 2]]
    is_prose = any(word.is_lower_case for word in words[max(number - 1, 0) : number + 3])
    is_even = any(abs(gap - gaps[number]) < 0.2 for gap in beside)
    return is_prose and is_even and gaps[number] < WIDEST_JUSTIFIED_SPACE * words[number].size


def _without_leaders(words: Line) -> Line:
    kept = []
    for number, word in enumerate(words):
        if word.text == "." and "." in (other.text for other in words[max(number - 1, 0) : number + 2 : 2]):
            continue
        parts = re.split(LEADER, word.text)
        if len(parts) == 1:
            kept.append(word)
            continue
        reach = max(word.right - word.left - 1.1 * word.size, 0) / max(len(parts[0] + parts[-1]), 1)
        letter = min(reach, word.size / 2)
        kept += [replace(word, text=parts[0], right=word.left + letter * len(parts[0]))] if parts[0] else []
        kept += [replace(word, text=parts[-1], left=word.right - letter * len(parts[-1]))] if parts[-1] else []
    return kept
