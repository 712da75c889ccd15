"""How a reading, a choice or a CEP's place changes the draft."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from balcao.brazil import phones
from balcao.brazil.addresses import Address
from balcao.brazil.cities import city_key, is_same_city
from balcao.services.cep import Place
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading


def merge(draft: Draft, reading: Reading, settings: RegistrationSettings) -> None:
    """A value that the customer tried to replace is dropped even if the new one is no good."""
    was_asked_which_place = draft.disagrees_with_cep and draft.disputed_cep != draft.cep
    typed, values = (draft.city, draft.state), reading.values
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
    if reading.address:
        draft.address = vars(reading.address)
    if reading.segment is not None:
        draft.segment = reading.segment or None
    extras = settings.extras(draft.segment)
    skipped = {key: "" for key in reading.refused if key in extras and not extras[key].required}
    draft.extras = draft.extras | skipped | reading.extras
    draft.need = reading.need or draft.need
    draft.doubt = reading.doubt or (None if reading.count else draft.doubt)
    if was_asked_which_place and values.keys() & {"city", "state"} and "cep" not in values:
        if (draft.city, draft.state) == typed and draft.disagrees_with_cep:
            choose(draft, {"place": "typed"})
        elif not draft.copy(update={"city": values.get("city"), "state": values.get("state")}).disagrees_with_cep:
            draft.city, draft.state = values.get("city"), values.get("state")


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
