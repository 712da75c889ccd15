"""From a whole draft to an order at iFriend's prices. Each traveller pays by their age on the day."""

from __future__ import annotations

import math
from datetime import date
from decimal import Decimal
from typing import Literal

from balcao.business import Business
from balcao.errors import BalcaoError
from balcao.services.ifriend import Fare, Named, Order, Passenger
from balcao.services.ifriend.models import OWN_PROVIDER
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import Draft, Tour

Obstacle = Literal["flags", "no_guide", "provider", "no_price", "age", "no_adult", "large_party"]


class NeedsPerson(BalcaoError):
    """The booking may be possible, but not by these rules."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


def require_bookable(tour: Tour | None, draft: Draft, business: Business) -> None:
    if max(draft.party or 0, len(draft.travellers)) > business.section(ExperienceSettings).max_party:
        raise NeedsPerson("large_party")
    if tour is None:
        return
    experience = tour.experience
    if experience.exclusive is None or experience.shelf is None:
        raise NeedsPerson("flags")
    if experience.needs_guide and not tour.guides:
        raise NeedsPerson("no_guide")
    if experience.provider != OWN_PROVIDER:
        raise NeedsPerson("provider")
    prices = [policy.price for variation in experience.variations for policy in variation.policies]
    if not any(prices if experience.variations else [experience.price]):
        raise NeedsPerson("no_price")


def age_on(day: date, birthday: date) -> int:
    return day.year - birthday.year - ((day.month, day.day) < (birthday.month, birthday.day))


def order_of(draft: Draft, tour: Tour, business: Business) -> Order:
    require_bookable(tour, draft, business)
    assert draft.day, "only a draft with nothing missing is priced"
    passengers = [
        Passenger(**traveller.dict(), fare=_fare(age_on(draft.day, traveller.birthday), draft, tour, business))
        for traveller in draft.travellers
        if traveller.birthday
    ]
    if all(passenger.fare.is_child for passenger in passengers):
        raise NeedsPerson("no_adult")
    experience = tour.experience
    guide, variation = tour.guide(draft.guide), experience.variation(draft.variation)
    return Order(
        experience=Named(id=experience.id, name=experience.title),
        guide=Named(id=guide.id, name=guide.name) if guide else None,
        variation=Named(id=variation.id, name=variation.name) if variation else None,
        passengers=tuple(passengers),
        **experience.dict(include={"exclusive", "shelf"}),
        **draft.dict(include={"day", "time", "email", "phone"}),
    )


def _fare(age: int, draft: Draft, tour: Tour, business: Business) -> Fare:
    variation = tour.experience.variation(draft.variation)
    if variation is None:
        assert tour.experience.price, "a bookable experience with no variations has a price"
        return Fare(
            policy=None, is_child=age < business.section(ExperienceSettings).adult_age, price=tour.experience.price
        )
    covering = [policy for policy in variation.policies if policy.covers(age)]
    if not covering:
        raise NeedsPerson("age")
    narrowest = min(covering, key=lambda each: (math.inf if each.max_age is None else each.max_age, -each.min_age))
    if narrowest.price is None:
        raise NeedsPerson("no_price")
    policy = Named(id=narrowest.id, name=narrowest.name)
    return Fare(policy=policy, is_child=narrowest.is_for_children, price=narrowest.price)


def adults_price(draft: Draft, tour: Tour) -> Decimal | None:
    """None until the option is chosen, or if adults pay by their age."""
    if not tour.experience.variations:
        return tour.experience.price
    variation = tour.experience.variation(draft.variation)
    prices = {each.price for each in variation.policies if not each.is_for_children} if variation else set()
    return prices.pop() if len(prices) == 1 else None
