"""A charge as the rest of Balcão sees it, and its translation to and from the bank's JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, validator
from pydantic.datetime_parse import parse_datetime

from balcao.brazil.pix import InvalidPixCode, verified_code
from balcao.services.inter.refunds import Refund

TXID = re.compile(r"[a-zA-Z0-9]{26,35}")
AMOUNT = re.compile(r"[0-9]{1,10}\.[0-9]{2}")
DEFAULT_EXPIRY_SECONDS = 86400
MAX_DESCRIPTION, MAX_NOTE = 140, 200
REMOVAL = {"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"}

Result = TypeVar("Result")


def _zone_aware(moment: datetime) -> datetime:
    if moment.tzinfo is None:
        raise ValueError("has no time zone")
    return moment


class Payment(BaseModel):
    end_to_end_id: str
    amount: Decimal
    paid_at: datetime
    txid: str = ""
    refunds: list[Refund] = []

    _paid_at = validator("paid_at", allow_reuse=True)(_zone_aware)

    @property
    def refundable(self) -> Decimal:
        return self.amount - sum(refund.amount for refund in self.refunds if not refund.has_failed)


class Charge(BaseModel):
    txid: str
    status: Literal["ATIVA", "CONCLUIDA", "REMOVIDA_PELO_USUARIO_RECEBEDOR", "REMOVIDA_PELO_PSP"]
    amount: Decimal
    created_at: datetime
    expires_at: datetime
    description: str = ""
    notes: dict[str, str] = {}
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

    def verified_code(self) -> str | None:
        try:
            return verified_code(self.code or "", self.location)
        except InvalidPixCode:
            return None


def written_amount(amount: Decimal) -> str:
    written = f"{amount:.2f}"
    if not AMOUNT.fullmatch(written) or Decimal(written) != amount or not amount:
        raise ValueError("an amount is a positive, whole number of centavos")
    return written


def charge_request(
    amount: Decimal, expires_in: timedelta, description: str, pix_key: str, notes: Mapping[str, str]
) -> dict[str, Any]:
    written, seconds = written_amount(amount), int(expires_in.total_seconds())
    if seconds < 1:
        raise ValueError("a charge lasts at least a second")
    body: dict[str, Any] = {"calendario": {"expiracao": seconds}, "valor": {"original": written}, "chave": pix_key}
    if description:
        body["solicitacaoPagador"] = description[:MAX_DESCRIPTION]
    if notes:
        body["infoAdicionais"] = [{"nome": name, "valor": value[:MAX_NOTE]} for name, value in notes.items()]
    return body


def read_charge(text: str) -> Charge | None:
    """None for a body that is not a charge."""
    return _read(text, _charge_of)


def read_page_of_charges(text: str) -> tuple[list[Charge], int] | None:
    """With the number of pages."""
    return _read(text, lambda body: (list(map(_charge_of, body.get("cobs") or [])), _pages_in(body)))


def read_page_of_payments(text: str) -> tuple[list[Payment], int] | None:
    return _read(text, lambda body: (_payments_of(body.get("pix") or []), _pages_in(body)))


def read_payment(text: str) -> Payment | None:
    return _read(text, _read_payment)


def read_payments(text: str, txid: str) -> list[Payment]:
    """Those of one charge, in a list of received Pix."""
    return _read(text, lambda body: _payments_of([pix for pix in body["pix"] if pix.get("txid") == txid])) or []


def _read(text: str, reader: Callable[[dict[str, Any]], Result]) -> Result | None:
    try:
        return reader(json.loads(text, parse_float=Decimal))
    except (ValueError, KeyError, TypeError, AttributeError, ArithmeticError):
        return None


def _pages_in(body: dict[str, Any]) -> int:
    return int(body["parametros"]["paginacao"]["quantidadeDePaginas"])


def _charge_of(body: dict[str, Any]) -> Charge:
    calendar = body["calendario"]
    created_at = parse_datetime(calendar["criacao"])
    return Charge(
        txid=body["txid"],
        status=body["status"],
        amount=body["valor"]["original"],
        created_at=created_at,
        expires_at=created_at + timedelta(seconds=int(calendar.get("expiracao", DEFAULT_EXPIRY_SECONDS))),
        description=body.get("solicitacaoPagador") or "",
        notes={note["nome"]: note["valor"] for note in body.get("infoAdicionais") or []},
        code=body.get("pixCopiaECola") or None,
        location=body.get("location") or (body.get("loc") or {}).get("location") or None,
        payments=_payments_of(body.get("pix") or []),
    )


def _payments_of(received: list[dict[str, Any]]) -> list[Payment]:
    return list({pix["endToEndId"]: _read_payment(pix) for pix in received}.values())


def _read_payment(pix: dict[str, Any]) -> Payment:
    written = pix.get("devolucoes") or []
    refunds = [written] if isinstance(written, dict) else written  # Inter's own examples have an object
    return Payment(
        end_to_end_id=pix["endToEndId"],
        amount=pix["valor"],
        paid_at=pix["horario"],
        txid=pix.get("txid") or "",
        refunds=list(map(Refund.parse_obj, refunds)),
    )
