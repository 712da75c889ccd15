"""Rows as a CSV file that a Brazilian Excel opens."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A byte-order mark, semicolons, decimal commas, and no cell that is a formula."""
    output = io.StringIO()
    csv.writer(output, delimiter=";", quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    """Inside a text too, as an Excel that splits at commas would start a cell there."""
    if isinstance(value, Decimal):
        return f"{value:.2f}".replace(".", ",")
    pieces = " ".join(str(value).split()).split(",")
    return ",".join(f"'{piece}" if piece.lstrip(' "').startswith(_STARTS_A_FORMULA) else piece for piece in pieces)
