"""Charges and refunds. When a write's outcome is in doubt, the bank is asked, not assumed."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from itertools import count
from typing import TypeVar
from urllib.parse import quote

from balcao.clock import Clock
from balcao.errors import ServiceRefused
from balcao.services.inter.charges import (
    MAX_DESCRIPTION,
    REMOVAL,
    TXID,
    Charge,
    Payment,
    charge_request,
    read_charge,
    read_page_of_charges,
    read_page_of_payments,
    read_payment,
    read_payments,
    written_amount,
)
from balcao.services.inter.refunds import REFUND_ID, Refund, RefundRefused, RefundsNotAllowed
from balcao.services.inter.settings import InterSettings
from balcao.services.inter.tokens import REFUND_SCOPE, SERVICE, Tokens, bank_failure
from balcao.services.pacing import Pace
from balcao.services.sharing import Shared
from balcao.services.transport import TIMED_OUT, Reply, connect, send

OPERATION_SECONDS = 12.0
CALLS_A_MINUTE = 118  # of the bank's 120 for each method and scope
CHARGES_A_MINUTE = 115  # which leaves room for a retry
_WAIT_IN_A_RUSH = timedelta(seconds=50)
_ROUTES = ("PUT cob", "PATCH cob", "GET cob", "GET pix", "PUT pix")
_LEEWAY = timedelta(days=1)
_PAGE, _PAGE_SIZE = "paginacao.paginaAtual", "paginacao.itensPorPagina"
_NO_SCOPE = f"a integração não tem o escopo {REFUND_SCOPE}"

Result = TypeVar("Result")


@dataclass(frozen=True)
class Exchange:
    """One call about a charge. With no status, no reply came, and `body` is the failure's name."""

    txid: str
    method: str
    path: str
    status: int | None
    body: str


