"""Preços: the suites' prices, the rates and the extras, and a month of what they come to."""

from __future__ import annotations

from calendar import SUNDAY, Calendar
from datetime import date, timedelta
from typing import Any

from aiohttp import web

from balcao.business import Business
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.suites import price_forms, pricing
from balcao.skills.suites.price_editing import Listed, PriceListFile

PATH = "/precos"
_SAVED = "Preços salvos. Valem a partir da próxima cotação."
routes = Routes()


@routes.get(PATH)
async def price_list(visit: Visit) -> web.StreamResponse:
    file = PriceListFile(visit.app.settings.business)
    business = file.business
    return visit.page(
        "suites/prices",
        version=file.version,
        prices=file.prices(),
        rates=[(rate, price_forms.when(rate)) for rate in business.rates],
        extras=[price_forms.fields_of_an_extra(extra) for extra in business.extras],
        month=_month(visit, business) if business.suites else None,
    )


def _month(visit: Visit, business: Business) -> dict[str, Any]:
    """For one period of one suite, as a phone has room for one price a day."""
    shown = [(suite, each.period) for suite in business.suites for each in pricing.standard_tariffs(suite)]
    place = _number(visit["de"], len(shown)) or 0
    (suite, period), first = shown[place], visit.day("mes", visit.now.date()).replace(day=1)

    def tariff(day: date) -> pricing.Tariff | None:
        return next((each for each in pricing.tariffs_on(day, suite, business) if each.period == period), None)

    weeks = Calendar(SUNDAY).monthdatescalendar(first.year, first.month)
    tariffs = {day: tariff(day) for week in weeks for day in week if day.month == first.month}
    return {
        "options": [f"{suite.name}, {period or 'diária'}" for suite, period in shown],
        "place": place,
        "first": first,
        "before": (first - timedelta(days=1)).replace(day=1),
        "after": (first + timedelta(days=31)).replace(day=1),
        "weeks": weeks,
        "tariffs": tariffs,
        "rates": list({each.rate.name: each for each in tariffs.values() if each and each.rate}.values()),
    }


@routes.post(PATH)
async def change_prices(visit: Visit) -> web.StreamResponse:
    file = _as_the_form_saw_it(visit)
    file.change_prices({int(name): visit[name] for name in visit.values if name.isdecimal() and len(name) <= 6})
    return _saved(visit, file, visit.back)


@routes.get(f"{PATH}/tarifa")
async def rate_form(visit: Visit) -> web.StreamResponse:
    file = PriceListFile(visit.app.settings.business)
    business, place = file.business, _place(visit, file, "rates")
    fields = {} if place is None else price_forms.fields_of_a_rate(business.rates[place], business)
    tariffs = [pricing.standard_tariffs(suite) for suite in business.suites]
    values: dict[str, Any] = {"suites": list(zip(business.suites, tariffs, strict=True)), "days": price_forms.DAYS}
    return visit.page("suites/rate", version=file.version, place=place, stored=fields, **values)


@routes.post(f"{PATH}/tarifa")
async def save_rate(visit: Visit) -> web.StreamResponse:
    file = _as_the_form_saw_it(visit)
    return _store(visit, file, "rates", price_forms.keys_of_a_rate(_fields(visit), file.business))


@routes.get(f"{PATH}/adicional")
async def extra_form(visit: Visit) -> web.StreamResponse:
    file = PriceListFile(visit.app.settings.business)
    place = _place(visit, file, "extras")
    fields = {} if place is None else price_forms.fields_of_an_extra(file.business.extras[place])
    return visit.page("suites/extra", version=file.version, place=place, stored=fields)


@routes.post(f"{PATH}/adicional")
async def save_extra(visit: Visit) -> web.StreamResponse:
    return _store(visit, _as_the_form_saw_it(visit), "extras", price_forms.keys_of_an_extra(_fields(visit)))


@routes.post(f"{PATH}/apagar")
async def delete(visit: Visit) -> web.StreamResponse:
    file = _as_the_form_saw_it(visit)
    listed: Listed = "rates" if visit["listed"] == "rates" else "extras"
    if (place := _place(visit, file, listed)) is not None:
        file.delete(listed, place)
    return _saved(visit, file)


@routes.post(f"{PATH}/subir")
async def move_up(visit: Visit) -> web.StreamResponse:
    file = _as_the_form_saw_it(visit)
    file.move_up(_place(visit, file, "rates") or 0)
    return _saved(visit, file)


def _store(visit: Visit, file: PriceListFile, listed: Listed, keys: dict[str, Any]) -> web.StreamResponse:
    if not keys["name"]:
        raise BalcaoError("Escreva o nome.")
    if (place := _place(visit, file, listed)) is None:
        file.add(listed, keys)
    else:
        file.change(listed, place, keys)
    return _saved(visit, file)


def _saved(visit: Visit, file: PriceListFile, to: str = PATH) -> web.StreamResponse:
    return visit.done(_SAVED if file.save() else "Nenhum preço mudou.", to)


def _as_the_form_saw_it(visit: Visit) -> PriceListFile:
    return PriceListFile(visit.app.settings.business, visit["version"])


def _fields(visit: Visit) -> dict[str, str]:
    return {name: visit[name] for name in visit.values}


def _place(visit: Visit, file: PriceListFile, listed: Listed) -> int | None:
    """None for a new one."""
    place = _number(visit["n"], len(getattr(file.business, listed)))
    if visit["n"] and place is None:
        raise BalcaoError("Esse item não está mais no business.yml. Volte para Preços.")
    return place


def _number(typed: str, count: int) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 6 and int(typed) < count else None
