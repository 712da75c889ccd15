"""The price list in words: a quote's lines, the rates, the rules on guests, and why a stay is refused."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from balcao.brazil.dates import WEEKDAYS, format_day
from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.business import Business, Extra, Rate, Suite
from balcao.business.rates import HOLIDAY
from balcao.skills.suites import pricing
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.pricing import Line, Refusal, Tariff
from balcao.skills.suites.stay import least_for_any_ages
from balcao.wording import Wording

_WEEKDAYS = {fold(name): name for name in WEEKDAYS}
_PLURALS = {"child": "children", "extra_child": "extra_children", "person": "people", "room": "several_rooms"}


@dataclass(frozen=True)
class PriceDescriber:
    business: Business
    today: date
    say: Wording

    def count(self, what: str, count: int) -> str:
        """`what` has a response for one and another for several, as `one_night` and `nights` are."""
        several = _PLURALS.get(what, f"{what}s")
        return self.say(f"one_{what}" if count == 1 else several, count=count)

    def line(self, line: Line, period: str | None) -> str:
        """As in "• 2 diárias (Fim de semana) × R$ 380,00: R$ 760,00"."""
        is_a_guest = line.kind in ("adult", "child")
        if line.kind == "extra":
            what = self.say("several_of", count=line.count, name=line.name) if line.count > 1 else line.name
        elif line.kind == "package":
            what = line.name
        else:
            what = (
                period
                if line.kind == "period"
                else self.count(f"extra_{line.kind}" if is_a_guest else line.kind, line.count)
            )
            what = self.say("at_rate", what=what, rate=line.name) if line.name else what
        if line.times > 1:
            times = self.count("night" if is_a_guest or line.kind == "extra" else "room", line.times)
            what = self.say("line_times", what=what, times=times)
        response = "line" if line.amount == line.price else "line_of_several"
        return self.say(response, what=what, price=format_reais(line.price), amount=format_reais(line.amount))

    def party(self, adults: int | None, children: int, ages: Sequence[int | None]) -> str:
        parts = [self.count("adult", adults)] if adults else []
        if children:
            young, known = self.count("child", children), [str(age) for age in ages if age is not None]
            response = "children_aged_one" if known == ["1"] else "children_aged"
            parts.append(self.say(response, children=young, ages=self.say.listing(known)) if known else young)
        return self.say.listing(parts)

    def tariffs(self, tariffs: Sequence[Tariff]) -> str:
        return " · ".join(map(self._tariff, tariffs))

    def _tariff(self, tariff: Tariff) -> str:
        price = format_reais(tariff.price)
        if tariff.period:
            return self.say("price_of", name=tariff.period, price=price)
        if tariff.rate and tariff.rate.package:
            return self.say("price_package", price=price)
        if tariff.rate and tariff.rate.min_nights > 1:
            return self.say("price_nightly_at_least", price=price, nights=self.count("night", tariff.rate.min_nights))
        return self.say("price_nightly", price=price)

    def rate(self, rate: Rate) -> str:
        """Its name, and when it applies."""
        days = [_WEEKDAYS.get(day) or self.say("holiday" if day == HOLIDAY else "holiday_eve") for day in rate.days]
        others = [day for day in days if fold(day) != fold(rate.name).removesuffix("s")]
        if others != days and not rate.dates:  # "Feriado" says one of its days itself
            return self.say("rate_and_also", rate=rate.name, when=self.say.listing(others)) if others else rate.name
        editions = sorted(filter(None, (each.next_from(self.today) for each in rate.dates)))
        when = [self.say.listing(days), self.say.listing([self._dates(*edition) for edition in editions])]
        return self.say("rate_and_when", rate=rate.name, when=", ".join(filter(None, when)))

    def _dates(self, first: date, last: date) -> str:
        return f"{first:%d/%m}" if first == last else self.say("from_to", first=f"{first:%d/%m}", last=f"{last:%d/%m}")

    def extra(self, extra: Extra) -> str:
        return self.say(f"extra_per_{extra.per}", name=extra.name, price=format_reais(pricing.one_of(extra).price))

    def extra_hour(self, suite: Suite) -> str:
        line = next((line for line in pricing.surcharges(suite) if line.kind == "extra_hour"), None)
        return (
            self.say("rule_extra_hour", suite=suite.name, price=format_reais(line.price))
            if line
            else self.say("rule_no_extra_hour", suite=suite.name)
        )

    def capacity(self, suite: Suite) -> str | None:
        if (guests := suite.guests) is None:
            return None
        lines = [line for line in pricing.surcharges(suite) if line.kind != "extra_hour"]
        facts = {"suite": suite.name, "most": self.count("person", guests.max), "included": guests.included}
        more = self.say.listing([self.say(f"price_of_{line.kind}", price=format_reais(line.price)) for line in lines])
        response = "rule_guests" if not lines else "rule_guests_nightly" if suite.nightly else "rule_guests_by_period"
        return self.say(response, more=more, **facts)

    def ages(self) -> list[str]:
        bands = self.business.booking.children
        return [self.say(f"rule_{band}", age=age) for band, age in bands if age is not None]

    def refusal(self, refusal: Refusal, suite: str, period: str | None) -> str:
        values: dict[str, object] = {"suite": suite, "rate": refusal.rate, "period": period}
        if refusal.dates:
            values |= {
                name: format_day(day, self.today) for name, day in zip(("since", "until"), refusal.dates, strict=True)
            }
        if window := self.business.period_rule(period or "").arrive:
            values |= {"earliest": f"{window[0]:%H:%M}", "latest": f"{window[1]:%H:%M}"}
        unit = {"guests": "person", "rooms": "room"}.get(refusal.kind, "night")
        is_one_day = refusal.kind == "closed" and values["since"] == values["until"]
        response = "refused_closed_day" if is_one_day else f"refused_{refusal.kind}"
        if refusal.kind == "closed" and self._closes_every_suite(refusal.rate):
            response += "_for_all"
        return self.say(response, limit=self.count(unit, refusal.limit), **values)

    def _closes_every_suite(self, name: str | None) -> bool:
        rates = [rate for rate in self.business.rates if rate.name == name]
        return all(rate.applies_to(suite) for rate in rates for suite in self.business.suites)

    def total(self, name: str, draft: Draft, total: Decimal, response: str = "choice_priced") -> str:
        """No total is promised while it depends on ages that were not told."""
        least = least_for_any_ages(draft, self.business)
        return self.say("choice_by_age" if least else response, name=name, price=format_reais(least or total))
