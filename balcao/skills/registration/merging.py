"""How a reading, a choice or a CEP's place changes the draft."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from balcao.brazil import phones
from balcao.brazil.addresses import Address
from balcao.brazil.cities import city_key, is_same_city
from balcao.brazil.documents import is_cpf
from balcao.brazil.people import PARTICLES, is_a_companys, is_a_persons
from balcao.brazil.text import fold
from balcao.services.cep import Place
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading
from balcao.skills.registration.reading.areas import field_in_hectares


def merge(draft: Draft, reading: Reading, settings: RegistrationSettings) -> None:
    """A value that the customer tried to replace is dropped even if the new one is no good."""
    was_asked_which_place = draft.disagrees_with_cep and draft.disputed_cep != draft.cep
    typed, values, known = (draft.city, draft.state), reading.values, draft.name
    for field in reading.withdrawn | reading.invalid | reading.several:
        setattr(draft, field, None)
    if "city" in values and "state" not in values and draft.city and not is_same_city(draft.city, values["city"]):
        draft.state = None
    if was_asked_which_place and "city" in reading.withdrawn:
        draft.state = None
    if values.get("cep", draft.cep) != draft.cep or (draft.cep is None and was_asked_which_place):
        draft.place = None
    for field, value in values.items():
        setattr(draft, field, value)
    _merge_names(draft, reading, known)
    if reading.address:
        draft.address = vars(reading.address)
    if reading.segment is not None:
        draft.segment = reading.segment or None
    extras = settings.extras(draft.segment)
    skipped = {key: "" for key in reading.refused if key in extras and not extras[key].required}
    draft.extras = draft.extras | skipped | reading.extras
    if (in_hectares := field_in_hectares(extras)) in reading.extras:
        draft.area = None
    elif reading.area:
        draft.area, draft.extras = reading.area, {key: each for key, each in draft.extras.items() if key != in_hectares}
    draft.need = reading.need or draft.need
    draft.doubt = reading.doubt or (None if reading.count else draft.doubt)
    if was_asked_which_place and values.keys() & {"city", "state"} and "cep" not in values:
        if (draft.city, draft.state) == typed and draft.disagrees_with_cep:
            choose(draft, {"place": "typed"})
        elif not draft.copy(update={"city": values.get("city"), "state": values.get("state")}).disagrees_with_cep:
            draft.city, draft.state = values.get("city"), values.get("state")


def _merge_names(draft: Draft, reading: Reading, known: str | None) -> None:
    """`known` is the name from before. With a CNPJ the company is registered, and the person is its contact."""
    given, has_a_cnpj = reading.values.get("name"), bool(draft.document) and not is_cpf(draft.document or "")
    if given and given not in (reading.person, reading.company):
        is_the_companys = draft.company is not None and known in (draft.company, None) and has_a_cnpj
        if draft.person and draft.company:
            setattr(draft, "company" if is_the_companys else "person", given)
        else:
            draft.person = draft.company = None
        return
    news = reading.person or reading.company
    if news and known and known not in (draft.person, draft.company) and not _shares_a_word(known, news):
        if reading.company and not is_a_companys(known):
            draft.person = known
        elif not is_a_persons(known) and (has_a_cnpj or is_a_companys(known)):
            draft.company = known
    elif reading.company and known and is_a_persons(known):
        draft.person = known
    draft.person, draft.company = reading.person or draft.person, reading.company or draft.company
    is_named = reading.company is not None and given == reading.company and not reading.person
    if draft.person and draft.company and (news or (draft.name and "document" in reading.values)) and not is_named:
        draft.name = draft.company if has_a_cnpj else draft.person


def _shares_a_word(one: str, other: str) -> bool:
    return bool(set(fold(one).split()) & set(fold(other).split()) - PARTICLES)


def choose(draft: Draft, picked: Mapping[str, str | None]) -> None:
    """One who stands by their city is asked for another CEP. If they give the same again, it is kept as it is."""
    if "doubt" in picked and draft.doubt:
        value, draft.doubt = draft.doubt.value, None
        if field := picked["doubt"]:
            setattr(draft, field, phones.canonical(value) if field == "phone" else value)
    elif picked.get("place") == "cep":
        draft.city = draft.state = None
    elif picked.get("place") == "typed":
        draft.disputed_cep, draft.cep, draft.place = draft.cep, None, None


def take_place(draft: Draft, place: Place | None) -> None:
    """Many districts bear a city's name, and only the CEP can show that one was meant."""
    draft.place = place
    if place and draft.city and city_key(draft.city) == city_key(place.district) != city_key(place.city):
        draft.city = None
        draft.address = draft.address and vars(replace(Address(**draft.address), district=place.district))
