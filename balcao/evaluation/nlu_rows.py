"""Labelled messages from a JSON Lines file."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path

from balcao.brazil.text import fold
from balcao.errors import BalcaoError
from balcao.understanding.sentiments import SENTIMENTS

ALLOWED = {"sentiment": SENTIMENTS, "label": ("anger", "no_anger"), "split": ("train", "dev", "test")}


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    intent: str | None = None
    sentiment: str | None = None
    label: str | None = None
    split: str | None = None


def read_rows(file: Path) -> list[Row]:
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise BalcaoError(f"Não consegui ler {file} como texto UTF-8 ({type(error).__name__}).") from error
    rows = [_row(file, number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not rows:
        raise BalcaoError(f"{file} não tem nenhuma linha para avaliar.")
    return rows


def bad_row(file: Path, line: int, problem: str) -> BalcaoError:
    return BalcaoError(f"{file}, linha {line}: {problem}.")


def wording(text: str) -> str:
    """Two messages are the same sentence if only case, accents and punctuation tell them apart."""
    return " ".join(re.findall(r"\w+", fold(text))) or text.strip()


def _row(file: Path, number: int, line: str) -> Row:
    try:
        fields = json.loads(line)
    except ValueError as error:
        raise bad_row(file, number, "não é JSON válido") from error
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
        raise bad_row(file, number, 'escreva um objeto com "text", como {"text": "oi", "intent": "greet"}')
    labels = {name: fields[name] for name in ("intent", *ALLOWED) if fields.get(name) is not None}
    if not labels.keys() - {"split"}:
        raise bad_row(file, number, 'falta "intent", "sentiment" ou "label"')
    for name, value in labels.items():
        if name in ALLOWED and value not in ALLOWED[name]:
            raise bad_row(file, number, f'"{name}" deve ser um destes: {", ".join(ALLOWED[name])}')
        if not isinstance(value, str) or not value:
            raise bad_row(file, number, f'"{name}" deve ser um texto')
    return Row(number, fields["text"], **labels)
