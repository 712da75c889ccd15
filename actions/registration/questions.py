"""The registration form's questions."""

from __future__ import annotations

import uuid
from collections.abc import Mapping

from actions.core.turn import Turn
from balcao.brazil.phones import format_phone
from balcao.brazil.states import format_cep, state_of_cep
from balcao.dialogue.question import SUMMARY, Choice, Question
from balcao.skills.registration.config import Extra, RegistrationSettings
from balcao.skills.registration.customer import Checked, Customer
from balcao.skills.registration.describing import in_a_sentence
from balcao.skills.registration.description import compose
from balcao.skills.registration.draft import ACCEPTANCE, NOTES, SLOT_OF, Doubt, Draft, Field
from balcao.skills.registration.reading.answers import CHANGE, DATA, DOUBT, PLACE
from balcao.skills.registration.reading.areas import field_in_hectares, hectares_in
from balcao.skills.registration.skill import Registrations

_INVALID = "registration_invalid"
_MESSAGES_QUOTED = 30


def next_question(turn: Turn, wants_change: bool) -> tuple[str, Question]:
    draft, settings = Draft.in_slots(turn.slots), turn.business.section(RegistrationSettings)
    extras = settings.extras(draft.segment)
    missing, unanswered = draft.missing(settings.required), draft.missing_extras(extras)
    slot = SLOT_OF[missing[0]] if missing else NOTES
    if draft.doubt:
        return slot, _which_field(turn, draft.doubt)
    if draft.disagrees_with_cep and draft.disputed_cep != draft.cep:
        return slot, _which_place(turn, draft)
    if draft.area and (in_hectares := field_in_hectares(extras)) and in_hectares in unanswered:
        draft.asked_extras = list(dict.fromkeys([*draft.asked_extras, in_hectares]))
        turn.slots.update(draft.slots())
        return slot, _how_many_hectares(turn, draft.area)
    if has_more_to_ask(turn, draft):
        owed = _owed(draft, extras)
        if not missing and all(extras[key].answers for key in owed):  # one at a time, or a "sim" could be for any
            question, unanswered = _which_answer(turn, owed[0], extras[owed[0]]), owed[:1]
        else:
            question = Question(
                kind=DATA, text=_ask_for(turn, draft, missing, unanswered), asks_for_phone="phone" in missing
            )
        draft.asked_extras, draft.was_asked = list(dict.fromkeys(draft.asked_extras + unanswered)), True
        turn.slots.update(draft.slots())
        return slot, question
    if wants_change:
        return ACCEPTANCE, Question(kind=CHANGE, text=turn.text("registration_ask_change"))
    customer = as_customer(turn, draft)
    text = turn.text("registration_summary", lines="\n".join(turn.app.skill(Registrations).describe.lines(customer)))
    shown = turn.question.subject if turn.question and turn.question.kind == SUMMARY else {}
    is_the_same = bool(shown) and Customer(**shown["customer"]) == customer
    subject = shown if is_the_same else {"id": uuid.uuid4().hex, "customer": customer.dict()}
    return ACCEPTANCE, Question(kind=SUMMARY, text=text, subject=subject)


def as_customer(turn: Turn, draft: Draft) -> Customer:
    settings = turn.business.section(RegistrationSettings)
    description = compose(turn.history("user", last=_MESSAGES_QUOTED), draft, settings, turn.app.say)
    return Customer.of(draft, settings, description)


def ask_again(turn: Turn, field: Checked) -> None:
    """The field's fixed question takes the place of whatever would be asked next."""
    turn.ask(Question(kind=_INVALID, text=turn.text(f"registration_invalid_{field}")))


def has_more_to_ask(turn: Turn, draft: Draft) -> bool:
    settings = turn.business.section(RegistrationSettings)
    return bool(draft.missing(settings.required) or _owed(draft, settings.extras(draft.segment)))


def _owed(draft: Draft, extras: Mapping[str, Extra]) -> list[str]:
    """An optional extra is asked for at least once."""
    return [key for key in draft.missing_extras(extras) if extras[key].required or key not in draft.asked_extras]


def name_of(turn: Turn, draft: Draft, key: str) -> str:
    extras = turn.business.section(RegistrationSettings).extras(draft.segment)
    label = extras[key].label if key in extras else turn.app.skill(Registrations).describe.label(key)
    return in_a_sentence(label)


def _ask_for(turn: Turn, draft: Draft, missing: list[Field], unanswered: list[str]) -> str:
    extras, street = turn.business.section(RegistrationSettings).extras(draft.segment), draft.full_address.street
    if len(missing) == 1 and not unanswered:
        return turn.text(
            f"registration_ask_{'number' if missing == ['address'] and street else missing[0]}", street=street
        )
    items = [_wanted(turn, field, street) for field in missing]
    for extra in (extras[key] for key in unanswered):
        hint = f"registration_hint_{extra.kind}"
        has_a_hint = turn.app.say.has(hint)
        item = turn.text(hint, field=extra.label, options=" / ".join(extra.options)) if has_a_hint else extra.label
        items.append(item if extra.required else turn.text("registration_optional", field=item))
    fields = "\n".join(turn.text("registration_item", field=item) for item in items)
    text = turn.text(
        "registration_ask_rest" if draft.has_data or draft.was_asked else "registration_ask_all", fields=fields
    )
    if draft.phone and draft.phone == turn.phone and not draft.was_asked:
        text += "\n" + turn.text("registration_own_phone", phone=format_phone(draft.phone))
    return text


def _wanted(turn: Turn, field: Field, street: str) -> str:
    response = "registration_wanted_number" if field == "address" and street else f"registration_wanted_{field}"
    return (
        turn.text(response, street=street)
        if turn.app.say.has(response)
        else turn.app.skill(Registrations).describe.label(field)
    )


def _which_answer(turn: Turn, key: str, extra: Extra) -> Question:
    label = extra.label if extra.required else turn.text("registration_optional", field=extra.label)
    choices = [Choice(label=answer, values={key: answer}) for answer in extra.answers]
    return Question(kind=DATA, text=turn.text(f"registration_ask_{extra.kind}", field=label), choices=choices)


def _how_many_hectares(turn: Turn, area: str) -> Question:
    small, large = hectares_in(area, "paulista"), hectares_in(area, "mineiro")
    response = "registration_ask_hectares_of_alqueires" if small else "registration_ask_hectares"
    return Question(kind=DATA, text=turn.text(response, area=area, small=small, large=large))


def _which_field(turn: Turn, doubt: Doubt) -> Question:
    if doubt.fields == ["name"]:
        return Question(kind=DOUBT, text=turn.text("registration_is_it_name", value=doubt.value))
    label = turn.app.skill(Registrations).describe.label
    choices = [
        Choice(label=label("cpf" if field == "document" else field), values={"doubt": field}) for field in doubt.fields
    ]
    return Question(kind=DOUBT, text=turn.text("registration_which_field", value=doubt.value), choices=choices)


def _which_place(turn: Turn, draft: Draft) -> Question:
    cep = draft.cep or ""
    found = f"{draft.place.city}/{draft.place.state}" if draft.place else state_of_cep(cep)
    typed = "/".join(filter(None, (draft.city, draft.state)))
    choices = [
        Choice(label=turn.text("registration_place_of_cep", place=found), values={"place": "cep"}),
        Choice(label=turn.text("registration_place_typed", place=typed), values={"place": "typed"}),
    ]
    text = turn.text("registration_which_place", cep=format_cep(cep), found=found, typed=typed)
    return Question(kind=PLACE, text=text, choices=choices)
