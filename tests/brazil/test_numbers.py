from __future__ import annotations

import pytest

from balcao.brazil.numbers import read_cardinal, read_ordinal


@pytest.mark.parametrize(
    ("words", "value", "used"),
    [
        ("zero", 0, 1),
        ("duas horas", 2, 1),
        ("quatorze", 14, 1),
        ("vinte e uma horas", 21, 3),
        ("oito e quinze", 8, 1),
        ("dez e cinco", 10, 1),
        ("vinte e trinta", 20, 1),
        ("vinte e duas e trinta", 22, 3),
        ("vinte e", 20, 1),
        ("vinte dois", 20, 1),
        ("cento e quarenta e dois", 142, 5),
        ("dois mil e vinte e sete", 2027, 6),
        ("mil novecentos e noventa", 1990, 4),
    ],
)
def test_a_cardinal_stops_where_the_number_does(words: str, value: int, used: int) -> None:
    assert read_cardinal(words.split()) == (value, used)


@pytest.mark.parametrize(
    ("words", "value", "used"),
    [("primeira", 1, 1), ("segundo terceiro", 2, 1), ("decimo", 10, 1), ("vigesima quinta", 25, 2)],
)
def test_ordinals(words: str, value: int, used: int) -> None:
    assert read_ordinal(words.split()) == (value, used)


@pytest.mark.parametrize("words", [[], ["suite", "dois"]])
def test_other_words_are_not_numbers(words: list[str]) -> None:
    assert read_cardinal(words) is None
    assert read_ordinal(words) is None
