"""Show products as they are now, and remember them for "tem no 42?", "o segundo" and "ver mais"."""

from __future__ import annotations

from collections.abc import Sequence

from actions.core.turn import Turn
from balcao.services.nuvemshop import Product
from balcao.skills.store.cart import Item
from balcao.skills.store.clauses import Term
from balcao.skills.store.request import AT_A_TIME
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import SHELF, Shelf
from balcao.skills.store.variants import Selection, on_sale_with
from balcao.skills.store.words import words

_MOST_RECENT = 4


def shelf_of(turn: Turn) -> Shelf | None:
    shelf = SHELF.of(turn.slots)
    return shelf if shelf and turn.now - shelf.shown_at <= turn.business.away else None


def read_afresh(turn: Turn, ids: Sequence[int], terms: Sequence[Term] = ()) -> list[Selection]:
    products = turn.wait_for(turn.app.skill(Store).client().products(ids))
    return [Selection.of(product, terms) for product in products]


def show(turn: Turn, heading: str | None, selections: Sequence[Selection], shelf: Shelf | None = None) -> None:
    """The first few. With a `shelf`, they go on from its search."""
    shown, found = selections[:AT_A_TIME], [each.product.id for each in selections]
    ids, cards = found[:AT_A_TIME], [turn.app.skill(Store).cards.card(each) for each in shown]
    can_be_bought, before = any(on_sale_with(each.product, {}) for each in shown), shelf_of(turn)
    if len(cards) > 1:
        cards = [turn.text("store_numbered", number=number, card=card) for number, card in enumerate(cards, 1)]
    if len(selections) > len(shown) and not turn.form:
        cards.append(turn.text("store_more"))
    elif can_be_bought and not (turn.form or before):
        cards.append(turn.text("store_how_to_order"))
    if heading and not (heading == "store_found" and before and before.message_id == turn.message_id()):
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
        options=words(" ".join(shown[0].asked)) if shown[0].available else [],
        recent=_recent(before, ids if len(ids) == 1 else []),
        can_be_bought=can_be_bought,
    )
    SHELF.put(turn.slots, remembered)
    if turn.has_the_last_word and not turn.has_asked:
        turn.forget_question()


def single_out(turn: Turn, ids: Sequence[int]) -> None:
    """Each was asked for by itself, so that a total may be of them."""
    if shelf := shelf_of(turn):
        SHELF.put(turn.slots, shelf.copy(update={"recent": _recent(shelf, ids)}))


def point_at(turn: Turn, ids: Sequence[int]) -> None:
    """A question that names one of those listed makes it "ela", even if nothing answers it."""
    shelf = shelf_of(turn)
    if shelf and len(named := [each for each in shelf.listed if each in ids]) == 1:
        SHELF.put(turn.slots, shelf.copy(update={"in_focus": named, "options": []}))


def focus_on(turn: Turn, products: Sequence[Product], quoted: Sequence[Item] = ()) -> None:
    """They are what "esse" and "tem G?" are about from now on, though no card was shown."""
    ids, before = [product.id for product in products], shelf_of(turn)
    is_listed = before is not None and len(ids) == 1 and ids[0] in before.listed
    remembered = Shelf(
        matches=before.matches if before and is_listed else ids,
        listed=before.listed if before and is_listed else ids,
        in_focus=ids,
        seen=list(dict.fromkeys([*(before.seen if before else []), *ids])),
        names=[product.name for product in products],
        message_id=turn.message_id(),
        shown_at=turn.now,
        recent=_recent(before, ids if len(ids) == 1 else []),
        quoted=list(quoted),
    )
    SHELF.put(turn.slots, remembered)


def offer_instead(turn: Turn, product_id: int, besides: Sequence[int] = ()) -> None:
    """What the store has that is like a product which is sold out."""
    store = turn.app.skill(Store)
    ids = [each for each in turn.wait_for(store.catalogue.index()).instead_of(product_id) if each not in besides]
    products = [each for each in turn.wait_for(store.client().products(ids[: 2 * AT_A_TIME])) if on_sale_with(each, {})]
    if products := products[:AT_A_TIME]:
        prices = (
            [variant.selling_price for variant in on_sale_with(each, {}) if variant.selling_price] for each in products
        )
        named = zip(products, map(store.wording.price, prices), strict=True)
        labels = [turn.text("store_variant_priced", variant=product.name, price=price) for product, price in named]
        turn.say("store_instead", products=turn.app.say.listing(labels))
        focus_on(turn, products)
        turn.slots[SHELF.name] |= {"can_be_bought": True, "are_substitutes": True}


def say_there_is_none(turn: Turn, response: str, **values: object) -> None:
    turn.say(response, **values)
    turn.invite("store_look_for_another")


def _recent(shelf: Shelf | None, ids: Sequence[int]) -> list[int]:
    return [*(each for each in (shelf.recent if shelf else []) if each not in ids), *ids][-_MOST_RECENT:]
