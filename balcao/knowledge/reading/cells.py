"""An XLSX file's cells as the owner sees them: R$ 40,00 and 10%, not 40 and 0.1."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime, time, timedelta
from itertools import product
from typing import Any, NamedTuple

from balcao.errors import ConfigurationError
from balcao.knowledge.reading.blocks import STRUCK, Row
from balcao.knowledge.reading.fields import tidy
from balcao.knowledge.reading.limits import MOST_COLUMNS, MOST_ROWS, require_at_most, text_parts

_TO_BRAZILIAN = str.maketrans(",.", ".,")


class _Cell(NamedTuple):
    text: str = ""
    is_bold: bool = False


_Filled = dict[int, dict[int, _Cell]]  # by row, then by column


def worksheets(content: bytes) -> dict[str, list[Row]]:
    """The visible rows and columns of each visible sheet. Any run of empty rows is one empty row."""
    import openpyxl

    try:
        text_parts("xlsx", zipfile.ZipFile(io.BytesIO(content)))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)
            options = {"read_only": True, "data_only": True, "rich_text": True, "keep_links": False}
            with closing(openpyxl.load_workbook(io.BytesIO(content), **options)) as book:
                return {sheet.title: _rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except ConfigurationError:
        raise
    except Exception:
        raise ConfigurationError("a planilha está danificada ou tem senha. Salve-a de novo como .xlsx") from None


def _rows(sheet: Any) -> list[Row]:
    """openpyxl's own parser gives only the cells that are written. Its public ways make up all those between them."""
    from openpyxl.worksheet._reader import WorkSheetParser

    book = sheet.parent
    with sheet._get_source() as source:
        formats = (book.epoch, book._date_formats, book._timedelta_formats)
        parser = WorkSheetParser(source, sheet._shared_strings, True, *formats, rich_text=True)
        filled = _filled(sheet, parser.parse())
    columns = sorted({column for cells in filled.values() for column in cells})
    require_at_most(MOST_COLUMNS, len(columns), "colunas")
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _spread(merged, filled, columns)
    hidden = [(int(each["min"]), int(each["max"])) for each in parser.column_dimensions.values() if _is_hidden(each)]
    columns = [column for column in columns if not any(first <= column <= last for first, last in hidden)]
    rows = []
    for number in filled:
        if number - 1 not in filled:
            rows.append(Row(()))
        if not _is_hidden(parser.row_dimensions.get(str(number), {})):
            cells = [filled[number].get(column, _Cell()) for column in columns]
            rows.append(Row(tuple(cell.text for cell in cells), all(cell.is_bold for cell in cells if cell.text)))
    return rows


def _filled(sheet: Any, parsed: Iterator[tuple[int, list[dict[str, Any]]]]) -> _Filled:
    from openpyxl.cell.read_only import ReadOnlyCell

    filled: _Filled = {}
    for number, written in parsed:
        cells = (ReadOnlyCell(sheet, **each) for each in written if each["value"] is not None)
        texts = ((cell, _text(cell)) for cell in cells if cell.data_type != "e")
        if row := {cell.column: _Cell(text, bool(cell.font.b)) for cell, text in texts if text}:
            filled[number] = row
            require_at_most(MOST_ROWS, len(filled), "linhas")
    return filled


def _spread(merged: Any, filled: _Filled, columns: list[int]) -> None:
    if corner := filled.get(merged.min_row, {}).get(merged.min_col):
        rows = range(merged.min_row, min(merged.max_row, merged.min_row + MOST_ROWS) + 1)
        covered = [column for column in columns if merged.min_col <= column <= merged.max_col]
        for row, column in product(filter(filled.__contains__, rows), covered):
            filled[row][column] = corner


def _is_hidden(dimension: dict[str, str]) -> bool:
    return dimension.get("hidden") in ("1", "true") or float(dimension.get("ht") or dimension.get("width") or 1) == 0


def _text(cell: Any) -> str:
    """A cell whose words differ in type is a list of runs."""
    runs = cell.value if isinstance(cell.value, list) else [cell.value]
    shown = [(_shown(getattr(run, "text", run), cell.number_format), getattr(run, "font", cell.font)) for run in runs]
    kept = tidy("".join(text for text, font in shown if not font.strike))
    return kept or (STRUCK if any(text.strip() for text, _ in shown) else "")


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
    if isinstance(value, timedelta):
        return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value).replace("_x000D_", "")


def _number(value: float, pattern: str) -> str:
    if "R$" in pattern.replace("\\", ""):
        return f"R$ {value:,.2f}".translate(_TO_BRAZILIAN)
    if "%" in pattern:
        return f"{value * 100:.10g}%".translate(_TO_BRAZILIAN)
    if decimals := re.search(r"0\.(0+)", pattern):
        return f"{value:,.{len(decimals[1])}f}".translate(_TO_BRAZILIAN)
    return f"{value:.15g}".translate(_TO_BRAZILIAN).zfill(len(pattern) if set(pattern) == {"0"} else 0)
