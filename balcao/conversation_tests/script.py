"""What a conversation file holds. Every value arrives as text, and a field's description says what to write."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool, root_validator, validator

from balcao.brazil.money import parse_reais
from balcao.brazil.text import fold

Service = Literal[
    "inter", "nuvemshop", "ifriend", "hubspot", "egestor", "cep", "chatwoot", "whatsapp", "llm", "staff", "forms"
]
_SERVICES = "inter, nuvemshop, ifriend, hubspot, egestor, cep, chatwoot, whatsapp, llm, staff ou forms"
_METHOD = r"(GET|POST|PUT|PATCH|DELETE)"
MAYBE = "maybe"
_MOST_MINUTES = 5 * 365 * 24 * 60
_FLAGS: dict[str, object] = {
    **dict.fromkeys((MAYBE, "talvez"), MAYBE),
    **dict.fromkeys(("true", "sim", "yes", "on", "verdadeiro", "1"), True),
    **dict.fromkeys(("false", "nao", "no", "off", "falso", "0"), False),
}
_SENDER = "um telefone com 55 e DDD, como 5511912345678"


def _flag(written: object) -> object:
    return _FLAGS.get(fold(written), written) if isinstance(written, str) else written


def _texts(written: object) -> list[str]:
    texts: list[Any] = written if isinstance(written, list) else [written]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("há um item vazio, ou um texto com dois-pontos e sem aspas")
    if not all(option.strip() for text in texts for option in text.split("|")):
        raise ValueError("um texto vazio estaria em qualquer resposta")
    return texts


def _sender(written: object) -> str:
    text = str(written)
    sender = re.sub(r"\D", "", text) if re.fullmatch(r"[\d\s()+-]+", text) else text
    if not re.fullmatch(r"[\w.:@+-]{1,128}", sender, re.ASCII):
        raise ValueError("não é um telefone")
    return sender


class Part(BaseModel, extra="forbid"):
    @validator("service", "mode", "method", pre=True, check_fields=False)
    def _in_any_case(cls, written: object, field: Any) -> str:
        return str(written).upper() if field.name == "method" else str(written).lower()


class Fault(Part):
    service: Service = Field(description=_SERVICES)
    mode: Literal["down", "hang", "throttle", "lost_reply", "cut_code", "garbled_code", "no_pix_list"] = Field(
        description="down, hang, throttle, lost_reply ou, só para o inter, cut_code, garbled_code ou no_pix_list"
    )
    method: str | None = Field(None, regex=rf"{_METHOD}\Z", description="um método, como POST")
    path: str | None = Field(None, description="um trecho do caminho, como /cob/")

    @validator("mode")
    def _fits_the_service(cls, mode: str, values: dict[str, Any]) -> str:
        if mode.endswith(("_code", "_list")) and values.get("service", "inter") != "inter":
            raise ValueError("esse serviço não tem código Pix")
        return mode


class Calls(Part):
    service: Service = Field(description=_SERVICES)
    method: str | None = Field(None, regex=rf"{_METHOD}(\|{_METHOD})*\Z", description="um método, como POST")
    path: str = Field("", description="um trecho do caminho, como /cob/")
    has: str = Field("", description="um texto que a chamada deve ter")
    count: int | None = Field(None, ge=0, description="quantas chamadas, como 1")
    body: Any = None


class Step(Part):
    sender: str | None = Field(None, description=_SENDER)
    fault: Fault | None = Field(None, description="a falha, como {service: inter, mode: down}")
    heal: bool = Field(False, description="true")
    pay: bool = Field(False, description="true")
    wait: float = Field(0, ge=0, le=_MOST_MINUTES, description="os minutos que o relógio avança, como 35")
    say: str | None = Field(None, description="a mensagem do cliente, entre aspas")
    has: list[str] = Field([], description='os textos entre aspas, como ["R$ 10,00", "sábado"]')
    lacks: list[str] = Field([], description='os textos entre aspas, como ["R$ 10,00", "sábado"]')
    silent: Literal["maybe"] | StrictBool = Field(False, description="true, false ou maybe")
    handoff: Literal["maybe"] | list[str] | None = Field(
        None, description='true, false, maybe ou textos do resumo, como ["requested"]'
    )
    image: bool = Field(False, description="true")
    pix: Decimal | None = Field(None, description='o valor cobrado, como "130,00"')
    unprompted: list[str] = Field([], description='os textos entre aspas, como ["reserva confirmada"]')
    calls: Calls | None = Field(None, description="as chamadas, como {service: inter, count: 1}")

    _flags = validator("heal", "pay", "silent", "image", pre=True, allow_reuse=True)(lambda written: _flag(written))
    _lists = validator("has", "lacks", "unprompted", pre=True, allow_reuse=True)(lambda written: _texts(written))
    _phone = validator("sender", pre=True, allow_reuse=True)(lambda written: _sender(written))

    @validator("handoff", pre=True)
    def _facts_or_a_flag(cls, written: object) -> object:
        """None when there must be no handoff."""
        flag = _flag(written)
        return None if flag is False else [] if flag is True else MAYBE if flag == MAYBE else _texts(written)

    @validator("wait", pre=True)
    def _with_a_decimal_comma(cls, written: object) -> str:
        return str(written).replace(",", ".")

    @validator("pix", pre=True)
    def _amount(cls, written: object) -> Decimal:
        try:
            return parse_reais(str(written))
        except ValueError:
            raise ValueError("não é um valor em reais") from None

    @root_validator(pre=True)
    def _has_something_to_do(cls, written: dict[str, Any]) -> dict[str, Any]:
        if not written:
            raise ValueError("o passo está vazio. Escreva say e a mensagem do cliente")
        about_a_reply = [key for key in ("has", "lacks", "silent", "handoff", "image", "pix") if key in written]
        if about_a_reply and "say" not in written and written.keys() <= cls.__fields__.keys():
            raise ValueError(f"{about_a_reply[0]} está em um passo sem say. Ponha-o logo abaixo do say, sem o hífen")
        return written


class Conversation(Part):
    name: str = Field(min_length=1, description="um nome para a conversa")
    sender: str | None = Field(None, description=_SENDER)
    steps: list[Step] = Field(min_items=1, description='um passo por linha, como - say: "oi"')

    _phone = validator("sender", pre=True, allow_reuse=True)(lambda written: _sender(written))
