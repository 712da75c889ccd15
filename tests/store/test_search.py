import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.skills.store.order_details import Details
from balcao.skills.store.request import Request
from benchmarks.products import found, indexed, load

CATALOGUE = load("catalogue.yml")
INDEX = indexed(CATALOGUE)
BEYOND_IT = {"tem wey protein?", "tem bosch?"}
CASES = [case for cases in load("tuning.yml").values() for case in cases.items() if case[0] not in BEYOND_IT]


def match(text):
    request = Request(text)
    return INDEX.search(request.clauses[0], request)


@pytest.mark.parametrize(("query", "name"), CASES)
def test_the_first_match(query, name):
    names = [list(CATALOGUE)[each] for each in found(INDEX, query)]
    assert names[0].startswith(name) if name else names == []


def test_an_accessory_is_not_listed_with_the_thing_itself():
    assert [list(CATALOGUE)[each][:5] for each in found(INDEX, "tem tenis?")] == ["Tênis", "Tênis"]


@pytest.mark.parametrize(
    ("text", "is_exact"),
    [("tem bota de neve?", False), ("tem blusa?", False), ("bota pra andar no mato", True), ("tem bota roxa?", True)],
)
def test_a_near_match_is_known_to_be_one(text, is_exact):
    assert match(text).is_exact is is_exact


@pytest.mark.parametrize("text", ["a mochila tem cadeado?", "posso ir de chinelo?", "esqueci a toalha no quarto"])
def test_a_question_that_only_mentions_a_product_is_no_search(text):
    assert match(text) is None


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("aqui é a Bia, vcs vendem remo de fibra pra levar na viagem?", "remo de fibra"),
        ("vendem *{remo}*?", "remo"),
        ("vendem no atacado?", None),
        ("vendem parcelado?", None),
    ],
)
def test_the_thing_wished_for(text, thing):
    clause = Request(text).main_clause
    assert (clause and clause.thing) == thing


def test_a_price_limit_is_not_a_size():
    request = Request("tênis 42 até R$ 1.200,00")
    assert (request.highest_price, [term.word for term in request.terms]) == (1200, ["tenis", "42"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["tem", "bota", "de", "pra", "e", "P", "42", ",", "?", "@", "#"]) | st.text(max_size=4))
)
def test_any_text_can_be_read(pieces):
    text = " ".join(pieces)
    assert set(found(INDEX, text)) <= set(range(len(CATALOGUE)))
    assert all("@" in email for email in Details.read(text).emails)
