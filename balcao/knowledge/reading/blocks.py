"""What every reader cuts a document into."""

from __future__ import annotations

from typing import NamedTuple

MINOR_LEVEL = 6  # of a heading that only its bold type or its shape marks
QUESTION_LEVEL = 7
STRUCK = "\ue001"  # stands for a cell whose whole text is struck through


class Block(NamedTuple):
    """A heading has a level. A table's row has a name, and may stand under a `group` inside its table."""

    text: str
    level: int = 0
    row: str = ""
    group: str = ""
    questions: tuple[str, ...] = ()
    said: str = ""  # a row as a customer reads it, without the names of the columns that explain themselves


class Row(NamedTuple):
    """A merged cell's text is in each cell that it covers. A row is marked by bold type, or as a header."""

    cells: tuple[str, ...]
    is_marked: bool = False


Item = str | Block  # a line, or what a reader has already recognised. An empty line ends a paragraph.
