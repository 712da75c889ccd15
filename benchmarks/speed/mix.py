"""Whole conversations from every skill, model-written."""

from __future__ import annotations

import itertools
import random
from collections.abc import Collection
from dataclasses import dataclass

from balcao.brazil.documents import valid_document

_SERIALS = itertools.count(1)


@dataclass(frozen=True)
class Conversation:
    kind: str
    sender: str
    messages: tuple[str, ...]
    proof: str  # some reply holds this if the conversation went as it should


_SCRIPTS = {
    "suite": (
        "000201",
        "boa tarde|queria reservar uma suíte|a hidro|daqui a {days} dias|tem estacionamento?|9 da noite|pernoite|sim",
    ),
    "prices": ("R$ 260,00", "oi|quanto fica o pernoite na hidro?|aceita cartão?|tem wi-fi?|valeu"),
    "experience": (
        "R$ 150,00",
        "quero reservar a experiência 174|daqui a {days} dias|10h, só eu|cliente{serial}@caixademo.com.br"
        "|Nina Albuquerque, {cpf}, 14/07/1991, feminino|confirmo",
    ),
    "product": ("R$ 249,90", "bom dia|vocês vendem tênis preto?|e camiseta, tem?|obrigada"),
    "order": ("BB987654326BR", "olá|queria saber do meu pedido|mariana@caixademo.com.br|1043"),
    "registration": (
        '"registered"',
        "gostaria de me cadastrar|Nina Albuquerque, cliente{serial}@caixademo.com.br|{cpf}"
        "|Rua das Flores 80, Curitiba PR, 80010-000|tá certo",
    ),
    "person": ('"requested"', "boa noite|pode levar cachorro?|quero falar com um atendente"),
    "privacy": ("Seu telefone", "oi|quais dados vocês têm sobre mim?|tchau"),
}
KINDS, STORE_KINDS = tuple(_SCRIPTS), ("product", "order")


def conversation(kind: str) -> Conversation:
    serial = next(_SERIALS)
    body = f"{random.Random(serial).randrange(10**8, 10**9)}"
    cpf = next(filter(None, (valid_document(f"{body}{check:02}") for check in range(100))))
    proof, script = _SCRIPTS[kind]
    messages = script.format(serial=serial, cpf=cpf, days=2 + serial % 200).split("|")
    return Conversation(kind, f"552197{serial:07}", tuple(messages), proof)


def mix(each: int, kinds: Collection[str] = KINDS) -> list[Conversation]:
    return [conversation(kind) for _ in range(each) for kind in kinds]
