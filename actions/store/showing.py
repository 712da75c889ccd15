"""Show what a search found, or a little of everything."""

from __future__ import annotations

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.store.follow_up import tell_the_total
from actions.store.shelf import read_afresh, say_there_is_none, show
from balcao.dialogue.slots import SUBJECT
from balcao.skills.store.clauses import Clause
from balcao.skills.store.index import MOST_MATCHES, NO_PRICE, Match
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.variants import Selection

MOST_SEARCHES = 3
Matches = dict[Clause, Match]


class Browse(GuardedAction):
    action_name = "action_store_browse"

    async def handle(self, turn: Turn) -> None:
        turn.has_the_last_word = True
        SUBJECT.put(turn.slots, "store")
        await browse(turn, Request(""))


async def browse(turn: Turn, request: Request) -> None:
    found = await read_afresh(turn, await turn.app.skill(Store).catalogue.browse(request))
    if fitting := [each for each in found if each.is_on_sale or not request.wants_offers]:
        show(turn, "store_browse", fitting)
    else:
        say_there_is_none(turn, "store_nothing")


async def show_matches(turn: Turn, request: Request, matches: Matches, heading: str | None = None) -> bool:
    """Several things asked for at once get the best match of each."""
    searches = list(matches.values())[:MOST_SEARCHES]
    ids = [each for match in searches for each in match.ids[: MOST_MATCHES // len(searches)]]
    products = await turn.app.skill(Store).client().products(ids)
    found: dict[int, Selection] = {}
    for match in searches:
        fresh = (Selection.of(product, match.terms) for product in products if product.id in match.ids)
        best_first = sorted(fresh, key=lambda each: each.shortfall)
        found |= {each.product.id: each for each in (best_first if len(searches) == 1 else best_first[:1])}
    if not found:
        return False
    is_affordable = any(each.lowest_price <= (request.highest_price or NO_PRICE) for each in found.values())
    usual = "store_found" if is_affordable and all(match.is_exact for match in searches) else "store_closest"
    show(turn, heading or usual, list(found.values()))
    if len(searches) == 1:
        tell_the_total(turn, list(found.values()), request)
    unsold = [clause for clause in request.clauses if clause not in matches and clause.is_one_more_thing]
    if unsold and request.buys and turn.app.skill(Store).catalogue.is_copied:
        turn.say("store_not_sold", words=unsold[0].thing)
    return True
