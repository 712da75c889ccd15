"""A rate or an extra as the fields of the desk's form, and those fields as the keys of business.yml."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from balcao.brazil.money import format_reais, parse_reais
from balcao.business import Business, Extra, Rate
from balcao.business.rates import HOLIDAY, HOLIDAY_EVE, WEEKDAYS, DateRange, date_ranges
from balcao.errors import BalcaoError
from balcao.skills.suites.price_editing import PriceListFile, as_written, typed_price
from balcao.skills.suites.pricing import one_of

Fields = Mapping[str, str]
DAYS = dict(zip(WEEKDAYS, ("seg", "ter", "qua", "qui", "sex", "sáb", "dom"), strict=True))
DAYS |= {HOLIDAY: "feriado", HOLIDAY_EVE: "véspera de feriado"}
_SUSPECT_RATIO = 3
_PER = {"stay": "por estadia", "night": "por noite", "guest": "por pessoa"}


def when(rate: Rate) -> list[str]:
    return [*(DAYS[day] for day in rate.days), *map(_written, rate.dates)]


def _written(dates: DateRange) -> str:
    ends = dict.fromkeys((dates.first, dates.last))
    return "-".join(f"{day:%d/%m}" if dates.is_yearly else f"{day:%d/%m/%Y}" for day in ends)


def fields_of_a_rate(rate: Rate, business: Business) -> Fields:
    fields = {"name": rate.name, "dates": ", ".join(map(_written, rate.dates)), "min_nights": str(rate.min_nights)}
    fields |= {"kind": "closed" if rate.closed else "package" if rate.package else "prices"}
    fields |= {f"day {day}": "on" for day in rate.days}
    for number, suite in enumerate(business.suites):
        fields |= {f"suite {number}": "on"} if any(map(suite.is_called, rate.suites)) else {}
        for place, period in enumerate(suite.prices or [""]):
            fields |= {f"price {number} {place}": as_written(at)} if (at := rate.price_of(suite, period)) else {}
    return fields


def keys_of_a_rate(fields: Fields, business: Business) -> dict[str, Any]:
    is_closed, nights = fields.get("kind") == "closed", fields.get("min_nights", "")
    try:
        dates = [_written(each) for each in date_ranges(fields["dates"])] if fields.get("dates") else []
    except ValueError as error:
        raise BalcaoError(f"Datas: {error}. Escreva como 12/06, 01/07-31/07 ou 29/12/2027-02/01/2028.") from None
    return {
        "name": fields.get("name") or None,
        "days": [label for day, label in DAYS.items() if fields.get(f"day {day}")] or None,
        "dates": dates[0] if len(dates) == 1 else dates or None,
        "package": "true" if fields.get("kind") == "package" else None,
        "closed": "true" if is_closed else None,
        "min_nights": None if is_closed or nights in ("", "1") else nights,
        "suites": [suite.name for n, suite in enumerate(business.suites) if fields.get(f"suite {n}")] or None,
        "prices": None if is_closed else _prices(fields, business) or None,
    }


def _prices(fields: Fields, business: Business) -> dict[str, Any]:
    prices: dict[str, Any] = {}
    for number, suite in enumerate(business.suites):
        own = {
            period: typed_price(typed, f"{suite.name}, {period or 'diária'}")
            for place, period in enumerate(suite.prices or [""])
            if (typed := fields.get(f"price {number} {place}"))
        }
        prices |= {suite.name: own.get("", own)} if own else {}
    return prices


def fields_of_an_extra(extra: Extra) -> Fields:
    price = as_written(one_of(extra).price)
    return {"name": extra.name, "aliases": ", ".join(extra.aliases), "price": price, "per": extra.per}


def keys_of_an_extra(fields: Fields) -> dict[str, Any]:
    return {
        "name": fields.get("name") or None,
        "aliases": [each.strip() for each in fields.get("aliases", "").split(",") if each.strip()] or None,
        "price": typed_price(fields.get("price", ""), "Preço", may_be_free=True),
        "per": None if fields.get("per") == "stay" else fields.get("per"),
    }


class Change(NamedTuple):
    label: str
    old: Decimal | None
    new: Decimal | None

    def __str__(self) -> str:
        if self.old is None or self.new is None:
            verb = "deixa de custar" if self.new is None else "passa a custar"
            return f"{self.label}: {verb} {format_reais(self.old or self.new or Decimal(0))}"
        return f"{self.label}: de {format_reais(self.old)} para {format_reais(self.new)}"

    @property
    def warning(self) -> str:
        if not (self.old and self.new) or max(self.old, self.new) < _SUSPECT_RATIO * min(self.old, self.new):
            return ""
        return f". É muito {'menos' if self.new < self.old else 'mais'}: confira a vírgula."


def changes(before: PriceListFile, after: PriceListFile) -> list[Change]:
    """Each price that differs, old and new, as the bot will read it."""
    old, new = dict(_every_price(before)), dict(_every_price(after))
    return [Change(label, old.get(label), new.get(label)) for label in old | new if old.get(label) != new.get(label)]


def _every_price(file: PriceListFile) -> Iterator[tuple[str, Decimal]]:
    business = file.business
    yield from ((f"{each.suite}, {each.label}", parse_reais(each.written)) for each in file.prices())
    sold = [(suite, period) for suite in business.suites for period in suite.prices or [""]]
    for rate in business.rates:
        for suite, period in sold:
            if price := rate.price_of(suite, period):
                yield f"{rate.name}: {suite.name}, {period or ('pacote' if rate.package else 'diária')}", price
    yield from ((f"{extra.name}, {_PER[extra.per]}", one_of(extra).price) for extra in business.extras)
