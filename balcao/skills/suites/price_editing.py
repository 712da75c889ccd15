"""Change prices in business.yml, leaving every other character as the owner wrote it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from balcao.brazil.money import format_reais
from balcao.business import Business, read_business
from balcao.errors import BalcaoError
from balcao.owner_files import reporting, require_version, save, version_of
from balcao.sections import price

_SHARED = "Esse preço é compartilhado por uma âncora do YAML (& ou *). Altere-o direto no business.yml."


@dataclass(frozen=True)
class Price:
    suite: str
    period: str | None  # None for a night
    amount: Decimal

    @property
    def written(self) -> str:
        return format_reais(self.amount).removeprefix("R$ ")


def read_prices(file: Path) -> tuple[list[Price], str]:
    """In the file's order, with the version that they are from."""
    with reporting(file):
        version = version_of(file.read_bytes())
    return _prices_of(read_business(file)), version


def save_prices(file: Path, version: str, typed: Mapping[int, str]) -> int:
    """`typed` is by position in `read_prices`. Gives how many prices changed."""
    content = require_version(file, version)
    before = _prices_of(read_business(file))
    wanted = [_as_typed(old, typed[place]) if place in typed else old for place, old in enumerate(before)]
    text = _decoded(content)
    nodes = _price_nodes(text)
    changes = [(node, new) for node, old, new in zip(nodes, before, wanted, strict=True) if new != old]
    for node, new in reversed(changes):
        start, end = node.start_mark.index, node.end_mark.index
        if text[start] == "&" or nodes.count(node) > 1:
            raise BalcaoError(_SHARED)
        text = f'{text[:start]}"{new.written}"{text[end:]}'

    def check(draft: Path) -> None:
        if _prices_of(read_business(draft)) != wanted:
            raise BalcaoError(_SHARED)

    if changes:
        save(file, text.encode(), version, check)
    return len(changes)


def _prices_of(business: Business) -> list[Price]:
    prices: list[Price] = []
    for suite in business.suites:
        prices += [Price(suite.name, period, amount) for period, amount in suite.prices.items()]
        prices += [Price(suite.name, None, suite.nightly.price)] if suite.nightly else []
    return prices


def _as_typed(old: Price, typed: str) -> Price:
    try:
        return Price(old.suite, old.period, price(typed[:30]))
    except ValueError as error:
        problem = str(error) if typed else "falta o preço"
        raise BalcaoError(f"{old.suite}, {old.period or 'diária'}: {problem}. Escreva como 130,00.") from None


def _decoded(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise BalcaoError("Salve o business.yml como UTF-8 para alterar os preços por aqui.") from None


def _price_nodes(text: str) -> list[yaml.Node]:
    nodes = []
    for suite in _under(yaml.compose(text, yaml.BaseLoader), "suites"):
        nodes += [value for _, value in _under(suite, "prices")]
        nodes += [value for key, value in _under(suite, "nightly") if key.value == "price"]
    return nodes


def _under(mapping: Any, name: str) -> list[Any]:
    return next((node.value for key, node in mapping.value if key.value == name and isinstance(node.value, list)), [])
