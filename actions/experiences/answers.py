"""Questions about an experience, answered from what iFriend gave."""

from __future__ import annotations

import textwrap
from datetime import datetime, time, timedelta

from actions.articles import answer_from_articles
from actions.core.guard import offer_person
from actions.core.turn import Turn
from actions.experiences import finding, state
from balcao.brazil.money import format_reais
from balcao.dialogue.question import Opening
from balcao.dialogue.slots import SUBJECT
from balcao.services.ifriend import Experience, Guide
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import FORM, Tour, draft_in
from balcao.skills.experiences.pricing import adults_price
from balcao.skills.experiences.reading import Reading
from balcao.skills.experiences.reading.topics import Asked
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.understanding.acts import Ask, Detail, Unknown

_LONGEST_TEXT = 400
_TOPIC_OF: dict[Detail | None, str] = {
    "price": "price", "amount": "price", "cheapest": "price", "dearest": "price", "budget": "price",
    "length": "duration", "leaving": "duration", "departures": "times", "check_in": "times", "booking": "times",
    "check_in_and_out": "times", "guide": "guide", "about": "about", "includes": "about",
}  # fmt: skip
_IN_A_BOOKING = {"amount", "code", "booking", "departures", "check_in"}


def answer(turn: Turn, ask: Ask) -> bool:
    """Asking about an experience, a guide or an option does not choose it."""
    asked, booking = Asked.of(ask.words.text), None if turn.form else state.latest_booking(turn)
    if isinstance(ask, Unknown):
        return False
    if ask.topic == "why":
        turn.say("experience_why")
        return True
    asked_for = _TOPIC_OF.get(ask.detail) or ("price" if ask.topic == "price" and not ask.detail else None)
    asked_for = "price" if ask.detail == "children" and asked.is_of_a_charge else asked_for  # "criança paga?"
    if ask.topic == "pix" or asked.is_of_a_card or (asked.is_of_paying and asked_for != "price"):
        _answer_payment(turn, asked, is_booked=booking is not None)
        return True
    if booking and ask.detail in _IN_A_BOOKING and not ask.words.wanted("tour"):
        state.recall(turn, booking)
        return True
    reading = finding.read(turn, ask.words)
    named = next((each.value for each in (ask.setting or ask.words).wanted("tour")), None)
    if ask.detail in ("budget", "cheapest", "dearest") and not (named or reading.scene.tour):
        return _answer_with_the_list(turn, reading, is_of_prices=True)
    tour = _in_question(turn, reading.sought or named, reading, order_in(booking).experience.id if booking else None)
    if tour is None and turn.form == FORM and asked_for not in (None, "price") and not reading.unread:
        turn.say("experience_depends")
        return True
    if tour is None:
        is_described = asked_for == "price" and bool(reading.scene.index.described_as(reading.unread))  # "o de barco"
        if asked_for == "price" and asked.names_an_outing and reading.unread and not is_described:  # one that we lack
            return answer_from_articles(turn, ask.words.text, must_be_the_owners=True) or _answer_with_the_list(
                turn, reading, is_of_prices=True
            )
        return (is_described or not reading.unread) and _answer_with_the_list(turn, reading, asked_for == "price")
    if not turn.form:
        SUBJECT.put(turn.slots, "experiences")
    guides = reading.guides or [
        each for each in tour.guides if each.id == reading.draft.guide != draft_in(turn.slots).guide
    ]
    if ask.detail == "meeting_point":  # iFriend does not say
        question = turn.text("experience_meeting_question", title=tour.experience.title)
        return answer_from_articles(turn, question, must_be_the_owners=True)
    if reading.unread and not guides and asked_for in (None, "about"):
        if answer_from_articles(turn, ask.words.text, must_be_the_owners=ask.is_of_a_record):
            return True
        if asked_for is None:
            return False
    is_of_an_option = reading.draft.variation != draft_in(turn.slots).variation
    topic = (
        "guide"
        if guides and asked_for != "price"
        else asked_for or ("about" if is_of_an_option or reading.seeks else None)
    )
    if _is_answered_by_the_question(turn, tour, topic, wants_a_profile=bool(guides) or asked.wants_a_profile):
        return True
    lines = _details(turn, tour, topic, guides, asked)
    if topic == "price" and not is_of_an_option and (total := _total_of_the_adults(turn, tour)):
        lines = [total] if ask.detail == "amount" else [*lines, total]
    if ask.detail == "leaving" and (end := _end(turn, tour, booking)):
        lines.append(turn.text("experience_ends", time=end))
    turn.links.update(lines)  # all of it is iFriend's
    if lines:
        turn.write("\n".join(lines))
        _keep_in_hand(turn, tour, guides, may_offer=booking is None)
    return bool(lines) and not (reading.unread and not guides and topic == "about")


def _answer_payment(turn: Turn, asked: Asked, is_booked: bool) -> None:
    own_words = turn.business.section(ExperienceSettings).payment
    if asked.is_of_a_card:
        turn.say("experience_no_card")
    if is_booked:
        payment = own_words or turn.text("experience_payment_with_staff")
        offer_person(turn, turn.text("experience_offer_payment", payment=payment), "needs_person", "payment")
        return
    if not own_words:
        answer_from_articles(turn, asked.for_the_articles)
    if not asked.is_of_a_card:
        turn.say("experience_payment_later")
    if own_words:
        turn.write(own_words)


