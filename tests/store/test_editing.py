"""From a shopper's words to the cart, on a catalogue that the bot was never trained on."""

from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.sandbox.nuvemshop import read_export
from balcao.services.nuvemshop import Product
from balcao.skills.store.budget import budget_in
from balcao.skills.store.cart import MOST_UNITS, Cart
from balcao.skills.store.cart_wording import CartWording
from balcao.skills.store.contact import Contact
from balcao.skills.store.editing import Editor
from balcao.skills.store.index import Index, Listing
from balcao.skills.store.lexicon import CatalogueWords, Lexicon
from balcao.skills.store.pieces import pieces_of
from balcao.skills.store.tokens import tokens_of
from balcao.skills.store.wishes import wishes_in

EXPORTED = read_export(Path(__file__).with_name("files") / "produtos.csv")
PRODUCTS = {each["id"]: Product.parse_obj(each) for each in EXPORTED if each["published"]}
LISTINGS = [Listing.of(each) for each in PRODUCTS.values()]
INDEX, LEXICON = Index(LISTINGS), Lexicon(CatalogueWords.of(LISTINGS))
MOVES = {"add": "add", "bare": "add", "remove": "remove", "change": "change", "keep": "keep"}


def shop(say, *messages):
    cart = Cart()
    for text in messages:
        editor = Editor(cart, PRODUCTS, INDEX, None, CartWording(say))
        pieces = [piece for piece in pieces_of(tokens_of(text, LEXICON, True), ()) if piece.move in MOVES]
        moves = [({"move": MOVES[piece.move], "is_bare": piece.move == "bare"}, wishes_in(piece)) for piece in pieces]
        editor.apply([wish.copy(update=move) for move, wishes in moves for wish in wishes])
    return editor


@pytest.mark.parametrize(
    ("messages", "lines"),
    [
        (["quero 2 cafe de 500g moido 1 mel"], ["2x Café da Serra (500g, Moído)", "1x Mel Silvestre 300g"]),
        (["me ve tres canecas azuis"], ["3x Caneca Esmaltada (Azul)"]),
        (["quero a caneca azul marinho", "mais uma"], ["2x Caneca Esmaltada (Azul Marinho)"]),
        (["quero 3 mel", "tira um"], ["2x Mel Silvestre 300g"]),
        (["quero 3 mel", "quero 3 mel"], ["3x Mel Silvestre 300g"]),
        (["quero um mel e o boné preto", "o boné pode tirar"], ["1x Mel Silvestre 300g"]),
        (["quero um mel e o boné preto", "deixa só o boné"], ["1x Boné Aba Curva (Preto)"]),
        (["quero 2 mel", "troca o mel pela vela de baunilha"], ["2x Vela Aromática (Baunilha)"]),
        (["quero 2 boné preto", "troca um por bege"], ["1x Boné Aba Curva (Preto)", "1x Boné Aba Curva (Bege)"]),
        (["quero o vestido", "4", "quero 2"], ["2x Vestido Infantil Maria Flor (4)"]),
        (["quero o moedor 220v", "na verdade 110"], ["1x Moedor Elétrico (110V)"]),
        (["quero 2 cafe 250g moido", "o cafe pode ser em grao"], ["2x Café da Serra (250g, Em grãos)"]),
        (["quero 2 esmaltadas azuis e um silvestre"], ["2x Caneca Esmaltada (Azul)", "1x Mel Silvestre 300g"]),
        (["quero uma velinha de baunilha"], ["1x Vela Aromática (Baunilha)"]),
        (["quero um boné preto", "inteira com 2 do bege"], ["1x Boné Aba Curva (Preto)", "2x Boné Aba Curva (Bege)"]),
        (
            ["quero um cafe 250g moido", "e mais um em graos do mesmo tamanho"],
            ["1x Café da Serra (250g, Moído)", "1x Café da Serra (250g, Em grãos)"],
        ),
        *(
            (["quero 4 boné preto e um mel", text], ["3x Boné Aba Curva (Preto)", "1x Mel Silvestre 300g"])
            for text in (
                "3 bonés, não 4",
                "nao eh 4 eh 3",
                "são 3 bonés e não 4",
                "3 em vez de 4",
                "troca de 4 pra 3 bonés",
                "eu disse 4 mas são 3",
                "diminui pra 3 bonés",
            )
        ),
        *(
            (["quero 4 boné preto e um mel", text], ["4x Boné Aba Curva (Bege)", "1x Mel Silvestre 300g"])
            for text in ("bege, não preto", "não é preto, é bege", "boné bege e não preto")
        ),
        *(
            (["quero 3 bonés", text], ["3x Boné Aba Curva (Bege)"])
            for text in ("todos bege", "bege pra todos", "os três bege", "acho que bege serve")
        ),
        (
            ["quero 4 boné preto", "e um mel", "na verdade são 2"],
            ["4x Boné Aba Curva (Preto)", "2x Mel Silvestre 300g"],
        ),
        (["quero 4 boné preto e um mel", "são 3", "o boné"], ["3x Boné Aba Curva (Preto)", "1x Mel Silvestre 300g"]),
        (["quero um mel", "ah e uma vela baunilha"], ["1x Mel Silvestre 300g", "1x Vela Aromática (Baunilha)"]),
    ],
)
def test_what_ends_in_the_cart(say, messages, lines):
    editor = shop(say, *messages)
    assert editor.wording.briefly(editor.cart.items) == lines
    assert editor.cart.open_item is None


