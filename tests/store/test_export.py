"""The demo's catalogue from an owner's spreadsheet. The file is model-written, with Nuvemshop's columns."""

from pathlib import Path

import pytest

from balcao.errors import ConfigurationError
from balcao.sandbox.nuvemshop import read_export
from balcao.services.nuvemshop import Product

FILE = Path(__file__).with_name("files") / "produtos.csv"
TEXT = FILE.read_text("cp1252")


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "meus.csv").write_text(text, encoding)
    return read_export(tmp_path / "meus.csv")


def test_rows_become_products_with_their_variants():
    products = {each.name: each for each in map(Product.parse_obj, read_export(FILE))}
    coffee, cap = products["Café da Serra"], products["Boné Aba Curva"]
    assert (len(products), coffee.attributes, coffee.categories) == (11, ["Peso", "Moagem"], ["Mercearia", "Cafés"])
    assert [(each.values, each.stock) for each in coffee.variants[2:4]] == [
        (["500g", "Em grãos"], 0),
        (["500g", "Moído"], 6),
    ]
    assert (cap.variants[0].stock, cap.canonical_url) == (None, None)
    assert str(products["Moedor Elétrico"].variants[0].price) == "1299.00"
    assert str(products["Caneca Esmaltada"].variants[0].selling_price) == "39.90"
    assert not products["Cesta de Natal"].published


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT, "utf-8-sig"),
        (TEXT, "utf-16"),
        (f"Meus produtos\n\n{TEXT}\n;;;\n", "utf-8"),
        (TEXT.replace("1,299.00", "R$ 1.299,00").replace("32.00", "32"), "utf-8"),
        (TEXT.replace("Identificador URL;Nome", "IDENTIFICADOR URL ; nome"), "utf-8"),
    ],
    ids=["bom", "utf-16", "title", "reais", "capitals"],
)
def test_it_is_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == read_export(FILE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("28.90", "barato"), "linha 8: não entendi o preço “barato”"),
        (TEXT.replace("0.300;12", "0.300;doze"), "linha 8: não entendi o estoque “doze”"),
        (TEXT.replace(";Preço;", ";Valor;"), "falta a coluna Preço"),
        (TEXT.replace("Mel Silvestre 300g", ""), "linha 8: falta o Nome"),
        (TEXT.splitlines()[0], "nenhum produto"),
        ("Pergunta;Resposta\nTem?;Tem", "não achei a coluna Identificador URL"),
    ],
    ids=["price", "stock", "column", "name", "empty", "another file"],
)
def test_a_mistake_names_its_line(tmp_path, text, message):
    with pytest.raises(ConfigurationError, match=f"meus.csv: .*{message}"):
        read(tmp_path, text)
