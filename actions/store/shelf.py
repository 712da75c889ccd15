"""Show products as they are now, and remember them for "tem no 42?", "o segundo" and "ver mais"."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from actions.core.turn import Turn
from balcao.brazil.numbers import ORDINALS
from balcao.skills.store.clauses import Term
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.variants import Selection
from balcao.skills.store.words import words

SLOT = "store_shelf"
AT_A_TIME = 3
_MESSAGES_IN_MIND = 4
MORE = re.compile(r"\b(?:mais|outr[ao]s?)\b(?! (?:cor|tamanho|numer|barat|em conta|detalh|inform|foto))")
_REFERS_BACK = re.compile(
    r"\b(?:links?|fotos?|quanto|precos?|valor|cor(?:es)?|tamanhos?|numeros?|numeracao|estoque|disponivel|comprar|compro"
    r"|levar|ess[ea]|del[ea]|detalhes|barat[oa]|promocao|unidades)\b"
)
_ANOTHER_SUBJECT = re.compile(r"\b(?:produtos?|catalogo|algo|coisas?|vendem)\b")


class Shelf(BaseModel):
    matches: list[int]  # all that the search found
    listed: list[int]  # what a number picks from
    in_focus: list[int]  # what the customer is talking about
    seen: list[int]
    names: list[str]
    message_id: str | None
    shown_at: datetime


def current_shelf(turn: Turn) -> Shelf | None:
    """What was shown a moment ago, unless the bot has moved on to something else."""
    shelf = Shelf.parse_obj(turn.slots[SLOT]) if turn.slots.get(SLOT) and turn.business.skills.store else None
    if shelf is None or turn.now - shelf.shown_at > turn.business.away:
        return None
    reach = 1 if turn.form else 0 if turn.question else _MESSAGES_IN_MIND
    return shelf if turn.is_recent(shelf.message_id, reach) else None


def follows_up(turn: Turn) -> bool:
    """Whether the message names nothing new, and so is about what was just shown."""
    if current_shelf(turn) is None or turn.message.wanted("suite", "period", "duration", "nights", "time"):
        return False
    request, place = Request(turn.message.text), place_named(turn)
    if any(not term.is_option for term in request.terms) or (turn.message.wanted("day") and place is None):
        return False
    is_pointing = request.terms or place or _REFERS_BACK.search(request.plain)
    return bool(is_pointing or MORE.search(request.plain)) and not _ANOTHER_SUBJECT.search(request.plain)


def place_named(turn: Turn) -> int | None:
    """A number or an ordinal, with -1 for the last. Here "a segunda" is not a Monday."""
    ordinals = [ORDINALS[word] for word in words(turn.message.text) if word in ORDINALS]
    numbers = ordinals or [entity.value for entity in turn.message.wanted("number")]
    return next((int(number) for number in numbers if 1 <= abs(number) <= AT_A_TIME), None)


async def read_afresh(turn: Turn, ids: Sequence[int], terms: Sequence[Term] = ()) -> list[Selection]:
    products = await turn.app.skill(Store).client().products(ids)
    return [Selection.of(product, terms) for product in products]


def show(turn: Turn, heading: str | None, selections: Sequence[Selection], shelf: Shelf | None = None) -> None:
    """The first few. With a `shelf`, they go on from its search."""
    shown, found = selections[:AT_A_TIME], [each.product.id for each in selections]
    ids, cards = found[:AT_A_TIME], [turn.app.skill(Store).cards.card(each) for each in shown]
    if len(cards) > 1:
        cards = [turn.text("store_numbered", number=number, card=card) for number, card in enumerate(cards, 1)]
    if len(selections) > len(shown) and not turn.form:
        cards.append(turn.text("store_more"))
    if heading:
        turn.say(heading)
    turn.write("\n".join(cards))
    turn.links |= {each.product.canonical_url for each in shown if each.product.canonical_url}
    is_a_pick = shelf is not None and len(ids) == 1 and ids[0] in shelf.listed
    remembered = Shelf(
        matches=shelf.matches if shelf else found,
        listed=shelf.listed if shelf and is_a_pick else ids,
        in_focus=found,
        seen=list(dict.fromkeys([*(shelf.seen if shelf else []), *ids])),
        names=[each.product.name for each in shown],
        message_id=turn.message_id(),
        shown_at=turn.now,
    )
    turn.slots[SLOT] = json.loads(remembered.json())
    if not turn.form:
        turn.forget_question()
