"""Show what a search found, or a little of everything."""

from __future__ import annotations

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.store.editing import cart_of
from actions.store.shelf import offer_instead, read_afresh, say_there_is_none, shelf_of, show, single_out
from balcao.dialogue.slots import SUBJECT
from balcao.skills.store.clauses import Clause
from balcao.skills.store.index import MOST_MATCHES, Match
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.variants import Selection

MOST_SEARCHES = 3
Matches = dict[Clause, Match]


class Browse(GuardedAction):
    action_name = "action_store_browse"

    def handle(self, turn: Turn) -> None:
        turn.has_the_last_word = True
        SUBJECT.put(turn.slots, "store")
        browse(turn, Request(""))


def browse(turn: Turn, request: Request) -> None:
    ids, shelf = turn.wait_for(turn.app.skill(Store).catalogue.browse(request)), shelf_of(turn)
    seen = {*shelf.seen, *cart_of(turn).product_ids} if shelf and request.wants_more else set()
    found = read_afresh(turn, [each for each in ids if each not in seen] or ids)
    fitting = [each for each in found if each.is_on_sale or not request.wants_offers]
    affordable = [each for each in fitting if each.available and request.affords(each.lowest_price)]
    if fitting and request.has_a_budget:
        show(turn, "store_within_budget" if affordable else "store_beyond_budget", affordable or fitting)
    elif fitting:
        show(turn, "store_browse", fitting)
    else:
        say_there_is_none(turn, "store_nothing")


def show_matches(turn: Turn, request: Request, matches: Matches, heading: str | None = None) -> bool:
    """Several things asked for at once get the best match of each."""
    searches = list(matches.values())[:MOST_SEARCHES]
    ids = [each for match in searches for each in match.ids[: MOST_MATCHES // len(searches)]]
    products = turn.wait_for(turn.app.skill(Store).client().products(ids))
    found: dict[int, Selection] = {}
    for match in searches:
        fresh = (Selection.of(product, match.terms) for product in products if product.id in match.ids)
        best_first = sorted(fresh, key=lambda each: each.shortfall)
        found |= {each.product.id: each for each in (best_first if len(searches) == 1 else best_first[:1])}
    if not found:
        return False
    is_affordable = any(request.affords(each.lowest_price) for each in found.values())
    usual = "store_found" if all(match.is_exact for match in searches) else "store_closest"
    show(turn, heading or (usual if is_affordable else "store_beyond_budget"), list(found.values()))
    if len(searches) > 1:
        single_out(turn, list(found))
    if not any(variant.is_available for each in found.values() for variant in each.product.variants):
        offer_instead(turn, next(iter(found)))
    unsold = [clause for clause in request.clauses if clause not in matches and clause.is_one_more_thing]
    if unsold and request.buys and turn.app.skill(Store).catalogue.is_copied:
        turn.say("store_not_sold", words=unsold[0].thing)
    return True
