"""The customer's side: paying a charge, and the callback that follows."""

from __future__ import annotations

import asyncio
import uuid
from datetime import timezone

import aiohttp
from aiohttp import web
from pydantic import BaseModel, StrictBool

from balcao.sandbox.control import read_order, refusal
from balcao.sandbox.inter.bank import PIX_KEY, Bank, Json
from balcao.sandbox.inter.terms import Amount
from balcao.services.transport import is_loopback

ACCOUNT = "123456789"
CALLBACK_TIMEOUT = aiohttp.ClientTimeout(total=20)
MASKED_PAYER = {"nome": "Cliente de Teste", "cpfCnpj": "***000000**"}


class PayOrder(BaseModel, extra="forbid"):
    valor: Amount | None = None
    callback: StrictBool = True
    force: StrictBool = False


class Payer:
    def __init__(self, bank: Bank, default_callback: str | None) -> None:
        self._bank, self._default_callback = bank, default_callback

    async def pay(self, request: web.Request) -> web.Response:
        order = await read_order(request, PayOrder)
        charge = self._payable(request.match_info["txid"], order.force)
        minute = self._bank.clock.now().astimezone(timezone.utc).strftime("%Y%m%d%H%M")
        pix = {
            "endToEndId": f"E00000000{minute}{uuid.uuid4().hex[:11]}",
            "txid": charge["txid"],
            "valor": order.valor or charge["terms"]["valor"]["original"],
            "chave": PIX_KEY,
            "horario": self._bank.timestamp(),
        }
        charge.update(status="CONCLUIDA", pix=[pix])
        self._bank.save()
        return web.json_response({**pix, "callback_status": await self._notify(pix) if order.callback else None})

    def _payable(self, txid: str, force: bool) -> Json:
        charge = self._bank.charges.get(txid)
        if charge is None:
            raise refusal(web.HTTPNotFound, "no such charge")
        if charge["status"] == "CONCLUIDA":
            raise refusal(web.HTTPConflict, "the charge is already paid")
        if charge["status"] != "ATIVA" and not force:
            raise refusal(web.HTTPConflict, "the charge was removed")
        if self._bank.has_passed(charge["created"], charge["terms"]["calendario"]["expiracao"]) and not force:
            raise refusal(web.HTTPConflict, "the charge has expired")
        return charge

    async def _notify(self, pix: Json) -> int | None:
        """A registered webhook is called only on loopback: a test payment must not reach a real server."""
        registered = self._bank.webhook["webhookUrl"] if self._bank.webhook else ""
        url = registered if is_loopback(registered) else self._default_callback
        if url is None:
            return None
        body = {"pix": [{**pix, "pagador": MASKED_PAYER}]}
        try:
            async with (
                aiohttp.ClientSession(timeout=CALLBACK_TIMEOUT, headers={"x-conta-corrente": ACCOUNT}) as session,
                session.post(url, json=body, allow_redirects=False) as response,
            ):
                return response.status
        except (aiohttp.ClientError, asyncio.TimeoutError):
            return None
