"""Change prices, rates and extras in business.yml, leaving every other character as the owner wrote it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from balcao.brazil.money import format_reais, parse_reais
from balcao.business import Extra, Rate, read_business
from balcao.errors import BalcaoError, ConfigurationError
from balcao.owner_files import reporting, save, version_of
from balcao.sections import price, surcharge
from balcao.yaml_editing import Steps, YamlText

Listed = Literal["rates", "extras"]
_SURCHARGES = {"extra_adult": "adulto a mais", "extra_child": "criança a mais"}
_LONGEST_PRICE = 30


@dataclass(frozen=True)
class Price:
    suite: str
    label: str
    steps: Steps
    written: str


def as_written(amount: Decimal) -> str:
    return format_reais(amount).removeprefix("R$ ")


def typed_price(typed: str, label: str, may_be_free: bool = False) -> str:
    try:
        return as_written((surcharge if may_be_free else price)(typed[:_LONGEST_PRICE]))
    except ValueError as error:
        raise BalcaoError(f"{label}: {error if typed else 'falta o preço'}. Escreva como 130,00.") from None


class PriceListFile:
    """As it is now."""

    def __init__(self, file: Path) -> None:
        with reporting(file):
            content = file.read_bytes()
        self.version, self.business = version_of(content), read_business(file)
        self._file, self._content = file, content
        self._yaml = YamlText(content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"))

    def prices(self) -> list[Price]:
        """Those that are written in the suites, in the file's order."""
        return [
            Price(suite.name, label, steps, as_written(parse_reais(written)))
            for number, suite in enumerate(self.business.suites)
            for label, steps in self._places(["suites", number])
            if (written := self._yaml.at(steps))
        ]

    def change_prices(self, typed: Mapping[int, str]) -> None:
        """By position in `prices`."""
        for place, old in enumerate(self.prices()):
            new = typed_price(typed.get(place, old.written), f"{old.suite}, {old.label}", old.steps[-1] in _SURCHARGES)
            if new != old.written:
                self._yaml.put(old.steps, new)

    def change(self, listed: Listed, place: int, values: dict[str, Any]) -> None:
        """A value that is None leaves its key out. One that means what the owner wrote stays in their spelling."""
        model, old = Rate if listed == "rates" else Extra, getattr(self.business, listed)[place]
        written = self._yaml.at([listed, place])
        for key, value in values.items():
            others = {name: each for name, each in written.items() if name != key}
            try:
                is_the_same = model.parse_obj(others | ({key: value} if value else {})) == old
            except ValidationError:
                is_the_same = False  # saving will say what is wrong
            if not is_the_same:
                self._yaml.put([listed, place, key], _keeping_spellings(written.get(key), value))

    def add(self, listed: Listed, values: dict[str, Any]) -> None:
        """A rate with dates goes first, or a weekend's would win over it."""
        place = 0 if values.get("dates") else len(getattr(self.business, listed))
        self._yaml.insert(listed, place, {key: value for key, value in values.items() if value})

    def delete(self, listed: Listed, place: int) -> None:
        self._yaml.delete(listed, place)

    def move_up(self, place: int) -> None:
        if place:
            self._yaml.move_up("rates", place)

    def save(self, approve: Callable[[PriceListFile], None]) -> bool:
        """Whether anything had changed. It is checked as a whole, and `approve` then sees it, and may raise."""
        if self._content[:2] in (b"\xff\xfe", b"\xfe\xff"):
            raise BalcaoError("Salve o business.yml como UTF-8 para alterar os preços por aqui.")
        if has_changed := self._yaml.text.encode() != self._content:
            try:
                save(self._file, self._yaml.text.encode(), self.version, lambda draft: approve(PriceListFile(draft)))
            except ConfigurationError as error:
                raise BalcaoError(re.sub(r"^.*", "Nada foi salvo:", str(error), count=1)) from None
        return has_changed

    def _places(self, suite: Steps) -> Iterator[tuple[str, Steps]]:
        yield from ((period, [*suite, "prices", period]) for period in self._yaml.at([*suite, "prices"]) or ())
        yield "diária", [*suite, "nightly", "price"]
        yield "hora a mais", [*suite, "extra_hour"]
        yield from ((label, [*suite, "guests", key]) for key, label in _SURCHARGES.items())


def _keeping_spellings(old: Any, new: Any) -> Any:
    """Among a rate's prices, 230 is left alone when the form sends it back as 230,00."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _keeping_spellings(old.get(key), value) for key, value in new.items()}
    try:
        return old if isinstance(old, str) and isinstance(new, str) and parse_reais(old) == parse_reais(new) else new
    except ValueError:
        return new
