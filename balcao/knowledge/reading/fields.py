"""What the readers share: decoding, tidying, and the names that an owner may give each field."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

import charset_normalizer

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import slug

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
NAMES = {
    "id": ("id",),
    "title": ("title", "titulo", "assunto", "tema"),
    "package": ("package", "pacote"),
    "literal": ("literal",),
    "questions": ("question", "questions", "pergunta", "perguntas", "duvida", "duvidas", "exemplos"),
    "answer": ("answer", "answers", "resposta", "respostas", "texto"),
}

_INVISIBLE = re.compile("[\u200b\ufeff\u00ad\x00-\x08\x0e-\x1f]")


def decode(content: bytes) -> str:
    match = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()
    if match is None:
        raise ConfigurationError("não é um arquivo de texto. Salve-o de novo como UTF-8")
    return str(match)


def tidy(text: str) -> str:
    """Composed accents, Unix line ends, single spaces, and at most one blank line in a row."""
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(" ".join(line.split()) for line in lines)).strip()


def field_named(written: str) -> str | None:
    """ "Pergunta do cliente" and "PERGUNTAS:" both name the questions."""
    words = slug(written).split("-")
    return next((field for field, names in NAMES.items() if words[0] in names and len(words) <= 4), None)


def answer_columns(row: Sequence[str]) -> list[str | None] | None:
    """What each column holds, if this row is the header of a table of questions and answers."""
    fields = [field_named(cell) if cell and "?" not in cell else None for cell in row]
    return fields if "answer" in fields and {"questions", "title"} & set(fields) else None


def with_address(words: str, address: str) -> str:
    """A link, as WhatsApp can show it."""
    address = re.sub(r"^(mailto|tel):", "", address)
    return words if address in words else f"{words} ({address})"


def questions_in(written: str) -> tuple[str, ...]:
    parts = re.split(r"\n|\||(?<=\?)[ ;]+", tidy(written))
    return tuple(part.strip() for part in parts if part.strip())
