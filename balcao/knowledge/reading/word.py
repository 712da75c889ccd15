"""A Word document, as it reads with its changes accepted and without its headers, footers and comments."""

from __future__ import annotations

import io
import re
import zipfile
from statistics import mode
from typing import Any

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.limits import text_parts
from balcao.knowledge.reading.lines import as_heading
from balcao.knowledge.reading.outline import outlined
from balcao.knowledge.reading.web import html_blocks

USUAL_POINTS = 11
HEADING_SIZE = 1.15
TAB = "\u2003" * 3  # HTML would make a space of it
STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='heading {level}'] => h{min(level + 1, 6)}:fresh" for level in range(1, 7)),
        "p[style-name='Large'] => p:fresh > strong",
        "p[style-name='List Bullet'] => ul > li:fresh",
        "p[style-name='List Number'] => ol > li:fresh",
        "p[style-name^='toc '] => !",
        "p[style-name^='Contents '] => !",
    ]
)

_NOT_STRUCK = re.compile(rb'<w:strike w:val="(?:0|false|off)" ?/>')
_UNSEEN = re.compile(rb'<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?/>')
_NOTE_MARK = re.compile(r'<a href="#(?:foot|end)note-ref-\d+">↑</a>')


def read_docx(name: str, content: bytes) -> list[Article]:
    import mammoth

    try:
        html = mammoth.convert_to_html(
            _without_pictures(content),
            style_map=STYLES,
            transform_document=_with_large_type_marked,
            convert_image=lambda image: [],
            include_embedded_style_map=False,
        ).value
    except ConfigurationError:
        raise
    except Exception:
        raise ConfigurationError("o documento está danificado ou tem senha. Salve-o de novo como .docx") from None
    article = outlined(name, html_blocks(_NOTE_MARK.sub("", html).replace("\t", TAB)))
    if not article.sections and b"word/media/" in content:
        raise ConfigurationError("o documento só tem imagens. Escreva nele o texto que elas mostram")
    return [article]


def _without_pictures(content: bytes) -> io.BytesIO:
    """Hidden and doubly struck text become struck, which is the only one of the three that mammoth reports."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        for part in text_parts("docx", source):
            target.writestr(part, _UNSEEN.sub(b"<w:strike/>", _NOT_STRUCK.sub(b"", source.read(part))))
    return copy


def _with_large_type_marked(document: Any) -> Any:
    """Many owners make a heading by enlarging a line."""
    from mammoth import documents, transforms

    def runs_of(element: Any) -> list[tuple[float, str]]:
        runs = transforms.get_descendants_of_type(element, documents.Run)
        texts = ("".join(child.value for child in run.children if isinstance(child, documents.Text)) for run in runs)
        return [(run.font_size or USUAL_POINTS, text) for run, text in zip(runs, texts, strict=True)]

    usual = mode([size for size, text in runs_of(document) for _ in text.split()] or [USUAL_POINTS])

    def marked(paragraph: Any) -> Any:
        runs = runs_of(paragraph)
        text = "".join(text for _, text in runs).strip()
        is_large = all(size > usual * HEADING_SIZE for size, text in runs if text.strip())
        is_styled = re.match(r"(?i)heading|title|toc|contents", paragraph.style_name or "") or paragraph.numbering
        return (
            paragraph.copy(style_name="Large")
            if text and is_large and not is_styled and as_heading(text)
            else paragraph
        )

    return transforms.paragraph(marked)(document)
