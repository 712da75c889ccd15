"""A room's calendars on other sales channels."""

from __future__ import annotations

import hashlib
import re
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, validator

from balcao.sections import Section

_ADDRESS = re.compile(r"(?i)https?://[a-z0-9][a-z0-9.-]*(?::\d{1,5})?(?:[/?]\S*)?")


class Feed(Section):
    url: SecretStr = Field(description='o endereço do calendário entre aspas, como "https://www.airbnb.com/....ics"')
    unit: int | None = Field(
        None,
        ge=1,
        description="o número da unidade que esse anúncio vende, como 1",
        note="Repita-o nos calendários da mesma unidade; sem ele, cada calendário é de uma.",
    )
    blocks: bool = Field(True, description="false para contar só as reservas do Airbnb, e não os dias que ele fecha")

    @validator("url", pre=True)
    def _an_address(cls, written: object) -> str:
        address = re.sub(r"(?i)^webcal://", "https://", str(written).strip())
        if not _ADDRESS.fullmatch(address):
            raise ValueError("não é um endereço que comece com https://")
        return address

    @property
    def id(self) -> str:
        """The address is a secret, so only this is stored."""
        return hashlib.sha256(self.url.get_secret_value().encode()).hexdigest()[:24]

    @property
    def site(self) -> str:
        return re.sub(r"^(?:www|ical)\.", "", urlsplit(self.url.get_secret_value()).hostname or "")


def feeds_in(written: Any) -> list[Any]:
    """One or several, each an address or a mapping."""
    feeds = written if isinstance(written, list) else [written]
    return [{"url": each} if isinstance(each, str) else each for each in feeds]


def numbered(feeds: list[Feed], units: int) -> list[Feed]:
    """Each feed is of a unit of its own, unless it says which, or there is only one."""
    if units <= 1:
        return [feed.copy(update={"unit": 1}) for feed in feeds]
    taken = {feed.unit for feed in feeds if feed.unit}
    free = [unit for unit in range(1, min(units, len(feeds)) + 1) if unit not in taken]
    if max(taken, default=0) > units or len(free) < sum(feed.unit is None for feed in feeds):
        raise ValueError(
            f"import_calendars tem mais unidades que units. Em cada calendário, diga de qual é, de 1 a {units}, como"
            ' {url: "https://...", unit: 1}'
        )
    return [feed if feed.unit else feed.copy(update={"unit": free.pop(0)}) for feed in feeds]
