"""Merge a message into the draft, and say what was wrong with it."""

from __future__ import annotations

from actions.core.question import Choice
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.registration import hearing, opening, questions
from balcao.knowledge import Question
from balcao.language.message import Message
from balcao.skills.registration.customer import first_of
from balcao.skills.registration.draft import FIELDS, Draft
from balcao.skills.registration.merging import choose, merge, take_place
from balcao.skills.registration.reading import Reading


async def take(turn: Turn, message: Message, choice: Choice | None) -> Outcome:
    before, settings = Draft.in_slots(turn.slots), turn.business.registration
    if opening.asks_for_another(before, message):
        turn.slots.update(Draft(phone=turn.phone).slots())
    draft = Draft.in_slots(turn.slots)
    reading = Reading() if choice else hearing.reading_of(turn, message)
    if message.intent != "inform" and turn.question:  # only the opening message is read whatever its intent
        reading = reading if message.intent in ("register", "affirm") and not reading.is_a_guess else Reading()
    if message.intent == "register" or (draft.doubt and reading.doubt and reading.doubt.fields == ["name"]):
        reading.doubt = None
    if hearing.declines(message):
        reading.refused |= _asked_last(turn, draft)
    choose(draft, choice.values if choice else _answer_to_a_doubt(draft, message))
    merge(draft, reading, settings)
    if draft.cep and (draft.cep != before.cep or ("cep" in reading.values and not draft.place)):
        take_place(draft, await turn.app.registration.cep().find(draft.cep))
    if draft != before and draft.document != before.document:
        draft.sent_as = None
    turn.slots.update(draft.slots())
    is_answered = await _answer_aside(turn, message, reading)
    is_mistaken = _object(turn, draft, reading)
    if not is_mistaken:
        _acknowledge(turn, before, draft)
    is_about_the_form = message.intent == "inform" and hearing.asks_what_is_left(message)
    understood = bool(
        choice or reading.count or reading.refused or reading.withdrawn or is_answered or is_about_the_form
    )
    return Outcome(understood or draft != before, draft != before, is_mistaken)


def given(before: Draft, draft: Draft) -> list[str]:
    fields = [field for field in FIELDS if getattr(draft, field) not in (None, getattr(before, field))]
    return [*fields, *(key for key, value in draft.extras.items() if value and value != before.extras.get(key))]


def _asked_last(turn: Turn, draft: Draft) -> set[str]:
    """A bare "não tenho" is about the one thing that was asked, or else about what is optional."""
    extras = turn.business.registration.extras(draft.segment)
    wanted = [*draft.missing(), *draft.missing_extras(extras)]
    return set(wanted) if len(wanted) == 1 else {key for key in wanted if key in extras and not extras[key].required}


def _answer_to_a_doubt(draft: Draft, message: Message) -> dict[str, str | None]:
    if draft.doubt is None:
        return {}
    if draft.doubt.fields == ["name"]:
        return {"doubt": "name"} if message.intent == "affirm" else {"doubt": None} if message.intent == "deny" else {}
    named = hearing.fields_named(message) & set(draft.doubt.fields)
    return {"doubt": named.pop()} if len(named) == 1 else {}


async def _answer_aside(turn: Turn, message: Message, reading: Reading) -> bool:
    if message.intent == "inform" and hearing.asks_why(message):
        turn.say("registration_why")
        return True
    if not reading.question or not reading.count or hearing.is_about_the_form(reading.question):
        return False
    answer = None
    if turn.business.skills.knowledge:
        answer = (await turn.app.knowledge.answer(Question(reading.question, context="registration"))).text
    turn.write(answer or turn.text("aside_unanswered"))
    return True


def _object(turn: Turn, draft: Draft, reading: Reading) -> bool:
    """An invalid value is asked for by the next question. Only the first problem is told."""
    extras = turn.business.registration.extras(draft.segment)
    needed = [key for key in (*draft.missing(), *draft.missing_extras(extras)) if key in reading.refused]
    if problem := first_of(reading.invalid):
        questions.ask_again(turn, problem)
    elif several := first_of(reading.several):
        turn.say("registration_several", field=questions.names_of(turn, draft, [several])[0])
    elif needed:
        turn.say("registration_needed", field=questions.names_of(turn, draft, needed)[0])
    return bool(problem or needed)


def _acknowledge(turn: Turn, before: Draft, draft: Draft) -> None:
    settings = turn.business.registration
    if draft.segment != before.segment and (segment := settings.segments.get(draft.segment or "")) and segment.health:
        turn.say("registration_health")
    if not draft.missing() or draft.disagrees_with_cep:
        return
    if news := given(before, draft):
        turn.say("registration_noted", fields=turn.app.say.listing(questions.names_of(turn, draft, news)))
    if draft.place and draft.place != before.place:
        turn.say("registration_found_place", place=f"{draft.place.city}/{draft.place.state}")
