"""From what a message seeks to a chosen experience, or to a list to choose from."""

from __future__ import annotations

import asyncio
import re

from actions.core.turn import Turn
from balcao.services.ifriend import Experience
from balcao.skills.experiences.draft import Problem, Tour
from balcao.skills.experiences.reading import Reading
from balcao.skills.experiences.reading.topics import CHEAPEST, DEAREST, LONGEST, SHORTEST, without_topics
from balcao.skills.experiences.search import Found
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.words import CHANGE, telling_words

MOST_LISTED = 8
_COMPANY = re.compile(r"\b(?:com|sem|guia|meus?|minhas?|noss[oa]s?)\b[^,.;]*")  # not what is being looked for
_EXTREMES = (
    (CHEAPEST, min, "lowest_price"),
    (DEAREST, max, "lowest_price"),
    (SHORTEST, min, "minutes"),
    (LONGEST, max, "minutes"),
)


async def fetch_listed(turn: Turn, ids: list[int]) -> list[Experience]:
    fetched = await asyncio.gather(*map(turn.app.skill(Experiences).client().experience, ids[:MOST_LISTED]))
    return [each for each in fetched if each]


async def compare(turn: Turn, reading: Reading) -> None:
    """The list has the prices. "Qual o mais barato?" leaves only that one on it."""
    draft = reading.draft
    if draft.experience is not None or reading.problems:
        return
    reading.understood |= reading.topic == "price" and not reading.is_aside
    for words, extreme, measure in _EXTREMES:
        if re.search(words, reading.rest):
            is_narrowed = len(draft.candidates) > 1 or reading.found.listings
            ids = draft.candidates if is_narrowed else [listing.id for listing in reading.scene.index.listings]
            sizes = {each.id: size for each in await fetch_listed(turn, ids) if (size := getattr(each, measure))}
            draft.candidates = [each for each, size in sizes.items() if size == extreme(sizes.values())] or ids
            reading.understood = True
            return


async def sought_tour(turn: Turn, reading: Reading) -> Tour | None:
    if reading.sought is None:
        return None
    tour = await turn.app.skill(Experiences).tour(reading.sought)
    if tour is None:
        reading.found, reading.number = Found(), reading.sought
        reading.refuse(Problem("not_found"))
    return tour


def shortlist(turn: Turn, reading: Reading) -> None:
    """With no experience to go on with, what the next question will list."""
    index, draft = reading.scene.index, reading.draft
    unknown = telling_words(without_topics(reading.rest))
    listings = reading.found.listings or index.described_as(unknown)
    is_searching = reading.scene.asked is None or not reading.understood or reading.message.intent == "book_experience"
    if listings:
        draft.choose(None)
        draft.candidates = [listing.id for listing in listings[: MOST_LISTED + 1]]
        reading.understood = True
        if reading.is_near_miss:
            turn.say("experience_not_quite")
    elif reading.message.intent == "deny" or (CHANGE.search(reading.rest) and not unknown):
        draft.candidates, reading.understood = [], True
    elif telling_words(_COMPANY.sub("", without_topics(reading.rest))) and is_searching and reading.number is None:
        draft.candidates = []
        reading.refuse(Problem("not_found", is_mistake=reading.scene.asked is not None and not reading.question))
    if reading.scene.asked is None:
        draft.said_earlier = " ".join(reading.rest[: reading.question_at].split()) if unknown else ""
