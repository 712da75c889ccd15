"""The experience form's questions."""

from __future__ import annotations

from actions.core.turn import Turn
from actions.experiences.finding import MOST_LISTED, fetch_listed
from actions.memory import recall_the_guide
from balcao.dialogue.question import SUMMARY, Choice, Question
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.checking import departures
from balcao.skills.experiences.draft import Draft, Field, Tour
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.tables import ExperienceBooking


def ask_which(turn: Turn, draft: Draft) -> Question | None:
    """Each listed experience is fetched anew, for its price. None if there is nothing on offer."""
    skill = turn.app.skill(Experiences)
    ids = draft.candidates or [listing.id for listing in turn.wait_for(skill.index()).listings]
    found = fetch_listed(turn, ids)
    if not found:
        was_a_search, draft.candidates = bool(draft.candidates), []
        return ask_which(turn, draft) if was_a_search else None
    draft.candidates = [each.id for each in found] + ids[MOST_LISTED : MOST_LISTED + 1]
    choices = [Choice(label=skill.describe.experience(each), values={"experience": each.id}) for each in found]
    response = "experience_ask_of_many" if len(ids) > MOST_LISTED else "experience_ask_experience"
    text = turn.text("experience_ask_this_one" if len(found) == 1 else response)
    return Question(kind="experience_experience", text=text, choices=choices)


def ask_for(turn: Turn, draft: Draft, tour: Tour, field: Field) -> Question:
    describe = turn.app.skill(Experiences).describe
    response, choices = f"experience_ask_{field}", []
    if field == "travellers":
        return _ask_travellers(turn, draft)
    if field == "guide":
        recall_the_guide(turn, (each.name for each in tour.guides))
        choices = [Choice(label=describe.guide(each), values={"guide": each.id}) for each in tour.guides]
    elif field == "variation":
        variations = tour.experience.variations
        choices = [Choice(label=describe.variation(each), values={"variation": each.id}) for each in variations]
    elif field == "day" and draft.days:
        response = "experience_which_day"
        choices = [Choice(label=describe.day(day), values={"day": str(day), "days": []}) for day in draft.days]
    elif field == "day" and tour.experience.times and not draft.time:
        response = "experience_ask_day_and_time"
    elif field == "time":
        times = draft.times or departures(tour, draft.day, turn.now)
        choices = [Choice(label=time, values={"time": time}) for time in times]
    elif field == "party" and draft.children:
        response = "experience_ask_adults"
    text = turn.text(response, times=turn.app.say.listing(tour.experience.times, "or"))
    return Question(kind=f"experience_{field}", text=text, choices=choices, asks_for_phone=field == "phone")


def _ask_travellers(turn: Turn, draft: Draft) -> Question:
    count, size = len(draft.travellers), draft.party or 0
    if count > size:
        choices = [Choice(label=turn.text("experience_all_go", count=count), values={"party": count, "children": None})]
        choices += [
            Choice(label=turn.text("experience_leaves", name=each.name or at + 1), values={"leaves": at})
            for at, each in enumerate(draft.travellers)
        ]
        text = turn.text("experience_ask_who_goes", count=count, size=size)
        return Question(kind="experience_who_goes", text=text, choices=choices)
    if partial := next((each for each in draft.travellers if each.missing), None):
        lacking = turn.app.say.listing([turn.text(f"experience_lacks_{key}") for key in partial.missing])
        response = "experience_ask_rest_of" if partial.name else "experience_ask_rest"
        text = turn.text(response, name=partial.name, lacking=lacking)
    elif count:
        text = turn.text("experience_ask_next_traveller", number=count + 1, size=size)
    else:
        text = turn.text("experience_ask_travellers" if size > 1 else "experience_ask_traveller", size=size)
    return Question(kind="experience_travellers", text=text)


def ask_what_to_change(turn: Turn, tour: Tour) -> Question:
    fields: list[Field] = ["experience"]
    fields += ["guide"] if len(tour.guides) > 1 else []
    fields += ["variation"] if len(tour.experience.variations) > 1 else []
    fields += ["day", "time", "party", "email", "travellers"]
    choices = [Choice(label=turn.text(f"experience_field_{field}"), values={"change": field}) for field in fields]
    choices.append(Choice(label=turn.text("choice_give_up"), action="action_cancel"))
    return Question(kind="experience_change", text=turn.text("experience_ask_change"), choices=choices)


def summary(turn: Turn, draft: Draft, quote: ExperienceBooking) -> Question:
    describe, order = turn.app.skill(Experiences).describe, order_in(quote)
    if draft.children not in (None, order.children):
        turn.say("experience_counted_by_age", party=describe.party(len(order.passengers), order.children))
    draft.children = order.children
    text = turn.text("experience_summary", quote=describe.quote(order))
    return Question(kind=SUMMARY, text=text, subject={"booking": quote.id, "total": str(quote.total)})
