from __future__ import annotations

import pytest

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import read_articles
from tests.support.documents import FILES, PICTURE, answers_in, column, pdf_of, rows_in

POOL = (
    "A piscina abre todos os dias das 8h às 20h, e as crianças devem estar sempre acompanhadas de um responsável. "
    "Não é permitido levar garrafas de vidro."
)
BREAKFAST = (
    "Servimos o café da manhã no salão principal, de segunda-feira a sábado, das 7h às 10h. "
    "Aos domingos ele vai até as 11h."
)
PARKING = "O estacionamento é coberto e custa R$ 25,00 por dia, com manobrista na Rua das Palmeiras, 120."


@pytest.fixture
def path(tmp_path):
    return tmp_path / "manual.pdf"


def test_headings_are_found_and_wrapped_lines_are_joined_across_pages(path):
    first = ["Manual do hóspede", "Piscina", "A piscina abre das 8h às 20h e as crianças ficam sempre com", "1"]
    second = ["um responsável.", "Posso fumar?", "Só na varanda.", "Página 2 de 2"]

    assert answers_in(path, pdf_of(column(50, 800, first), column(50, 800, second))) == {
        "Manual do hóspede, Piscina": "A piscina abre das 8h às 20h e as crianças ficam sempre com um responsável.",
        "Posso fumar?": "Só na varanda.",
    }


def test_justified_columns_are_read_in_turn_without_the_header_and_the_footer():
    answers = answers_in(FILES / "libreoffice-three-columns.pdf")

    subjects = ["Piscina", "Café da manhã", "Estacionamento", "Animais", "Lavanderia"]
    assert list(answers) == [f"Manual do hóspede, {subject}" for subject in subjects]
    assert list(answers.values())[:3] == [POOL, BREAKFAST, PARKING]
    assert "Flores" not in str(answers)


def test_columns_are_read_from_the_left_whichever_was_drawn_first(path):
    right = column(310, 700, ["Tem garagem?", "Temos.", "Tem berço?", "Sim, peça antes."])
    left = column(50, 700, ["Tem Wi-Fi?", "Sim, grátis.", "Aceitam pets?", "Só cães."])

    assert list(answers_in(path, pdf_of(right + left)).items()) == [
        ("Tem Wi-Fi?", "Sim, grátis."),
        ("Aceitam pets?", "Só cães."),
        ("Tem garagem?", "Temos."),
        ("Tem berço?", "Sim, peça antes."),
    ]


def test_a_table_with_centred_cells_and_the_columns_under_it():
    path = FILES / "chromium-table-and-columns.pdf"

    assert rows_in(path)["Leva e traz"] == (
        "Serviços:\nLeva e traz: R$ 15,00 · Descrição: Até 5 km da loja. Agende na véspera.\nAceitamos Pix."
    )
    assert list(rows_in(path)) == ["Banho", "Tosa higiênica completa com corte de unhas", "Leva e traz"]
    assert answers_in(path)["Como funciona piscina?"] == POOL
    assert "file://" not in str(answers_in(path))


def test_a_table_keeps_its_header_over_pages_under_a_watermark():
    rows = rows_in(FILES / "reportlab-long-table.pdf")
    assert rows == {
        f"Produto {n}": f"Loja:\nItem: Produto {n}; Unidade: caixa; Preço: R$ {n + 10},50" for n in range(70)
    }


def test_an_empty_cell_does_not_move_a_price_to_another_column(path):
    columns = [["", "Luxo", "Master"], ["2h", "60,00", "90,00"], ["4h", "80,00", ""], ["Noite", "150,00", "210,00"]]
    page = "".join(column(50 + 90 * number, 700, cells) for number, cells in enumerate(columns))

    assert rows_in(path, pdf_of(page)) == {
        "Luxo": "Luxo; 2h: 60,00; 4h: 80,00; Noite: 150,00",
        "Master": "Master; 2h: 90,00; Noite: 210,00",
    }


def test_a_text_beside_a_price_list_is_not_a_column_of_it(path):
    story = ["Nossa história", "Abrimos em 1998 na praça central, e", "até hoje fazemos a massa todos os", "dias."]
    prices = column(330, 700, ["Pizzas", "Margherita", "Atum"]) + column(480, 686, ["R$ 45", "R$ 48"])

    answers = answers_in(path, pdf_of(column(50, 700, story) + prices))

    assert answers["Nossa história"] == "Abrimos em 1998 na praça central, e até hoje fazemos a massa todos os dias."
    assert answers["Pizzas, Atum"] == "Pizzas:\nAtum: R$ 48"


def test_a_word_broken_by_the_margin_is_whole_and_a_compound_keeps_its_hyphen(path):
    lines = ["O estaciona-", "mento fecha na segunda-", "feira."]
    assert answers_in(path, pdf_of(column(50, 700, lines))) == {"manual": "O estacionamento fecha na segunda-feira."}


def test_a_page_on_its_side(path):
    page = "0 1 -1 0 0 0 cm " + column(60, -200, ["Tem sauna?", "Temos sauna seca."])
    assert answers_in(path, pdf_of(page)) == {"Tem sauna?": "Temos sauna seca."}


def test_the_footer_of_a_single_page_is_no_part_of_the_last_answer(path):
    page = column(50, 700, ["Tem bar?", "Não.", "Tem sauna?", "Temos."]) + column(
        50, 30, ["Rua das Flores, 10 - Página 1"]
    )
    assert answers_in(path, pdf_of(page)) == {"Tem bar?": "Não.", "Tem sauna?": "Temos.", "": "Rua das Flores, 10"}


def test_pages_that_are_pictures_are_named_and_the_rest_is_read(path):
    path.write_bytes(pdf_of(PICTURE, column(50, 700, ["Abrimos às 9h."]), PICTURE))
    (article,) = read_articles(path)
    assert article.sections[0].text == "Abrimos às 9h."
    assert article.warning.startswith("as páginas 1 e 3 são imagens")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf_of(PICTURE), "só tem imagens"),
        (pdf_of(column(50, 700, ["Segredo."]), password="senha"), "protegido"),
        (b"%PDF-1.4 cortado", "danificado"),
    ],
    ids=["scanned", "locked", "cut"],
)
def test_an_unreadable_pdf_gives_its_cause(path, content, cause):
    with pytest.raises(ConfigurationError, match=cause):
        answers_in(path, content)
