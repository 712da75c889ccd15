from __future__ import annotations

import tracemalloc
from datetime import time
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import read_articles
from tests.support.documents import rows_in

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
        ("Anotações\nComprar café\n", "não achei as colunas"),
        ("Pergunta,Resposta\nQual a taxa?,R$ 40,50\n", "linha 2: há mais colunas"),
        ('Pergunta;Resposta\nA?;"Sim\nB?;Não\n', "linha 2: há aspas sem par"),
        ("Produto,Preço\nSuco,R$ 9,50\n", "linha 2: há mais colunas"),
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


def sheet_of(*rows: list[object]) -> openpyxl.Workbook:
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_what_is_hidden_or_struck_is_no_answer(tmp_path: Path) -> None:
    corrected = CellRichText(["Em ", TextBlock(InlineFont(strike=True), "5 "), "2 dias."])
    names = ["Oculta?", "Riscada?", "Resposta riscada?"]
    book = sheet_of(["Pergunta", "Resposta"], *([name, "Sim."] for name in names), ["Entregam?", corrected], ["Loja"])
    sheet = book.active
    sheet.row_dimensions[2].hidden = True
    sheet["A3"].font = sheet["B4"].font = Font(strike=True)
    sheet.merge_cells("A6:B6")
    book.save(tmp_path / "faq.xlsx")

    assert answers_in(tmp_path / "faq.xlsx") == [("Entregam?", "Em 2 dias.")]


def test_a_struck_price_gives_way_to_the_one_beside_it_or_takes_its_row(tmp_path: Path) -> None:
    book = sheet_of(["Item", "De", "Por", "Custo"], ["Cama", "R$ 150", "R$ 120", 60], ["Guia", None, "R$ 48", 20])
    book.active["B2"].font = book.active["C3"].font = Font(strike=True)
    book.active.column_dimensions.group("D", "F", hidden=True)
    book.save(tmp_path / "loja.xlsx")

    assert rows_in(tmp_path / "loja.xlsx") == {"Cama": "Item: Cama; Por: R$ 120"}


@pytest.mark.parametrize("stray", ["colour", "text", "merge"])
def test_a_far_cell_costs_no_memory(tmp_path: Path, stray: str) -> None:
    book = sheet_of(["Pergunta", "Resposta"], ["Tem sauna?", "Temos."])
    book.active["XFD1048576"].fill = PatternFill("solid", "FFFF00")
    if stray == "text":
        book.active["XFD1048576"] = "x"
    if stray == "merge":
        book.active.merged_cells.add("C3:XFC1048575")
    book.save(tmp_path / "faq.xlsx")

    tracemalloc.start()
    answers, (_, peak) = answers_in(tmp_path / "faq.xlsx"), tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert answers == [("Tem sauna?", "Temos.")]
    assert peak < 10 * 2**20
