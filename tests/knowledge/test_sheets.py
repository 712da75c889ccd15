from __future__ import annotations

from datetime import time
from pathlib import Path

import openpyxl
import pytest

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import read_articles

SHEET = 'Pergunta;Resposta\r\nAceitam cães?;"Sim; a taxa é de R$ 40,00."\r\nTem sótão?;Não.\r\n'
EXPECTED = [("Aceitam cães?", "Sim; a taxa é de R$ 40,00."), ("Tem sótão?", "Não.")]


def answers_in(path: Path) -> list[tuple[str, str]]:
    return [(passage.title, passage.text) for article in read_articles(path) for passage in article.passages()]


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("cp1252"),
        SHEET.encode("utf-8-sig"),
        SHEET.replace("?;", "?\t").replace("a;R", "a\tR").encode("utf-16"),
        SHEET.replace("?;", "?,").replace("a;R", "a,R").encode(),
        f"sep=;\r\nDúvidas da pousada;\r\n;\r\n{SHEET};\r\nAinda sem resposta?;\r\n".encode(),
        SHEET.replace("Pergunta;Resposta", "PERGUNTA DO CLIENTE ; Respostas:").encode(),
    ],
    ids=["excel-ansi", "excel-utf8", "excel-unicode", "commas", "title-and-blank-rows", "other-headers"],
)
def test_a_csv_reads_the_same_however_it_was_saved(tmp_path: Path, content: bytes) -> None:
    (tmp_path / "faq.csv").write_bytes(content)
    assert answers_in(tmp_path / "faq.csv") == EXPECTED


def test_a_row_may_have_an_id_a_package_and_more_questions(tmp_path: Path) -> None:
    rows = (
        "Resposta;Perguntas;Pacote;ID\nPor e-mail.;Como assino? Onde assino?;Contratos;assinatura\nSim.;Tem sótão?;;\n"
    )
    (tmp_path / "faq.csv").write_text(rows, encoding="utf-8")

    first, second = (passage for article in read_articles(tmp_path / "faq.csv") for passage in article.passages())

    assert (first.article, first.package, first.questions) == ("assinatura", "contratos", ("Onde assino?",))
    assert (second.article, second.reference, second.package) == ("faq", "faq#tem-sotao", None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Nome;Valor\nA;1\n", "não achei as colunas"),
        ("Pergunta,Resposta\nQual a taxa?,R$ 40,50\n", "linha 2: há mais colunas"),
        ('Pergunta;Resposta\nA?;"Sim\nB?;Não\n', "linha 2: há aspas sem par"),
        ("Pergunta;Resposta\n", "não tem nenhuma resposta"),
    ],
)
def test_a_doubtful_csv_is_refused_with_the_cause(tmp_path: Path, content: str, cause: str) -> None:
    (tmp_path / "faq.csv").write_text(content, encoding="utf-8")
    with pytest.raises(ConfigurationError, match=cause):
        read_articles(tmp_path / "faq.csv")


def test_xlsx_cells_are_read_as_excel_shows_them(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    book.active.append(["Anotações soltas"])
    sheet = book.create_sheet()
    sheet.append(["Pergunta", "Resposta"])
    cells = [("Taxa?", 1240.5, '"R$" #,##0.00'), ("Desconto?", 0.1, "0%"), ("Abre?", time(9, 30), "h:mm")]
    for question, value, pattern in [*cells, ("Wi-Fi?", "Grátis.", "General")]:
        sheet.append([question, value])
        sheet.cell(sheet.max_row, 2).number_format = pattern
    sheet.append(["Garagem?"])
    sheet.merge_cells("B5:B6")
    book.save(tmp_path / "faq.xlsx")

    texts = [text for _, text in answers_in(tmp_path / "faq.xlsx")]

    assert texts == ["R$ 1.240,50", "10%", "09:30", "Grátis.", "Grátis."]
