"""Plain text and PDF, where a heading has to be told from its shape."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterator

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.fields import decode, tidy
from balcao.knowledge.reading.outline import Block, outlined, question_first

_HEADING_SHAPE = re.compile(r"(?:\d+[.)] )?[A-ZÀ-Ý][^\d.,;:!?@]{2,50}")
_PAGE_NUMBER = re.compile(r"(?i)\A\s*(?:p[aá]gina \d+(?: de \d+)?)$|^ *(?:p[aá]gina )?\d{1,3}(?: de \d+)?\s*\Z", re.M)


def read_text(name: str, content: bytes) -> list[Article]:
    return [outlined(name, list(_blocks(tidy(decode(content)))))]


def read_pdf(name: str, content: bytes) -> list[Article]:
    import pypdf

    try:
        pages = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages]
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise ConfigurationError("o PDF está protegido. Salve uma cópia sem senha") from None
    except Exception:
        raise ConfigurationError("o PDF está danificado. Exporte-o de novo") from None
    text = "\n".join(_PAGE_NUMBER.sub("", page).strip() for page in pages)
    text = tidy(re.sub("[ﬀ-ﬆ]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text))
    if not text:
        raise ConfigurationError("o PDF só tem imagens. Exporte-o com texto, ou copie o texto para um .txt")
    return [outlined(name, list(_blocks(text)))]


def _blocks(text: str) -> Iterator[Block]:
    lines = text.splitlines()
    headings = [number for number in range(len(lines)) if _is_heading(lines, number)]
    opens_with_title = headings[:1] == [0] and (len(headings) == 1 or _next_line(lines, 0) in headings)
    paragraph: list[str] = []
    for number, line in enumerate([*lines, ""]):
        if line and number not in headings:
            paragraph.append(line)
            continue
        yield from question_first(paragraph)
        paragraph = []
        if line:
            yield Block(line, level=1 if number == 0 and opens_with_title else 2)


def _is_heading(lines: list[str], number: int) -> bool:
    """Short, unpunctuated, after a finished sentence and before a new one. A list's items are not."""
    following = _next_line(lines, number)
    if following is None or not _HEADING_SHAPE.fullmatch(lines[number]) or lines[following][0].islower():
        return False
    if number == 0:
        return True
    after_a_break = not lines[number - 1] or lines[number - 1][-1] in ".!" or number == 1
    return after_a_break and not _HEADING_SHAPE.fullmatch(lines[following])


def _next_line(lines: list[str], number: int) -> int | None:
    return next((later for later in range(number + 1, len(lines)) if lines[later]), None)
