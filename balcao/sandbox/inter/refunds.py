"""Refunds of a received Pix. A PUT is not idempotent, and its 201 only means that the refund has begun."""

from __future__ import annotations

import re
import uuid
from decimal import Decimal
from typing import Literal

from aiohttp import web
from pydantic import BaseModel, Field

from balcao.sandbox.inter.bank import Bank, Json
from balcao.sandbox.inter.problems import not_found, problem, validated
from balcao.sandbox.inter.terms import Amount
from balcao.sandbox.traffic import FAULT_MODES

SECONDS_TO_SETTLE = 2
DAYS_TO_REFUND = 90


class RefundOrder(BaseModel):
    valor: Amount
    descricao: str | None = Field(default=None, max_length=140)
    natureza: Literal["ORIGINAL", "RETIRADA"] = "ORIGINAL"


class Refunds:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    async def put(self, request: web.Request) -> web.Response:
        pix, refund_id = self._payment(request), request.match_info["id"]
        order, earlier = validated("devolucao", RefundOrder, await request.read()), pix.get("devolucoes", [])
        taken = sum(Decimal(each["valor"]) for each in earlier if each["status"] != "NAO_REALIZADO")
        if not re.fullmatch(r"[a-zA-Z0-9]{1,35}", refund_id):
            raise _refusal("id", "must be 1 to 35 letters and digits")
        if any(each["id"] == refund_id for each in earlier):
            raise _refusal("id", "was already used on this Pix")
        if taken + Decimal(order.valor) > Decimal(pix["valor"]):
            raise _refusal("valor", "would take the refunds above the Pix")
        if self._bank.has_passed(pix["horario"], DAYS_TO_REFUND * 86400):
            raise _refusal("id", f"the Pix is more than {DAYS_TO_REFUND} days old")
        refund = {
            "id": refund_id,
            "rtrId": f"D{uuid.uuid4().hex[:31]}",
            **order.dict(exclude_none=True),
            "horario": {"solicitacao": self._bank.timestamp()},
            "status": "EM_PROCESSAMENTO",
        }
        pix["devolucoes"] = [*earlier, refund]
        self._bank.save()
        return web.json_response(refund, status=201)

    async def get(self, request: web.Request) -> web.Response:
        refunds = self._payment(request).get("devolucoes", [])
        if refund := next((each for each in refunds if each["id"] == request.match_info["id"]), None):
            return web.json_response(refund)
        raise not_found("devolucao")

    async def get_payment(self, request: web.Request) -> web.Response:
        return web.json_response(self._payment(request))

    def _payment(self, request: web.Request) -> Json:
        received = (pix for charge in self._bank.charges.values() for pix in charge["pix"])
        pix: Json | None = next((each for each in received if each["endToEndId"] == request.match_info["e2eId"]), None)
        if pix is None:
            raise not_found("pix")
        for refund in pix.get("devolucoes", []):
            self._settle(refund, request[FAULT_MODES])
        return pix

    def _settle(self, refund: Json, fault_modes: set[str]) -> None:
        is_due = self._bank.has_passed(refund["horario"]["solicitacao"], SECONDS_TO_SETTLE)
        if refund["status"] != "EM_PROCESSAMENTO" or not is_due or "slow_refund" in fault_modes:
            return
        if "failed_refund" in fault_modes:
            refund.update(status="NAO_REALIZADO", motivo="Saldo insuficiente")
        else:
            refund["status"], refund["horario"]["liquidacao"] = "DEVOLVIDO", self._bank.timestamp()
        self._bank.save()


def _refusal(where: str, why: str) -> web.HTTPClientError:
    return problem(web.HTTPBadRequest, "PixDevolucaoInvalida", "Devolução inválida.", {f"devolucao.{where}": why})
