"""Merge a statement into the draft, and say what was wrong with it."""

from __future__ import annotations

from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.registration import questions
from balcao.fields.config import NO, YES
from balcao.language.statement import Statement
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.customer import first_of
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.merging import choose, merge, take_place
from balcao.skills.registration.reading import Reading
from balcao.skills.registration.reading.answers import DATA, read_answer
from balcao.skills.registration.skill import Registrations
from balcao.understanding.acts import Start, Withhold


def apply(turn: Turn, statement: Statement) -> Outcome:
    before, settings, message = Draft.in_slots(turn.slots), turn.business.section(RegistrationSettings), turn.message
    if before.sent_as and any(start.mode == "another" for start in message.all(Start)):
        turn.slots.update(Draft(phone=turn.phone).slots())
    draft = Draft.in_slots(turn.slots)
    reading = read_answer(statement, draft, turn.question, settings)
    answers = {choice.label: choice.values for choice in turn.question.choices} if turn.question else {}
    if turn.phone and reading.means_this_phone:
        reading.values.setdefault("phone", turn.phone)
    if draft.doubt and draft.doubt.fields == ["name"] and not reading.count and message.has("affirm", "deny"):
        reading.picked = {"doubt": "name" if message.has("affirm") else None}
    elif answers.keys() == {YES, NO} and not reading.count and message.has("affirm") != message.has("deny"):
        reading.extras |= answers[YES if message.has("affirm") else NO]
    elif (
        turn.question and turn.question.kind == DATA and any(act.excuse == "lacks_it" for act in message.all(Withhold))
    ):
        reading.refused |= _asked_last(turn, draft)
    choose(draft, reading.picked)
    merge(draft, reading, settings)
    if draft.cep and (draft.cep != before.cep or ("cep" in reading.values and not draft.place)):
        take_place(draft, turn.wait_for(turn.app.skill(Registrations).cep().find(draft.cep)))
    if (draft.document or draft.email) != (before.document or before.email):
        draft.sent_as = None
    turn.slots.update(draft.slots())
    is_mistaken = _object(turn, draft, reading) or reading.picked == {"doubt": None}
    if not is_mistaken:
        _acknowledge(turn, before, draft)
    return Outcome(draft != before, is_mistaken)


def _unanswered(turn: Turn, draft: Draft) -> list[str]:
    settings = turn.business.section(RegistrationSettings)
    return [*draft.missing(settings.required), *draft.missing_extras(settings.extras(draft.segment))]


def _asked_last(turn: Turn, draft: Draft) -> set[str]:
    """A bare "não tenho" is about the one thing that was asked, or else about what is optional."""
    extras, wanted = turn.business.section(RegistrationSettings).extras(draft.segment), _unanswered(turn, draft)
    return set(wanted) if len(wanted) == 1 else {key for key in wanted if key in extras and not extras[key].required}


def _object(turn: Turn, draft: Draft, reading: Reading) -> bool:
    """Only the first problem is told."""
    needed = [key for key in _unanswered(turn, draft) if key in reading.refused]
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
