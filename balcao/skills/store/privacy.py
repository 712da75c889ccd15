"""The buyer in each checkout, and the digests of failed look-ups, which are not kept for long."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.skills.privacy.personal_data import A_TURN_AT_MOST, Copy, PersonalData
from balcao.skills.store.orders import REMEMBERED_FOR
from balcao.skills.store.slots import CART
from balcao.skills.store.tables import Checkout, OrderMiss


class StoreData(PersonalData):
    def contacts(self, session: Session) -> Iterator[tuple[str, dict[str, Any]]]:
        yield from session.execute(select(Checkout.conversation, Checkout.terms))

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> list[str | None]:
        cart = CART.of(slots)
        return [*(each.terms["name"] for each in _checkouts(session, conversation)), cart.name if cart else None]

    def records(self, session: Session, conversation: str) -> Iterator[str]:
        for each in _checkouts(session, conversation):
            day, total = each.sent_at.astimezone(self.business().zone), format_reais(each.total)
            buyer = {"name": each.terms["name"], "email": each.terms["email"]}
            yield self.say("privacy_checkout", date=f"{day:%d/%m/%Y}", total=total, **buyer)

    def copies(self, session: Session, conversation: str) -> list[Copy]:
        made = (each for each in _checkouts(session, conversation) if each.status not in ("failed", "withdrawn"))
        return [Copy("Nuvemshop", "nuvemshop", each.number, each.sent_at) for each in made]

    def is_being_sent(self, session: Session, conversation: str) -> bool:
        sending = (each for each in _checkouts(session, conversation) if each.status == "sending")
        return any(self.clock.now() - each.sent_at < A_TURN_AT_MOST for each in sending)

    def purge_expired(self, session: Session) -> None:
        session.execute(delete(OrderMiss.__table__).where(OrderMiss.missed_at <= self.clock.now() - REMEMBERED_FOR))


def _checkouts(session: Session, conversation: str) -> list[Checkout]:
    return list(session.scalars(select(Checkout).filter_by(conversation=conversation).order_by("sent_at")))
