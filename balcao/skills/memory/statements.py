"""What customers state about themselves, found by phrases. A clause must begin with one, and is kept as written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.skills.memory.sensitive import is_sensitive

Patterns = Mapping[str, Sequence[str]]

_BUILT_IN: Patterns = yaml.safe_load(Path(__file__).with_name("patterns.yml").read_bytes())
_MOST_WORDS, _MOST_CHARACTERS = 12, 100
_BREAK = re.compile(
    r"[,;!?\n()]|[.:](?!\S)|\s(?:-|e(?= (?:eu|nao|tambem|quer\w+|qro|precis\w+|uso|tenho|sou|prefiro|gosto|meu|minha"
    r"|trabalho|estou|to|faco|tomo)\b)|mas|porque|pq|pois|por causa|por conta|devido|ja que|entao)(?=\s)",
)
_OPENING = re.compile(
    r"\s*(?:(?:oi|ola|bom dia|boa tarde|boa noite|ah|olha|obs|e|mas|eu|aqui|agora|hoje em dia|tambem|tbm|sempre"
    r"|geralmente|normalmente|alias|so pra (?:avisar|constar|saber)|(?:lembr|anot)\w+ (?:ai )?que)\b\s*)*"
)
_DENIAL = re.compile(r"(?:ja )?(?:nao|n) (\w+)(?: mais)?")
_WORDS = r"\w.*"


@dataclass(frozen=True)
class Statement:
    subject: str
    text: str
    is_withdrawn: bool = False  # "não uso mais Linux"


def statements_in(text: str, own: Patterns) -> list[Statement]:
    return [found for clause in _clauses(text) if (found := _read(clause, own))]


def is_a_fact(clause: str, business: Business) -> bool:
    parts = list(_clauses(clause))
    return bool(parts) and "?" not in clause and all(_read(part, business.memory.patterns) for part in parts)


def _clauses(text: str) -> Iterator[str]:
    """Without their opening courtesies, and without those that are questions."""
    start, text = 0, text + "\n"
    for end in _BREAK.finditer(_aligned(text)):
        clause, start = text[start : end.start()], end.end()
        opening = _OPENING.match(fold(clause))
        clause = " ".join(clause[opening.end() if opening else 0 :].split())
        if re.search(r"\w", clause) and end[0] != "?":
            yield clause


def _aligned(text: str) -> str:
    """Folded, except that the verb "é" stays apart from the conjunction "e"."""
    return "".join(letter if letter in "éÉ" else fold(letter) for letter in text)


def _read(clause: str, own: Patterns) -> Statement | None:
    if len(clause) > _MOST_CHARACTERS or len(clause.split()) > _MOST_WORDS:
        return None
    folded = fold(clause)
    denial = _DENIAL.match(folded)
    for subject, phrase in ((name, each) for group in (own, _BUILT_IN) for name in group for each in group[name]):
        pattern = _compiled(phrase)
        if pattern.match(folded):
            return None if is_sensitive(f"{subject} {clause}") else Statement(subject, clause)
        if denial and pattern.match(affirmed := denial[1] + folded[denial.end() :]):
            return Statement(subject, affirmed, is_withdrawn=True)
    return None


@lru_cache(maxsize=1024)
def _compiled(phrase: str) -> re.Pattern[str]:
    words = fold(phrase).removeprefix("eu ").split()
    parts = (_WORDS if word == "*" else f"(?:{'|'.join(map(re.escape, word.split('|')))})" for word in words)
    return re.compile(" ".join(parts) + r"\b")
