"""How likely some words are to ask for one of the owner's forms, judged by its few examples.

A logistic regression weighs the evidence. `python -m benchmarks.forms --fit` fits it on invented forms.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np
import wordfreq

from balcao.brazil.text import fold
from balcao.fields.words import FILLER
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.words import sentence
from balcao.skills.forms.config import OwnForm
from balcao.understanding.intents import FOR_THE_TEAM, OUT_OF_SCOPE, QUESTIONS, Guess
from balcao.understanding.skill import Classify

CALIBRATION = Path(__file__).with_name("calibration.json")
EVERYDAY = Path(__file__).with_name("everyday.npy")  # the centres of clusters of the examples in data/nlu, in int8
EVIDENCE = (
    "nearest", "centre", "wording", "key_words", "known_words", "same_intent", "asks_unlike_it",
    "everyday_meaning", "everyday_wording", "classifier", "asks", "off_topic", "asks_a_fact", "bias",
)  # fmt: skip
_ASKS_A_FACT = re.compile(r"(?:qual|quais|quant[oa]s?|onde|quem|o que|que horas|aceitam?)\b")
_NAME_A_SUBJECT = sorted(FOR_THE_TEAM | {"request_human"})
_COMMONEST, _RAREST = 5.8, 3.5  # on the Zipf scale
_ENDING, _STEM = re.compile(r"(?<=...)(?:[aeio]r?|[aeo][msu]|ei)$"), 5
_BEYOND_DOUBT, _LIKELY, _POSSIBLE, _POSSIBLE_WITH_A_WORD = 0.85, 0.65, 0.3, 0.15
_MANY_WORDS = 0.4
_FARTHEST, _LEAST_EVERYDAY = 0.4, (0.62, 0.71)  # cosines
_OF_ANY_REQUEST = FILLER | {"manda", "mandar", "envia", "enviar", "pedir", "saber", "podem", "voces", "solicitar"}
_DATA = re.compile(r"\S*[0-9@]\S*")
_LONGEST_ENCODED = 48  # pieces


@dataclass(frozen=True)
class Match:
    form: str
    log_odds: float
    nearest: float  # the cosine to an example
    key_words: float  # the largest share of an example's that the message has
    same_intent: float

    @classmethod
    def of(cls, form: str, evidence: Vectors) -> Match:
        named = dict(zip(EVIDENCE, map(float, evidence), strict=True))
        return cls(form, float(evidence @ _weights()), named["nearest"], named["key_words"], named["same_intent"])

    @classmethod
    def exact(cls, form: str) -> Match:
        return cls(form, math.inf, 1.0, 1.0, 1.0)

    @property
    def chance(self) -> float:
        return 1 / (1 + math.exp(-self.log_odds))

    @property
    def has_its_words(self) -> bool:
        return self.key_words >= _MANY_WORDS

    @property
    def rank(self) -> tuple[bool, float]:
        """Of two possible forms, the one that is named comes first."""
        return self.is_possible and self.has_its_words, self.log_odds

    @property
    def is_beyond_doubt(self) -> bool:
        return self.chance >= _BEYOND_DOUBT

    @property
    def is_likely(self) -> bool:
        return self.chance >= _LIKELY

    @property
    def is_possible(self) -> bool:
        if self.key_words:
            return self.chance >= _POSSIBLE_WITH_A_WORD
        return self.chance >= _POSSIBLE and max(self.nearest, self.same_intent) >= _FARTHEST


@dataclass(frozen=True)
class _Phrases:
    """As the classifier reads them."""

    plain: list[str]
    meanings: Vectors
    wordings: Vectors
    stems: list[dict[str, float]]  # each with how rare its word is
    guesses: Sequence[Guess]

    @classmethod
    def of(cls, texts: Sequence[str], guesses: Sequence[Guess]) -> _Phrases:
        encoder = SentenceEncoder.load()
        sentences = [
            encoder.shortened(sentence(_DATA.sub("", text)).strip(" ?!.,"), _LONGEST_ENCODED) for text in texts
        ]
        vectors = encoder.encode(sentences), encoder.encode_early(sentences)
        return cls([*map(plain, texts)], *vectors, [*map(_stems, sentences)], guesses)


class Matcher:
    def __init__(self, forms: Mapping[str, OwnForm], classify: Classify) -> None:
        self.forms = forms
        texts = {name: [*form.examples, form.title] for name, form in forms.items()}
        self._examples = {name: _Phrases.of(each, classify(each)) for name, each in texts.items()}
        self.intents = {guess.intent for each in self._examples.values() for guess in each.guesses[:-1]}

    def written_as(self, text: str) -> str | None:
        """The form that has these very words as an example or as its title."""
        words = plain(text)
        return next((name for name, examples in self._examples.items() if words in examples.plain), None)

    def has_words_in(self, text: str) -> bool:
        """Many of one example's. It costs no model."""
        stems = _stems(sentence(text))
        return any(_share(own, stems) >= _MANY_WORDS for each in self._examples.values() for own in each.stems)

    def matches(self, texts: Sequence[str], guesses: Sequence[Guess]) -> list[list[Match]]:
        """For each text, the likeliest first."""
        found = ([Match.of(*each) for each in rows.items()] for rows in self.evidence(texts, guesses))
        return [sorted(matches, key=lambda match: match.rank, reverse=True) for matches in found]

    def evidence(self, texts: Sequence[str], guesses: Sequence[Guess]) -> list[dict[str, Vectors]]:
        said = _Phrases.of(texts, guesses)
        alone = [_of_the_message(said, at) for at in range(len(texts))]
        return [
            {name: np.array([*_of_both(said, at, each), *alone[at], 1]) for name, each in self._examples.items()}
            for at in range(len(texts))
        ]


