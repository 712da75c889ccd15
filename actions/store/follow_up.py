"""A message about the products that were just shown."""

from __future__ import annotations

from actions.core.turn import Turn
from actions.store.shelf import read_afresh, say_there_is_none, shelf_of, show
from balcao.dialogue.slots import SUBJECT
from balcao.skills.store.clauses import Term
from balcao.skills.store.index import Index
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import CART_FORM, Shelf
from balcao.skills.store.variants import Selection
from balcao.understanding.acts import Ask


def answer_follow_up(turn: Turn, ask: Ask, request: Request, may_be_of_a_service: bool) -> bool:
    """A size, a colour, a place in the list, or a word of a name that was shown: "a de neoprene"."""
    shelf = shelf_of(turn)
    if shelf is None or request.wants_something_cheaper:
        return False
    index, is_just_shown = turn.wait_for(turn.app.skill(Store).catalogue.index()), shelf.message_id == turn.message_id()
    terms = index.corrected(request.terms)
    if not all(term.is_option for term in terms):
        is_in_hand = SUBJECT.of(turn.slots) == "store" or shelf.message_id == turn.message_id(-2)
        return is_in_hand and _narrow(turn, shelf, terms, index, may_be_of_a_service)
    if not (ask.about == "store" or (is_just_shown and request.points_back(ask.words))):
        return False
    if is_just_shown and turn.form != CART_FORM:
        return True  # the card that this reply already has says it
    places = [place for place in request.places_named(ask.words) if abs(place) <= len(shelf.listed)]
    others = [each for each in shelf.listed if each not in shelf.in_focus] if request.wants_the_other else []
    picked = list(dict.fromkeys(shelf.listed[place - (place > 0)] for place in places)) or others
    terms = [term for term in terms if not (picked and term.word.isdecimal() and len(term.word) == 1)]
    if not (picked or terms) and request.wants_more:
        selections = read_afresh(turn, [each for each in shelf.matches if each not in shelf.seen])
        _show(turn, None, selections, shelf, otherwise="store_no_more")
        return True
    selections = _best(read_afresh(turn, picked or shelf.in_focus, terms))
    if request.wants_cheapest:
        selections = sorted(selections, key=lambda each: each.lowest_price)[:1]
    is_there = terms and any(each.is_as_asked and each.available for each in selections)
    _show(turn, "store_yes" if is_there else None, selections, shelf, otherwise="store_nothing")
    return True


def _narrow(turn: Turn, shelf: Shelf, terms: list[Term], index: Index, may_be_of_a_service: bool) -> bool:
    """The store is called only if the copy says that these products have the words."""
    nouns = [term for term in terms if not term.is_option]
    may_be_new = nouns[0].role != "governed" and (index.is_a_kind(nouns[0]) or may_be_of_a_service)
    ids = index.described_by(nouns, shelf.in_focus) or index.described_by(nouns, shelf.matches)
    if not ids or may_be_new or nouns[0].role == "owned":
        return False
    _show(turn, None, _best(read_afresh(turn, ids, terms)), shelf, otherwise="store_nothing")
    return True


def _best(selections: list[Selection]) -> list[Selection]:
    return sorted([each for each in selections if each.is_as_asked] or selections, key=lambda each: each.shortfall)


def _show(turn: Turn, heading: str | None, selections: list[Selection], shelf: Shelf, otherwise: str) -> None:
    if selections:
        show(turn, heading, selections, shelf)
    else:
        say_there_is_none(turn, otherwise)
