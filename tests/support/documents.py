"""Small PDF and Word files, and what is read from an owner's file."""

import io
import zipfile
from pathlib import Path

import pypdf
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from balcao.knowledge.reading import read_articles

FILES = Path(__file__).parents[1] / "knowledge/files"
PICTURE = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n"
_OFFICE = "http://schemas.openxmlformats.org"


def column(left, top, lines, size=11):
    """The instructions that draw these lines one under the other."""
    shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj 0 -14 Td" for line in lines)
    return f"BT /F {size} Tf {left} {top} Td {shown} ET\n"


def pdf_of(*pages, password=None):
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    entries = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    writer = pypdf.PdfWriter()
    for drawing in pages:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        stream.set_data(drawing.encode())
        fonts = DictionaryObject({NameObject("/F"): entries})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        page.replace_contents(stream.flate_encode())
    if password:
        writer.encrypt(password)
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def docx_of(body):
    document = f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>'
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", document)
    return written.getvalue()


def passages_in(path, content=None):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [passage for article in read_articles(path) for passage in article.passages()]


def answers_in(path, content=None):
    """Each title with what is sent for it."""
    return {passage.title: passage.whole or passage.text for passage in passages_in(path, content)}


def rows_in(path, content=None):
    """What is sent for each row of a table, by the row's name."""
    passages_in(path, content)
    return {
        each.row: each.whole or each.text for article in read_articles(path) for each in article.sections if each.row
    }