def _in_question(turn: Turn, named: int | None, reading: Reading, booked: int | None) -> Tour | None:
    """The one named; else that of the form, of the offer just made, of the booking, or alone on the list."""
    offer = turn.question if turn.question and turn.question.subject.get("form") == FORM else None
    number = named or (None if reading.scene.tour else offer.opening.values.get("experience") if offer else booked)
    listed = draft_in(turn.slots).candidates if turn.form == FORM and not (reading.scene.tour or reading.seeks) else []
    number = number or (listed[0] if len(listed) == 1 else None)
    return turn.wait_for(turn.app.skill(Experiences).tour(number)) if number else reading.scene.tour


def _answer_with_the_list(turn: Turn, reading: Reading, is_of_prices: bool) -> bool:
    """It has the prices, and the form is about to show it."""
    if turn.form != FORM:
        if may_open := turn.has_the_last_word and (is_of_prices or reading.seeks):
            turn.start_form(FORM, Opening(words=reading.statement.as_json()))
        return may_open
    if reading.seeks:
        finding.shortlist(turn, reading)
    is_narrowed = finding.compare(turn, reading) or reading.seeks
    state.keep(turn, draft_in(turn.slots).copy(update={"candidates": reading.draft.candidates}), None)
    return is_narrowed or is_of_prices


def _is_answered_by_the_question(turn: Turn, tour: Tour, topic: str | None, wants_a_profile: bool) -> bool:
    """The list that comes next has the prices, or the guides."""
    draft = draft_in(turn.slots)
    listed = {"variation": "price", "guide": "guide" if len(tour.guides) > 1 and not wants_a_profile else ""}
    is_its_own = turn.form == FORM and draft.experience == tour.experience.id
    return is_its_own and listed.get(draft.missing(tour) or "", "") == topic


def _keep_in_hand(turn: Turn, tour: Tour, guides: list[Guide], may_offer: bool) -> None:
    draft = draft_in(turn.slots)
    if turn.form == FORM and draft.experience == tour.experience.id and guides:
        draft.guide_in_mind = guides[0].id if len(guides) == 1 else None
        state.keep(turn, draft, tour)
    elif turn.form == FORM and draft.experience is None:
        state.keep(turn, draft.copy(update={"experience_in_mind": tour.experience.id}), None)
    elif turn.has_the_last_word and may_offer:
        opening = Opening(values={"experience": tour.experience.id}).dict()
        turn.offer("form", turn.text("offer_booking"), form=FORM, opening=opening)


def _details(turn: Turn, tour: Tour, topic: str | None, guides: list[Guide], asked: Asked) -> list[str]:
    experience, draft = tour.experience, draft_in(turn.slots)
    heading = [] if turn.form == FORM and draft.experience == experience.id else [_heading(experience)]
    match topic:
        case "price":
            return _prices(turn, experience)
        case "duration" if experience.minutes:
            return [*heading, *_duration(turn, experience)]
        case "times" if experience.times:
            return [*heading, turn.text("experience_departures", times=turn.app.say.listing(experience.times))]
        case "guide" if tour.guides:
            chosen = tour.guide(draft.guide)
            return [_profile(turn, guide, asked) for guide in guides or ([chosen] if chosen else tour.guides)]
        case "guide":
            return [turn.text("experience_problem_guide_fixed")]
        case "about":
            options = _prices(turn, experience)[1:] if draft.missing(tour) != "variation" or heading else []
            description = filter(None, [_short(experience.description)])
            return [_heading(experience), *description, *_duration(turn, experience), *options]
    return []


def _heading(experience: Experience) -> str:
    return " · ".join(filter(None, [f"*{experience.title}*", experience.city]))


def _prices(turn: Turn, experience: Experience) -> list[str]:
    describe = turn.app.skill(Experiences).describe
    if experience.variations:
        heading = turn.text("experience_prices", title=experience.title)
        return [heading, *(describe.variation(variation) for variation in experience.variations)]
    price = experience.price
    return [turn.text("experience_price", title=experience.title, price=format_reais(price))] if price else []


def _total_of_the_adults(turn: Turn, tour: Tour) -> str | None:
    """A child's price waits for a birthday."""
    draft = draft_in(turn.slots)
    is_chosen = turn.form == FORM and draft.experience == tour.experience.id
    price = adults_price(draft, tour) if is_chosen else None
    if not (price and draft.party and draft.party > 1 and draft.children == 0) or draft.missing(tour) is None:
        return None
    fare = turn.text("experience_fare", count=draft.party, price=format_reais(price))
    return turn.text("experience_total_of_adults", total=format_reais(price * draft.party), fare=fare)


def _duration(turn: Turn, experience: Experience) -> list[str]:
    hours, minutes = divmod(experience.minutes or 0, 60)
    length = f"{hours}h{minutes:02}".removesuffix("00") if hours else f"{minutes} min"
    return [turn.text("experience_duration", length=length)] if experience.minutes else []


def _end(turn: Turn, tour: Tour, booking: ExperienceBooking | None) -> str | None:
    """Of the departure that was chosen."""
    draft, order = draft_in(turn.slots), order_in(booking) if booking else None
    chosen, start = (order.experience.id, order.time) if order else (draft.experience, draft.time)
    if not (start and tour.experience.minutes and chosen == tour.experience.id):
        return None
    begins = datetime.combine(turn.now.date(), time.fromisoformat(start), turn.now.tzinfo)
    return f"{begins + timedelta(minutes=tour.experience.minutes):%H:%M}"


def _profile(turn: Turn, guide: Guide, asked: Asked) -> str:
    lines = [turn.app.skill(Experiences).describe.guide(guide), _short(guide.bio)]
    if guide.photo:
        lines.append(turn.text("experience_photo", url=guide.photo))
    elif asked.wants_a_profile:
        lines.append(turn.text("experience_no_photo", name=guide.name))
    return "\n".join(filter(None, lines))


def _short(text: str) -> str:
    return textwrap.shorten(text, _LONGEST_TEXT, placeholder="…")
