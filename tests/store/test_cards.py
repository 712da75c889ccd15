import pytest

from balcao.sandbox.nuvemshop.products import product, variant
from balcao.services.nuvemshop import Product
from balcao.skills.store.cards import Cards
from balcao.skills.store.request import Request
from balcao.skills.store.variants import Selection

SIZED = [
    variant("38", "Preta", price="100.00", stock=2),
    variant("39", "Preta", price="100.00", stock=0),
    variant("39", "Azul", price="120.00", stock=1),
]


@pytest.fixture
def card(say):
    def written(variants, asked="", **fields):
        parsed = Product.parse_obj(product(1, "Bota Leve", variants, attributes=["Tamanho", "Cor"], **fields))
        return Cards(say).card(Selection.of(parsed, Request(asked).terms), to_buy_on_the_site=True)

    return written


@pytest.mark.parametrize(
    ("only", "line"),
    [
        (variant(price="79.90", promotional_price="59.90", stock=3), "R$ 59,90 (em promoção) · 3 em estoque"),
        (variant(price="79.90", promotional_price="0.00", stock=None), "R$ 79,90 · disponível"),
        (variant(price="1079.90", stock=0), "R$ 1.079,90 · esgotado no momento"),
        (variant(price="79.90", stock=-2), "R$ 79,90 · esgotado no momento"),
        (variant(price=None, stock=1), "Preço sob consulta com a equipe · última unidade"),
        (variant(price="0.00", stock=1), "Preço sob consulta com a equipe · última unidade"),
    ],
)
def test_price_and_stock(card, only, line):
    assert card([only]).splitlines()[1] == line


@pytest.mark.parametrize("url", [None, "", "/produtos/bota/", "javascript:alert(1)"])
def test_no_link_is_made_from_the_handle(card, url):
    assert (
        card(SIZED, canonical_url=url).splitlines()[-1] == "Pra comprar, busque por “Bota Leve” na nossa loja online."
    )


@pytest.mark.parametrize(
    ("asked", "lines"),
    [
        ("", ["De R$ 100,00 a R$ 120,00 · 3 em estoque", "Tamanho/Cor: 38/Preta (R$ 100,00) e 39/Azul (R$ 120,00)"]),
        ("no 39", ["R$ 120,00 · última unidade", "Tamanho/Cor: 39/Azul"]),
        ("preto", ["R$ 100,00 · 2 em estoque", "Tamanho/Cor: 38/Preta"]),
        ("39 preta", ["A opção 39 preta está esgotada no momento. O que temos:"]),
        ("38 azul", ["Não temos a opção 38 azul."]),
        ("no 44", ["Não temos a opção 44."]),
    ],
)
def test_the_variants_asked_for(card, asked, lines):
    assert card(SIZED, asked).splitlines()[1 : 1 + len(lines)] == lines


def test_a_colour_is_not_denied_when_the_store_lists_none(card):
    assert "A loja não lista a opção preta" in card([variant("M", price="9")], "preta")


def test_a_long_list_of_variants_is_cut(card):
    assert "38, 39 e mais 5\n" in card([variant(str(size), price="9") for size in range(30, 45)])
