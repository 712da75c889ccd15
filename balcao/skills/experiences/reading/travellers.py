"""Travellers, one or several to a statement, whole or a piece at a time."""

from __future__ import annotations

import re
from typing import Any

from balcao.brazil.text import fold
from balcao.skills.experiences.draft import Problem, Traveller
from balcao.skills.experiences.reading.facts import Fact, read_facts
from balcao.skills.experiences.reading.names import read_names
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.words import CHANGE

Person = dict[str, Any]
_MOST_PEOPLE = 25  # more than any party allowed, so a longer list still reaches a person
_EVERYONE, _A_GENDER = r"(?:as duas|os dois|[ao]s tres|amb[ao]s|tod[ao]s)", r"(?:(?:femin|mascul)in[ao]s?|mulher|homem)"
_GENDER_OF_ALL = re.compile(
    rf"\b(?:{_EVERYONE}(?: sao| somos| do sexo)* {_A_GENDER}|{_A_GENDER},? (?:para |pra )?{_EVERYONE}"
    rf"|(?:somos|sao|{_EVERYONE})(?: \w+)? (?:mulheres|homens))\b"
)
_A_RELATIVE = re.compile(
    r"\b(?:(?P<his>marido|esposo|namorado|noivo|filho|pai|irmao|neto|sobrinho)"
    r"|esposa|mulher|namorada|noiva|filha|mae|irma|neta|sobrinha)(?: e| eh| se chama)?(?: [oa])?[,:]? +$"
)
_HAS_NO_DOCUMENT = re.compile(r"\b(?:(?:nao|n) (?:tem|tenho|sei|lembro|possui)|sem)(?: \w+){0,2} (?:cpf|documento)\b")


def read_travellers(reading: Reading) -> None:
    is_a_correction = bool(CHANGE.search(reading.rest) or re.search(r"\b(?:certo|corret[oa]|ops)\b", reading.rest))
    lacks_a_document = reading.scene.asked == "travellers" and list(reading.take(_HAS_NO_DOCUMENT))
    of_all = list(reading.take(_GENDER_OF_ALL)) if reading.scene.asked == "travellers" else []
    facts = read_facts(reading)
    if lacks_a_document and not any(fact.key == "document" for fact in facts):
        reading.refuse(Problem("no_document"))
    names = read_names(reading, facts)
    people = _people(sorted(facts + names, key=lambda fact: fact.start))[:_MOST_PEOPLE]
    for person in people:
        reading.understood = True
        is_one_more = person is not people[0] and len(person) > 2  # who must not take the place of the first
        _merge(reading, person, is_a_correction and not is_one_more)
    for name in names:
        if relative := _A_RELATIVE.search(fold(reading.statement.text)[: name.start]):
            for traveller in known_as(reading.draft.travellers, str(name.value))[:1]:
                traveller.gender = traveller.gender or ("m" if relative["his"] else "f")
    for traveller in reading.draft.travellers if of_all else ():
        reading.understood = True
        traveller.gender = traveller.gender or ("m" if re.search("masc|home[mn]", of_all[0][0]) else "f")


def known_as(travellers: list[Traveller], name: str) -> list[Traveller]:
    """Those with this name, or else those whose name starts with it or is the start of it."""
    words = fold(name).split()
    names = [(traveller, fold(traveller.name).split()) for traveller in travellers if traveller.name]
    same = [traveller for traveller, known in names if known == words]
    return same or [traveller for traveller, known in names if known[: len(words)] == words[: len(known)]]


def _people(facts: list[Fact]) -> list[Person]:
    """A fact of a kind already seen starts the next person."""
    people: list[Person] = []
    for fact in facts:
        if not people or fact.key in people[-1]:
            people.append({})
        people[-1][fact.key] = fact.value
    return people


def _merge(reading: Reading, person: Person, is_a_correction: bool) -> None:
    travellers = reading.draft.travellers
    traveller = _meant(reading, person, is_a_correction)
    is_full = len(travellers) >= (reading.draft.party or len(travellers) + 1)
    if traveller is None and is_full and len(person) > 1 and " " not in person.get("name", " "):
        lacking = [each for each in travellers if person.keys() - {"name"} <= set(each.missing)]
        if len(lacking) == 1:  # the lone word beside what was asked for is no name: "achei", "segue"
            traveller, person = lacking[0], {key: value for key, value in person.items() if key != "name"}
    if traveller is None:
        if travellers and (is_a_correction or is_full) and (len(person) < 3 or "name" not in person):
            reading.refuse(Problem("whose", is_mistake=False))
            return
        travellers.append(traveller := Traveller())
    if any(other is not traveller and other.document == person.get("document", "") is not None for other in travellers):
        person["document"] = None
        reading.refuse(Problem("document_repeated"))
    elif person.get("document", "") is None:
        reading.refuse(Problem("document"))
    if person.get("birthday", "") is None:
        reading.refuse(Problem("birthday"))
    if traveller.name and f"{fold(traveller.name)} ".startswith(f"{fold(person.get('name', ''))} ") and len(person) > 1:
        person.pop("name")  # "o CPF do Téo é..." does not shorten his name
    for key, value in person.items():
        setattr(traveller, key, value)
    reading.draft.travellers = [each for each in travellers if each != Traveller()]


def _meant(reading: Reading, person: Person, is_a_correction: bool) -> Traveller | None:
    """The traveller whom these facts complete or correct. None for someone new."""
    travellers, name = reading.draft.travellers, person.get("name", "")
    for traveller in known_as(travellers, name) if name else ():
        differences = sum(getattr(traveller, key) not in (None, person.get(key)) for key in person.keys() - {"name"})
        if differences < 2 or fold(traveller.name or "") == fold(name):  # a son may bear his father's name and more
            return traveller
    for traveller in travellers:
        is_same_document = traveller.document and traveller.document == person.get("document")
        if is_same_document and person.get("birthday") in (None, traveller.birthday):
            return traveller
    for traveller in travellers:
        lacks_them = person.keys() <= set(traveller.missing)
        if lacks_them or (traveller.missing and not name and (is_a_correction or person.keys() & traveller.missing)):
            return traveller
    is_the_only_one = len(travellers) == 1 and (reading.draft.party == 1 or (is_a_correction and not name))
    is_one_more = is_the_only_one and len(person) > 2 and not is_a_correction and not travellers[0].missing
    return travellers[0] if is_the_only_one and not is_one_more else None
