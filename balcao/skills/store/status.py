"""An order in plain words: what was bought, the payment, and where each parcel is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime

from balcao.brazil.dates import format_day
from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.services.nuvemshop import Order, Shipment
from balcao.wording import Wording

MOST_ITEMS = 5
_SAME_STAGE = {
    "fulfilled": "shipped",
    "dispatched": "shipped",
    "received_by_post_office": "shipped",
    "unshipped": "packed",
    "unfulfilled": "packed",
    "pending": "unpacked",
}
_TROUBLE = {"delivery_attempt_failed", "delayed", "returned_to_sender", "lost", "failure"}
_ARRIVED = {"delivered", "ready_for_pickup"}
_MONEY_WAS_TAKEN = {"paid", "partially_paid", "partially_refunded"}


@dataclass(frozen=True)
class Status:
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def label(self, order: Order) -> str:
        day, total = self._written(order.created_at), format_reais(order.total)
        return self.say("order_choice", number=order.number, day=day, total=total)

    def told(self, order: Order) -> str:
        """A cancelled order may still say "paid", and an archived one has not necessarily arrived."""
        lines = [self.say("order_heading", number=order.number, day=self._written(order.created_at))]
        items = [self.say("order_item", quantity=item.quantity, name=item.name) for item in order.products]
        if len(items) > MOST_ITEMS:
            items[MOST_ITEMS:] = [self.say("store_other_variants", count=len(items) - MOST_ITEMS)]
        if items:
            lines.append(self.say("order_items", items=self.say.listing(items), total=format_reais(order.total)))
        if order.status == "cancelled":
            lines.append(self.say("order_cancelled"))
            if order.payment_status in _MONEY_WAS_TAKEN:
                lines.append(self.say("order_cancelled_with_money"))
            return "\n".join(lines)
        lines.append(self.say("order_payment", status=self._named("payment", order.payment_status)))
        parcels = order.shipments or [Shipment()]
        for place, parcel in enumerate(parcels, 1):
            response = "order_parcel" if len(parcels) > 1 else "order_shipping"
            status = self._named("shipping", self._stage(order, parcel))
            lines += [
                self.say(response, number=place, count=len(parcels), status=status),
                *self._tracking(order, parcel),
            ]
        return "\n".join(lines)

    def needs_a_person(self, order: Order) -> bool:
        if order.status == "cancelled":
            return order.payment_status in _MONEY_WAS_TAKEN
        return any(self._stage(order, each) in _TROUBLE or self._is_late(order, each) for each in order.shipments)

    def is_undated(self, order: Order) -> bool:
        """Whether a parcel is still to arrive, and nobody has said when."""
        waiting = [each for each in order.shipments or [Shipment()] if self._stage(order, each) not in _ARRIVED]
        return order.status != "cancelled" and any(parcel.due_at is None for parcel in waiting)

    def _tracking(self, order: Order, parcel: Shipment) -> Iterator[str]:
        stage = self._stage(order, parcel)
        if parcel.code:
            response = "order_tracking_by" if parcel.carrier else "order_tracking"
            yield self.say(response, carrier=parcel.carrier, code=parcel.code)
        elif stage == "shipped" and not parcel.url:
            yield self.say("order_no_tracking")
        if parcel.url:
            yield parcel.url
        if parcel.due_at and stage not in _ARRIVED:
            response = "order_overdue" if self._is_late(order, parcel) else "order_due"
            yield self.say(response, day=self._written(parcel.due_at))

    def _stage(self, order: Order, parcel: Shipment) -> str:
        """The carrier's last word on a parcel that is on its way; else the parcel's status; else the order's."""
        known = [parcel.last_event if parcel.status == "DISPATCHED" else None, parcel.status.lower()]
        known += [order.shipping_status] if len(order.shipments) < 2 else []
        stages = (_SAME_STAGE.get(status, status) for status in known if status)
        return next((stage for stage in stages if self.say.has(f"order_shipping_{stage}")), "")

    def _named(self, kind: str, status: str) -> str:
        response = f"order_{kind}_{status}"
        return self.say(response if self.say.has(response) else "order_unknown_status")

    def _is_late(self, order: Order, parcel: Shipment) -> bool:
        is_past = parcel.due_at is not None and self._day(parcel.due_at) < self._day(self.clock.now())
        return is_past and self._stage(order, parcel) not in _ARRIVED

    def _day(self, moment: datetime) -> date:
        return (moment.astimezone(self.business().zone) if moment.tzinfo else moment).date()

    def _written(self, moment: datetime) -> str:
        return format_day(self._day(moment), self._day(self.clock.now()))
