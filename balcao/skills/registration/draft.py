"""What the customer has given so far. What they typed is kept apart from what their CEP implies."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel

from balcao.brazil.addresses import Address
from balcao.brazil.cities import is_same_city, states_with
from balcao.brazil.states import state_of_cep
from balcao.services.cep import Place
from balcao.skills.registration.config import FIELDS, Basic, Extra

Field = Basic
SLOT_OF: dict[Field, str] = {
    "name": "registration_nome",
    "email": "registration_email",
    "document": "registration_cpf_cnpj",
    "phone": "registration_telefone",
    "address": "registration_endereco",
    "city": "registration_cidade",
    "state": "registration_estado",
    "cep": "registration_cep",
}
NOTES = "registration_notes"
ACCEPTANCE = "registration_acceptance"


class Doubt(BaseModel):
    """A value, and the fields that it could belong to."""

    value: str
    fields: list[Field]


class Draft(BaseModel):
    name: str | None = None
    email: str | None = None
    document: str | None = None
    phone: str | None = None
    address: dict[str, str] | None = None
    city: str | None = None
    state: str | None = None
    cep: str | None = None
    person: str | None = None  # `name` is one of these two, unless it is not clear whose it is
    company: str | None = None
    area: str | None = None  # given in another unit, and still to be told in hectares
    place: Place | None = None
    disputed_cep: str | None = None  # the customer stood by their city against this CEP
    segment: str | None = None
    extras: dict[str, str] = {}
    asked_extras: list[str] = []
    need: str | None = None
    doubt: Doubt | None = None
    was_offered: bool = False
    was_asked: bool = False
    sent_as: str | None = None

    @classmethod
    def in_slots(cls, slots: Mapping[str, Any]) -> Draft:
        return cls.parse_obj({field: slots.get(slot) for field, slot in SLOT_OF.items()} | (slots.get(NOTES) or {}))

    def slots(self) -> dict[str, Any]:
        notes = json.loads(self.json(exclude=set(FIELDS), exclude_defaults=True))
        return {slot: getattr(self, field) for field, slot in SLOT_OF.items()} | {NOTES: notes or None}

    @property
    def has_data(self) -> bool:
        return any(getattr(self, field) for field in FIELDS if field != "phone")

    @property
    def trusted_place(self) -> Place | None:
        return None if self.disagrees_with_cep else self.place

    @property
    def full_address(self) -> Address:
        typed, place = Address(**self.address or {}), self.trusted_place
        return (
            typed.amended(street=place.street, district=typed.district or place.district)
            if place and not typed.street
            else typed
        )

    @property
    def full_city(self) -> str | None:
        place = self.trusted_place
        return place.city if place else self.city

    @property
    def full_state(self) -> str | None:
        """Without a look-up, a city that lies in the CEP's state settles it."""
        place, implied = self.trusted_place, state_of_cep(self.cep or "")
        return place.state if place else self.state or (implied if implied in states_with(self.city or "") else None)

    @property
    def disagrees_with_cep(self) -> bool:
        """Without a look-up, the CEP's first digits still tell its state."""
        state = self.place.state if self.place else state_of_cep(self.cep or "")
        if self.state and state and self.state != state:
            return True
        if self.city and self.place:
            return not is_same_city(self.city, self.place.city)
        return bool(self.city and state and state not in (states_with(self.city) or {state}))

    def missing(self, required: Collection[Field]) -> list[Field]:
        address = self.full_address
        known = {
            "city": self.full_city,
            "state": self.full_state,
            "address": address.street and not address.lacks_number,
        }
        return [field for field in FIELDS if field in required and not known.get(field, getattr(self, field))]

    def missing_extras(self, extras: Mapping[str, Extra]) -> list[str]:
        return [key for key in extras if key not in self.extras]
