"""The skill, put together."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from balcao.background import repeat
from balcao.services.nuvemshop import NuvemshopClient, NuvemshopSettings
from balcao.skills.base import Job, Resources, Skill
from balcao.skills.handoff.summary import Case
from balcao.skills.store.cards import Cards
from balcao.skills.store.catalogue import Catalogue
from balcao.skills.store.orders import Orders
from balcao.skills.store.privacy import StoreData
from balcao.skills.store.status import Status

_TICK_SECONDS = 1


class Store(Skill):
    required_keys = (NuvemshopSettings,)
    personal_data_class = StoreData

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self.client = cache(lambda: NuvemshopClient(resources.keys(NuvemshopSettings), resources.shared))
        self.catalogue = Catalogue(self.client, self._clock)
        self.orders = Orders(self.client, self._database, self._clock)
        self.cards = Cards(self._say)
        self.status = Status(self._business, self._clock, self._say)

    def jobs(self) -> list[Job]:
        return [Job("store", lambda: repeat("store", self.run_once, _TICK_SECONDS), on_every_worker=True)]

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


SKILL = Store
