"""Show products as they are now, and remember them for "tem no 42?", "o segundo" and "ver mais"."""

from __future__ import annotations

from collections.abc import Sequence

from actions.core.turn import Turn
from balcao.skills.store.clauses import Term
from balcao.skills.store.request import AT_A_TIME
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import SHELF, Shelf
from balcao.skills.store.variants import Selection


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
    SHELF.put(turn.slots, remembered)
    if turn.has_the_last_word and not turn.has_asked:
        turn.forget_question()


def say_there_is_none(turn: Turn, response: str, **values: object) -> None:
    turn.say(response, **values)
    turn.invite("store_look_for_another")
