"""A message about the products that were just shown."""

from __future__ import annotations

import re

from actions.core.turn import Turn
from actions.store.intent import is_for_another_skill, may_be_about_a_service
from actions.store.shelf import MORE, Shelf, current_shelf, follows_up, place_named, read_afresh, show
from balcao.skills.store.clauses import Term
from balcao.skills.store.index import Index
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.variants import Selection

_TAKES_IT = re.compile(r"\b(?:levar|quero (?:ess[ea]|el[ea])|gostei)\b")


async def answer_follow_up(turn: Turn, request: Request) -> bool:
    """A size, a colour, a place in the list, or a word of a name that was shown: "a de neoprene"."""
    shelf = current_shelf(turn)
    if shelf is None:
        return False
    index = await turn.app.skill(Store).catalogue.index()
    terms = index.corrected(request.terms)
    if not all(term.is_option for term in terms):
        return await _narrow(turn, shelf, terms, index)
    if not follows_up(turn):
        return False
    picked = _picked(turn, shelf)
    terms = [term for term in terms if not (picked and term.word.isdecimal() and len(term.word) == 1)]
    if not (picked or terms) and MORE.search(request.plain):
        selections = await read_afresh(turn, [each for each in shelf.matches if each not in shelf.seen])
        _show(turn, None, selections, shelf, otherwise="store_no_more")
        return True
    selections = _best(await read_afresh(turn, [picked] if picked else shelf.in_focus, terms))
    if request.wants_cheapest:
        selections = sorted(selections, key=lambda each: each.lowest_price)[:1]
    heading = None
    if any(each.is_as_asked and each.available for each in selections):
        wants_it = request.buys or _TAKES_IT.search(request.plain)
        heading = "store_how_to_buy" if wants_it else "store_yes" if terms else None
    _show(turn, heading, selections, shelf, otherwise="store_nothing")
    return True


async def _narrow(turn: Turn, shelf: Shelf, terms: list[Term], index: Index) -> bool:
    """The store is called only if the copy says that these products have the words."""
    nouns = [term for term in terms if not term.is_option]
    may_be_new = nouns[0].role != "governed" and (index.is_a_kind(nouns[0]) or may_be_about_a_service(turn))
    ids = index.described_by(nouns, shelf.in_focus) or index.described_by(nouns, shelf.matches)
    if not ids or may_be_new or is_for_another_skill(turn) or nouns[0].role == "owned":
        return False
    _show(turn, None, _best(await read_afresh(turn, ids, terms)), shelf, otherwise="store_nothing")
    return True


def _picked(turn: Turn, shelf: Shelf) -> int | None:
    place = place_named(turn)
    return shelf.listed[place - (place > 0)] if place and abs(place) <= len(shelf.listed) else None


def _best(selections: list[Selection]) -> list[Selection]:
    return sorted([each for each in selections if each.is_as_asked] or selections, key=lambda each: each.shortfall)


def _show(turn: Turn, heading: str | None, selections: list[Selection], shelf: Shelf, otherwise: str) -> None:
    if selections:
        show(turn, heading, selections, shelf)
    else:
        turn.say(otherwise)
