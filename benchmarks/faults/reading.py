"""Read the bot's messages as a customer does: by their wording, which is in domain.yml."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
STAFF_GREETING = "Olá, aqui é da equipe. Estou vendo seu caso."
SUMMARIES = tuple(f"{each}_summary" for each in ("suite", "move", "experience", "cart", "registration", "request"))
REQUEST_TAKEN = (
    *("request_sent", "request_waiting", "request_with_the_team"),
    *("request_delivered_late", "request_not_delivered"),
)
PROMISES = ("handoff_soon", "handoff_after_hours")
_OF_A_QUESTION = (
    *("team_asked", "team_asked_the_rest", "team_not_understood"),
    *("report", "report_lost_item", "report_order_problem", "report_unusual_freight"),
)
_MARKS = re.compile("[*_`\u200b-\u200d\u2060]")  # Chatwoot rewrites emphasis, and the bot breaks up Liquid
_PLACEHOLDER = re.compile(r"\{[^{}]+\}")


def plain(text: str) -> str:
    """A Pix code stays as it is, but for its fence."""
    return text.strip("`\n") if is_a_code(text) else _MARKS.sub("", text).strip()


@cache
def _responses() -> dict[str, list[str]]:
    responses = yaml.load((ROOT / "domain.yml").read_bytes(), yaml.CSafeLoader)["responses"]
    return {name.removeprefix("utter_"): [each["text"] for each in said] for name, said in responses.items()}


@cache
def _pattern(response: str) -> re.Pattern[str]:
    def literal(part: str) -> str:
        return r"\s+".join(map(re.escape, re.split(r"\s+", _MARKS.sub("", part))))

    variants = (filter(None, _PLACEHOLDER.split(text.strip())) for text in _responses()[response])
    return re.compile("|".join(".+?".join(map(literal, parts)) for parts in variants), re.S)


def says(text: str, *responses: str) -> bool:
    return any(_pattern(response).search(text) for response in responses)


def asks_the_team(text: str) -> bool:
    return says(text, *_OF_A_QUESTION, *REQUEST_TAKEN)


def hands_off(text: str) -> bool:
    """A question for the team ends in the same promise, but the bot carries on."""
    return says(text, *PROMISES) and not asks_the_team(text)


def last_said(text: str, responses: Iterable[str]) -> str | None:
    """Of two that end together, the longer."""
    found = ((match.end(), -match.start(), each) for each in responses for match in _pattern(each).finditer(text))
    return max(found, default=(0, 0, None))[2]


def lines_of(summary: str) -> dict[str, str]:
    """Each "Label: value" of a summary, and its travellers under "•"."""
    lines = dict(re.findall(r"^(\w[\w -]*): (.+)$", summary, re.M))
    return lines | {"•": "\n".join(re.findall(r"^• (.+)$", summary, re.M))}


def amounts_in(text: str) -> list[Decimal]:
    return [Decimal(f"{reais.replace('.', '')}.{cents}") for reais, cents in re.findall(r"R\$\s([\d.]+),(\d\d)", text)]


def amount_in(text: str) -> Decimal | None:
    return next(iter(amounts_in(text)), None)


def is_a_code(text: str) -> bool:
    """Whether it holds a Pix code, whole or not."""
    return bool(re.search(r"^000201|/spi/|5802BR", text))
