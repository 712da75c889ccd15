"""The skill, put together. Its keys are read on first use, so other businesses need none."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.services.nuvemshop import NuvemshopClient, NuvemshopSettings
from balcao.services.sharing import Shared
from balcao.skills.handoff.summary import Case
from balcao.skills.store.cards import Cards
from balcao.skills.store.catalogue import Catalogue
from balcao.skills.store.orders import Orders
from balcao.skills.store.status import Status
from balcao.storage.database import Database
from balcao.wording import Wording

_TICK_SECONDS = 1


class Store:
    def __init__(
        self,
        database: Database,
        business: Callable[[], Business],
        clock: Clock,
        say: Wording,
        shared: Shared | None = None,
    ) -> None:
        self._business, self._say = business, say
        self.client = cache(lambda: NuvemshopClient(NuvemshopSettings.load(), shared))
        self.catalogue = Catalogue(self.client, clock)
        self.orders = Orders(self.client, database, clock)
        self.cards = Cards(say)
        self.status = Status(business, clock, say)

    async def run_forever(self) -> None:
        await repeat("store", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        if self._business().skills.store:
            self.catalogue.sync_if_due()

    def recap(self, slots: Mapping[str, Any]) -> list[str]:
        given = {"email": slots.get("order_email"), "number": slots.get("order_number")}
        return [self._say(f"order_recap_{name}", **{name: value}) for name, value in given.items() if value]

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        case.collected += self.recap(slots)
        if names := (slots.get("store_shelf") or {}).get("names"):
            case.done.append(self._say("store_staff_shown", names=", ".join(names)))
        if told := slots.get("order_told"):
            case.done.append(self._say("order_staff_told", number=told["number"]))
