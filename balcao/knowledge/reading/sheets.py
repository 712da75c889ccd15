"""Spreadsheets, in CSV or XLSX: questions with their answers, or any other table, such as a price list."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Section
from balcao.knowledge.reading.blocks import STRUCK, Row
from balcao.knowledge.reading.cells import worksheets
from balcao.knowledge.reading.fields import answer_columns, decode, questions_in, tidy
from balcao.knowledge.reading.limits import MOST_ROWS, require_at_most
from balcao.knowledge.reading.outline import in_words, sections_of
from balcao.knowledge.reading.tables import table_blocks

DELIMITERS = ";\t|,"
NO_TABLE = 'não achei as colunas. Escreva "Pergunta" e "Resposta", ou "Produto" e "Preço", na primeira linha'

_UNNAMED_SHEET = re.compile(r"(?i)(?:planilha|plan|sheet|p[aá]gina|folha|tabela) ?\d*")
_SEPARATOR_LINE = re.compile(r"\Asep=.$", re.MULTILINE)


def read_csv(name: str, content: bytes) -> list[Article]:
    return _articles(name, {name: csv_rows(content)})


def csv_rows(content: bytes) -> list[Row]:
    lines = [line.rstrip(" ") for line in decode(content).replace("\0", "").splitlines()]
    rows = _rows(_SEPARATOR_LINE.sub("", "\n".join(lines)), _delimiter(lines))
    _require_no_stray_delimiter(rows)
    return rows


def read_xlsx(name: str, content: bytes) -> list[Article]:
    return _articles(name, worksheets(content))


def _delimiter(lines: list[str]) -> str:
    """The one that makes a header of questions and answers, or else is in nearly as many lines as any other."""
    for delimiter in DELIMITERS:
        if any(answer_columns(line.split(delimiter)) for line in lines[:MOST_ROWS] if delimiter in line):
            return delimiter
    unquoted = re.sub(r'"[^"]*"', "", "\n".join(lines)).splitlines()
    counts = Counter(delimiter for line in unquoted for delimiter in DELIMITERS if delimiter in line)
    return next(delimiter for delimiter in DELIMITERS if counts[delimiter] >= 0.7 * max(counts.values(), default=0))


def _rows(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    filled = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(Row(tuple(map(tidy, cells))))
            require_at_most(MOST_ROWS, filled := filled + any(cells), "linhas")
    except csv.Error:
        raise ConfigurationError(f"linha {len(rows) + 1}: há aspas sem par. Salve de novo pelo Excel") from None
    return rows


def _require_no_stray_delimiter(rows: Sequence[Row]) -> None:
    """An unquoted "R$ 40,50" between commas would be read as R$ 40."""
    headers = [number for number, row in enumerate(rows) if answer_columns(row.cells)]
    tabular = (number for number, row in enumerate(rows) if sum(map(bool, row.cells)) > 1)
    first = headers[0] if headers else next(tabular, len(rows))
    for number, row in enumerate(rows[first:], first + 1):
        if any(row.cells[len(rows[first].cells) :]):
            raise ConfigurationError(
                f"linha {number}: há mais colunas que no cabeçalho. Ponha o texto entre aspas ou nomeie a coluna"
            )


def _articles(name: str, sheets: Mapping[str, Sequence[Row]]) -> list[Article]:
    """A row with an id is an article. Any other is a section of the file's."""
    sections: dict[str, list[Section]] = {}
    has_a_table = False
    for title, rows in sheets.items():
        if any(answer_columns(row.cells) for row in rows):
            has_a_table = True
            for record in _records(rows):
                sections.setdefault(record.get("id") or name, []).append(_answer(record))
        elif (blocks := table_blocks(rows)) and any(block.row for block in blocks):
            has_a_table = True
            is_named = title != name and not _UNNAMED_SHEET.fullmatch(title)
            heading = title if is_named else in_words(name)
            sections.setdefault(name, []).extend(sections_of(heading, blocks, heading, is_named))
    if not has_a_table:
        raise ConfigurationError(NO_TABLE)
    return [Article(id_, "", tuple(its_sections)) for id_, its_sections in sections.items()]


def _answer(record: dict[str, str]) -> Section:
    questions = questions_in(record.get("questions", ""))
    heading = record.get("title") or (questions[0] if questions else "")
    others = tuple(question for question in questions if question != heading)
    return Section(heading, record["answer"], others, record.get("package"), is_from_a_faq=True)


def _records(rows: Sequence[Row]) -> Iterator[dict[str, str]]:
    """Rows above the header, repeated headers, struck rows and rows with no answer yet are passed over."""
    columns: list[str | None] = []
    for row in rows:
        header = answer_columns(row.cells)
        if header and (not columns or header == columns):
            columns = header
            continue
        record: dict[str, str] = {}
        for field, cell in dict.fromkeys(zip(columns, row.cells, strict=False)):
            if field:
                record[field] = f"{record.get(field, '')}\n{cell}".strip()
        is_a_banner = record.get("answer") in (record.get("questions"), record.get("title"))
        if record.get("answer") and STRUCK not in record.values() and not is_a_banner:
            yield {field: text.replace(STRUCK, "").strip() for field, text in record.items()}
