"""A reservation's Pix at the bank: create it, ask about it, remove it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from balcao.business import Business
from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable
from balcao.services import inter
from balcao.services.retry import with_retries
from balcao.skills.suites.charge_notes import notes_of
from balcao.skills.suites.ledger import Ledger
from balcao.storage.bookings import Charge, Reservation
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.wording import Wording

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Payments:
    bank: Callable[[], inter.InterClient]
    ledger: Ledger
    business: Callable[[], Business]
    say: Wording

    async def open(self, reservation: Reservation, *, is_retry: bool) -> Reservation:
        """Create the charge of a held reservation, for its stored amount. On failure the hold is freed."""
        txid = _charge(reservation).txid

        async def create() -> inter.Charge:
            nonlocal is_retry
            may_exist, is_retry = is_retry, True
            found = await self.bank().get_charge(txid) if may_exist else None
            return found or await self._create(reservation)

        try:
            at_bank = await with_retries(create)
            try:
                code = _code_of(at_bank, reservation)
            except ServiceRefused:
                code = _code_of(await self.bank().get_charge(txid), reservation)
        except ServiceError:
            reservation = await to_thread_uncancelled(self.ledger.give_up, reservation.id, unless_open=True)
            if _charge(reservation).status == "open":  # by another run of the same message, whose code was sent
                return reservation
            await to_thread_uncancelled(self.ledger.bank_failed, reservation.id)
            raise
        return await to_thread_uncancelled(self.ledger.opened, reservation.id, at_bank, code)

    async def check(self, reservation: Reservation) -> Reservation:
        """Bring a reservation up to date with the bank, finishing a removal if one is pending."""
        return await to_thread_uncancelled(self.ledger.bank_said, reservation.id, *await self._ask(reservation))

    async def poll(self, reservation: Reservation) -> None:
        """The same, for a caller that has no use for the reservation."""
        await to_thread_uncancelled(self.ledger.polled, _charge(reservation), *await self._ask(reservation))

    async def _ask(self, reservation: Reservation) -> tuple[inter.Charge | None, datetime]:
        """The bank's answer, and when it was asked for."""
        charge, asked_at = _charge(reservation), self.ledger.clock.now()
        call = self.bank().remove_charge if charge.status == "removing" else self.bank().get_charge
        try:
            at_bank = await call(charge.txid)
            if at_bank and at_bank.is_paid and not at_bank.payments:
                raise ServiceUnavailable("inter", "a cobrança está concluída, mas veio sem o pagamento")
        except ServiceError:
            await to_thread_uncancelled(self.ledger.bank_failed, reservation.id)
            raise
        return at_bank, asked_at

    async def check_for_a_customer(self, reservation: Reservation) -> Reservation:
        """If the bank leaves a hold in doubt, it comes back `is_unanswered`, and the staff have been told."""
        try:
            checked = await with_retries(lambda: self.check(reservation))
            if checked.awaits_the_bank(self.ledger.clock.now()):  # the deadline passed during the call
                checked = await self.check(checked)
        except ServiceError as error:
            logger.warning("The charge of %s will be asked about again: %s", reservation.id, error)
            if reservation.status != "held":
                raise
            return await to_thread_uncancelled(self.ledger.left_unanswered, reservation.id)
        is_in_doubt = checked.awaits_the_bank(self.ledger.clock.now())
        return await to_thread_uncancelled(self.ledger.left_unanswered, checked.id) if is_in_doubt else checked

    async def withdraw(self, reservation: Reservation) -> Reservation:
        """Remove the charge and free the hold. It may come back paid instead, or still held and unanswered."""
        given_up = await to_thread_uncancelled(self.ledger.give_up, reservation.id)
        return await self.check_for_a_customer(given_up)

    async def _create(self, reservation: Reservation) -> inter.Charge:
        business = self.business()
        return await self.bank().create_charge(
            _charge(reservation).txid,
            reservation.amount_due,
            timedelta(minutes=business.pix.expires_minutes),
            self.say("pix_description", id=reservation.id, business=business.business.name),
            notes_of(reservation, business.zone),
        )


def _charge(reservation: Reservation) -> Charge:
    assert reservation.charge is not None, "only an accepted reservation reaches the bank"
    return reservation.charge


def _code_of(at_bank: inter.Charge | None, reservation: Reservation) -> str:
    if at_bank is None or not at_bank.is_active or at_bank.txid != _charge(reservation).txid:
        raise ServiceRefused("inter", "a cobrança criada não está ativa")
    if at_bank.amount != reservation.amount_due:
        raise ServiceRefused("inter", "o valor da cobrança difere do valor aceito")
    if (code := at_bank.verified_code()) is None:
        raise ServiceRefused("inter", "o código Pix veio corrompido e não foi enviado")
    return code
