from __future__ import annotations

import io
from pathlib import Path

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import read_articles


def pdf_of(*pages: list[str], password: str | None = None) -> bytes:
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    fonts = DictionaryObject(
        {NameObject("/F"): DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})}
    )
    writer = pypdf.PdfWriter()
    for lines in pages:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj 0 -14 Td" for line in lines)
        stream.set_data(f"BT /F 11 Tf 50 800 Td {shown} ET".encode())
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def test_headings_are_found_and_wrapped_lines_are_joined_across_pages(tmp_path: Path) -> None:
    path = tmp_path / "manual.pdf"
    first = ["Manual do hóspede", "Piscina", "A piscina abre das 8h às 20h e as crianças devem estar sempre com", "1"]
    path.write_bytes(pdf_of(first, ["um responsável.", "Posso fumar?", "Só na varanda.", "Página 2 de 2"]))

    (article,) = read_articles(path)

    assert [(passage.title, passage.text) for passage in article.passages()] == [
        (
            "Manual do hóspede, Piscina",
            "A piscina abre das 8h às 20h e as crianças devem estar sempre com um responsável.",
        ),
        ("Posso fumar?", "Só na varanda."),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf_of([]), "só tem imagens"),
        (pdf_of(["Segredo."], password="senha"), "protegido"),
        (b"%PDF-1.4 cortado", "danificado"),
    ],
    ids=["scanned", "locked", "cut"],
)
def test_an_unreadable_pdf_gives_its_cause(tmp_path: Path, content: bytes, cause: str) -> None:
    (tmp_path / "manual.pdf").write_bytes(content)
    with pytest.raises(ConfigurationError, match=cause):
        read_articles(tmp_path / "manual.pdf")
