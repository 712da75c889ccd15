"""What is on sale: the branches, their suites, the periods that these are let for, and the extras."""

from __future__ import annotations

import re
from datetime import time
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic import Field, root_validator, validator

from balcao.brazil.text import fold
from balcao.business.calendars import Feed, feeds_in, numbered
from balcao.sections import Section, clock_time, listed, price, surcharge

OVERNIGHT = "pernoite"


@lru_cache(maxsize=256)
def minutes_in(period: str) -> int | None:
    """The length of a period that is named by it: "2 horas", "4h", "1h30"."""
    match = re.fullmatch(r"(\d{1,2}) ?(?:h|hs|hrs?|horas?)(?: ?([0-5]\d))?", fold(period))
    return (int(match[1]) * 60 + int(match[2] or 0) or None) if match else None


def is_same_period(one: str, other: str) -> bool:
    return (minutes_in(one) or fold(one)) == (minutes_in(other) or fold(other))


class Branch(Section):
    name: str = Field(min_length=2, max_length=60, description="o nome da unidade, como Centro")
    aliases: list[str] = Field([], description="uma lista de apelidos, como [BR, estrada]")
    address: str = Field(min_length=2, max_length=300, description='o endereço entre aspas, como "Rua das Flores, 30"')


class Window(NamedTuple):
    first: time
    last: time


class Period(Section):
    arrive: Window | None = Field(None, description='de que horas a que horas se entra, como "20:00-04:00"')
    until: time | None = Field(None, description='a hora fixa da saída, como "12:00"')

    _until = validator("until", pre=True, allow_reuse=True)(lambda at: clock_time(at))

    @validator("arrive", pre=True)
    def _window(cls, written: object) -> Window:
        ends = re.split(r"\s*[-–]\s*|\s+(?:às|as|a|até)\s+", str(written))
        if len(ends) != 2:
            raise ValueError(f'"{written}" não é uma faixa de horários')
        return Window(clock_time(ends[0]), clock_time(ends[1]))

    def admits(self, arrival: time) -> bool:
        if self.arrive is None:
            return True
        first, last = self.arrive
        return first <= arrival <= last if first <= last else arrival >= first or arrival <= last


class Guests(Section):
    """The surcharges are by the night for a suite let by the night, and by the stay for the others."""

    included: int = Field(2, ge=1, le=50, description="quantas pessoas o preço inclui, como 2")
    max: int = Field(
        ge=1,
        le=50,
        description="quantas pessoas cabem, como 4",
        note="Todos contam, até os bebês.",
        required_of_the_owner=False,
    )
    extra_adult: Decimal = Field(
        Decimal(0),
        description='o preço de cada adulto a mais, como "40,00"',
        note="É por noite, ou uma vez na estadia por período.",
    )
    extra_child: Decimal | None = Field(
        None, description='o preço de cada criança a mais, como "20,00"', note="Sem ele, paga como adulto."
    )

    _prices = validator("extra_adult", "extra_child", pre=True, allow_reuse=True)(lambda written: surcharge(written))

    @root_validator(pre=True)
    def _as_many_fit_as_are_included(cls, values: dict[str, Any]) -> dict[str, Any]:
        if values.get("extra_adult") or values.get("extra_child"):
            return values
        count = values.get("included") or values.get("max")
        return {"included": count, "max": count} | values if count else values

    @root_validator(skip_on_failure=True)
    def _the_included_fit(cls, values: dict[str, Any]) -> dict[str, Any]:
        if values["max"] < values["included"]:
            raise ValueError("max é menor que included")
        return values


class Nightly(Section):
    price: Decimal = Field(description='o preço da diária, como "300,00"')
    check_in: time = Field(description='o horário de entrada, como "14:00"')
    check_out: time = Field(description='o horário de saída, como "12:00"')

    _price = validator("price", pre=True, allow_reuse=True)(lambda written: price(written))
    _times = validator("check_in", "check_out", pre=True, allow_reuse=True)(lambda at: clock_time(at))


class Suite(Section):
    name: str = Field(min_length=2, max_length=60, description="o nome da suíte, como Stilo")
    id: str = Field("", max_length=60, description="o nome que a suíte tinha antes de mudar, como presidencial")
    aliases: list[str] = Field([], description="uma lista de apelidos, como [hidro, banheira]")
    units: int = Field(
        ge=0, description="quantas unidades existem, como 12", note="Com 0, sai de venda sem perder as reservas."
    )
    prices: dict[str, Decimal] = Field({}, description='o preço de cada período, como 2 horas: "60,00"')
    nightly: Nightly | None = Field(
        None, description="price, check_in e check_out da diária", note="Use prices ou nightly, e só um."
    )
    extra_hour: Decimal | None = Field(
        None, description='o preço de cada hora a mais, como "25,00"', note="O cliente pode somar até 12."
    )
    guests: Guests | None = Field(None, description='os hóspedes, como {included: 2, max: 3, extra_adult: "40,00"}')
    branch: str | None = Field(None, description="o nome de uma das unidades de branches, como Centro")
    description: str = Field("", max_length=600, description="uma ou duas frases sobre a suíte, de até 600 letras")
    amenities: list[str] = Field([], description="uma lista do que a suíte tem, como [sauna, frigobar]")
    photos: list[str] = Field(
        [],
        description="uma lista de fotos, como [photos/luxo.jpg]",
        note="Ficam dentro da pasta do business.yml, em JPEG, PNG, WebP, AVIF, GIF, BMP ou TIFF. Vão até seis por "
        "resposta.",
    )
    import_calendars: list[Feed] = Field(
        [],
        description='os calendários de outros sites, como ["https://....ics"]',
        note="São lidos a cada 10 minutos e antes de cada reserva.",
        written_as=list[str | Feed],
    )
    export_calendar: bool = Field(False, description="true para dar a outros sites o calendário da suíte, ou false")

    _prices = validator("prices", pre=True, each_item=True, allow_reuse=True)(lambda written: price(written))
    _extra_hour = validator("extra_hour", pre=True, allow_reuse=True)(lambda written: price(written))
    _feeds = validator("import_calendars", pre=True, allow_reuse=True)(lambda written: feeds_in(written))
    _lists = validator("amenities", "photos", pre=True, allow_reuse=True)(lambda written: listed(written))

    @root_validator(skip_on_failure=True)
    def _priced_one_way(cls, values: dict[str, Any]) -> dict[str, Any]:
        if bool(values["prices"]) == bool(values["nightly"]):
            raise ValueError("a suíte precisa de prices (por período) ou de nightly (por diária), e só de um")
        if values["nightly"] and values["extra_hour"]:
            raise ValueError("extra_hour só vale para uma suíte com prices (por período)")
        return values

    @root_validator(skip_on_failure=True)
    def _identified(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"id": fold(values["id"] or values["name"])}

    @root_validator(skip_on_failure=True)
    def _each_feed_has_its_unit(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"import_calendars": numbered(values["import_calendars"], values["units"])}

    def is_called(self, name: str) -> bool:
        """By its name, or by the one that it had."""
        return fold(name) in (fold(self.name), self.id)


class Extra(Section):
    name: str = Field(min_length=2, max_length=60, description="o nome do adicional, como Decoração romântica")
    aliases: list[str] = Field([], description="uma lista de apelidos, como [decoração, pétalas]")
    price: Decimal = Field(description='o preço, como "120,00"')
    per: Literal["stay", "night", "guest"] = Field(
        "stay", description="stay (por estadia), night ou guest (por hóspede: todos, ou quantos o cliente disser)"
    )

    _price = validator("price", pre=True, allow_reuse=True)(lambda written: surcharge(written))
