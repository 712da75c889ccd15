"""Experiences, guides and bookings in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from balcao.brazil.dates import format_day
from balcao.brazil.documents import format_document
from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.services.ifriend import AgePolicy, Experience, Guide, Order, Passenger, Variation
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import Draft, Tour, Traveller
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.wording import Wording


@dataclass(frozen=True)
class Describer:
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def day(self, day: date) -> str:
        return format_day(day, self.clock.now().astimezone(self.business().zone).date())

    def experience(self, experience: Experience) -> str:
        lowest, has_fares = experience.lowest_price, any(variation.policies for variation in experience.variations)
        price = self.say("experience_price_from", price=format_reais(lowest)) if lowest else ""
        return _labelled(experience.title, [experience.city, price if has_fares else self.flat_price(experience)])

    def flat_price(self, experience: Experience) -> str:
        return self.say("experience_price_each", price=format_reais(experience.price)) if experience.price else ""

    def variation(self, variation: Variation) -> str:
        return _labelled(variation.name, [self._policy(policy) for policy in variation.policies])

    def guide(self, guide: Guide) -> str:
        rating = self.say("experience_rating", rating=f"{guide.rating:.1f}".replace(".", ",")) if guide.rating else ""
        return _labelled(guide.name, [guide.city, rating, self.say.listing(self.languages(guide)), guide.price])

    def languages(self, guide: Guide) -> list[str]:
        responses = {code: f"experience_language_{code.lower()}" for code in guide.languages}
        return [self.say(response) if self.say.has(response) else code for code, response in responses.items()]

    def party(self, size: int, children: int | None) -> str:
        counts = {"people": size} if children is None else {"adults": size - children, "children": children}
        return self.say.listing(
            [self.say(f"experience_{'one_of_' * (n == 1)}{kind}", count=n) for kind, n in counts.items() if n]
        )

    def traveller(self, traveller: Traveller | Passenger) -> str:
        parts = [
            traveller.name,
            traveller.document and format_document(traveller.document),
            traveller.birthday and f"{traveller.birthday:%d/%m/%Y}",
            traveller.gender and self.say(f"experience_gender_{traveller.gender}"),
        ]
        return ", ".join(str(part) for part in parts if part)

    def draft(self, draft: Draft, tour: Tour | None) -> list[str]:
        guide = tour.guide(draft.guide) if tour else None
        variation = tour.experience.variation(draft.variation) if tour else None
        values = [
            tour and tour.experience.title,
            guide and self.say("experience_with_guide", name=guide.name),
            variation and variation.name,
            draft.day and self.day(draft.day),
            draft.time and self.say("experience_at", time=draft.time),
            draft.party and self.party(draft.party, draft.children),
            draft.email,
            *(traveller.name for traveller in draft.travellers if not traveller.missing),
        ]
        return [str(value) for value in values if value]

    def outing(self, order: Order) -> str:
        return self.say("experience_outing", title=order.experience.name, day=self.day(order.day), time=order.time)

    def quote(self, order: Order) -> str:
        lines = [self.say("experience_quote_title", title=order.experience.name)]
        lines += [self.say("experience_quote_guide", name=order.guide.name)] if order.guide else []
        lines += [self.say("experience_quote_variation", name=order.variation.name)] if order.variation else []
        prices = Counter(passenger.fare.price for passenger in order.passengers)
        fares = (self.say("experience_fare", count=n, price=format_reais(price)) for price, n in prices.items())
        rest = self.say(
            "experience_quote",
            day=self.day(order.day),
            time=order.time,
            party=self.party(len(order.passengers), order.children),
            travellers="\n".join(f"• {self.traveller(passenger)}" for passenger in order.passengers),
            email=order.email,
            total=format_reais(order.total),
        )
        return "\n".join([*lines, f"{rest} ({' + '.join(fares)})" if len(order.passengers) > 1 else rest])

    def payment(self) -> str:
        return self.business().section(ExperienceSettings).payment or self.say("experience_payment")

    def for_staff(self, booking: ExperienceBooking) -> str:
        order = order_in(booking)
        terms = self.quote(order).replace("\n• ", " • ").replace("\n", " | ")
        status = "unknown" if booking.status == "sending" else booking.status
        return self.say(f"experience_staff_{status}", terms=terms, phone=order.phone, number=booking.number)

    def _policy(self, policy: AgePolicy) -> str:
        if policy.price is None:
            return ""
        response = "experience_policy" if policy.max_age is None else "experience_policy_until"
        return self.say(response, name=policy.name.lower(), age=policy.max_age, price=format_reais(policy.price))


def _labelled(name: str, details: list[str]) -> str:
    return ": ".join(filter(None, [name, " · ".join(filter(None, details))]))
