"""Show the rooms: their photos, what each has, how they differ, and which has a thing. Asking chooses none."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace

from actions.articles import answer_from_articles
from actions.core.turn import Turn
from actions.suites.state import FORM, stored_reservation
from balcao.business import Suite
from balcao.dialogue.question import Choice, Opening, Question
from balcao.dialogue.slots import SUBJECT
from balcao.pictures import UnusablePhoto
from balcao.skills.suites.amenities import Finding, Inquiry, has, look_up, points_at_a_place, shared_by
from balcao.skills.suites.pricing import standard_tariffs
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in
from balcao.understanding.acts import Ask

logger = logging.getLogger(__name__)

_OF_ROOMS = ("photos", "room", "comparison", "amenity", "which_room")
_MOST_PHOTOS = 6


def answer(turn: Turn, ask: Ask) -> bool:
    """False when the price list does not say, which leaves the question to the articles and the team."""
    inquiry, before = Inquiry.read(ask.words, turn.business), _just_shown(turn)
    detail, things = ask.detail, inquiry.things
    if before and inquiry.rooms and not things and detail not in ("photos", "room", "comparison", "capacity"):
        detail, things = before.subject["detail"], before.subject["things"]  # "e da master?"
    is_ours = inquiry.rooms or SUBJECT.of(turn.slots) in (None, "suites")
    if ask.words.wanted("tour") or not is_ours or detail not in (*_OF_ROOMS, "other", None):
        return False
    if not inquiry.rooms and (pointed := pointed_at(turn, ask)):
        inquiry = replace(inquiry, rooms=[pointed])
        things = list(filter(None, ([term for term in thing if not term.isdecimal()] for thing in things)))
    rooms = inquiry.rooms or _in_hand(turn)
    if detail == "photos":
        shown = _send_photos(turn, rooms or turn.business.suites)
    elif detail == "comparison":
        compared = [*(each for each in _in_hand(turn) if len(rooms) == 1 and each not in rooms), *inquiry.rooms]
        shown = _describe(turn, compared if len(compared) > 1 else _listed(turn) or turn.business.suites)
    elif findings := look_up(things, turn.business.suites):
        about = inquiry.rooms if detail == "which_room" else rooms
        is_listed = about and all(each.is_in(suite) for each in findings for suite in about)
        if not (is_listed or detail == "which_room") and answer_from_articles(turn, ask.words.text):
            return True  # "tem piscina?" may be of the whole place
        shown = _tell_of(turn, about, findings) if about else _tell_who_has(turn, findings)
    else:
        shown = _describe(turn, rooms or turn.business.suites) if detail == "room" else []
    if shown:
        _invite(turn, shown, {"detail": detail, "things": things})
    return bool(shown)


def _just_shown(turn: Turn) -> Question | None:
    question = turn.question if turn.follows_question else None
    return question if question and "things" in question.subject else None


def _listed(turn: Turn) -> list[Suite]:
    names = [choice.values.get("suite") for choice in turn.question.choices] if turn.question else []
    return [suite for suite in turn.business.suites if suite.name in names] if len(set(names)) > 1 else []


def pointed_at(turn: Turn, ask: Ask) -> Suite | None:
    """In the list, by its place or its price: "a 3 tem piscina?", "o de 760"."""
    choice = turn.question.picked(ask.words) if turn.question and points_at_a_place(ask.words) else None
    return turn.business.suite(choice.values.get("suite")) if choice else None


def _in_hand(turn: Turn) -> list[Suite]:
    """The one that was just offered, or else the one that is being booked or was."""
    offered = turn.question.opening.values.get("suite") if turn.question and turn.follows_question else None
    suite = turn.business.suite(offered or draft_in(turn.slots).suite)
    return [suite] if suite else []


def _send_photos(turn: Turn, suites: Sequence[Suite]) -> list[Suite]:
    """Several rooms share what one would get."""
    pictured = [suite for suite in suites if suite.photos][:_MOST_PHOTOS]
    shown = []
    for suite in pictured:
        photos = _usable_photos(turn, suite, _MOST_PHOTOS // len(pictured))
        caption = turn.text("room_photo", suite=suite.name, description=suite.description)
        for number, photo in enumerate(photos):
            turn.send_alone(image=photo, **({} if number else {"text": caption}))
        shown += [suite] if photos else []
    others = [suite for suite in turn.business.suites if suite.photos and suite not in pictured]
    if not shown and (pictured or not others):
        return []  # an article may say where the photos are, or the team may have one
    if lacking := [suite.name for suite in suites if suite not in (*shown, *others)]:
        turn.say("room_no_photos", names=turn.app.say.listing(lacking, "or"))
    if others and (not shown or any(suite in others for suite in suites)):
        turn.say("room_more_photos", names=turn.app.say.listing([suite.name for suite in others]))
    return shown or list(suites)


def _usable_photos(turn: Turn, suite: Suite, most: int) -> list[str]:
    usable: list[str] = []
    for name in suite.photos:
        if len(usable) == most:
            break
        try:
            turn.app.photos.open(name)
        except UnusablePhoto:
            logger.error("A photo in business.yml cannot be sent. `balcao doctor` names it")
        else:
            usable.append(name)
    return usable


def _describe(turn: Turn, suites: Sequence[Suite]) -> list[Suite]:
    """Of several, what they share is said once, so that the rest is how they differ."""
    if not any(suite.description or suite.amenities for suite in suites):
        return []
    listing, shared = turn.app.say.listing, shared_by(suites) if len(suites) > 1 else []
    count = turn.app.skill(Suites).describe.prices.count
    for suite in suites:
        own = [each for each in suite.amenities if not (shared and all(has(other, each) for other in suites))]
        facts = [_as_a_sentence(suite.description)] if suite.description else []
        facts += [turn.text("room_amenities", amenities=listing(own))] if own else []
        facts += [turn.text("room_guests", people=count("person", suite.guests.max))] if suite.guests else []
        turn.say("room_card", suite=suite.name, facts=" ".join(facts or [_its_prices(turn, suite)]))
    if shared:
        turn.say("room_shared", amenities=listing(shared))
    return list(suites)


def _its_prices(turn: Turn, suite: Suite) -> str:
    return turn.app.skill(Suites).describe.prices.tariffs(standard_tariffs(suite))


def _tell_of(turn: Turn, asked: Sequence[Suite], findings: Sequence[Finding]) -> list[Suite]:
    """A list that lacks a thing is not said to rule it out. The rooms that do have it are named."""
    listing = turn.app.say.listing
    for suite in asked:
        if any(each.is_in(suite) and suite.name not in each.listed for each in findings):
            _quote_the_description(turn, suite)
        if own := [each.listed[suite.name] for each in findings if suite.name in each.listed]:
            turn.say("room_has", suite=suite.name, amenities=listing(own))
    shown = list(asked)
    for finding in findings:
        lacking = [suite for suite in asked if not finding.is_in(suite)]
        for suite in lacking:
            turn.say("room_lacks" if finding.amenity else "room_lacks_it", suite=suite.name, amenity=finding.amenity)
        shown += _tell_who_has(turn, [finding]) if len(lacking) == len(asked) else []
    return [suite for suite in turn.business.suites if suite in shown]


def _tell_who_has(turn: Turn, findings: Sequence[Finding]) -> list[Suite]:
    """All of these things, or else each by itself."""
    listing, suites = turn.app.say.listing, turn.business.suites
    complete = [suite for suite in suites if all(each.is_in(suite) for each in findings)]
    if not complete:
        holders = [suite for each in findings for suite in _tell_who_has(turn, [each])]
        return [suite for suite in suites if suite in holders]
    if amenities := [each.amenity for each in findings if each.amenity]:
        turn.say("rooms_with", amenities=listing(amenities), names=listing([suite.name for suite in complete]))
    for suite in complete if len(amenities) < len(findings) else ():
        _quote_the_description(turn, suite)
    return complete


def _quote_the_description(turn: Turn, suite: Suite) -> None:
    turn.say("room_card", suite=suite.name, facts=_as_a_sentence(suite.description))


def _invite(turn: Turn, shown: Sequence[Suite], asked: dict[str, object]) -> None:
    """The question keeps what was asked, which the next message may ask of another room."""
    if turn.form:
        return
    SUBJECT.put(turn.slots, "suites")
    reservation = stored_reservation(turn)
    if not turn.has_the_last_word or (reservation and reservation.status in ("held", "confirmed")):
        return
    if len(shown) == 1:
        opening = Opening(values={"suite": shown[0].name}).dict()
        turn.offer("form", turn.text("offer_booking"), form=FORM, opening=opening, **asked)
    else:
        choices = [Choice(label=suite.name, values={"suite": suite.name}, action=FORM) for suite in shown]
        subject = {"form": FORM, "opening": Opening().dict(), **asked}
        turn.ask(Question(kind="suite", text=turn.text("rooms_to_choose"), choices=choices, subject=subject))


def _as_a_sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
