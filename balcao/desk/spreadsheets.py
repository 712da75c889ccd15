"""Rows as a CSV file that a Brazilian Excel opens."""

from __future__ import annotations

import csv
import io
import time
from collections.abc import Iterable, Sequence
from decimal import Decimal

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_ROWS_AT_A_TIME, _PAUSE_SECONDS = 50, 0.004  # Python runs one thread at a time, and the other pages get the pauses


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A byte-order mark, semicolons, decimal commas, and no cell that is a formula."""
    output = io.StringIO()
    writer = csv.writer(output, delimiter=";", quoting=csv.QUOTE_ALL)
    for number, row in enumerate(rows, 1):
        writer.writerow(map(_cell, row))
        if number % _ROWS_AT_A_TIME == 0:
            time.sleep(_PAUSE_SECONDS)
    return output.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    """Inside a text too, as an Excel that splits at commas would start a cell there."""
    if isinstance(value, Decimal):
        return f"{value:.2f}".replace(".", ",")
    pieces = " ".join(str(value).split()).split(",")
    return ",".join(f"'{piece}" if piece.lstrip(' "').startswith(_STARTS_A_FORMULA) else piece for piece in pieces)
