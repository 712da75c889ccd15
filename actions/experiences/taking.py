"""Take a message into the draft: choose the experience, store the values, and answer what it asks."""

from __future__ import annotations

import re
from dataclasses import replace

from actions.articles import answer_from_articles
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.experiences import answers, finding, state
from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.message import Message
from balcao.skills.experiences.checking import check
from balcao.skills.experiences.draft import Draft, Tour, draft_in, tour_in
from balcao.skills.experiences.reading import Reading, Scene, read
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.words import OUTING

_ANY_OUTING = re.compile(
    rf"\b(?:[dn]?[oa]s?|[dn]?ess[ea]s?) (?:{OUTING})\b(?! (?:d[eoa]s?|em|n[oa]s?|pel[oa]s?|pr[ao]s?) )"
)


def peek(turn: Turn, message: Message) -> Reading:
    """What the message would do to the draft. Nothing is fetched or stored."""
    draft, question = draft_in(turn.slots), turn.question
    asked = question.kind.removeprefix("experience_") if question else None
    scene = Scene(turn.written_at, turn.app.skill(Experiences).catalogue(), tour_in(turn.slots, draft), asked)
    if question:
        scene = replace(scene, pick=lambda said: choice.values if (choice := question.picked(said)) else None)
    return read(draft, message, scene)


async def take(turn: Turn, message: Message) -> Outcome:
    reading, before = peek(turn, message), draft_in(turn.slots)
    tour = earlier = reading.scene.tour
    if tour is None and reading.number is None:
        await turn.app.skill(Experiences).index()
        reading = peek(turn, message)
    if tour is None and await _is_for_the_articles(turn, reading):
        return Outcome(understood=True)
    subject = await finding.sought_tour(turn, reading)
    if subject and not (tour and reading.topic):  # asking the price of another one does not choose it
        tour, reading = subject, _read_again(before, reading, subject)
    elif not subject and (tour is None or reading.found.listings):
        finding.shortlist(turn, reading)
        await finding.compare(turn, reading)
    draft = reading.draft
    tour = tour if draft.experience is not None else None
    problems = reading.problems + check(draft, tour, turn.business, turn.now)
    state.keep(turn, draft, tour)
    if draft.missing(tour) and not (draft.travellers and draft.missing(tour) == "guide"):
        _acknowledge(turn, turn.app.skill(Experiences).describe.draft(before, earlier), draft, tour)
    state.explain(turn, problems)
    is_answered = await answers.answer_payment(turn, reading)
    if not is_answered and (about := subject or tour) and (reading.topic or reading.is_aside):
        is_answered = reading.understood or bool(reading.topic) or message.intent == "book_experience"
        if is_answered and not _is_answered_by_the_question(reading, about, tour):
            await answers.answer(turn, reading, about)
    is_mistaken = any(problem.is_mistake for problem in problems)
    return Outcome(reading.understood or is_answered, draft != before, is_mistaken)


async def _is_for_the_articles(turn: Turn, reading: Reading) -> bool:
    """Neither "tem passeio com chuva?" nor "o passeio tem seguro?" is a search, nor a reason to open the form."""
    question = reading.rest[reading.question_at :]
    is_general = bool(_ANY_OUTING.search(question)) and not reading.seeks
    if not reading.is_aside or (reading.question_at and reading.seeks):
        return False
    if not (is_general or has_cue(question, "topic", "condition")):
        return False
    is_opening = reading.scene.asked is None
    if await answer_from_articles(turn, reading.question):
        if is_opening:
            turn.stop()
    elif not is_general:
        return False
    elif is_opening:
        turn.leave_form()
        turn.then("action_answer_question")
        turn.is_over = True
    else:
        turn.say("aside_unanswered")
    if is_opening:
        state.start_afresh(turn)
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
    """The list that comes next has the prices, or the guides."""
    wants_a_profile = reading.guides or re.search(r"foto|bio|perfil|sobre", fold(reading.question))
    listed = {"variation": "price", "guide": "guide" if len(about.guides) > 1 and not wants_a_profile else ""}
    return about is tour and not reading.is_aside and listed.get(reading.draft.missing(tour) or "") == reading.topic


def _acknowledge(turn: Turn, known: list[str], draft: Draft, tour: Tour | None) -> None:
    if news := [value for value in turn.app.skill(Experiences).describe.draft(draft, tour) if value not in known]:
        turn.say("noted", values=turn.app.say.listing(news))
