"""One draft order for an accepted cart. Nuvemshop has no idempotency key, so a draft is looked for before any retry."""

from __future__ import annotations

import json
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from balcao.clock import Clock
from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable, TurnedAway
from balcao.services.nuvemshop import SERVICE, Draft, DraftLine, NewDraft, NuvemshopClient
from balcao.services.retry import Retries
from balcao.skills.store.cart import Terms
from balcao.skills.store.tables import Checkout, CheckoutStatus
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.wording import Wording

LOST_AFTER = timedelta(minutes=2)  # longer than a call can be on its way
MAY_EXIST: tuple[CheckoutStatus, ...] = ("sending", "unknown", "created")
_REUSED_FOR = timedelta(days=1)
_COLUMNS = Checkout.__table__.c


@dataclass(frozen=True)
class Checkouts:
    database: Database
    client: Callable[[], NuvemshopClient]
    clock: Clock
    say: Wording

    def get(self, conversation: str, checkout_id: str | None) -> Checkout | None:
        return self.database.first(Checkout, id=checkout_id, conversation=conversation) if checkout_id else None

    def of(self, conversation: str) -> list[Checkout]:
        return sorted(self.database.find(Checkout, conversation=conversation), key=lambda each: each.sent_at)

    async def send(self, conversation: str, terms: Terms) -> tuple[Checkout, Draft]:
        """The same purchase gets the same link for a day, unless that has been used or removed."""
        checkout, is_new = await to_thread_uncancelled(self._stored, conversation, terms)
        if is_new:
            return checkout, await self._create(checkout)
        if checkout.status != "created":
            return checkout, await self._recover(checkout)
        if draft := await self.payable(checkout):
            return checkout, draft
        return await self.send(conversation, terms)

    async def payable(self, checkout: Checkout) -> Draft | None:
        """One that the store has completed or no longer has is closed here."""
        draft = await self.client().draft(checkout.number) if checkout.status == "created" and checkout.number else None
        if draft is None or not draft.is_payable:
            await to_thread_uncancelled(self.move, checkout, "closed", only_from="created")
            return None
        return draft

    async def withdraw(self, checkout: Checkout) -> bool:
        """Only a draft that is known to be open is deleted."""
        draft = await self.payable(checkout)
        if draft:
            await self.client().delete_draft(draft.id)
            await to_thread_uncancelled(self.move, checkout, "withdrawn")
        return draft is not None

    def interrupted(self) -> list[Checkout]:
        """Those whose process died before the store's answer was recorded."""
        since = self.clock.now() - LOST_AFTER
        return [each for each in self.database.find(Checkout, status="sending") if each.sent_at < since]

    async def find(self, checkout: Checkout) -> Draft | None:
        return await self.client().draft_noted(checkout.id)

    def move(
        self,
        checkout: Checkout,
        status: CheckoutStatus,
        only_from: CheckoutStatus | None = None,
        number: int | None = None,
    ) -> bool:
        with self.database.recording() as session:
            stored = session.get(Checkout, checkout.id)
            if stored is None or only_from not in (None, stored.status):
                return False
            stored.status, stored.number = checkout.status, checkout.number = status, number or stored.number
            if status == "sending":
                stored.sent_at = self.clock.now()
            return True

    def _stored(self, conversation: str, terms: Terms) -> tuple[Checkout, bool]:
        """One transaction, so that of two runs for one yes only one finds it new."""
        now, written = self.clock.now(), json.loads(terms.json())
        recent = select(Checkout).where(
            _COLUMNS.conversation == conversation, _COLUMNS.status.in_(MAY_EXIST), _COLUMNS.sent_at > now - _REUSED_FOR
        )
        with self.database.recording() as session:
            if same := next((each for each in session.scalars(recent) if each.terms == written), None):
                return same, False
            checkout = Checkout(
                id=uuid.uuid4().hex,
                conversation=conversation,
                status="sending",
                terms=written,
                total=terms.total,
                sent_at=now,
            )
            session.add(checkout)
            return checkout, True

    async def _recover(self, checkout: Checkout) -> Draft:
        if draft := await self.find(checkout):
            await to_thread_uncancelled(self.move, checkout, "created", number=draft.id)
            return draft
        is_surely_absent = self.clock.now() - checkout.sent_at > LOST_AFTER
        if is_surely_absent and await to_thread_uncancelled(self.move, checkout, "sending", only_from="unknown"):
            return await self._create(checkout)
        await to_thread_uncancelled(self.move, checkout, "unknown", only_from="sending")
        raise ServiceUnavailable(SERVICE, "não se sabe se o rascunho de pedido foi criado")

    async def _create(self, checkout: Checkout) -> Draft:
        retries, outcome = Retries(), "unknown"
        try:
            while True:
                try:
                    draft: Draft | None = await self.client().create_draft(self._new_draft(checkout))
                except ServiceRefused:
                    outcome = "failed"
                    raise
                except ServiceUnavailable as error:
                    draft, is_over = await self.find(checkout), isinstance(error, TurnedAway)
                    if draft is None and not (is_over and await retries.allows_another()):
                        outcome = "failed" if is_over else "unknown"
                        raise
                if draft:
                    await to_thread_uncancelled(self.move, checkout, "created", number=draft.id)
                    return draft
        except ServiceError:
            await to_thread_uncancelled(
                self.move, checkout, "failed" if outcome == "failed" else "unknown", only_from="sending"
            )
            raise

    def _new_draft(self, checkout: Checkout) -> NewDraft:
        terms = Terms.parse_obj(checkout.terms)
        first, _, last = terms.name.partition(" ")
        return NewDraft(
            contact_name=first,
            contact_lastname=last,
            contact_email=terms.email,
            contact_phone=terms.phone,
            products=[DraftLine(variant_id=line.variant, quantity=line.quantity) for line in terms.lines],
            note=self.say("cart_note", reference=checkout.id),
        )
