"""The skill, put together."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from balcao.background import repeat
from balcao.brazil.money import format_reais
from balcao.errors import ServiceError
from balcao.services.nuvemshop import Draft, NuvemshopClient, NuvemshopSettings
from balcao.skills.base import Job, Resources, Skill
from balcao.skills.handoff.summary import Case
from balcao.skills.store.cards import Cards
from balcao.skills.store.cart import Terms
from balcao.skills.store.cart_wording import CartWording
from balcao.skills.store.catalogue import Catalogue
from balcao.skills.store.checkouts import Checkouts
from balcao.skills.store.orders import Orders
from balcao.skills.store.privacy import StoreData
from balcao.skills.store.slots import CART, TOLD
from balcao.skills.store.status import Status
from balcao.skills.store.tables import Checkout
from balcao.storage.customers import NameSource
from balcao.storage.off_loop import to_thread_uncancelled

_TICK_SECONDS, _RECOVERY_SECONDS = 1, 5
_LATEST_CHECKOUTS = 3


class Store(Skill):
    required_keys = (NuvemshopSettings,)
    personal_data_class = StoreData

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self.client = cache(lambda: NuvemshopClient(resources.keys(NuvemshopSettings), resources.shared))
        self.catalogue = Catalogue(self.client, self._clock, resources.data)
        self.checkouts = Checkouts(self._database, self.client, self._clock, self._say)
        self._handoffs, self._outbox = resources.handoffs, resources.outbox
        self.orders = Orders(self.client, self._database, self._clock)
        self.cards, self.wording = Cards(self._say), CartWording(self._say)
        self.status = Status(self._business, self._clock, self._say)

    def jobs(self) -> list[Job]:
        return [
            Job("store", lambda: repeat("store", self.run_once, _TICK_SECONDS), on_every_worker=True),
            Job("checkouts", lambda: repeat("checkouts", self.finish_interrupted, _RECOVERY_SECONDS)),
        ]

    async def run_once(self) -> None:
        if self._business().skills.store:
            self.catalogue.sync_if_due()

    async def finish_interrupted(self) -> None:
        """A draft that was made gets its link sent after all. One that cannot be found goes to a person."""
        for checkout in await asyncio.to_thread(self.checkouts.interrupted):
            draft = None
            with suppress(ServiceError):
                draft = await self.checkouts.find(checkout)
            await to_thread_uncancelled(self._finish, checkout, draft)

    def _finish(self, checkout: Checkout, draft: Draft | None) -> None:
        with self._database.writing() as session:
            stored = session.get(Checkout, checkout.id)
            if stored is None or stored.status != "sending":
                return
            stored.status, stored.number = ("created", draft.id) if draft else ("unknown", None)
            if draft and draft.is_payable:
                text, note = self.announcement(stored, draft), None
            else:
                case = Case("api_failure", done=[self._for_staff(stored)], failed=[self._say("cart_staff_lost")])
                note = self._handoffs.open(session, stored.conversation, case)
                text = f"{self._say('failure')} {self._handoffs.when_answered()}"
            self._outbox.add(session, f"{stored.id}:outcome", stored.conversation, text, note, links=[text])

    def announcement(self, checkout: Checkout, draft: Draft) -> str:
        lines = [self._say("cart_link", total=format_reais(draft.total), link=draft.checkout_url)]
        if draft.total != checkout.total:
            lines.append(self._say("cart_total_differs", accepted=format_reais(checkout.total)))
        return "\n".join(lines)

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        return {"told": (slots.get(CART.name) or {}).get("name")}

    def recap(self, slots: Mapping[str, Any]) -> list[str]:
        given = {"email": slots.get("order_email"), "number": slots.get("order_number")}
        return [self._say(f"order_recap_{name}", **{name: value}) for name, value in given.items() if value]

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        case.collected += self.recap(slots)
        if names := (slots.get("store_shelf") or {}).get("names"):
            case.done.append(self._say("store_staff_shown", names=", ".join(names)))
        if told := TOLD.of(slots):
            told_of = self._say("order_staff_told", number=told.number)
            case.done.append(self._say("cart_variant", name=told_of, values=told.items) if told.items else told_of)
        if (cart := CART.of(slots)) and cart.items and not cart.has_its_link:
            items = self._say("cart_staff_items", items=", ".join(self.wording.briefly(cart.items)))
            case.collected += filter(None, [items, cart.name, cart.email])
        case.done += map(self._for_staff, self.checkouts.of(conversation)[-_LATEST_CHECKOUTS:])

    def _for_staff(self, checkout: Checkout) -> str:
        terms = Terms.parse_obj(checkout.terms)
        items, total = ", ".join(self.wording.briefly(terms.lines)), format_reais(checkout.total)
        state = self._say(f"cart_staff_{checkout.status}", number=checkout.number or "", reference=checkout.id)
        return self._say(
            "cart_staff_checkout", items=items, total=total, name=terms.name, email=terms.email, state=state
        )


SKILL = Store
