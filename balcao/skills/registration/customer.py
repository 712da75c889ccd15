"""The data of a summary, exactly as it is shown and then sent, and the order in which it is checked."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel

from balcao.brazil import phones
from balcao.brazil.addresses import Address
from balcao.brazil.documents import is_cpf, valid_document
from balcao.brazil.emails import valid_email
from balcao.brazil.people import is_a_companys, is_a_persons
from balcao.brazil.states import state_code, valid_cep
from balcao.skills.registration.config import FIELDS, RegistrationSettings
from balcao.skills.registration.draft import Draft, Field
from balcao.skills.registration.reading.names import is_a_name

Checked = Literal[Field, "description"]
CHECK_ORDER: tuple[Checked, ...] = (
    "name",
    "email",
    "document",
    "cep",
    "state",
    "phone",
    "address",
    "city",
    "description",
)


def first_of(problems: Collection[Checked]) -> Checked | None:
    return next((field for field in CHECK_ORDER if field in problems), None)


class Customer(BaseModel):
    name: str
    email: str
    document: str
    phone: str
    address: dict[str, str]
    city: str
    state: str
    cep: str
    contact: str = ""  # the person who writes, where `name` is their company's
    company: str = ""  # their company, where `name` is the person's
    ibge: str = ""
    segment: str = ""
    extras: list[tuple[str, str]] = []  # label and value
    description: str

    @classmethod
    def of(cls, draft: Draft, settings: RegistrationSettings, description: str) -> Customer:
        place, address, extras = draft.trusted_place, draft.full_address, settings.extras(draft.segment)
        segment = settings.segments.get(draft.segment or "")
        return cls(
            name=draft.name or "",
            contact=draft.person or "" if draft.name and draft.name == draft.company else "",
            company=draft.company or "" if draft.name and draft.name == draft.person else "",
            email=draft.email or "",
            document=draft.document or "",
            phone=draft.phone or "",
            address=vars(address)
            | {"district": address.district or (place.district if place else ""), "written": str(address)},
            city=draft.full_city or "",
            state=draft.full_state or "",
            cep=draft.cep or "",
            ibge=place.ibge if place else "",
            segment=segment.label if segment else "",
            extras=[(extra.label, draft.extras[key]) for key, extra in extras.items() if draft.extras.get(key)],
            description=description,
        )

    @property
    def street_address(self) -> Address:
        return Address(**self.address)

    @property
    def is_a_person(self) -> bool:
        return not self.contact and (is_cpf(self.document) if self.document else not is_a_companys(self.name))

    @property
    def persons_name(self) -> str:
        return self.contact or (self.name if self.is_a_person or is_a_persons(self.name) else "")

    @property
    def companys_name(self) -> str:
        return self.company or ("" if self.is_a_person else self.name)

    def lacks(self, fields: Collection[Field]) -> list[Field]:
        address = self.street_address
        given = vars(self) | {"address": address.street and not address.lacks_number}
        return [field for field in FIELDS if field in fields and not given[field]]

    def first_problem(self, required: Collection[Field] = FIELDS) -> Checked | None:
        """What is not required is checked only if it was given."""
        left_out = self.lacks(set(FIELDS) - set(required))
        passes: dict[Checked, object] = {
            "name": is_a_name(self.name),
            "email": valid_email(self.email),
            "document": valid_document(self.document),
            "cep": valid_cep(self.cep),
            "state": state_code(self.state) == self.state,
            "phone": phones.canonical(self.phone) if self.phone.startswith("55") else None,
            "address": str(self.street_address).strip(),
            "city": self.city.strip(),
            "description": self.description.strip(),
        }
        return first_of([field for field, passed in passes.items() if not passed and field not in left_out])
