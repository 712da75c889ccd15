"""Take a message into the draft: choose the experience, store the values, and answer what it asks."""

from __future__ import annotations

from dataclasses import replace

from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.experiences import answers, finding, state
from balcao.language.message import Message
from balcao.skills.experiences.checking import check
from balcao.skills.experiences.draft import Draft, Tour, draft_in, tour_in
from balcao.skills.experiences.reading import Reading, Scene, read
from balcao.skills.experiences.words import has_cue


def peek(turn: Turn, message: Message) -> Reading:
    """What the message would do to the draft. Nothing is fetched or stored."""
    draft, question = draft_in(turn.slots), turn.question
    asked = question.kind.removeprefix("experience_") if question else None
    scene = Scene(turn.now, turn.app.experiences.catalogue(), tour_in(turn.slots, draft), asked)
    if question:
        scene = replace(scene, pick=lambda said: choice.values if (choice := question.picked(said)) else None)
    return read(draft, message, scene)


async def take(turn: Turn, message: Message) -> Outcome:
    reading, before = peek(turn, message), draft_in(turn.slots)
    tour = earlier = reading.scene.tour
    if tour is None and reading.number is None:
        await turn.app.experiences.index()
        reading = peek(turn, message)
    if tour is None and await _is_for_the_articles(turn, reading):
        return Outcome(understood=True)
    subject = await finding.sought_tour(turn, reading)
    if subject and not (tour and reading.topic):  # asking the price of another one does not choose it
        tour, reading = subject, _read_again(before, reading, subject)
    elif not subject and (tour is None or reading.found.listings):
        finding.shortlist(turn, reading)
    draft = reading.draft
    tour = tour if draft.experience is not None else None
    problems = reading.problems + check(draft, tour, turn.business, turn.now)
    state.keep(turn, draft, tour)
    if not problems and draft.missing(tour):
        _acknowledge(turn, turn.app.experiences.describe.draft(before, earlier), draft, tour)
    state.explain(turn, problems)
    is_answered = answers.answer_payment(turn, message.text)
    if not is_answered and (about := subject or tour) and (reading.topic or reading.is_aside):
        is_answered = reading.understood or bool(reading.topic) or message.intent == "book_experience"
        if is_answered and not _is_answered_by_the_question(reading, about, tour):
            await answers.answer(turn, reading, about)
    is_mistaken = any(problem.is_mistake for problem in problems)
    return Outcome(reading.understood or is_answered, draft != before, is_mistaken)


async def _is_for_the_articles(turn: Turn, reading: Reading) -> bool:
    """ "Tem passeio com chuva?" is no search. With nothing noted yet, its answer ends the form."""
    if not (reading.is_aside and has_cue(reading.rest[reading.question_at :], "topic", "condition")):
        return False
    if (reading.question_at and reading.seeks) or not await answers.answer_from_articles(turn, reading.question):
        return False
    if reading.scene.asked is None:
        turn.stop()
    return True


def _read_again(before: Draft, reading: Reading, tour: Tour) -> Reading:
    """Only now are the names of its guides and variations known."""
    draft, scene = before.copy(deep=True), replace(reading.scene, tour=tour)
    draft.choose(tour.experience.id)
    earlier = read(draft, Message(before.said_earlier, "inform"), Scene(scene.now, scene.index, tour)).draft
    draft.guide, draft.variation, draft.said_earlier = earlier.guide, earlier.variation, ""
    draft.candidates = before.candidates
    again = read(draft, reading.message, scene)
    again.understood, again.draft.candidates = True, []
    again.draft.experience = tour.experience.id
    return again


def _is_answered_by_the_question(reading: Reading, about: Tour, tour: Tour | None) -> bool:
    """The list of variations that comes next has the prices, and a summary has the total."""
    return (
        reading.topic == "price"
        and about is tour
        and not reading.is_aside
        and (reading.draft.missing(tour) in ("variation", None))
    )


def _acknowledge(turn: Turn, known: list[str], draft: Draft, tour: Tour | None) -> None:
    if news := [value for value in turn.app.experiences.describe.draft(draft, tour) if value not in known]:
        turn.say("noted", values=turn.app.say.listing(news))
