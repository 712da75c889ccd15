"""One file, read by the reader that its extension names."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from pathlib import Path

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.markdown import read_markdown
from balcao.knowledge.reading.plain import read_pdf, read_text
from balcao.knowledge.reading.sheets import read_csv, read_xlsx

LARGEST_MEGABYTES = 30
READERS: dict[str, Callable[[str, bytes], list[Article]]] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text,
    ".pdf": read_pdf,
    ".csv": read_csv,
    ".tsv": read_csv,
    ".xlsx": read_xlsx,
}


def read_articles(path: Path) -> list[Article]:
    """Raises `ConfigurationError` with the cause and what to do."""
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise ConfigurationError("não leio esse formato. Salve como .md, .txt, .pdf, .csv ou .xlsx")
    try:
        if path.stat().st_size > LARGEST_MEGABYTES * 2**20:
            raise ConfigurationError(f"tem mais de {LARGEST_MEGABYTES} MB. Divida-o em arquivos menores")
        content = path.read_bytes()
    except OSError as error:
        raise ConfigurationError(f"não consegui abrir ({error.strerror})") from None
    name = unicodedata.normalize("NFC", path.stem).encode(errors="replace").decode()
    articles = [article for article in reader(name, content) if article.sections] if content else []
    if not articles:
        raise ConfigurationError("não tem nenhuma resposta. Escreva o texto, ou apague o arquivo")
    return articles
