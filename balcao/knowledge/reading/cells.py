"""An XLSX file's cells as the owner sees them: R$ 40,00 and 10%, not 40 and 0.1."""

from __future__ import annotations

import io
import re
import warnings
from datetime import date, datetime, time
from typing import Any

from balcao.errors import ConfigurationError

_TO_BRAZILIAN = str.maketrans(",.", ".,")


def worksheets(content: bytes) -> list[list[list[str]]]:
    """The rows of each visible sheet, all of one width."""
    import openpyxl

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)
            book = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    except Exception:
        raise ConfigurationError("a planilha está danificada ou tem senha. Salve-a de novo como .xlsx") from None
    return [_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _rows(sheet: Any) -> list[list[str]]:
    rows = [[_shown(cell.value, cell.number_format) for cell in row] for row in sheet.iter_rows()]
    for merged in sheet.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return rows


def _shown(value: object, pattern: str) -> str:
    if isinstance(value, bool):
        return "Sim" if value else "Não"
    if isinstance(value, int | float):
        return _number(value, pattern)
    if isinstance(value, datetime) and value.time() != time():
        return f"{value:%d/%m/%Y %H:%M}"
    if isinstance(value, date):
        return f"{value:%d/%m/%Y}"
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return "" if value is None else str(value).replace("_x000D_", "")


def _number(value: float, pattern: str) -> str:
    if "R$" in pattern.replace("\\", ""):
        return f"R$ {value:,.2f}".translate(_TO_BRAZILIAN)
    if "%" in pattern:
        return f"{value * 100:.10g}%".translate(_TO_BRAZILIAN)
    if decimals := re.search(r"0\.(0+)", pattern):
        return f"{value:,.{len(decimals[1])}f}".translate(_TO_BRAZILIAN)
    return f"{value:.15g}".translate(_TO_BRAZILIAN).zfill(len(pattern) if set(pattern) == {"0"} else 0)
