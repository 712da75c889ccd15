"""Look a question's words up in what the price list says that each room has."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from balcao.brazil.text import fold
from balcao.business import Business, Suite
from balcao.knowledge.search.terms import terms
from balcao.language.spelling import respell
from balcao.language.statement import Entity, Statement

_SAME_THING = {
    "hidromassagem": r"banheiras? (?:de|com) hidro(?:massagem)?|hidro(?: massagem)?|jacuzz?is?",
    "ar condicionado": r"ar(?![ -]livre)(?:[ -]?cond\w*)?|split|climatizad[oa]s?",
    "tv": r"televis(?:ao|oes|or)|tvs|smartv",
    "wifi": r"internet",
    "frigobar": r"geladeirinha|mini ?bar",
    "varanda": r"sacada",
    "pole dance": r"poledance|pole(?! dance)",
}
_A_KIND_OF = {"hidromassagem": "banheira", "ofuro": "banheira", "garagem": "estacionamento", "frigobar": "geladeira"}
_ONLY_ASKS = """suite quarto apartamento acomodacao unidade opcao vem conta dispoe oferece dentro delas deles dessas
desses dessa desse destas destes nessa nesse nela nele procuro procurando busco atras ver diz fala mostra indica certo
outra outro reservei disponivel sabia pergunto prefiro"""
_BETWEEN_THINGS = re.compile(r",|\b(?:e|ou)\b")
_BEFORE_A_THING = re.compile(r"\b(?:tem|tenha|com|possui|possuem|e|ou)(?: uma?)? ?$")
_BEFORE_A_PLACE = re.compile(r"\b(?:[dn]?[ao](?: de)?|opcao|numero) $")
_WISH = re.compile(
    r"(?:\b(?:com|que tenha|que tem)|\b(?:[ao]|ess[ae]|aquel[ae]) d[ao]) (.*?)(?:[.,;!?\n]|\b(?:pra|para|por|dia)\b|$)"
)
_DENIAL = re.compile(r"\b(?:sem|nao)\b[^,.;]*")
_SAME_WORD = 88  # of 100, so a slip of one letter in a long word


@dataclass(frozen=True)
class Finding:
    """One thing that was asked about. A room has it among its amenities, or else its description speaks of it."""

    listed: dict[str, str]  # by the room's name, the amenity in the owner's words
    described: list[str]

    @property
    def amenity(self) -> str | None:
        return min(self.listed.values(), key=len, default=None)

    def is_in(self, suite: Suite) -> bool:
        return suite.name in self.listed or suite.name in self.described


@dataclass(frozen=True)
class Inquiry:
    rooms: list[Suite]  # those that it names
    things: list[list[str]]  # the terms of each other thing that it speaks of

    @classmethod
    def read(cls, words: Statement, business: Business) -> Inquiry:
        """A room's nickname may be an amenity too, as in "a luxo tem hidro?"."""
        names = [each for each in words.entities if each.entity == "suite"]  # "da luxo pra master" refuses neither
        names = [each for each in names if not _is_an_amenity(words, each, business.suites)]
        branches = words.wanted("branch")
        text = _without([*names, *branches], words.text, " ")
        rooms = _rooms(names, [each.value for each in branches], business)
        idle = set(terms(f"{_ONLY_ASKS} {business.wording.room}"))
        parts = _BETWEEN_THINGS.split(fold(respell(text)))
        things = ([term for term in _terms(part) if term not in idle] for part in parts)
        return cls(rooms, [thing for thing in things if thing])


def points_at_a_place(words: Statement) -> bool:
    """In a list, as "a 3" does and "tem 3 camas?" does not."""
    return any(_BEFORE_A_PLACE.search(fold(words.text[: each.start])) for each in words.wanted("number"))


def look_up(things: Sequence[Sequence[str]], suites: Sequence[Suite]) -> list[Finding]:
    """Nothing, unless the list has every word: "piscina" does not say that it is "piscina aquecida"."""
    findings = [_find(thing, suites) for thing in things]
    return findings if all(each.listed or each.described for each in findings) else []


def wished_for(words: Statement, suites: Sequence[Suite]) -> list[Suite]:
    """The rooms that list all of what follows "com", as in "quero uma com piscina pra amanhã"."""
    wish = _WISH.search(fold(respell(_without(words.entities, words.text, "."))))
    things = [thing for part in _BETWEEN_THINGS.split(wish[1]) if (thing := _terms(part))] if wish else []
    findings = look_up(things, suites)
    return [suite for suite in suites if findings and all(suite.name in each.listed for each in findings)]


def shared_by(suites: Sequence[Suite]) -> list[str]:
    return [each for each in suites[0].amenities if all(has(suite, each) for suite in suites[1:])]


def has(suite: Suite, amenity: str) -> bool:
    return any(_terms(each) == _terms(amenity) for each in suite.amenities)


def _rooms(names: Sequence[Entity], branches: Sequence[str], business: Business) -> list[Suite]:
    """A branch narrows a name that several share. One that has none of those named stands for its own rooms."""
    there = [suite.name for branch in branches for suite in business.suites_in(branch)]
    named = [name for each in names for name in [name for name in each.readings if name in there] or each.readings]
    for branch in branches:
        own = [suite.name for suite in business.suites_in(branch)]
        named += own if set(own).isdisjoint(named) else []
    return [suite for name in dict.fromkeys(named) if (suite := business.suite(name))]


def _without(entities: Iterable[Entity], text: str, filler: str) -> str:
    for entity in entities:
        text = text[: entity.start] + filler * (entity.end - entity.start) + text[entity.end :]
    return text


def _find(thing: Sequence[str], suites: Sequence[Suite]) -> Finding:
    listed = {suite.name: each for suite in suites for each in reversed(suite.amenities) if _says(each, thing)}
    described = [
        suite.name for suite in suites if any(_says(part, thing) for part in re.split(r"[,.;]| e ", suite.description))
    ]
    return Finding(listed, described)


def _says(phrase: str, thing: Iterable[str]) -> bool:
    affirmed = _DENIAL.sub("", fold(phrase))
    kinds = " ".join(kind for word, kind in _A_KIND_OF.items() if word in _in_one_way(affirmed))
    own = _terms(f"{affirmed} {kinds}")
    return all(any(fuzz.ratio(term, each) >= _SAME_WORD for each in own) for term in thing)


def _is_an_amenity(words: Statement, name: Entity, suites: Sequence[Suite]) -> bool:
    thing = _terms(words.text[name.start : name.end])
    follows_a_verb = _BEFORE_A_THING.search(fold(words.text[: name.start])) is not None
    return follows_a_verb and bool(thing) and bool(_find(thing, suites).listed)


def _terms(text: str) -> list[str]:
    return terms(_in_one_way(fold(text)))


def _in_one_way(text: str) -> str:
    for usual, others in _SAME_THING.items():
        text = re.sub(rf"\b(?:{others})\b", usual, text)
    return text