class InterClient:
    """Share one in a process: it holds the token. A malformed txid or amount raises ValueError."""

    def __init__(
        self, settings: InterSettings, clock: Clock, audit: Callable[[Exchange], None], shared: Shared | None = None
    ) -> None:
        self._settings, self._audit = settings, audit
        self._http = connect(settings.base_url, settings.timeout_seconds, settings.tls_context(), service="inter")
        if settings.account:
            self._http.headers["x-conta-corrente"] = settings.account
        self._tokens = Tokens(self._http, settings, clock, shared)
        self._refund_tokens = self._tokens.for_refunds()
        account, minute = self._tokens.account, timedelta(minutes=1)
        self._deadlines = account.shared.deadlines
        self.creations = Pace(SERVICE, CHARGES_A_MINUTE, minute, clock, _WAIT_IN_A_RUSH, account)
        self._paces = {
            route: Pace(SERVICE, CALLS_A_MINUTE, minute, clock, account=account, name=route) for route in _ROUTES
        }
        self.charge_reads, self.payment_reads = self._paces["GET cob"], self._paces["GET pix"]

    async def create_charge(
        self,
        txid: str,
        amount: Decimal,
        expires_in: timedelta,
        description: str,
        notes: Mapping[str, str] | None = None,
    ) -> Charge:
        """Never reuse a txid for another amount: the bank would alter the live charge."""
        request = charge_request(amount, expires_in, description, self._settings.pix_key, notes or {})
        await self.creations.wait_for_turn()
        charge = await self._in_time(self._create(txid, request))
        if charge.amount != amount:
            raise ServiceRefused(SERVICE, "a cobrança no banco tem um valor diferente do pedido")
        return charge

    async def get_charge(self, txid: str) -> Charge | None:
        return await self._in_time(self._get(txid))

    async def list_charges(self, since: datetime, until: datetime) -> list[Charge]:
        """All those that the account created meanwhile, for any system."""
        return await self._list("/pix/v2/cob", _span(since, until), read_page_of_charges)

    async def remove_charge(self, txid: str) -> Charge | None:
        """The charge as it then stands, which may be paid or even still active. None if there is none."""
        return await self._in_time(self._remove(txid))

    async def list_payments(self, since: datetime, until: datetime) -> list[Payment]:
        return await self._list("/pix/v2/pix", _span(since, until) | {_PAGE_SIZE: "1000"}, read_page_of_payments)

    async def get_payment(self, end_to_end_id: str, txid: str) -> Payment:
        """With its refunds. `txid` is its charge's."""
        reply = await self._in_time(self._send("GET", _payment_path(end_to_end_id), about=txid))
        if reply.succeeded and (payment := read_payment(reply.body)):
            return payment.copy(update={"txid": txid})
        raise bank_failure(reply)

    async def get_refund(self, end_to_end_id: str, txid: str, refund_id: str) -> Refund | None:
        reply = await self._in_time(self._send("GET", _refund_path(end_to_end_id, refund_id), about=txid))
        if (refund := reply.read_as(Refund)) or reply.status == 404:
            return refund
        raise bank_failure(reply)

    async def create_refund(self, payment: Payment, refund_id: str, amount: Decimal, description: str) -> Refund:
        """The bank takes an id once, so after any other reply than the refund itself it is asked for that id."""
        path = _refund_path(payment.end_to_end_id, refund_id)
        body = {"valor": written_amount(amount), "descricao": description[:MAX_DESCRIPTION]}
        await self.require_the_refund_scope()
        reply = await self._in_time(self._send("PUT", path, body=body, about=payment.txid, tokens=self._refund_tokens))
        if refund := reply.read_as(Refund) or await self.get_refund(payment.end_to_end_id, payment.txid, refund_id):
            return refund
        if reply.status == 403:
            raise RefundsNotAllowed(SERVICE, _NO_SCOPE)
        failure = bank_failure(reply)
        raise RefundRefused(SERVICE, failure.problem) if isinstance(failure, ServiceRefused) else failure

    async def require_the_refund_scope(self) -> None:
        """Credentials that get the usual token, and not the one for refunds, lack its scope."""
        await self._tokens.current()
        try:
            await self._refund_tokens.current()
        except ServiceRefused:
            raise RefundsNotAllowed(SERVICE, _NO_SCOPE) from None

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _list(
        self, path: str, query: dict[str, str], read: Callable[[str], tuple[list[Result], int] | None]
    ) -> list[Result]:
        items: list[Result] = []
        for number in count():
            reply = await self._in_time(self._send("GET", path, query | {_PAGE: str(number)}))
            if not (reply.succeeded and (page := read(reply.body))):
                raise bank_failure(reply)
            items += page[0]
            if number + 1 >= page[1]:
                break
        return items

    async def _create(self, txid: str, request: object, may_retry: bool = True) -> Charge:
        reply = await self._call("PUT", txid, request)
        if charge := _charge_in(reply, txid) or await self._get_after(reply, txid):
            return charge
        if may_retry and reply.outcome_unknown:
            return await self._create(txid, request, may_retry=False)
        raise bank_failure(reply)

    async def _get(self, txid: str, may_retry: bool = True) -> Charge | None:
        reply = await self._call("GET", txid)
        if (charge := _charge_in(reply, txid)) or reply.status == 404:
            return charge and await self._with_its_payments(charge)
        if may_retry and reply.outcome_unknown and reply != Reply(None, TIMED_OUT):
            return await self._get(txid, may_retry=False)
        raise bank_failure(reply)

    async def _with_its_payments(self, charge: Charge) -> Charge:
        """A charge's `pix` list is optional, even once it is paid. The received Pix are also listed by themselves."""
        if charge.payments or not charge.is_paid:
            return charge
        query = _span(charge.created_at - _LEEWAY, charge.expires_at + _LEEWAY) | {"txId": charge.txid}
        reply = await self._send("GET", "/pix/v2/pix", query, about=charge.txid)
        return charge.copy(update={"payments": read_payments(reply.body, charge.txid)}) if reply.succeeded else charge

    async def _remove(self, txid: str) -> Charge | None:
        reply = await self._call("PATCH", txid, REMOVAL)
        if (charge := _charge_in(reply, txid)) or reply.status == 404:
            return charge
        if reply.status != 400 and not reply.outcome_unknown:
            raise bank_failure(reply)
        charge = await self._get_after(reply, txid)
        if charge and charge.is_active and (reply.status or 0) >= 500:
            raise bank_failure(reply)
        return charge

    async def _get_after(self, write: Reply, txid: str) -> Charge | None:
        """A refused GET must not pass for a refused write: that write may have happened."""
        try:
            return await self._get(txid)
        except ServiceRefused:
            raise bank_failure(write) from None

    async def _in_time(self, operation: Awaitable[Result]) -> Result:
        try:
            return await self._deadlines.within(OPERATION_SECONDS, operation)
        except asyncio.TimeoutError:
            raise bank_failure(Reply(None, TIMED_OUT)) from None

    async def _call(self, method: str, txid: str, body: object = None) -> Reply:
        if not TXID.fullmatch(txid):
            raise ValueError("a txid is 26 to 35 letters and digits")
        return await self._send(method, f"/pix/v2/cob/{txid}", body=body, about=txid)

    async def _send(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None = None,
        body: object = None,
        about: str = "",
        tokens: Tokens | None = None,
    ) -> Reply:
        """A call `about` one charge is audited. A token that is refused is renewed once.

        A 503 uses up no turn, or the retries in an outage would keep everybody waiting for a minute after it.
        """
        tokens, pace = tokens or self._tokens, self._paces[f"{method} {path.split('/')[3]}"]
        for may_renew in (True, False):
            token, turn = await tokens.current(), await pace.wait_for_turn()
            headers = {"Authorization": f"Bearer {token}"}
            request = self._http.build_request(method, path, params=query, json=body, headers=headers)
            reply = Reply(None, "Cancelled")
            try:
                reply = await send(self._http, request)
            finally:
                if about:
                    with self._deadlines.waiting_for_the_database():
                        await asyncio.to_thread(self._audit, Exchange(about, method, path, reply.status, reply.body))
            if reply.status == 503:
                await pace.give_back(turn)
            if reply.status != 401:
                return reply
            if may_renew:
                tokens.discard(token)
        raise bank_failure(reply)


def _span(since: datetime, until: datetime) -> dict[str, str]:
    ends = {"inicio": since, "fim": until}
    return {name: f"{moment.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}" for name, moment in ends.items()}


def _payment_path(end_to_end_id: str) -> str:
    return f"/pix/v2/pix/{quote(end_to_end_id, safe='')}"


def _refund_path(end_to_end_id: str, refund_id: str) -> str:
    if not REFUND_ID.fullmatch(refund_id):
        raise ValueError("a refund's id is 1 to 35 letters and digits")
    return f"{_payment_path(end_to_end_id)}/devolucao/{refund_id}"


def _charge_in(reply: Reply, txid: str) -> Charge | None:
    charge = read_charge(reply.body) if reply.succeeded else None
    return charge if charge and charge.txid == txid else None