def is_mostly_data(text: str) -> bool:
    """As "cpf 94580730224" is, which would be like any form that speaks of a number."""
    return 0 < len(text.split()) <= 2 * len(_DATA.findall(text))


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(sentence(text))))


def _stems(text: str) -> dict[str, float]:
    words = (word for word in re.findall(r"[^\W\d]{2,}", text.lower()) if fold(word) not in _OF_ANY_REQUEST)
    rarities = ((word, _COMMONEST - max(wordfreq.zipf_frequency(word, "pt", "small"), _RAREST)) for word in words)
    return {_ENDING.sub("", fold(word))[:_STEM]: rarity for word, rarity in rarities if rarity > 0}


def _share(stems: Mapping[str, float], among: Mapping[str, float]) -> float:
    return sum(rarity for stem, rarity in stems.items() if stem in among) / (sum(stems.values()) or 1)


def _towards(vector: Vectors, examples: Vectors) -> float:
    centre = examples.mean(axis=0)
    return float(vector @ centre / np.linalg.norm(centre))


def _of_both(said: _Phrases, at: int, examples: _Phrases) -> list[float]:
    """Two questions are not alike for being questions, but two losses are."""
    stems, guess, guesses = said.stems[at], said.guesses[at], examples.guesses[:-1]
    return [
        float((examples.meanings @ said.meanings[at]).max()),
        _towards(said.meanings[at], examples.meanings),
        _towards(said.wordings[at], examples.wordings),
        max(_share(each, stems) for each in examples.stems),
        _share(stems, {stem: rarity for each in examples.stems for stem, rarity in each.items()}),
        fmean(sum(guess.chance(intent) * each.chance(intent) for intent in _NAME_A_SUBJECT) for each in guesses),
        guess.chance(*QUESTIONS) * (1 - fmean(each.chance(*QUESTIONS) for each in guesses)),
    ]


def _of_the_message(said: _Phrases, at: int) -> list[float]:
    """The more it is like what customers say to any business, the more like the examples it has to be."""
    nearest = (
        np.sort(centres @ each[at])[-2:]
        for centres, each in zip(_everyday(), (said.meanings, said.wordings), strict=True)
    )
    guess, asks_a_fact = said.guesses[at], bool(_ASKS_A_FACT.match(said.plain[at]))
    return [
        *map(max, map(fmean, nearest), _LEAST_EVERYDAY),
        guess.confidence,
        guess.chance(*QUESTIONS),
        guess.chance(OUT_OF_SCOPE),
        asks_a_fact,
    ]


@cache
def _weights() -> Vectors:
    fitted = json.loads(CALIBRATION.read_text())
    return np.array([fitted[name] for name in EVIDENCE], dtype=np.float32)


@cache
def _everyday() -> Vectors:
    """From the encoder's last layer, and from its early one."""
    centres = np.load(EVERYDAY).astype(np.float32)
    units: Vectors = centres / np.linalg.norm(centres, axis=-1, keepdims=True)
    return units
