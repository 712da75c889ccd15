"""The mistakes that lie between the keys of a price list: unknown names, and rates that overlap or cannot apply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING

from balcao.brazil.text import fold
from balcao.business.rates import NIGHT, Rate
from balcao.business.suites import Branch, Extra, Suite, is_same_period

if TYPE_CHECKING:
    from balcao.business.schema import Business

_EVERY_KIND_OF_YEAR = (date(2028, 1, 1), date(2039, 12, 31))  # in which each date falls on each weekday


def mistakes_in(business: Business) -> Iterator[str]:
    yield from _repeated("branches", business.branches, "outra unidade")
    yield from _repeated("extras", business.extras, "outro adicional")
    for number, suite in enumerate(business.suites, 1):
        yield from (
            f"suites[{number}]{mistake}" for mistake in _of_a_suite(suite, business.suites[: number - 1], business)
        )
    for period in business.periods:
        if not any(is_same_period(period, known) for known in business.period_names()):
            yield f'periods.{period}: nenhuma suíte tem preço para "{period}". {_write(business.period_names())}'
    for number, rate in enumerate(business.rates, 1):
        mistakes = [*_impossible(rate, business), *_unknown_names(rate, business)]
        for mistake in mistakes or _overlaps(rate, business.rates[: number - 1], business):
            yield f"rates[{number}]{mistake}"


def _write(names: Iterable[str]) -> str:
    return f"Escreva {' ou '.join(names)}" if names else "Apague essa linha"


def _repeated(key: str, named: Sequence[Branch | Extra], other: str) -> Iterator[str]:
    owners: dict[str, int] = {}
    for number, each in enumerate(named, 1):
        for name in (each.name, *each.aliases):
            if owners.setdefault(fold(name), number) != number:
                yield f'{key}[{number}]: "{name}" já é de {other}. Escreva outro nome'


def _of_a_suite(suite: Suite, earlier: list[Suite], business: Business) -> Iterator[str]:
    if taken := [name for other in earlier for name in _clashes(suite, other)]:
        yield f': "{taken[0]}" já é de outra suíte. Escreva outro nome'
    elif business.suite_with_id(suite.id) is not suite:
        yield f': o id "{suite.id}" já é de outra suíte. Escreva outro id'
    branches = [branch.name for branch in business.branches]
    if business.branch_of(suite) is None and (suite.branch or branches):
        cause = f'a unidade "{suite.branch}" não está em branches' if suite.branch else "está faltando"
        yield f".branch: {cause}. {_write(branches)}"
    for period in suite.prices:
        if business.period_minutes(period) is None and business.period_rule(period).until is None:
            yield (
                f'.prices.{period}: não sei quanto dura "{period}". Escreva "2 horas" ou "pernoite", ou informe as'
                " horas em period_hours"
            )


def _clashes(suite: Suite, other: Suite) -> list[str]:
    """Suites may share an alias, and the customer is asked which. A name is another's alias only in another branch."""
    if fold(other.name) == fold(suite.name):
        return [suite.name]
    if suite.branch != other.branch:
        return []
    return [*filter(other.is_called, suite.aliases), *filter(suite.is_called, other.aliases)]


def _impossible(rate: Rate, business: Business) -> Iterator[str]:
    if not (rate.days or rate.dates):
        yield f': "{rate.name}" não diz quando vale. Escreva days, como [sex, sáb], ou dates, como 01/07-31/07'
    elif rate.package and (rate.days or any(each.first == each.last for each in rate.dates)):
        yield f': o pacote "{rate.name}" precisa de entrada e saída. Escreva só dates, como 29/12-02/01'
    elif next(_days_of(rate, business), None) is None:
        yield f': em "{rate.name}", nenhum dos days cai dentro de dates. Escreva outros dias ou outras datas'
    if rate.closed and (rate.prices or rate.package or rate.min_nights > 1):
        yield f': "{rate.name}" fecha as datas e também as vende. Escreva só closed: true, ou apague essa linha'
    elif not rate.prices and (rate.package or not (rate.closed or rate.min_nights > 1)):
        yield f'.prices: está faltando em "{rate.name}". Escreva o preço de cada suíte, como Chalé: "380,00"'
    if rate.min_nights > business.booking.max_nights:
        yield f'.min_nights: "{rate.name}" pede mais diárias que booking.max_nights. Escreva um número menor'


def _unknown_names(rate: Rate, business: Business) -> Iterator[str]:
    for key, name in [*(("suites", name) for name in rate.suites), *(("prices", name) for name in rate.prices)]:
        suite = next((suite for suite in business.suites if suite.is_called(name)), None)
        if suite is None:
            yield f'.{key}.{name}: a suíte "{name}" não existe. {_write([suite.name for suite in business.suites])}'
        elif rate.package and not suite.nightly:
            yield f'.{key}.{name}: um pacote só vale para suítes com nightly. Apague "{name}" ou package'
        elif key == "prices":
            yield from (f".prices.{name}{mistake}" for mistake in _unknown_periods(rate.prices[name], suite))


def _unknown_periods(periods: Iterable[str], suite: Suite) -> Iterator[str]:
    for period in periods:
        if suite.nightly and period != NIGHT:
            yield f'.{period}: {suite.name} é por diária. Escreva só o preço, como {suite.name}: "380,00"'
        elif suite.prices and period == NIGHT:
            yield f': falta o período. Escreva como {suite.name}: {{{next(iter(suite.prices))}: "230,00"}}'
        elif suite.prices and not any(is_same_period(period, known) for known in suite.prices):
            yield f'.{period}: {suite.name} não tem o período "{period}". {_write(suite.prices)}'


def _overlaps(rate: Rate, earlier: list[Rate], business: Business) -> Iterator[str]:
    """Rates may overlap, and the first wins. But packages may not, and a rate must win somewhere."""
    suites = [suite for suite in business.suites if rate.applies_to(suite)]
    if rate.package:
        rivals = [each for each in earlier if each.package]
        if not any(each.is_yearly for each in rate.dates):
            rivals += [each for each in business.rates if each.closed]
        for other in (each for each in rivals if any(map(each.applies_to, suites))):
            if any(other.covers(day, business.is_holiday) for day in _days_of(rate, business)):
                yield f'.dates: o pacote "{rate.name}" se sobrepõe a "{other.name}". Escreva outras datas'
        return
    priced = [(suite, each) for suite in suites for each in suite.prices or [NIGHT] if rate.price_of(suite, each)]
    winners: dict[str, None] = {}
    for day in _days_of(rate, business):
        covering = [other for other in earlier if not other.package and other.covers(day, business.is_holiday)]
        for suite, period in priced:
            winner = next((other for other in covering if other.price_of(suite, period)), None)
            if winner is None:
                return
            winners[f'"{winner.name}"'] = None
    if winners:
        yield (
            f': "{rate.name}" nunca vale, porque se sobrepõe a {" e ".join(winners)}, que vem antes. Escreva-a mais'
            " acima na lista, ou mude os dias"
        )


def _days_of(rate: Rate, business: Business) -> Iterator[date]:
    spans = [_EVERY_KIND_OF_YEAR if each.is_yearly else (each.first, each.last) for each in rate.dates]
    for first, last in dict.fromkeys(spans or [_EVERY_KIND_OF_YEAR]):
        days = (first + timedelta(days=step) for step in range((last - first).days + 1))
        yield from (day for day in days if rate.covers(day, business.is_holiday))
