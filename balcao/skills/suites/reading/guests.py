"""Who is coming, in how many rooms, and in whose name."""

from __future__ import annotations

import re
from dataclasses import replace
from math import ceil

from balcao.brazil.text import fold
from balcao.language.guest_names import name_answered
from balcao.language.party import NUMBER, adults_who_gave_up, ages_in, count_in, people_in_each_room
from balcao.language.statement import PARTY_KINDS, Entity, Statement
from balcao.skills.suites.draft import OLDEST_CHILD, Draft, Problem
from balcao.skills.suites.pricing import A_COUPLE
from balcao.skills.suites.reading.state import Reading

_A_COUNT = re.compile(rf"\W*(?:(?:so|apenas|sao|serao|pra|para|em|vao|vai ser) )*({NUMBER})(?: (?:so|mesmo))?\W*")
_ONLY_AGES = re.compile(
    rf"(?:\W|{NUMBER}|(?:e|de|tem|com|[ao]s?|el[ea]s?|outr[ao]|anos?|aninhos?|meses|mes|ambos|gemeos)\b)+"
)
_ALL_ALIKE = re.compile(r"\b(?:(?:os dois|as duas|os tres|as tres)(?= tem| com)|ambos|ambas|gemeos|gemeas)\b")
_IN_ALL_BEFORE = re.compile(
    r"\b(?:somos|seremos|serao|sao|ficamos|ficam?|vamos|vai ser|total(?:izando)?)\b(?: em| de)? ?$"
)
_DROPS_ROOMS = re.compile(
    r"\b(?:cancel\w+|desmarc\w+|tir[ae]r?|remov\w+|desist\w+ de)(?: so| apenas| somente)?"
    rf" (?P<count>{NUMBER})(?=\W*$| (?:so|apenas|d[oa]s|del[ea]s|quartos?|suites?|chales?|unidades?)\b)"
    r"(?! d[oa]s (?:\w+ )?(?:noites|diarias|dias|pessoas|adultos|criancas|hospedes))"
)
_IN_ALL = re.compile(r"(?:somos|seremos|vamos em)\b")


def read_the_answer(reading: Reading) -> None:
    """A reply that is only what was asked for is no date and no hour: "2", "3 e 9", "Domingos Dias"."""
    text, draft = fold(reading.statement.text), reading.draft
    if reading.asked == "adults" and (count := _A_COUNT.fullmatch(text)):
        answer = Entity("adults", 0, len(text), count_in(count[1]))
    elif reading.asked == "adults" and re.fullmatch(r"\W*(?:so )?(?:eu|pra mim)(?: mesm[oa])?\W*", text):
        answer = Entity("adults", 0, len(text), 1)
    elif (
        reading.asked == "ages" and _ONLY_AGES.fullmatch(plain := _ALL_ALIKE.sub("", text)) and (ages := ages_in(plain))
    ):
        answer = Entity("ages", 0, len(text), ages * draft.children if plain != text and len(ages) == 1 else ages)
    elif (
        reading.asked == "guest_name"
        and not reading.all("suite", "extra", *PARTY_KINDS)
        and (name := name_answered(reading.statement.text))
    ):
        answer = Entity("guest_name", 0, len(text), name)
    else:
        return
    reading.statement, reading.is_all_read = replace(reading.statement, entities=(answer,)), True


def rooms_dropped(text: str, draft: Draft) -> int:
    """The 1 of "cancela só 1 quarto", if that leaves any."""
    match = _DROPS_ROOMS.search(fold(text))
    return count if match and (count := count_in(match["count"])) < draft.rooms else 0


def read_rooms(reading: Reading) -> None:
    """A party that no longer fits in fewer rooms is asked for again."""
    draft, counts = reading.draft, reading.statement.wanted("quantity")
    dropped = rooms_dropped(reading.statement.text, draft)
    if not (dropped or counts):
        return
    rooms, suite = draft.rooms - dropped if dropped else counts[-1].value, reading.business.suite(draft.suite)
    if rooms < draft.rooms and suite and suite.guests and draft.guests > suite.guests.max * rooms:
        draft.put("adults", None)
    reading.understood, draft.rooms = True, rooms


def adults_left(words: Statement, draft: Draft) -> int:
    """Once someone has given up, if the message does not count them again: "só 2" must agree."""
    gone = adults_who_gave_up(words.text)
    left = max((draft.adults or 0) - gone, 0) if gone and not words.wanted(*PARTY_KINDS) else 0
    return left if all(each.value == left for each in words.wanted("number")) else 0


def read_who_gave_up(reading: Reading) -> None:
    if left := adults_left(reading.statement, reading.draft):
        others = tuple(each for each in reading.statement.entities if each.entity != "number")
        reading.understood, reading.draft.adults = True, left
        reading.statement = replace(reading.statement, entities=others)


