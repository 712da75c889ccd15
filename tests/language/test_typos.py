import pytest
import wordfreq

from balcao.brazil.text import fold
from balcao.knowledge.search.slips import Speller
from balcao.language.dictionary import portuguese
from balcao.language.spelling import respell


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("qeuro", "quero"), ("noiite", "noite"), ("cimprar", "comprar"), ("entrga", "entrega"), ("suiet", "suíte")],
)
def test_a_slip_of_the_thumb_is_mended(typed, meant):
    assert respell(typed) == meant


@pytest.mark.parametrize("word", ["caneta", "caneca", "estrada", "trilha", "havaianas", "xptoz", "asdfgh"])
def test_real_words_brands_and_noise_are_left_alone(word):
    assert respell(word) == word


def test_every_word_has_the_share_of_its_commonest_spelling_and_noise_has_none():
    shares = {}
    for centibels, words in enumerate(wordfreq.get_frequency_list("pt")):
        for word in words:
            shares.setdefault(fold(word), wordfreq.cB_to_freq(-centibels))
    assert all(portuguese().share(word) == share for word, share in shares.items())
    assert not any(portuguese().share(f"{word}zzqx") for word in shares)


def test_an_articles_own_words_come_before_the_dictionarys():
    speller = Speller({"troca", "entrada", "pedidu"})
    typed = ("teoca", "estrada", "pedidu", "pedidi")
    assert [speller.corrected(word) for word in typed] == ["troca", "estrada", "pedidu", "pedidu"]
