"""Cut a message into clauses, with or without punctuation: a logistic regression on the words around each gap."""

from __future__ import annotations

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, count, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from balcao.brazil.text import cached_for_words, fold
from balcao.language.cues import cues
from balcao.language.spelling import respell
from balcao.language.statement import Entity, Span
from balcao.language.words import MASKS
from balcao.understanding.examples import Example
from balcao.understanding.intents import QUESTIONS

MOST_CLAUSES = 10
_TOKEN = re.compile(r"[?!,;]*(?:[^\s?!,;]|(?<=\d),(?=\d))+[?!,;]*(?:\s+[^\w\s]+(?!\S))*|\S+")
_OF_A_VALUE = {"0", "day", "clock", "stay", "room"}
_MARKS = "?\n!.,;"
_LEANING, _DOUBTFUL = 0.5, 2.0  # in log odds. A cut too many costs less than one too few.
_AFTER_A_QUESTION, _BEFORE_A_QUESTION = 4.0, 1.5
_MOST_DOUBTS, _LONGEST_DOUBTED = 2, 30
_JOINED, _LONGEST_JOINED = 9000, 8
_WEIGHT_OF_A_REAL_ONE, _LEAST_WEIGHT = 4, 0.01


class _Token(NamedTuple):
    start: int
    end: int
    word: str
    kind: str
    mark: str  # the strongest punctuation after it


class Cutting(NamedTuple):
    spans: list[Span]
    log_odds: float


