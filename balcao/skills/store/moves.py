"""What a piece of a shopper's message does: a logistic regression on its words, with the catalogue's masked.

It sees "tira a THING OPTION", so it serves any store with no retraining. It is fitted at start-up, from moves.yml.

To teach it a wording, add a pattern there and restart.
"""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

Move = Literal["add", "remove", "change", "keep", "bare", "total", "done", "pay", "payment", "address", "ask", "other"]

_CHOICE = re.compile(r"\{([^{}]*)\}|<(\w+)>")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:[aei]r|[aeo]s?|s)$")
_DRAWN_FROM_A_PATTERN = 60
_SURE_OF_A_CHANGE = 0.65  # it may take another product out
_OF_AN_ITEM: tuple[Move, ...] = ("add", "bare", "change", "keep")


class Guess(NamedTuple):
    move: Move
    confidence: float


class Moves:
    def __init__(self) -> None:
        examples = Counter(_examples())
        self._stems = {stem(word) for _, text in examples for word in text.split()}
        self._columns = DictVectorizer()
        rows = self._columns.fit_transform(_features(text.split()) for _, text in examples)
        rows.indices, rows.indptr = rows.indices.astype("int32"), rows.indptr.astype("int32")
        self._model = LogisticRegression(C=20, solver="liblinear", random_state=0)
        self._model.fit(rows, [move for move, _ in examples], [times**0.7 for times in examples.values()])

    def knows(self, word: str) -> bool:
        return stem(word) in self._stems

    def guess(self, words: Sequence[str]) -> Guess:
        """The moves that ask for an item pool their probability, as the cart itself mostly tells them apart."""
        (found,) = self._model.predict_proba(self._columns.transform([_features(words)]))
        chances: dict[Move, float] = dict(zip(self._model.classes_.tolist(), found.tolist(), strict=True))
        move = max(chances, key=chances.__getitem__)
        move = "bare" if move == "change" and chances[move] < _SURE_OF_A_CHANGE else move
        return Guess(move, sum(chances[each] for each in _OF_AN_ITEM) if move in _OF_AN_ITEM else chances[move])


fitted_moves = cache(Moves)


def stem(word: str) -> str:
    return _ENDING.sub("", word)


def _features(words: Sequence[str]) -> dict[str, float]:
    stems = ["^", *map(stem, words), "$"]
    pairs = map(" ".join, pairwise(stems))
    return dict.fromkeys([*stems[1:-1], *(f"={word}" for word in words if word.islower()), *pairs], 1.0)


def _examples() -> Iterator[tuple[str, str]]:
    written = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)
    parts, chance = written.pop("parts"), random.Random(0)

    def chosen(match: re.Match[str]) -> str:
        return f" {{{parts[match[2]]}}} " if match[2] else chance.choice(match[1].split("|"))

    for move, patterns in written.items():
        for pattern in patterns.splitlines() * _DRAWN_FROM_A_PATTERN:
            text, changes = pattern, 1
            while changes:
                text, changes = _CHOICE.subn(chosen, text)
            yield move, " ".join(text.split())
