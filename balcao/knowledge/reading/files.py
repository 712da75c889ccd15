"""One file, read by the reader that its extension names."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from pathlib import Path

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.limits import LARGEST_MEGABYTES, LARGEST_TEXT_MEGABYTES, MEGABYTE, require_at_most
from balcao.knowledge.reading.markdown import read_markdown
from balcao.knowledge.reading.pdf import read_pdf
from balcao.knowledge.reading.plain import read_text
from balcao.knowledge.reading.sheets import read_csv, read_xlsx
from balcao.knowledge.reading.web import read_page
from balcao.knowledge.reading.word import read_docx

READERS: dict[str, tuple[Callable[[str, bytes], list[Article]], int]] = {
    ".md": (read_markdown, LARGEST_TEXT_MEGABYTES),
    ".markdown": (read_markdown, LARGEST_TEXT_MEGABYTES),
    ".txt": (read_text, LARGEST_TEXT_MEGABYTES),
    ".csv": (read_csv, LARGEST_TEXT_MEGABYTES),
    ".tsv": (read_csv, LARGEST_TEXT_MEGABYTES),
    ".html": (read_page, LARGEST_MEGABYTES),
    ".htm": (read_page, LARGEST_MEGABYTES),
    ".pdf": (read_pdf, LARGEST_MEGABYTES),
    ".docx": (read_docx, LARGEST_MEGABYTES),
    ".xlsx": (read_xlsx, LARGEST_MEGABYTES),
}
INSTEAD = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Salve como .docx"),
    **dict.fromkeys((".xls", ".xlsm", ".ods", ".numbers"), "Salve como .xlsx"),
    **dict.fromkeys((".mht", ".mhtml", ".webarchive"), 'Salve como "Página da Web, completa"'),
    **dict.fromkeys((".jpg", ".jpeg", ".png", ".webp", ".heic"), "É uma imagem: escreva o texto dela num documento"),
}
ANY_FORMAT = "Salve como .docx, .xlsx, .pdf, .html, .csv, .txt ou .md"


def read_articles(path: Path) -> list[Article]:
    """Raises `ConfigurationError` with the cause and what to do."""
    if (suffix := path.suffix.lower()) not in READERS:
        raise ConfigurationError(f"não leio esse formato. {INSTEAD.get(suffix, ANY_FORMAT)}")
    reader, megabytes = READERS[suffix]
    try:
        require_at_most(megabytes, path.stat().st_size / MEGABYTE, "MB")
        content = path.read_bytes()
    except OSError as error:
        cause = "falta permissão para lê-lo" if isinstance(error, PermissionError) else "não consegui abri-lo"
        raise ConfigurationError(f"{cause}. Copie-o de novo para a pasta") from None
    name = unicodedata.normalize("NFC", path.stem).encode(errors="replace").decode()
    articles = [article for article in reader(name, content) if article.sections] if content else []
    if not articles:
        raise ConfigurationError("não tem nenhuma resposta. Escreva o texto, ou apague o arquivo")
    return articles
