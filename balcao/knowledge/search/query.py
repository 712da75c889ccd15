"""A customer's message as the search reads it: respelled, without greetings, its slips corrected."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.brazil.text import fold
from balcao.knowledge.search import synonyms
from balcao.knowledge.search.terms import EMPTY, stem, terms, words
from balcao.language.spelling import respell

MAX_CHARACTERS = 600
SHORTEST_CORRECTED = 6
VAGUE_EMPHASIS = 0.35
ABBREVIATIONS = {"oq": "o que", "qts": "quantos", "qnts": "quantos", "qtos": "quantos", "qtas": "quantas"}
ASPECTS = frozenset({"#preco", "#segunda", "#horario", "#prazo", "#incluido"})
VAGUE = frozenset(
    terms("""quanto quantos quantas quando onde hoje amanhã ontem agora dia dias noite manhã semana mês hora vez junto
    levar trazer deixar usar uso pegar colocar botar passa passar ficar fica chegar vir vem aceita aceitam permitido oferece
    trabalha atende atendem serve servem receber recebo ganha comprar pedir ver achar acho tirar entrar sair mandar manda
    pessoa lugar local espaço jeito forma meio opção regra política limite mínimo máximo antes depois novo outro outra
    certo bom boa grande pequeno próprio disponível mãe pai marido esposa família casa cliente dois duas três""")
)

_PLEASANTRY = re.compile(
    r"\b(?:oi+|olá|opa|ei|e aí|bom dia|boa tarde|boa noite|tudo (?:bem|bom|certo)(?: com vocês?)?|por favor|"
    r"por gentileza|obrigado|haha|moça|moço|pessoal ,|(?:me tira |tenho |só )?uma (?:dúvida|pergunta)|"
    r"(?:eu )?(?:queria|gostaria de|quero) saber(?: se)?)(?!\w)(?: [,.!?:])*"
)


@dataclass(frozen=True)
class Word:
    """`keys` are its stem and its synonym groups. A vague word, such as "custa", names no subject."""

    text: str
    keys: frozenset[str]
    vague: bool

    @property
    def aspect(self) -> bool:
        """Whether it asks about a price, a day, a time or a deadline."""
        return bool(self.keys & ASPECTS)

    @property
    def emphasis(self) -> float:
        return VAGUE_EMPHASIS if self.vague else 1.0


@dataclass(frozen=True)
class Query:
    text: str
    words: tuple[Word, ...]

    @property
    def subjects(self) -> list[Word]:
        return [word for word in self.words if not word.vague]


class Speller:
    """Corrects a word that the articles lack to one that they have, a single slip away."""

    def __init__(self, vocabulary: Collection[str]) -> None:
        self._stems = {stem(word) for word in vocabulary} | VAGUE
        ordered = sorted(word for word in vocabulary if len(word) >= SHORTEST_CORRECTED - 1)
        self._by_initial = {initial: list(group) for initial, group in groupby(ordered, lambda word: word[0])}

    def corrected(self, written: str) -> str:
        word = fold(written)
        if len(word) < SHORTEST_CORRECTED or word in EMPTY or stem(word) in self._stems:
            return written
        nearest = process.extractOne(
            word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=1
        )
        return nearest[0] if nearest else written


def read_query(message: str, speller: Speller) -> Query:
    text = re.sub(r"[^\W\d_]+", lambda word: speller.corrected(word[0]), _cleaned(message))
    written = words(text)
    groups: list[set[str]] = [set() for _ in written]
    for mention in synonyms.mentions(written, in_article=False):
        for position in range(mention.start, mention.end):
            groups[position] |= mention.groups
    found = {
        word: Word(word, frozenset({stem(word), *its_groups}), _is_vague(word, its_groups))
        for word, its_groups in zip(written, groups, strict=True)
        if word not in EMPTY
    }
    return Query(text, tuple(found.values()))


def _cleaned(message: str) -> str:
    lines = ". ".join(message[-MAX_CHARACTERS:].strip().splitlines())
    spelled = " ".join(ABBREVIATIONS.get(word, word) for word in respell(lines).split())
    text = re.sub(r"[^\w\s,.?:/$%-]", " ", _PLEASANTRY.sub(" ", spelled).replace("!", "."))
    return re.sub(r" ?(-) ?| ([,.?:])", r"\1\2", " ".join(text.split())).strip(",.:- ").lstrip("? ")


def _is_vague(word: str, groups: set[str]) -> bool:
    return bool(groups & ASPECTS) or (not groups and (stem(word) in VAGUE or word.isdigit() or len(word) < 3))
