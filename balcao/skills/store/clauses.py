"""A message's clauses, and the words in each that name something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from balcao.brazil.text import fold
from balcao.language.spelling import STANDARD
from balcao.skills.store import words as lists
from balcao.skills.store.budget import BUDGET
from balcao.skills.store.words import WORD, is_option

MOST_TERMS = 12
MOST_PAUSES = 20
LONGEST_THING = 60
Role = Literal["free", "governed", "attached", "owned", "predicate", "purpose"]

_CLAUSE = re.compile(r"(?:[^?!.,;\n]|(?<=\d)[.,](?=\d))+\??")
GIFT = re.compile(r"(?<!vale.)\b(?:presentes?|presentinho|lembrancinhas?)\b")
PLACES_AN_ORDER = re.compile(
    r"\b(?:faz(?:er)?|faco|montar?|realizar|efetuar|tirar?|anotar?) "
    r"(?:(?:uma?|[oa]|meu|minha|outr[oa]|nov[oa]|mais) ){0,2}(?:pedido|compra|encomenda)\b(?: de\b)?"
)
_NAMES_NOTHING = re.compile(
    rf"{BUDGET.pattern}|{PLACES_AN_ORDER.pattern}|\b[0-9]{{1,4}} (?:unidades?|pares|reais)\b"
    r"|\b(?:vou|quero) levar\b(?: [1-9]\b)?|\b(?:quero|queria|comprar) [1-9]\b"
    r"|\b(?:n[oa]|do|pelo) (?:insta(?:gram)?|stor(?:y|ies)|face(?:book)?|anuncio)\b"
    rf"|\bnao quero (?:[oa]s? )?\w+|{GIFT.pattern}"
    r"|\bcom desconto\b|\bdescontos?(?= em alg| na loja)"
    r"|\b(?:rolando|(?:[dn]?essa|da) semana|(?:[dn]?esse|do) mes)\b"
)
_LEADS_TO_THE_THING = re.compile(
    r"\b(?:precis|atras|gost|pre[cs]|val|vlr|link|foto|trabalh|estoq|interess|modelo|tipo|pares|par\b|opc|unid|cores"
    r"|tamanhos|procur|mais)\w* $"
)
_PURPOSE = re.compile(
    r"(?:pa?ra|p) (?:eu\b|minha\b|meu\b|ir\b|\w{2,}[aei]r\b)|(?:que|q|porque|pq)\b|(?:pro|pa?ra(?: o| um)?) passeio"
)


@dataclass(frozen=True)
class Term:
    """The roles, in order: "tênis", "de tênis", "quadra de tênis", "meu tênis", "bota tem zíper", "bota pra andar"."""

    typed: str
    word: str
    role: Role
    start: int
    end: int

    @property
    def is_option(self) -> bool:
        return is_option(self.word)

    @property
    def is_about_the_service(self) -> bool:
        return self.word in (lists.AFTER_SALE if self.role == "purpose" else lists.SERVICE)


@dataclass(frozen=True)
class Clause:
    text: str
    terms: tuple[Term, ...]

    @property
    def nouns(self) -> list[Term]:
        return [term for term in self.terms if not term.is_option]

    @property
    def thing(self) -> str | None:
        """The customer's own words for what they want, when the clause is plainly about a thing."""
        nouns = self.nouns
        if not nouns or nouns[0].role != "free" or any(noun.is_about_the_service for noun in nouns):
            return None
        last = [term for term in self.terms if term.role != "purpose"][-1]
        return " ".join(re.findall(r"[\w-]+", self.text[nouns[0].start : last.end]))[:LONGEST_THING]

    @property
    def is_one_more_thing(self) -> bool:
        """The end of "quero um tênis e uma bicicleta"."""
        opening = lists.words(self.text[: self.terms[0].start])
        return self.thing is not None and opening[:1] == ["e"] and lists.ARTICLES.issuperset(opening[1:])


def clauses_of(text: str) -> list[Clause]:
    """One that has only sizes and colours goes on from the one before: "tem tênis? preto, 42"."""
    clauses: list[Clause] = []
    start = 0
    for match in islice(_CLAUSE.finditer(re.sub(" [eE] ", ",e ", text)), MOST_PAUSES):
        clause = _clause(text[match.start() : match.end()])
        if clauses and clause.terms and not clause.nouns:
            clauses[-1] = _clause(text[start : match.end()])
        elif clause.terms:
            clauses.append(clause)
            start = match.start()
    return clauses


def _clause(text: str) -> Clause:
    return Clause(text, tuple(islice(_terms(text), MOST_TERMS)))


def _terms(text: str) -> Iterator[Term]:
    found = list(WORD.finditer(_NAMES_NOTHING.sub(lambda match: " " * len(match[0]), fold(text))))
    role: Role = "free"
    has_noun = False
    for match, following in zip(found, [*found[1:], None], strict=False):
        typed = text[match.start() : match.end()]
        is_a_size = match[0] in lists.SIZES and (following is None or is_option(following[0]) or len(following[0]) < 3)
        word = match[0] if is_a_size else fold(STANDARD.get(typed.lower(), match[0])).split()[-1]
        if has_noun and _PURPOSE.match(fold(text[match.start() : match.start() + 30])):
            role = "purpose"
        elif role == "purpose":
            if not any(word in each for each in (lists.FILLERS, lists.PREPOSITIONS, lists.ARTICLES, lists.POSSESSIVES)):
                yield Term(typed, word, role, match.start(), match.end())
        elif word in lists.PREPOSITIONS:
            role = "governed" if role == "free" and not _takes_a_preposition(text[: match.start()]) else role
        elif word in lists.POSSESSIVES:
            role = "owned"
        elif word in lists.PREDICATES and has_noun:
            role = "predicate"
        elif word in lists.ARTICLES:
            role = "free" if role == "attached" and not _ends_in_a_preposition(text[: match.start()]) else role
        elif word in lists.FILLERS:
            role = "predicate" if role == "predicate" else "free"
        else:
            yield Term(typed, word, role, match.start(), match.end())
            if not is_option(word):
                has_noun, role = True, "predicate" if role == "predicate" else "attached"


def _ends_in_a_preposition(text: str) -> bool:
    return not lists.PREPOSITIONS.isdisjoint(lists.words(text[-30:])[-1:])


def _takes_a_preposition(text: str) -> bool:
    """The "de" of "preciso de" and of "preço da" still leads to the thing itself."""
    return bool(_LEADS_TO_THE_THING.search(fold(text[-30:])))
