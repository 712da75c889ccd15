"""A charge as the rest of Balcão sees it, and its translation to and from the bank's JSON."""

from __future__ import annotations

import json
import re
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, validator
from pydantic.datetime_parse import parse_datetime

TXID = re.compile(r"[a-zA-Z0-9]{26,35}")
AMOUNT = re.compile(r"[0-9]{1,10}\.[0-9]{2}")
DEFAULT_EXPIRY_SECONDS = 86400
MAX_DESCRIPTION = 140
REMOVAL = {"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"}


def _zone_aware(moment: datetime) -> datetime:
    if moment.tzinfo is None:
        raise ValueError("has no time zone")
    return moment


class Payment(BaseModel):
    end_to_end_id: str
    amount: Decimal
    paid_at: datetime

    _paid_at = validator("paid_at", allow_reuse=True)(_zone_aware)


class Charge(BaseModel):
    txid: str
    status: Literal["ATIVA", "CONCLUIDA", "REMOVIDA_PELO_USUARIO_RECEBEDOR", "REMOVIDA_PELO_PSP"]
    amount: Decimal
    expires_at: datetime
    code: str | None = None
    location: str | None = None
    payments: list[Payment] = []

    _expires_at = validator("expires_at", allow_reuse=True)(_zone_aware)

    @property
    def is_paid(self) -> bool:
        """Money arrived, whatever the status says. Compare `amount_paid` before confirming anything."""
        return self.status == "CONCLUIDA" or bool(self.payments)

    @property
    def is_active(self) -> bool:
        """Neither paid nor removed. The bank has no expired status: compare `expires_at`."""
        return self.status == "ATIVA" and not self.is_paid

    @property
    def is_removed(self) -> bool:
        return self.status.startswith("REMOVIDA") and not self.is_paid

    @property
    def amount_paid(self) -> Decimal:
        return sum((payment.amount for payment in self.payments), Decimal("0.00"))


def charge_request(amount: Decimal, expires_in: timedelta, description: str, pix_key: str) -> dict[str, Any]:
    written, seconds = f"{amount:.2f}", int(expires_in.total_seconds())
    if not AMOUNT.fullmatch(written) or Decimal(written) != amount or not amount:
        raise ValueError("a charge is for a positive, whole number of centavos")
    if seconds < 1:
        raise ValueError("a charge lasts at least a second")
    body = {"calendario": {"expiracao": seconds}, "valor": {"original": written}, "chave": pix_key}
    return {**body, "solicitacaoPagador": description[:MAX_DESCRIPTION]} if description else body


def read_charge(text: str) -> Charge | None:
    """None for a body that is not a charge."""
    try:
        body = json.loads(text, parse_float=Decimal)
        calendar = body["calendario"]
        lifetime = timedelta(seconds=int(calendar.get("expiracao", DEFAULT_EXPIRY_SECONDS)))
        payments = {pix["endToEndId"]: _read_payment(pix) for pix in body.get("pix") or []}
        return Charge(
            txid=body["txid"],
            status=body["status"],
            amount=body["valor"]["original"],
            expires_at=parse_datetime(calendar["criacao"]) + lifetime,
            code=body.get("pixCopiaECola") or None,
            location=body.get("location") or (body.get("loc") or {}).get("location") or None,
            payments=list(payments.values()),
        )
    except (ValueError, KeyError, TypeError, AttributeError, ArithmeticError):
        return None


def _read_payment(pix: dict[str, Any]) -> Payment:
    return Payment(end_to_end_id=pix["endToEndId"], amount=pix["valor"], paid_at=pix["horario"])
