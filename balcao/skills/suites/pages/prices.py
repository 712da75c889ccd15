"""Preços: the suites' prices, the rates and the extras, and a month of what they come to."""

from __future__ import annotations

from calendar import SUNDAY, Calendar
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from threading import Lock
from typing import Any

from aiohttp import web

from balcao.business import Business, Extra, Rate
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.owner_files import ChangedMeanwhile, version_of
from balcao.skills.suites import price_forms, pricing
from balcao.skills.suites.price_editing import Listed, PriceListFile

PATH = "/precos"
_SAVED = "Preços salvos. Valem a partir da próxima cotação."
_NOUNS = {"rates": "a tarifa", "extras": "o adicional"}
_ONE_AT_A_TIME = Lock()
routes = Routes()


@routes.get(PATH)
def price_list(visit: Visit) -> web.StreamResponse:
    file = PriceListFile(visit.app.settings.business)
    business = file.business
    return visit.page(
        "suites/prices",
        version=_layout(file),
        prices=file.prices(),
        rates=[(rate, price_forms.when(rate), _version(rate)) for rate in business.rates],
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


@routes.post(PATH, owner=True)
def change_prices(visit: Visit) -> web.StreamResponse:
    """Only the prices that this person typed over, so that a colleague's changes to the others stand."""
    with _editing(visit) as file:
        if visit["version"] != _layout(file):
            raise ChangedMeanwhile(visit.app.settings.business)
        places = (place for place in range(len(file.prices())) if str(place) in visit.values)
        file.change_prices({n: visit[str(n)] for n in places if visit[str(n)] != visit[f"was_{n}"]})
        return _saved(visit, file, "Alterou os preços.", visit.back)


@routes.get(f"{PATH}/tarifa", owner=True)
def rate_form(visit: Visit) -> web.StreamResponse:
    business = PriceListFile(visit.app.settings.business).business
    place, version = _opened(visit, business.rates)
    fields = {} if place is None else price_forms.fields_of_a_rate(business.rates[place], business)
    tariffs = [pricing.standard_tariffs(suite) for suite in business.suites]
    values: dict[str, Any] = {"suites": list(zip(business.suites, tariffs, strict=True)), "days": price_forms.DAYS}
    return visit.page("suites/rate", version=version, place=place, stored=fields, **values)


@routes.post(f"{PATH}/tarifa", owner=True)
def save_rate(visit: Visit) -> web.StreamResponse:
    with _editing(visit) as file:
        return _store(visit, file, "rates", price_forms.keys_of_a_rate(_fields(visit), file.business))


@routes.get(f"{PATH}/adicional", owner=True)
def extra_form(visit: Visit) -> web.StreamResponse:
    extras = PriceListFile(visit.app.settings.business).business.extras
    place, version = _opened(visit, extras)
    fields = {} if place is None else price_forms.fields_of_an_extra(extras[place])
    return visit.page("suites/extra", version=version, place=place, stored=fields)


@routes.post(f"{PATH}/adicional", owner=True)
def save_extra(visit: Visit) -> web.StreamResponse:
    with _editing(visit) as file:
        return _store(visit, file, "extras", price_forms.keys_of_an_extra(_fields(visit)))


@routes.post(f"{PATH}/apagar", owner=True)
def delete(visit: Visit) -> web.StreamResponse:
    listed: Listed = "rates" if visit["listed"] == "rates" else "extras"
    with _editing(visit) as file:
        place = _place(visit, file, listed)
        file.delete(listed, place)
        what = f"Apagou {_NOUNS[listed]} “{getattr(file.business, listed)[place].name}”."
        return _saved(visit, file, what, is_agreed=True)


@routes.post(f"{PATH}/subir", owner=True)
def move_up(visit: Visit) -> web.StreamResponse:
    with _editing(visit) as file:
        file.move_up(place := _place(visit, file, "rates"))
        return _saved(visit, file, f"Subiu a tarifa “{file.business.rates[place].name}”.")


@contextmanager
def _editing(visit: Visit) -> Iterator[PriceListFile]:
    with _ONE_AT_A_TIME:
        yield PriceListFile(visit.app.settings.business)


def _store(visit: Visit, file: PriceListFile, listed: Listed, keys: dict[str, Any]) -> web.StreamResponse:
    if not keys["name"]:
        raise BalcaoError("Escreva o nome.")
    if visit["n"]:
        file.change(listed, _place(visit, file, listed), keys)
    else:
        file.add(listed, keys)
    return _saved(visit, file, f"{'Alterou' if visit['n'] else 'Criou'} {_NOUNS[listed]} “{keys['name']}”.")


def _saved(visit: Visit, file: PriceListFile, what: str, to: str = PATH, is_agreed: bool = False) -> web.StreamResponse:
    changes: list[price_forms.Change] = []

    def approve(edited: PriceListFile) -> None:
        changes.extend(price_forms.changes(PriceListFile(visit.app.settings.business), edited))
        if changes and not is_agreed:
            visit.confirm(
                "Confira antes de salvar:", [f"{each}{each.warning}" for each in changes], "Confirmar e salvar"
            )

    if not file.save(approve):
        return visit.done("Nenhum preço mudou.", to)
    visit.record("price", "\n".join([what, *map(str, changes)]))
    return visit.done(_SAVED, to)


def _fields(visit: Visit) -> dict[str, str]:
    return {name: visit[name] for name in visit.values}


def _layout(file: PriceListFile) -> str:
    """The form numbers the prices, so it stands for as long as they are the same ones."""
    return _version([(price.suite, price.label) for price in file.prices()])


def _version(item: object) -> str:
    return version_of(repr(item).encode())


def _opened(visit: Visit, items: Sequence[Rate | Extra]) -> tuple[int | None, str]:
    """Its place and its version, or neither for a new one."""
    place = _number(visit["n"], len(items))
    if visit["n"] and place is None:
        raise BalcaoError("Esse item não está mais no business.yml. Volte para Preços.")
    return place, "" if place is None else _version(items[place])


def _place(visit: Visit, file: PriceListFile, listed: Listed) -> int:
    """Of the item as the form saw it, whatever has become of the others."""
    versions = list(map(_version, getattr(file.business, listed)))
    if visit["version"] not in versions:
        raise ChangedMeanwhile(visit.app.settings.business)
    return versions.index(visit["version"])


def _number(typed: str, count: int) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 6 and int(typed) < count else None
