from __future__ import annotations

import pytest

from tests.support.documents import FILES, answers_in, passages_in, rows_in

DRINKS = {
    "a.md": "# Bebidas\n\n| Item | Preço |\n|-|-|\n| Água | R$ 6,00 |\n| ~~Suco~~ | R$ 9,00 |\n| Chope | R$ 14,00 |",
    "b.md": "# Bebidas\n\n<table><tr><td>Item<td>Preço<tr><td>Água<td>R$ 6,00<tr><td>Chope<td>R$ 14,00</table>",
    "a.html": "<h1>Bebidas</h1><table><tr><th>Item<th>Preço<tr><td>Água<td>R$ 6,00<tr hidden><td>Suco<td>R$ 9,00"
    "<tr><td>Chope<td><del>R$ 16,00</del> R$ 14,00</table>",
    "a.csv": "Bebidas;\nItem;Preço\nÁgua;R$ 6,00\n;\nChope;R$ 14,00",
    "b.csv": 'Bebidas\nItem,Preço\nÁgua,"R$ 6,00"\nChope,"R$ 14,00"',
    "a.txt": "Bebidas\nItem\tPreço\nÁgua\tR$ 6,00\nChope\t\tR$ 14,00",
}


@pytest.mark.parametrize("name", DRINKS)
def test_a_table_is_read_by_its_rows_in_any_format(tmp_path, name):
    assert rows_in(tmp_path / name, DRINKS[name]) == {
        "Água": "Bebidas:\nItem: Água; Preço: R$ 6,00",
        "Chope": "Bebidas:\nItem: Chope; Preço: R$ 14,00",
    }


@pytest.mark.parametrize(
    "name", ["libreoffice-table.docx", "libreoffice-ruled-table.pdf", "libreoffice-shaded-table.pdf"]
)
def test_a_row_is_sent_with_its_tables_conditions_and_a_struck_row_is_not(name):
    rows = rows_in(FILES / name)

    assert list(rows)[:3] == ["Banho", "Tosa higiênica completa com corte de unhas", "Leva e traz"]
    assert rows["Banho"] == (
        "Serviços:\nBanho: R$ 60,00 · Descrição: Com xampu neutro, secagem e perfume, para cães de qualquer porte\n"
        "Os preços valem até dezembro."
    )
    assert rows["Segunda"] == "Horários:\nSegunda: Fechado\nNos feriados não abrimos."


@pytest.mark.parametrize(
    ("name", "sign"), [("menu.docx", "R$ "), ("libreoffice-menu.pdf", "R$ "), ("chromium-menu.pdf", "")]
)
def test_a_menus_items_keep_their_headings_and_descriptions(name, sign):
    rows = rows_in(FILES / name)

    assert len(rows) == 8
    assert rows["Margherita"] == f"Pizzas:\nMargherita – Molho, muçarela e manjericão: {sign}45,00"
    assert (rows["Chope"], rows["Pudim"]) == (f"Bebidas:\nChope: {sign}14,00", f"Sobremesas:\nPudim: {sign}15,00")


def test_a_workbook_with_groups_tables_side_by_side_and_hidden_parts():
    rows = rows_in(FILES / "libreoffice-shop.xlsx")

    assert list(rows) == ["Ração Gold 3 kg", "Ração Gold 15 kg", "Coleira", "Cama", "Água", "Suco", "Fritas", "Pastel"]
    assert rows["Cama"] == "Tabela 2027, Acessórios:\nCódigo: 6; Produto: Cama; Tamanho: G; Preço: R$ 120,00"
    assert rows["Pastel"] == "Petiscos:\nPastel: R$ 12,00"


def test_the_heading_keeps_its_reference_and_gives_the_whole_of_a_small_table(tmp_path):
    text = "# Loja\n\n## Bebidas\n\n| Item | Preço |\n|-|-|\n| Água | R$ 6 |\n| Chope* | R$ 14 |\n\n\\* Só à noite."

    whole, water, beer = passages_in(tmp_path / "a.md", text)

    assert [p.reference for p in (whole, water, beer)] == ["a#bebidas", "a#bebidas/agua", "a#bebidas/chope"]
    assert whole.whole == "Água: R$ 6\nChope*: R$ 14\n\n* Só à noite."
    assert (water.title, water.questions) == ("Loja, Bebidas, Água", ("Quanto custa Água?",))
    assert (water.answer, water.is_literal) == ("Bebidas:\nÁgua: R$ 6", False)
    assert beer.whole == "Bebidas:\nChope*: R$ 14\n* Só à noite."


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Produto;Tamanho;Preço\nÁgua;P;6,5\n\nPão;Porção;12\nCafé;M;5,25", "Produto: Café; Tamanho: M; Preço: 5,25"),
        ("Preço;Tamanho;Produto\n6;P;Água\n5,5;M;Café", "Preço: 5,50; Tamanho: M; Produto: Café"),
        ("Categoria;Item;Preço\nBebidas;Água;6\n;Café;5", "Categoria: Bebidas; Item: Café; Preço: 5"),
        ("Dados;;Valores\nItem;Tamanho;Preço\nCafé;M;5,00", "Item: Café; Tamanho: M; Preço: 5,00"),
        ("Água;R$ 6,00\nCafé;R$ 5,00", "Café: R$ 5,00"),
        ("Item;Preço\nÁgua;6,00\nSuco;\nCafé;5,00", "Item: Café; Preço: 5,00"),
    ],
    ids=["empty-row", "name-last", "category-once", "row-above-header", "no-header", "no-price-yet"],
)
def test_a_row_has_its_own_name_and_columns(tmp_path, text, last):
    assert rows_in(tmp_path / "a.csv", text)["Café"] == last


@pytest.mark.parametrize("between", [" ........ ", " - ", ": ", "     ", "\n"])
def test_a_price_list_typed_as_lines(tmp_path, between):
    text = f"Cortes\nMasculino{between}R$ 40,00\nInfantil{between}R$ 30,00\n\nAtendemos com hora marcada."
    assert rows_in(tmp_path / "a.txt", text)["Infantil"] == "Cortes:\nInfantil: R$ 30,00\nAtendemos com hora marcada."


def test_sentences_that_end_in_prices_are_no_table(tmp_path):
    text = "O corte custa R$ 40,00\nA barba sai por R$ 25,00"
    assert answers_in(tmp_path / "cortes.txt", text) == {"cortes": text}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("Análise;Preço;Prazo\nSolo básica;R$ 45,00;5 dias", "Solo básica: R$ 45,00 · Prazo: 5 dias"),
        ("Procedimento;Valor\nAvaliação;Gratuita", "Avaliação: Gratuita"),
        ("Serviço;Hatch;SUV\nRevisão;R$ 590,00;R$ 890,00", "Revisão · Hatch: R$ 590,00; SUV: R$ 890,00"),
        ("Serviço;Mensalidade\nAnual;R$ 99,00", "Anual · Mensalidade: R$ 99,00"),
        ("Tamanho;Preço\nGG;R$ 50,00", "Tamanho: GG; Preço: R$ 50,00"),
        ("Item;Preço\nCafé;5,00", "Café · Preço: 5,00"),
    ],
)
def test_a_row_is_said_without_the_columns_that_explain_themselves(tmp_path, table, said):
    assert passages_in(tmp_path / "a.csv", table)[-1].answer == said