@dataclass(frozen=True)
class Cutter:
    weights: dict[str, float]

    @classmethod
    def fit(cls, messages: Sequence[Sequence[Example]], examples: Sequence[Example]) -> Cutter:
        """From messages that were cut, single examples with no pause in them, and those joined at random."""
        plain = [each for each in examples if not re.search(r"[,.;!?] *\w", each.text)]
        columns = defaultdict[str, int](count().__next__)
        rows, is_a_cut, weights = list[list[int]](), list[bool](), list[int]()
        made_up = [*([each] for each in plain), *_joined(plain)]
        for group, weight in ((messages, _WEIGHT_OF_A_REAL_ONE), (made_up, 1)):
            for message in group:
                clauses = [_tokens(clause.text, clause.entities) for clause in message]
                rows += [[columns[name] for name in gap] for gap in _features(list(chain(*clauses)))]
                is_a_cut += [not at for clause in clauses for at in range(len(clause))][1:]
                weights += [weight] * (len(rows) - len(weights))
        if len(set(is_a_cut)) < 2:
            return cls({})
        found = np.array(rows)  # every gap has the same number of features
        matrix = csr_matrix((np.ones(found.size), found.ravel(), range(0, found.size + 1, found.shape[1])))
        model = LogisticRegression(C=0.5, solver="liblinear", dual=True, tol=0.1, fit_intercept=False, random_state=0)
        named = zip(columns, model.fit(matrix, is_a_cut, weights).coef_[0].tolist(), strict=True)
        return cls({name: round(weight, 3) for name, weight in named if abs(weight) >= _LEAST_WEIGHT})

    def cuttings(self, text: str, entities: Sequence[Entity]) -> list[Cutting]:
        """The likeliest way to cut it, and those that differ at its most doubtful gaps. None cuts inside a value."""
        tokens = _tokens(text, entities)
        inside = {at for entity in entities for at in range(entity.start + 1, entity.end)}
        odds = {
            at: sum(self.weights.get(feature, 0.0) for feature in features)
            + _LEANING
            + _AFTER_A_QUESTION * (tokens[at - 1].mark == "?")
            + _BEFORE_A_QUESTION * (at > 2 and tokens[at - 1].mark == "," and _ending(tokens[at:]) == "?")
            for at, features in enumerate(_features(tokens), 1)
            if self.weights
            and tokens[at].start not in inside
            and (tokens[at - 1].mark or not _are_bound(tokens[at - 1], tokens[at]))
        }
        cuts = set(sorted((at for at in odds if odds[at] > 0), key=lambda at: -odds[at])[: MOST_CLAUSES - 1])
        doubtful = sorted((at for at in odds if abs(odds[at]) < _DOUBTFUL), key=lambda at: abs(odds[at]))
        doubtful = doubtful[: _MOST_DOUBTS if len(tokens) <= _LONGEST_DOUBTED else 0]
        found = []
        for turned in (each for size in range(len(doubtful) + 1) for each in combinations(doubtful, size)):
            chosen = sorted(cuts.symmetric_difference(turned))
            edges = pairwise([0, *chosen, len(tokens)])
            spans = (
                [(tokens[first].start, tokens[last - 1].end) for first, last in edges] if chosen else [(0, len(text))]
            )
            found.append(Cutting(spans, sum(odds[at] for at in chosen)))
        return found

    def save(self, folder: Path) -> None:
        (folder / "cutter.json").write_text(json.dumps(self.weights), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Cutter:
        return cls(json.loads((folder / "cutter.json").read_text(encoding="utf-8")))


def _ending(tokens: Sequence[_Token]) -> str:
    return next((token.mark for token in tokens if token.mark), "")


def _are_bound(before: _Token, after: _Token) -> bool:
    """A cut would turn "não quero cancelar" round, and take "sábado é mais caro?" for a choice of Saturday."""
    return before.word == "nao" or (after.word == "é" and before.kind in _OF_A_VALUE)


def _joined(examples: Sequence[Example]) -> Iterator[list[Example]]:
    """A frequent intent is drawn more often, but not in proportion. Values are never cut from each other."""
    by_intent, chance = defaultdict(list), random.Random(0)
    for example in examples:
        if len(example.text.split()) <= _LONGEST_JOINED and example.intent != "out_of_scope":
            by_intent[example.intent].append(example)
    intents = sorted(by_intent)
    for _ in range(min(_JOINED, len(examples)) if intents else 0):
        pair = chance.choices(intents, [len(by_intent[each]) ** 0.8 for each in intents], k=2)
        if set(pair) <= {"inform", "book_suite"}:
            continue
        first, second = (chance.choice(by_intent[intent]) for intent in pair)
        pause = chance.choice(["", "", ",", "."])
        text = first.text.rstrip("?!.") if not pause else first.text if "?" in first.text else first.text + pause
        if second.intent in QUESTIONS and not second.entities and chance.random() < 0.3:
            second = Example(f"e {second.text}", second.intent)
        yield [Example(text, first.intent, first.entities), second]


def _tokens(text: str, entities: Sequence[Entity]) -> list[_Token]:
    names = {at: MASKS[e.entity] for e in entities if e.entity in MASKS for at in range(e.start, e.end)}
    matches, tokens = list(_TOKEN.finditer(text)), []
    for match, following in zip(matches, [*(each.start() for each in matches[1:]), len(text)], strict=False):
        written = re.sub(r"^\W+|\W+$", "", match[0])
        after = text[match.start() : following].rpartition(written)[2] if written else match[0]
        word, kind = _word(names.get(match.start()) or ("email" if "@" in written else written.lower()))
        mark = next((mark for mark in _MARKS if mark in after), "*" if after.strip() else "")
        tokens.append(_Token(match.start(), match.end(), word, kind, "." if mark == "\n" else mark))
    return tokens


@cached_for_words(20_000)
def _word(written: str) -> tuple[str, str]:
    """Respelled, and its class if it has one, or else its ending. The verb "é" is kept apart from "e"."""
    word = written if written == "é" else fold(respell(written[:30], mending=False))
    has_a_digit = re.search(r"\d", word)
    classes = (cue.name for cue in cues() if cue.pattern.fullmatch(word))
    return re.sub(r"\d+", "0", word), next(classes, "0" if has_a_digit else word[-2:] if len(word) > 4 else word)


def _features(tokens: Sequence[_Token]) -> Iterator[list[str]]:
    """Of each gap. `a`, `b` and `c` come before it, and `d`, `e` and `f` after."""
    edge = _Token(0, 0, "|", "|", "")
    padded, opened_at = [edge, edge, *tokens, edge, edge], 0
    next_marks = [""] * (len(tokens) + 1)
    for at in reversed(range(len(tokens))):
        next_marks[at] = tokens[at].mark or next_marks[at + 1]
    for at in range(1, len(tokens)):
        a, b, c, d, e, f = padded[at - 1 : at + 5]
        a, b = (edge, edge) if b.mark else (edge, b) if a.mark else (a, b)
        e, f = (edge, edge) if d.mark else (e, edge) if e.mark else (e, f)
        opener, ending, mark = tokens[opened_at].word, next_marks[at], c.mark
        so_far = tokens[max(opened_at, at - _LONGEST_JOINED) : at]
        has_asked = any(each.kind in ("question", "price") or each.word == "tem" for each in so_far)
        is_all_values = all(each.kind in _OF_A_VALUE or len(each.word) < 4 for each in so_far)
        words = [
            f"b {b.word}", f"c {c.word}", f"d {d.word}", f"e {e.word}", f"bc {b.word} {c.word}",
            f"cd {c.word} {d.word}", f"de {d.word} {e.word}", f"abc {a.word} {b.word} {c.word}",
            f"def {d.word} {e.word} {f.word}", f"bcd {b.word} {c.word} {d.word}", f"cde {c.word} {d.word} {e.word}",
            f"C {c.kind}", f"D {d.kind}", f"BC {b.kind} {c.kind}", f"CD {c.kind} {d.kind}", f"DE {d.kind} {e.kind}",
            f"Cd {c.kind} {d.word}", f"cD {c.word} {d.kind}", f"dE {d.word} {e.kind}", f"F {f.kind}", f"A {a.kind}",
            f"Cde {c.kind} {d.word} {e.word}", f"d? {d.word} {ending}", f"opener {opener}", f"od {opener} {d.word}",
            f"asked {has_asked} {d.word}", f"run {min(at - opened_at, 5)} {opener} {d.kind}",
            f"asked {has_asked} {d.word} {e.word}", f"values {is_all_values} {d.kind}",
        ]  # fmt: skip
        marks = [f"m {mark} {each}" for each in ("", ending, f"o{opener}", f"d{d.word}", f"{c.kind} {d.kind}")]
        yield [*words, *marks, f"length {bool(mark)} {min(at - opened_at, 4)} {min(len(tokens) - at, 3)}"]
        opened_at = at if mark else opened_at
