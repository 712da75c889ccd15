"""How much a message sounds like shopping, from its words and from what the classifier thought before the gates."""

from __future__ import annotations

import re

from actions.core.turn import Turn
from balcao.skills.store.request import Request

_OF_OTHER_SKILLS = {"book_suite", "book_another", "book_experience", "register", "track_order"}
_THE_WHOLE_STORE = re.compile(r"\b(?:produtos|catalogo|(?:tem|ver) n?a loja)\b")


def guess(turn: Turn) -> str:
    return str(turn.tracker.latest_message.get("guess", {}).get("name"))


def is_for_another_skill(turn: Turn) -> bool:
    return not turn.is_unsure and guess(turn) in _OF_OTHER_SKILLS


def only_sells(turn: Turn) -> bool:
    return not (turn.business.skills.suites or turn.business.skills.experiences)


def may_be_about_a_service(turn: Turn) -> bool:
    """At a hotel, a confident "tem trilha?" is not after the "Tênis Trilha"."""
    return turn.message.intent in ("ask_question", "ask_price") and not only_sells(turn)


def is_shopping(turn: Turn, request: Request) -> bool:
    if turn.message.intent == "find_product" or (request.buys and not is_for_another_skill(turn)):
        return True
    leans_to_a_product = guess(turn) == "find_product" or (guess(turn) == "ask_price" and only_sells(turn))
    return leans_to_a_product and (request.seeks or request.asks_price)


def wants_to_look_around(turn: Turn, request: Request) -> bool:
    """For a message that names no product."""
    is_of_the_store = request.takes_anything or only_sells(turn) or turn.message.intent == "find_product"
    wants_a_bargain = (request.wants_offers or request.wants_cheapest) and is_of_the_store
    return request.buys or wants_a_bargain or bool(_THE_WHOLE_STORE.search(request.plain))
