import pytest

from balcao.language import words
from balcao.language.spelling import respell
from balcao.language.statement import Entity
from balcao.language.words import Word, sentence, split


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("VCS tem vaga hj???", "vocês tem vaga hoje ?"),
        ("naum qro nãããão", "não quero não"),
        ("obgg amigooo", "obrigado amigo"),
        ("kkkkk rsrs hahaha", "haha haha haha"),
        ("atendnte resevar", "atendente reservar"),
        ("peguei o carro e passei no voo", "peguei o carro e passei no voo"),
        ("às 21:30 de 15/03 por 4h", "às 21:30 de 15/03 por 4 h"),
        ("qqqqq", "qqqqq"),
        ("cafe\u0301", "café"),
    ],
)
def test_respelling(typed: str, standard: str) -> None:
    assert respell(typed) == standard


def test_words_keep_their_offsets() -> None:
    assert split("oi,  tudo\n") == [Word("oi", 0, 2), Word(",", 2, 3), Word("tudo", 5, 9)]


def test_a_suite_is_one_word_whatever_its_name() -> None:
    assert (
        sentence("quero a Lua Cheia ou Jade?", [Entity("suite", 8, 17), Entity("suite", 21, 25)])
        == "quero a master ou master ?"
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Oi moça, bom dia! td bem? tem wifi?", "tem wifi ?"),
        ("oi, tudo bem?", "oi , tudo bem ?"),
        ("bom dia Marina", "bom dia marina"),
        ("oito da noite", "oito da noite"),
    ],
)
def test_a_greeting_is_dropped_only_before_a_request(typed: str, read: str) -> None:
    assert sentence(typed) == read


def test_the_tokenizer_does_not_keep_every_word_that_it_has_met(monkeypatch) -> None:
    monkeypatch.setattr(words, "_MOST_WORDS_KEPT", 600)
    for number in range(1000):
        assert [word.text for word in split(f"cpf {number:011}")] == ["cpf", f"{number:011}"]
    assert len(words._tokenizer().vocab) < 610
