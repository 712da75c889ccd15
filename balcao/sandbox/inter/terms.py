"""What the receiver may ask for in a charge."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from pydantic import BaseModel, ConstrainedInt, ConstrainedStr, Field, root_validator, validator

from balcao.sandbox.inter.bank import PIX_KEY


class Amount(ConstrainedStr):
    strict = True
    regex = r"[0-9]{1,10}\.[0-9]{2}\Z"

    @classmethod
    def validate(cls, value: str) -> str:
        if not Decimal(super().validate(value)):
            raise ValueError("must not be zero")
        return value


class Seconds(ConstrainedInt):
    strict = True
    gt = 0
    lt = 2**31


class Calendar(BaseModel):
    expiracao: Seconds = Seconds(86400)


class Value(BaseModel):
    original: Amount
    modalidadeAlteracao: int = Field(default=0, ge=0, le=1)


class Debtor(BaseModel):
    nome: str = Field(max_length=200)
    cpf: str | None = Field(default=None, regex=r"[0-9]{11}\Z")
    cnpj: str | None = Field(default=None, regex=r"[0-9A-Z]{14}\Z")

    @root_validator(skip_on_failure=True)
    def _one_document(cls, values: dict[str, Any]) -> dict[str, Any]:
        if bool(values["cpf"]) == bool(values["cnpj"]):
            raise ValueError("needs either cpf or cnpj")
        return values


class Note(BaseModel):
    nome: str = Field(min_length=1, max_length=50)
    valor: str = Field(min_length=1, max_length=200)


class Terms(BaseModel):
    calendario: Calendar
    valor: Value
    chave: str
    devedor: Debtor | None = None
    solicitacaoPagador: str | None = Field(default=None, max_length=140)
    infoAdicionais: list[Note] | None = Field(default=None, max_items=50)

    @validator("chave")
    def _receivers_own(cls, key: str) -> str:
        if key != PIX_KEY:
            raise ValueError("is not a key of this account")
        return key
