"""The signs that a passage answers a question. Each means the same in a base of any size."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from balcao.knowledge.articles import Passage, sentences
from balcao.knowledge.search.lexical import Bm25, keys_of, searchable
from balcao.knowledge.search.query import Query
from balcao.knowledge.search.terms import EMPTY, stem, words

Evidence = dict[str, float]

LEAST_RARITY = 0.3
USUAL_COSINE = 0.3


class Scored(NamedTuple):
    """`nearest` is the best cosine of the text, the title and the sample questions; `whole` is the text's."""

    passage: Passage
    lexical: float
    nearest: float
    whole: float


def weights_of(query: Query, bm25: Bm25) -> list[float]:
    """How much each of the question's words tells."""

    def rarity(text: str, keys: Collection[str]) -> float:
        present = (
            [stem(text)] if stem(text) in bm25.postings else [key for key in keys if key in bm25.postings]
        )
        return max(LEAST_RARITY, max(map(bm25.rarity, present), default=1))

    return [word.emphasis * rarity(word.text, word.keys) for word in query.words]


def evidence(
    query: Query, weights: list[float], scored: Scored, leaders: Sequence[Scored], bm25: Bm25
) -> Evidence:
    passage = scored.passage
    rivals = [other for other in leaders if _competes(other.passage, passage)]
    keys = set(keys_of(searchable(passage)))
    heading_keys = set(keys_of("\n".join((passage.title, *passage.questions))))
    subjects = [word for word in query.words if not word.vague]
    unknown = [not word.vague and bm25.postings.keys().isdisjoint(word.keys) for word in query.words]

    def share(chosen: Sequence[bool]) -> float:
        return sum(weight for weight, is_chosen in zip(weights, chosen, strict=True) if is_chosen) / sum(
            weights
        )

    def covered(by: Collection[str]) -> float:
        return share([not word.keys.isdisjoint(by) for word in query.words])

    return {
        "cosine": scored.nearest,
        "text_cosine": scored.whole,
        "cosine_lead": scored.nearest - max((rival.nearest for rival in rivals), default=USUAL_COSINE),
        "bm25": scored.lexical,
        "bm25_lead": scored.lexical - max((rival.lexical for rival in rivals), default=0),
        "covered": covered(keys),
        "covered_literally": share([stem(word.text) in keys for word in query.words]),
        "covered_by_heading": covered(heading_keys),
        "covered_by_a_sentence": max(
            covered(keys_of(f"{passage.title}\n{s}")) for s in sentences(passage.text)
        ),
        "title_mentioned": _title_mentioned(query, passage.title),
        "amount_covered": math.log1p(covered(keys) * sum(weights)),
        "amount_missing": math.log1p((1 - covered(keys)) * sum(weights)),
        "unknown_share": share(unknown),
        "any_unknown": any(unknown),
        "all_subjects": all(word.keys & keys for word in subjects),
        "any_subject": any(word.keys & keys for word in subjects),
        "subject_in_heading": any(word.keys & heading_keys for word in subjects),
        "no_subject": not subjects,
        "question_length": math.log(len(query.words)),
        "has_samples": bool(passage.questions),
        "passage_length": math.log(len(passage.text)),
    }


def _competes(other: Passage, passage: Passage) -> bool:
    return other.text != passage.text and other.reference != passage.reference


def _title_mentioned(query: Query, title: str) -> float:
    asked = {key for word in query.words for key in word.keys}
    mentioned = [not asked.isdisjoint(keys_of(word)) for word in words(title) if word not in EMPTY]
    return sum(mentioned) / max(len(mentioned), 1)
