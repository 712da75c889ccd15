"""Put a statement into the draft: choose the experience, and store the values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.experiences import finding, state
from balcao.language.statement import Statement
from balcao.skills.experiences.checking import check
from balcao.skills.experiences.draft import Draft, Tour, draft_in
from balcao.skills.experiences.reading import Reading, Scene, read
from balcao.skills.experiences.reading.when import put_pick
from balcao.skills.experiences.skill import Experiences


def apply(turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
    reading, before = finding.read(turn, statement), draft_in(turn.slots)
    tour = earlier = reading.scene.tour
    if chosen:
        put_pick(reading, chosen)
    if sought := finding.sought_tour(turn, reading):
        tour, reading = sought, _read_again(before, reading, sought)
    elif statement != Statement() and (tour is None or reading.found.listings):
        finding.shortlist(turn, reading)
        finding.compare(turn, reading)
    draft = reading.draft
    tour = tour if draft.experience is not None else None
    problems = reading.problems + check(draft, tour, turn.business, turn.now)
    state.keep(turn, draft, tour)
    if draft.missing(tour) and not (draft.travellers and draft.missing(tour) == "guide"):
        _acknowledge(turn, turn.app.skill(Experiences).describe.draft(before, earlier), draft, tour)
    state.explain(turn, problems)
    return Outcome(draft != before, any(problem.is_mistake for problem in problems))


def _read_again(before: Draft, reading: Reading, tour: Tour) -> Reading:
    """Only now are the names of its guides and variations known."""
    draft, scene = before.copy(deep=True), replace(reading.scene, tour=tour)
    draft.choose(tour.experience.id)
    earlier = read(draft, Statement(before.said_earlier), Scene(scene.now, scene.index, tour)).draft
    draft.guide, draft.variation, draft.said_earlier = earlier.guide, earlier.variation, ""
    draft.candidates = before.candidates
    again = read(draft, reading.statement, scene)
    again.draft.candidates, again.draft.experience = [], tour.experience.id
    return again


def _acknowledge(turn: Turn, known: list[str], draft: Draft, tour: Tour | None) -> None:
    if news := [value for value in turn.app.skill(Experiences).describe.draft(draft, tour) if value not in known]:
        turn.say("noted", values=turn.app.say.listing(news))
