"""Question-and-answer sheets, in CSV or XLSX. A row with an id is an article; any other is a section."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Section
from balcao.knowledge.reading.cells import worksheets
from balcao.knowledge.reading.fields import decode, field_named, questions_in, tidy

Rows = Sequence[Sequence[str]]

DELIMITERS = ";,\t|"
NO_HEADER = 'não achei as colunas. Escreva "Pergunta" e "Resposta" na primeira linha'


def read_csv(name: str, content: bytes) -> list[Article]:
    text = decode(content)
    for delimiter in DELIMITERS:
        if any(_columns(line.split(delimiter)) for line in text.splitlines()):
            return _articles(name, [_rows(text, delimiter)])
    raise ConfigurationError(NO_HEADER)


def read_xlsx(name: str, content: bytes) -> list[Article]:
    sheets = [rows for rows in worksheets(content) if any(map(_columns, rows))]
    if not sheets:
        raise ConfigurationError(NO_HEADER)
    return _articles(name, sheets)


def _rows(text: str, delimiter: str) -> Rows:
    lines = io.StringIO("\n".join(line.rstrip(" ") for line in text.replace("\0", "").splitlines()))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    try:
        rows.extend(reader)
    except csv.Error:
        raise ConfigurationError(f"linha {len(rows) + 1}: há aspas sem par. Salve de novo pelo Excel") from None
    return rows


def _columns(row: Sequence[str]) -> list[str | None] | None:
    """What each column holds, if this row is the header."""
    fields = [field_named(cell) if "?" not in cell else None for cell in row]
    return fields if "answer" in fields and {"questions", "title"} & set(fields) else None


def _articles(name: str, sheets: Sequence[Rows]) -> list[Article]:
    sections: dict[str, list[Section]] = {}
    for rows in sheets:
        for record in _records(rows):
            questions = questions_in(record.get("questions", ""))
            heading = record.get("title") or (questions[0] if questions else "")
            others = tuple(question for question in questions if question != heading)
            section = Section(heading, record["answer"], others, record.get("package"))
            sections.setdefault(record.get("id") or name, []).append(section)
    return [Article(id_, "", tuple(its_sections)) for id_, its_sections in sections.items()]


def _records(rows: Rows) -> Iterator[dict[str, str]]:
    """Rows above the header, repeated headers and rows with no answer yet are passed over."""
    columns: list[str | None] = []
    for number, row in enumerate(rows, 1):
        header = _columns(row)
        if header and (not columns or header == columns):
            columns = header
            continue
        if columns and any(cell.strip() for cell in row[len(columns) :]):
            raise ConfigurationError(
                f"linha {number}: há mais colunas que no cabeçalho. Ponha o texto entre aspas ou nomeie a coluna"
            )
        record: dict[str, str] = {}
        for field, cell in zip(columns, row, strict=False):
            if field:
                record[field] = tidy(f"{record.get(field, '')}\n{cell}")
        if record.get("answer"):
            yield record