def read_the_sharing(reading: Reading) -> None:
    """ "Cada casal no seu quarto" says how many rooms a party takes, unless that was said too."""
    draft, each = reading.draft, people_in_each_room(reading.statement.text)
    if not each or "?" in reading.statement.text:
        return
    if draft.guests and draft.rooms == 1:
        draft.rooms = ceil(draft.guests / each)
    elif not draft.guests and draft.rooms > 1:
        draft.adults = each * draft.rooms
    reading.understood = True


def read_guest_name(reading: Reading) -> None:
    for name in reading.statement.wanted("guest_name")[-1:]:
        reading.put("guest_name", [name.value])


def read_party(reading: Reading) -> None:
    draft, statement = reading.draft, reading.statement
    people, adults, children = statement.wanted("people"), statement.wanted("adults"), statement.wanted("children")
    ages = [age for each in statement.wanted("ages") for age in each.value] if children or draft.children else []
    if statement.refused("children") and not children:
        reading.understood, draft.children, draft.ages = True, 0, None
    if not (people or adults or children or ages):
        return
    reading.understood, known_children = True, draft.children
    is_added, total = _is_added([*people, *adults, *children]), _new_total(reading)
    if children:
        are_added = is_added or bool(total and _is_added(children))
        draft.children = _sum(children) + known_children * are_added
        draft.ages = draft.ages if are_added or draft.children == known_children else None
    elif (
        (adults or people)
        and not (is_added or total)
        and re.search(r"\b(?:so|somente|apenas|sozinh[oa])\b", fold(statement.text))
    ):
        draft.children, draft.ages = 0, None
    if total:
        draft.adults = total.value - (draft.children if total.entity == "people" else 0)
    elif is_added and (people or adults):
        draft.adults = (draft.adults or _assumed(reading)) + _sum(people or adults)
    elif adults:
        counted = [each for each in adults if not each.detail.get("company")]
        is_spelled_out = any(each.value == 0 for each in adults)  # "2 adultos, eu e minha esposa"
        draft.adults = _sum(counted if counted and is_spelled_out else adults) + (not counted)
        if people and not children:
            draft.children = max(0, people[-1].value - draft.adults)
    elif people:
        draft.adults = people[-1].value - (0 if _are_besides(reading, people[-1], children) else draft.children)
    elif draft.adults and any(each.detail.get("among") for each in children):
        draft.adults -= draft.children - known_children
    _put_ages(reading, ages)
    if draft.adults is not None and draft.adults < 1:
        reading.refuse("adults", Problem("adults_none"))


def _sum(entities: list[Entity]) -> int:
    return sum(each.value for each in entities)


def _is_added(counts: list[Entity]) -> bool:
    """ "Mais uma criança" adds to the party, and "casal mais uma criança" is all of it."""
    return bool(counts and min(counts, key=lambda each: each.start).detail.get("more"))


def _new_total(reading: Reading) -> Entity | None:
    """Said beside who is joining, it has them in it: "minha mãe vai junto, seremos 3". Not so "somos 2, mais ela"."""
    text, counts = fold(reading.statement.text), reading.statement.wanted("people", "adults", "children")
    joining = [each for each in counts if each.detail.get("more")]
    for count in (each for each in counts if joining and each.entity != "children" and not each.detail):
        is_in_all = _IN_ALL_BEFORE.search(text[: count.start]) or _IN_ALL.match(text[count.start : count.end])
        is_in_all = is_in_all or re.match(r" (?:no total|ao todo)\b", text[count.end :])
        is_added_to = any(re.match(r"\W*(?:e|mais|mas|\+)(?!\w)", text[count.end : each.end]) for each in joining)
        if is_in_all and not is_added_to:
            return count
    return None


def _assumed(reading: Reading) -> int:
    suite = reading.business.suite(reading.draft.suite)
    return (suite.guests.included if suite and suite.guests else A_COUPLE) * reading.draft.rooms


def _are_besides(reading: Reading, people: Entity, children: list[Entity]) -> bool:
    """ "2 pessoas e 1 criança" are three, and "4 pessoas, 2 crianças" are four."""
    between = fold(reading.statement.text)[people.end : children[0].start] if children else ""
    return bool(children) and (between.strip() in ("e", "com") or bool(children[0].detail.get("more")))


def _put_ages(reading: Reading, ages: list[int]) -> None:
    """They complete those that were told, or else replace them. A son of 25 is an adult."""
    draft = reading.draft
    if not ages:
        return
    known = draft.ages or []
    ages = known + ages if len(known) + len(ages) <= draft.children else ages
    grown = sum(age > OLDEST_CHILD for age in ages)
    draft.children = max(draft.children, len(ages)) - grown
    draft.ages = [age for age in ages if age <= OLDEST_CHILD] or None
    if grown and draft.adults:
        draft.adults += grown