@pytest.mark.parametrize(
    ("messages", "note", "total"),
    [
        (["quero 9 canecas brancas"], "Só temos 1 unidade", "39.90"),
        (["quero 5000 boné preto"], f"até {MOST_UNITS}", "5990.00"),
        (["quero geleia de morango", "troca por pimenta"], "está esgotada", "22.00"),
        (["quero o cafe descafeinado"], "esgotado", "0"),
        (["quero um mel", "tira o boné"], "Não achei “boné”", "28.90"),
    ],
)
def test_what_cannot_be_done_is_said(say, messages, note, total):
    editor = shop(say, *messages)
    assert note in " ".join(editor.stock.notes)
    assert editor.cart.total == Decimal(total)


def test_a_new_price_and_less_stock_are_told(say):
    editor = shop(say, "quero 5 mel")
    honey = PRODUCTS[editor.cart.product_ids[0]].copy(deep=True)
    honey.variants[0].price, honey.variants[0].stock = Decimal("31.00"), 2
    again = Editor(editor.cart, {honey.id: honey}, INDEX, None, editor.wording)
    again.stock.check()
    assert "de R$ 28,90 pra R$ 31,00" in again.stock.notes[0]
    assert again.cart.total == Decimal("62.00")


@pytest.mark.parametrize(
    ("text", "is_asked_for", "name"),
    [
        ("kleidiane woycik", True, "Kleidiane Woycik"),
        ("joão pedro da silva jp@caixademo.com.br", False, "João Pedro da Silva"),
        ("meu nome é Rosa Lima", False, "Rosa Lima"),
        ("quero o vestido maria flor", True, None),
        ("é presente pra Ana Paula", True, None),
    ],
)
def test_the_buyers_name(text, is_asked_for, name):
    assert Contact.read(text, LEXICON, is_asked_for).name == name


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("entre 50 e r$ 1.200,00", 50, 1200),
        ("ate cento e cinquenta", None, 150),
        ("na faixa de 100", None, 120),
        ("acima de 200 reais", 200, None),
        ("chega ate 18h?", None, None),
        ("tenho 8 anos", None, None),
    ],
)
def test_a_budget(text, least, most):
    assert budget_in(text) == (least, most)


WORDS = (
    "quero tira troca por so mais o outro esse tudo cada 0 2 4 250 999999 mel cafe boné vestido azul moido , ? e xyz"
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join), min_size=1, max_size=4))
def test_no_words_put_in_more_than_the_store_has(say, messages):
    variants = {variant.id: variant for product in PRODUCTS.values() for variant in product.variants}
    chosen = [item for item in shop(say, "quero 2 mel e um boné", *messages).cart.items if item.variant]
    assert len({item.variant for item in chosen}) == len(chosen)
    for item in chosen:
        assert 1 <= item.quantity <= (variants[item.variant].stock or MOST_UNITS)
        assert item.price == variants[item.variant].selling_price


def test_the_last_size_left_is_offered_and_never_assumed(say, monkeypatch):
    coffee = PRODUCTS[shop(say, "quero cafe 500g moido").cart.product_ids[0]].copy(deep=True)
    for variant in coffee.variants:
        variant.stock = 0 if variant.values == ["250g", "Moído"] else 5
    monkeypatch.setitem(PRODUCTS, coffee.id, coffee)
    assert shop(say, "quero o cafe da serra moido").cart.open_item
    editor = shop(say, "quero o cafe da serra 250g moido")
    assert editor.cart.open_item.values == {0: "250g"}
    assert "Também temos 500g/Moído" in " ".join(editor.stock.notes)


def test_a_correction_that_never_comes_to_its_new_value_is_read_to_the_end():
    """A pattern that could group these words in many ways would try them all, for ever."""
    pieces = pieces_of(tokens_of("não 4 " + "mas é " * 90, LEXICON, True), ())
    assert "troca" not in [token.word for piece in pieces for token in piece.tokens]
