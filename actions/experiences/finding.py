"""From what a message seeks to a chosen experience, or to a list to choose from."""

from __future__ import annotations

from decimal import Decimal

from actions.core.turn import Turn
from balcao.brazil.money import format_reais
from balcao.language.statement import Statement
from balcao.services.ifriend import Experience
from balcao.skills.experiences.draft import FORM, Problem, Tour
from balcao.skills.experiences.reading import Reading, Scene, read_in
from balcao.skills.experiences.reading.topics import extreme_in
from balcao.skills.experiences.search import Found
from balcao.skills.experiences.skill import Experiences

MOST_LISTED = 8


def read(turn: Turn, statement: Statement) -> Reading:
    """The titles are fetched first if there is no copy of them, and nothing else says which experience it is."""
    skill, question = turn.app.skill(Experiences), turn.question if turn.form == FORM else None
    reading = read_in(turn.slots, statement, question, Scene(turn.written_at, skill.catalogue()))
    if reading.scene.tour is None and reading.number is None and not reading.scene.index.listings:
        reading = read_in(turn.slots, statement, question, Scene(turn.written_at, turn.wait_for(skill.index())))
    return reading


def fetch_listed(turn: Turn, ids: list[int]) -> list[Experience]:
    return turn.wait_for(turn.app.skill(Experiences).listed(ids[:MOST_LISTED]))


def compare(turn: Turn, reading: Reading) -> bool:
    """ "Qual o mais barato?" leaves only that one on the list, and "até 150 reais" those that cost no more."""
    limit = _limit(reading)
    draft, asked = reading.draft, extreme_in(reading.rest) or (limit and (min, "lowest_price")) or None
    if asked is None or draft.experience is not None or reading.problems:
        return False
    extreme, measure = asked
    is_narrowed = len(draft.candidates) > 1 or reading.found.listings
    ids = draft.candidates if is_narrowed else [listing.id for listing in reading.scene.index.listings]
    sizes = {each.id: size for each in fetch_listed(turn, ids) if (size := getattr(each, measure))}
    within = [each for each, size in sizes.items() if limit and measure == "lowest_price" and size <= limit]
    if limit and sizes and not within and measure == "lowest_price":
        turn.say("experience_none_within", limit=format_reais(limit))
    draft.candidates = within or [each for each, size in sizes.items() if size == extreme(sizes.values())] or ids
    return True


def _limit(reading: Reading) -> Decimal | None:
    return max((Decimal(each.value) for each in reading.statement.wanted("price")), default=None)


def sought_tour(turn: Turn, reading: Reading) -> Tour | None:
    if reading.sought is None:
        return None
    tour = turn.wait_for(turn.app.skill(Experiences).tour(reading.sought))
    if tour is None:
        reading.found, reading.number = Found(), reading.sought
        reading.refuse(Problem("not_found"))
    return tour


def shortlist(turn: Turn, reading: Reading) -> None:
    """With no experience to go on with, what the next question will list."""
    index, draft = reading.scene.index, reading.draft
    listings = reading.found.listings or index.described_as(reading.unread)
    is_searching = reading.scene.asked is None or not reading.understood or reading.statement.requests
    if listings:
        draft.choose(None)
        draft.candidates = [listing.id for listing in listings[: MOST_LISTED + 1]]
        if reading.is_near_miss:
            turn.say("experience_not_quite")
    elif reading.wants_others:
        draft.candidates = []
    elif reading.names_something_else and is_searching and reading.number is None and not _limit(reading):
        draft.candidates = []
        reading.refuse(Problem("not_found", is_mistake=reading.scene.asked is not None))
    if reading.scene.asked is None:
        draft.said_earlier = " ".join(reading.rest.split()) if reading.unread else ""
