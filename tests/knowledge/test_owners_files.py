"""From a file in the folder to a customer's answer, or to a refusal."""

from __future__ import annotations

import io
import shutil
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from balcao.errors import ConfigurationError
from balcao.knowledge.exchange import Question
from tests.support.documents import FILES, answers_in, docx_of, pdf_of


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("columns.pdf", "quanto custa a cerveja?", "Bebidas:\nCerveja long neck: R$ 14,00"),
        ("columns.pdf", "quanto custa a caipirinha?", None),
        ("word-per-line.pdf", "Vocês emprestam bicicleta?", "Emprestamos duas bicicletas por quarto, até as 18h."),
        ("word.docx", "qual o horário de silêncio?", "O horário de silêncio vai das 22h às 8h."),
        ("web.html", "posso retirar na loja?", "Pode, duas horas depois do pagamento."),
        ("stray-cell.xlsx", "Tem sauna?", "Temos sauna seca, das 10h às 22h."),
        ("no-break-space.md", "aceitam gatos?", "Aceitamos gatos."),
        ("menu.docx", "quais sobremesas tem?", "Pudim: R$ 15,00\nPetit gâteau: R$ 24,00"),
    ],
)
async def test_a_question_is_answered_beside_a_file_of_pictures(tmp_path, base_of, name, question, answer):
    for each in (name, "mostly-picture.pdf"):
        shutil.copy(FILES / each, tmp_path)
    base = base_of(tmp_path)

    assert (await base.answer(Question(question))).text == answer
    assert [problem.split(",")[0] for problem in base.problems] == [
        "mostly-picture.pdf: o PDF só tem imagens nas páginas"
    ]


def workbook_with(columns=2, padding=0):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["x"] * columns)
    book.save(saved)
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", " " * padding)
    return saved.getvalue()


TOO_LARGE = {
    "a.txt": (lambda: b"a" * (5 * 2**20 + 1), "5 MB"),
    "a.html": (lambda: b"a" * (5 * 2**20 + 1), "5 MB de texto"),
    "large.pdf": (lambda: b"a" * (30 * 2**20 + 1), "30 MB"),
    "long.pdf": (lambda: pdf_of(*[""] * 201), "200 páginas"),
    "drawn.pdf": (lambda: pdf_of("0 0 m " * 2 * 2**20), "10 MB depois de descompactado"),
    "a.docx": (lambda: docx_of("<w:p/>" * 2**20), "5 MB depois de descompactado"),
    "padded.xlsx": (lambda: workbook_with(padding=21 * 2**20), "20 MB depois de descompactado"),
    "wide.xlsx": (lambda: workbook_with(columns=101), "100 colunas"),
    "a.csv": (lambda: "Pergunta;Resposta\n" + "A?;B\n" * 20_000, "20.000 linhas"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_file_past_a_limit_is_refused_with_the_limit(tmp_path, name):
    content, limit = TOO_LARGE[name]
    with pytest.raises(ConfigurationError) as refusal:
        answers_in(tmp_path / name, content())
    assert str(refusal.value) == f"tem mais de {limit}. Divida-o em arquivos menores"


def test_a_library_is_imported_only_for_a_file_that_needs_it():
    script = (
        "import sys, pathlib; from balcao.knowledge.reading import read_articles\n"
        "for name in sys.argv[1:]:\n"
        "    read_articles(pathlib.Path(name))\n"
        "    print(*sorted({'mammoth', 'openpyxl', 'pdfminer', 'selectolax'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", script, FILES / "no-break-space.md", FILES / "web.html"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "\nselectolax\n"
