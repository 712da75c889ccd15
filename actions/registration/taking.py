"""Merge a message into the draft, and say what was wrong with it."""

from __future__ import annotations

from actions.articles import tell_answer
from actions.core.question import Choice
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.registration import hearing, questions
from balcao.knowledge import Question
from balcao.language.message import Message
from balcao.skills.registration import remarks
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.customer import first_of
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.merging import choose, merge, take_place
from balcao.skills.registration.reading import Reading
from balcao.skills.registration.skill import Registrations


async def take(turn: Turn, message: Message, choice: Choice | None) -> Outcome:
    before = Draft.in_slots(turn.slots)
    if before.sent_as and remarks.means_someone_else(message.text):
        turn.slots.update(Draft(phone=turn.phone).slots())
    draft = Draft.in_slots(turn.slots)
    reading = Reading() if choice else _reading(turn, message, draft)
    picked = choice.values if choice else _picked_in_words(turn, message, draft, reading)
    choose(draft, picked)
    merge(draft, reading, turn.business.section(RegistrationSettings))
    if draft.cep and (draft.cep != before.cep or ("cep" in reading.values and not draft.place)):
        take_place(draft, await turn.app.skill(Registrations).cep().find(draft.cep))
    if draft.document != before.document:
        draft.sent_as = None
    turn.slots.update(draft.slots())
    is_answered = await _answer_aside(turn, message, reading)
    is_mistaken = _object(turn, draft, reading) or picked == {"doubt": None}
    if not is_mistaken:
        _acknowledge(turn, before, draft)
    understood = picked or reading.count or reading.refused or reading.withdrawn or is_answered or draft != before
    return Outcome(bool(understood), draft != before, is_mistaken)


def _reading(turn: Turn, message: Message, draft: Draft) -> Reading:
    """Only the opening message is read whatever its intent."""
    if turn.question and message.intent not in ("inform", "register", "affirm"):
        return Reading()
    reading = hearing.reading_of(turn, message)
    if reading.is_a_guess and message.intent != "inform":
        return Reading()
    if reading.doubt and reading.doubt.fields == ["name"] and (draft.doubt or message.intent != "inform"):
        reading.doubt = None
    if remarks.declines(message.text):
        reading.refused |= _asked_last(turn, draft)
    if turn.phone and remarks.means_this_phone(message.text) and "phone" not in reading.withdrawn | reading.invalid:
        reading.values.setdefault("phone", turn.phone)
    if hearing.asked(turn) == questions.CHANGE and not (reading.count or reading.question):
        reading.withdrawn |= remarks.fields_named(message.text)
    return reading


def _asked_last(turn: Turn, draft: Draft) -> set[str]:
    """A bare "não tenho" is about the one thing that was asked, or else about what is optional."""
    extras = turn.business.section(RegistrationSettings).extras(draft.segment)
    wanted = [*draft.missing(), *draft.missing_extras(extras)]
    return set(wanted) if len(wanted) == 1 else {key for key in wanted if key in extras and not extras[key].required}


def _picked_in_words(turn: Turn, message: Message, draft: Draft, reading: Reading) -> dict[str, str | None]:
    named = set() if reading.count or reading.withdrawn else remarks.fields_named(message.text)
    if hearing.asked(turn) == questions.PLACE and named:
        return {"place": "cep" if "cep" in named else "typed"}
    if draft.doubt and len(named := named & set(draft.doubt.fields)) == 1:
        return {"doubt": named.pop()}
    if draft.doubt and draft.doubt.fields == ["name"] and message.intent in ("affirm", "deny"):
        return {"doubt": "name" if message.intent == "affirm" else None}
    return {}


async def _answer_aside(turn: Turn, message: Message, reading: Reading) -> bool:
    """A question that came with data, or one about prices, which the form never quotes."""
    text, is_about_price = message.text, remarks.asks_the_price(message.text)
    question = text if is_about_price and not reading.count else reading.question
    if message.intent != "inform":
        return False
    if remarks.asks_why(text):
        turn.say("registration_why")
    elif question and (is_about_price or not remarks.is_about_the_form(question)):
        answer = None
        if turn.business.skills.knowledge:
            answer = (await turn.app.knowledge.answer(Question(question, context="registration"))).text
        if answer:
            tell_answer(turn, answer)
        elif not is_about_price:
            turn.say("aside_unanswered")
        if is_about_price:
            turn.say("registration_no_quote")
    else:
        return remarks.asks_what_is_left(text)
    return True


def _object(turn: Turn, draft: Draft, reading: Reading) -> bool:
    """Only the first problem is told."""
    extras = turn.business.section(RegistrationSettings).extras(draft.segment)
    needed = [key for key in (*draft.missing(), *draft.missing_extras(extras)) if key in reading.refused]
    if problem := first_of(reading.invalid):
        questions.ask_again(turn, problem)
    elif several := first_of(reading.several):
        turn.say("registration_several", field=questions.name_of(turn, draft, several))
    elif needed:
        turn.say("registration_needed", field=questions.name_of(turn, draft, needed[0]))
    return bool(problem or needed)


def _acknowledge(turn: Turn, before: Draft, draft: Draft) -> None:
    settings, describe = turn.business.section(RegistrationSettings), turn.app.skill(Registrations).describe
    if draft.segment != before.segment and (segment := settings.segments.get(draft.segment or "")) and segment.health:
        turn.say("registration_health")
    known = describe.values(before)
    news = [value for value in describe.values(draft) if value not in known]
    if news and questions.has_more_to_ask(turn, draft) and not draft.disagrees_with_cep:
        turn.say("noted", values=turn.app.say.listing(news))
