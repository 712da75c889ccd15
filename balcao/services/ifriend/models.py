"""What iFriend offers, in our own names."""

from __future__ import annotations

from decimal import Decimal

from pydantic import BaseModel, Field

OWN_PROVIDER = "platform"
_OF_AGE = 18


class Listing(BaseModel, frozen=True):
    id: int
    title: str = Field(min_length=1)
    city: str = ""
    description: str = ""


class AgePolicy(BaseModel, frozen=True):
    id: int
    name: str
    min_age: int = 0
    max_age: int | None = None
    price: Decimal | None = None

    @property
    def is_for_children(self) -> bool:
        return self.max_age is not None and self.max_age < _OF_AGE

    def covers(self, age: int) -> bool:
        return self.min_age <= age and (self.max_age is None or age <= self.max_age)


class Variation(BaseModel, frozen=True):
    id: int
    name: str
    policies: tuple[AgePolicy, ...] = ()


class Experience(Listing, frozen=True):
    """A flag that the reply left out, or gave as anything but a boolean, is None. So is a price not in reais."""

    exclusive: bool | None = None
    shelf: bool | None = None
    guide_ids: tuple[int, ...] = ()
    provider: str = OWN_PROVIDER
    price: Decimal | None = None
    minutes: int | None = None
    times: tuple[str, ...] = ()
    variations: tuple[Variation, ...] = ()

    @property
    def needs_guide(self) -> bool:
        return needs_guide(self.exclusive, self.shelf)

    @property
    def lowest_price(self) -> Decimal | None:
        """For an adult."""
        policies = [policy for variation in self.variations for policy in variation.policies]
        fares = (each.price for each in policies if each.price and not each.is_for_children)
        return min(fares, default=None) if policies else self.price

    def variation(self, variation_id: int | None) -> Variation | None:
        return next((variation for variation in self.variations if variation.id == variation_id), None)


class Guide(BaseModel, frozen=True):
    id: int
    name: str = Field(min_length=1)
    city: str = ""
    rating: float | None = None
    languages: tuple[str, ...] = ()
    price: str = ""  # as it is to be shown
    bio: str = ""
    photo: str = ""


class Created(BaseModel, frozen=True):
    id: int
    total: Decimal | None = None


def needs_guide(exclusive: bool | None, shelf: bool | None) -> bool:
    return exclusive is True and shelf is False
