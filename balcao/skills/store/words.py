"""Words as the catalogue compares them. A stemmer would go too far: "bolsa" is not "bolso"."""

from __future__ import annotations

import re
from pathlib import Path

import yaml

from balcao.brazil.text import cached_for_words, fold

_LISTS = yaml.safe_load(Path(__file__).with_name("vocabulary.yml").read_text(encoding="utf-8"))


def _listed(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


PREPOSITIONS, ARTICLES, POSSESSIVES = _listed("prepositions"), _listed("articles"), _listed("possessives")
PREDICATES, FILLERS, AFTER_SALE = _listed("predicates"), _listed("fillers"), _listed("after_sale")
SERVICE = _listed("service") | AFTER_SALE
SIZES, BUNDLES, NEED_A_COMPLEMENT = _listed("sizes"), _listed("bundles"), _listed("need_a_complement")
REPORTING = _listed("reporting")
NOT_DIMINUTIVES = _listed("not_diminutives")
OPENERS, MORE, ATTRIBUTES = _listed("openers"), _listed("more"), _listed("attributes")
SIZE_MARKS, MEASURES = _listed("size_marks"), _listed("measures")
COUNT_UNITS, OTHER_UNITS = _listed("count_units"), _listed("other_units")
SIZE_NAMES: dict[str, str] = _LISTS["size_names"]
ALIKE: dict[str, str] = _LISTS["alike"]
WORD = re.compile(r"[^\W\d_]+|[0-9]+")

_PLURALS = {"oes": "ao", "aes": "ao", "ais": "al", "eis": "el", "ois": "ol", "uis": "ul", "ns": "m", "s": ""}
_PLURAL = re.compile(rf"(?<=\w)(?:{'|'.join(_PLURALS)})$")


@cached_for_words(100_000)
def key(word: str) -> str:
    """What a folded word shares with its plural. "Colar" and "colares" meet at "colar", "torre" at "torr"."""
    singular = _PLURAL.sub(lambda ending: _PLURALS[ending[0]], word) if len(word) > 3 else word
    return str(_LISTS["units"].get(singular) or re.sub(r"(?<=\w\w[rz])e$", "", singular))


def quality(word: str) -> str:
    """The key of a word that describes, which may be masculine or feminine."""
    return re.sub(r"(?<=\w{3})a$", "o", key(word))


def words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def qualities(text: str) -> set[str]:
    return set(map(quality, words(text)))


_COLOURS = qualities(_LISTS["colours"])


def is_colour(word: str) -> bool:
    return quality(word) in _COLOURS


def is_option(word: str) -> bool:
    """A size or a colour, in any store."""
    return word.isdecimal() or word in SIZES or is_colour(word)
