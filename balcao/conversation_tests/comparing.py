"""How a reply, or a call to a service, differs from what a step expects."""

from __future__ import annotations

import binascii
import json
from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation
from typing import Any

from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.conversation_tests.script import MAYBE, Calls, Step
from balcao.conversation_tests.stage import Json


def found(wanted: str, text: str) -> bool:
    """Any of the `|` alternatives, whatever the case and accents."""
    return any(fold(option) in fold(text) for option in wanted.split("|"))


def in_the_text(step: Step, text: str) -> Iterator[str]:
    if step.silent != MAYBE and bool(text) == step.silent:
        yield "a assistente devia ficar em silêncio, mas respondeu" if text else "a assistente não respondeu"
    yield from (f'a resposta devia ter "{wanted}"' for wanted in step.has if not found(wanted, text))
    yield from (f'a resposta não podia ter "{unwanted}"' for unwanted in step.lacks if found(unwanted, text))


def in_the_handoff(facts: Sequence[str] | None, handoffs: Sequence[Json]) -> Iterator[str]:
    if facts == MAYBE:
        return
    if facts is None:
        for handoff in handoffs:
            yield f"a conversa foi passada para a equipe ({handoff['reason']}). Se é o certo, escreva handoff: true"
    elif len(handoffs) != 1:
        yield f"a conversa devia ser passada para a equipe{' uma só vez' if handoffs else ''}"
    else:
        note = f"{handoffs[0]['reason']} {handoffs[0]['summary']}"
        yield from (f'o repasse devia ter "{fact}"' for fact in facts if not found(fact, note))


def pix_codes(texts: Sequence[str]) -> list[str]:
    return [bare for text in texts if (bare := text.strip("` \n")).startswith("000201")]


def in_the_pix(amount: Decimal, texts: Sequence[str], charge: Json | None) -> Iterator[str]:
    codes = pix_codes(texts)
    if len(codes) != 1 or charge is None:
        yield "a resposta devia ter um código Pix, sozinho em uma mensagem"
        return
    if (charged := Decimal(charge["body"]["valor"]["original"])) != amount:
        yield f"o Pix devia ser de {format_reais(amount)}, mas é de {format_reais(charged)}"
    if codes[0][-4:] != f"{binascii.crc_hqx(codes[0][:-4].encode(), 0xFFFF):04X}":  # apart from the bot's own check
        yield "o código Pix está corrompido"
    if not codes[0].endswith((charge["response"] or {}).get("pixCopiaECola", "?")):
        yield "o código Pix não é o da última cobrança"


def matching(wanted: Calls, requests: Sequence[Json]) -> list[Json]:
    return [
        call
        for call in requests
        if call["service"] == wanted.service
        and found(wanted.method or "", call["method"])
        and wanted.path in call["path"]
        and found(wanted.has, _as_text([call["path"], call["query"], call["body"]]))
    ]


def in_the_calls(wanted: Calls, calls: Sequence[Json]) -> Iterator[str]:
    where = " ".join(filter(None, (wanted.service, wanted.method, wanted.path, wanted.has and f'com "{wanted.has}"')))
    if (not calls) if wanted.count is None else len(calls) != wanted.count:
        expected = "ao menos 1" if wanted.count is None else wanted.count
        yield f"chamadas a {where}: esperava {expected}, houve {len(calls)}"
    elif calls and wanted.body is not None:
        yield from (f"na chamada a {where}, {each}" for each in _in_the_body(wanted.body, calls[-1]["body"], "body"))


def _in_the_body(wanted: Any, sent: Any, place: str) -> Iterator[str]:
    """What was sent may hold more keys. A null asks for one to be absent."""
    if isinstance(wanted, dict) and isinstance(sent, dict):
        for key, value in wanted.items():
            yield from _in_the_body(value, sent.get(key), f"{place}.{key}")
    elif isinstance(wanted, list) and isinstance(sent, list) and len(wanted) == len(sent):
        for number, (value, item) in enumerate(zip(wanted, sent, strict=True), 1):
            yield from _in_the_body(value, item, f"{place}[{number}]")
    elif not _is_same(wanted, sent):
        yield f"{place} devia ser {_as_text(wanted)}, mas foi {_as_text(sent)}"


def _is_same(wanted: Any, sent: Any) -> bool:
    if not isinstance(wanted, str) or not isinstance(sent, int | float):
        return bool(wanted == sent)
    try:
        return wanted.lower() == _as_text(sent) or Decimal(wanted) == Decimal(_as_text(sent))
    except InvalidOperation:
        return False


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
