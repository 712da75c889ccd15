"""Caches hold the language's words, never a customer's numbers."""

import gc
from functools import lru_cache

from balcao.brazil.text import cached_for_words
from balcao.knowledge.search.lexical import keys_in
from balcao.language.names import find_names
from balcao.language.spelling import respell
from balcao.skills.store.words import qualities

READERS = ("balcao.brazil", "balcao.language", "balcao.knowledge.search", "balcao.skills.store")


def entries_cached():
    kind = type(lru_cache(len))
    caches = [each for each in gc.get_objects() if type(each) is kind and str(each.__module__).startswith(READERS)]
    return sum(cache.cache_info().misses for cache in caches)


def test_a_word_is_worked_out_once_and_a_code_every_time():
    asked = []

    @cached_for_words(10)
    def shout(word, times):
        asked.append(word)
        return word.upper() * times

    assert [shout(word, 1) for word in ("olá", "olá", "ab1", "ab1")] == ["OLÁ", "OLÁ", "AB1", "AB1"]
    assert shout("olá", 2) == "OLÁOLÁ"
    assert asked == ["olá", "ab1", "ab1", "olá"]


def test_ever_new_numbers_leave_nothing_behind():
    def read(number):
        text = f"meu cpf é {number:011}, e a hidro luxo?"
        return respell(text), keys_in(text), qualities(text), find_names(text, {"Hidro Luxo": "hidro"})

    read(0)
    before = entries_cached()
    for number in range(1, 50):
        assert [found.name for found in read(number)[-1]] == ["hidro"]
    assert entries_cached() == before > 0
