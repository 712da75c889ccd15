"""Take each approved refund to the bank, and follow it until the bank says that it went or failed.

Its id is stored before the call, and changes only after the bank says NAO_REALIZADO. The Pix is read before each try,
so one that was made in the bank's app, or lost in a restore, is not made again. `pix.write` has a token of its own, so
that bookings work without that scope.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import bindparam, select

from balcao.background import repeat
from balcao.errors import ConfigurationError, ServiceError, ServiceUnavailable
from balcao.services import inter
from balcao.skills.suites.refunds import Refunds
from balcao.storage.bookings import Refund
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
_BATCH = 10
_READS_LEFT_FOR_CUSTOMERS = 20
_LEASE = timedelta(seconds=45)
_DUE = select(Refund.id).where(Refund.__table__.c.check_at <= bindparam("now")).order_by(Refund.check_at).limit(_BATCH)


@dataclass(frozen=True)
class RefundSender:
    """The bank is always read before it is written to, so a crash or a lost reply repeats nothing."""

    bank: Callable[[], inter.InterClient]
    refunds: Refunds

    async def run_forever(self) -> None:
        await repeat("refunds", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        for refund_id in await asyncio.to_thread(self._due):
            try:
                if await self._has_room() and (refund := await to_thread_uncancelled(self._claim, refund_id)):
                    await self._advance(refund)
            except inter.RefundsNotAllowed:
                why = self.refunds.say("staff_refund_no_scope")
                await to_thread_uncancelled(self.refunds.bank_refused, refund_id, why)
            except inter.RefundRefused as refusal:
                why = self.refunds.say("staff_refund_refused", problem=refusal.problem)
                await to_thread_uncancelled(self.refunds.bank_refused, refund_id, why)
            except (ServiceError, ConfigurationError) as error:
                logger.warning("The refund %s will be tried again: %s", refund_id, error)
                await to_thread_uncancelled(self.refunds.bank_failed, refund_id, error)

    def _due(self) -> list[str]:
        return [row["id"] for row in self.refunds.database.rows(_DUE, now=self.refunds.clock.now())]

    async def _has_room(self) -> bool:
        return await self.bank().payment_reads.room() > _READS_LEFT_FOR_CUSTOMERS

    def _claim(self, refund_id: str) -> Refund | None:
        """None if another worker took it meanwhile."""
        with self.refunds.database.recording() as session:
            refund: Refund | None = session.get(Refund, refund_id)
            now = self.refunds.clock.now()
            if refund is None or refund.check_at is None or refund.check_at > now:
                return None
            refund.check_at = now + _LEASE
            return refund

    async def _advance(self, refund: Refund) -> None:
        bank, payment_id = self.bank(), refund.end_to_end_id or await self._payment_of(refund)
        payment = await bank.get_payment(payment_id, refund.txid)
        if refund.status == "processing":
            listed = next((each for each in payment.refunds if each.id == refund.bank_id), None)
            at_bank = listed or await bank.get_refund(payment_id, refund.txid, refund.bank_id)  # the list is optional
            if at_bank is None:
                raise ServiceUnavailable("inter", "não encontrou uma devolução que já tinha aceitado")
        elif cleared := await to_thread_uncancelled(self.refunds.clear_to_send, refund.id, payment):
            description = self.refunds.say("refund_description", id=refund.reservation_id)
            at_bank = await bank.create_refund(payment, cleared.bank_id, cleared.amount, description)
        else:
            return
        await to_thread_uncancelled(self.refunds.bank_said, refund.id, at_bank)

    async def _payment_of(self, refund: Refund) -> str:
        charge = await self.bank().get_charge(refund.txid)
        if charge is None:
            raise inter.RefundRefused("inter", "não conhece esse Pix")
        if not charge.payments:
            raise ServiceUnavailable("inter", "a cobrança veio sem o pagamento")
        return max(charge.payments, key=lambda payment: payment.refundable).end_to_end_id
