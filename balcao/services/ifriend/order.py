"""A booking as it is quoted, stored and sent. One that iFriend would take wrongly cannot be made.

The counts, the age policies and the total all come from the passengers, so they cannot disagree.
"""

from __future__ import annotations

from collections import Counter
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool, root_validator

from balcao.services.ifriend.assumed import Assumed
from balcao.services.ifriend.models import OWN_PROVIDER, needs_guide


class Named(BaseModel, frozen=True):
    id: int
    name: str


class Fare(BaseModel, frozen=True):
    """`policy` is None in an experience with no variations."""

    policy: Named | None
    is_child: bool
    price: Decimal = Field(ge=0)


class Passenger(BaseModel, frozen=True):
    name: str = Field(repr=False)
    document: str = Field(repr=False)
    birthday: date = Field(repr=False)
    gender: Literal["m", "f"]
    fare: Fare


class Order(BaseModel, frozen=True):
    experience: Named
    exclusive: StrictBool
    shelf: StrictBool
    guide: Named | None
    variation: Named | None
    day: date
    time: str = Field(regex=r"([01][0-9]|2[0-3]):[0-5][0-9]\Z")
    email: str = Field(repr=False)
    phone: str = Field(repr=False)
    passengers: tuple[Passenger, ...]

    @root_validator(skip_on_failure=True)
    def _is_whole(cls, values: dict[str, Any]) -> dict[str, Any]:
        fares = [passenger.fare for passenger in values["passengers"]]
        if needs_guide(values["exclusive"], values["shelf"]) != (values["guide"] is not None):
            raise ValueError("a guide goes with an exclusive experience that is not on the shelf, and with no other")
        if any((fare.policy is None) != (values["variation"] is None) for fare in fares):
            raise ValueError("age policies go with a variation")
        if all(fare.is_child for fare in fares):
            raise ValueError("a party needs an adult")
        return values

    @property
    def total(self) -> Decimal:
        return sum((passenger.fare.price for passenger in self.passengers), Decimal(0))

    @property
    def children(self) -> int:
        return sum(passenger.fare.is_child for passenger in self.passengers)

    @property
    def adults(self) -> int:
        return len(self.passengers) - self.children

    @property
    def fares(self) -> list[tuple[Fare, int]]:
        """Each fare and how many pay it, the adults' first."""
        counts = Counter(passenger.fare for passenger in self.passengers)
        return sorted(counts.items(), key=lambda count: count[0].is_child)

    def customer_body(self, names: Assumed) -> dict[str, Any]:
        holder = next(passenger for passenger in self.passengers if not passenger.fare.is_child)
        return {
            names.customer_name: holder.name,
            names.customer_email: self.email,
            names.customer_phone: self.phone,
            names.customer_birthday: holder.birthday.isoformat(),
        }

    def booking_body(self, customer_id: int, names: Assumed) -> dict[str, Any]:
        moment = {"day": self.day.isoformat(), "period": self.time, "numAdult": self.adults, "numChild": self.children}
        body: dict[str, Any] = {
            "type": "experience",
            "experience": {"id": self.experience.id},
            "customer": {"id": customer_id},
            "dates": [moment],
            "pax": [self._pax(passenger, names) for passenger in self.passengers],
        }
        if self.guide:
            body["ifriend"] = {"id": self.guide.id}
        if self.variation:
            policies = [{**fare.policy.dict(), "quantity": count} for fare, count in self.fares if fare.policy]
            variation = {"id": self.variation.id, "quantity": 1, "agePolicies": policies}
            body["providerData"] = {"provider": OWN_PROVIDER, "variations": [variation]}
        return body

    def _pax(self, passenger: Passenger, names: Assumed) -> dict[str, str]:
        return {
            "fullname": passenger.name,
            "doc": passenger.document,
            "gender": names.female if passenger.gender == "f" else "m",
            "birthday": passenger.birthday.isoformat(),
            "email": self.email,
            "phone": self.phone,
            "obs": "",
        }
