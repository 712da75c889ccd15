"""An LLM's reply as a draft, and the checks on it that need no model."""

from __future__ import annotations

import re
from typing import TypeVar

from pydantic import BaseModel, Field, StrictBool, StrictStr, ValidationError

from balcao.errors import BalcaoError
from balcao.knowledge.search.terms import terms
from balcao.knowledge.writing.facts import unsupported_kind
from balcao.knowledge.writing.masking import PLACEHOLDER

LONGEST_ANSWER = 1000
LEAST_SHARED_WORDING = 0.5
COURTESY_WORDS = """
    claro certeza entendo compreendo sinto lamento pena tranquilo tranquila preocupe prazer feliz ótima pergunta
    notícia disposição ajudar precisar chamar avisar conte conosco bem-vindo bem-vinda infelizmente lembrando fique
    vontade
"""
COURTESY = frozenset(terms(COURTESY_WORDS))

_NEGATION = re.compile(r"(?i)\b(?:n[ãa]o(?! se preocupe| hesite)|nunca|jamais|proibid\w+)\b")

Reply = TypeVar("Reply", bound=BaseModel)


class Discarded(BalcaoError):
    """The draft may not be sent. The message is a short code for why."""


class Draft(BaseModel):
    answer: StrictStr | None = Field(..., max_length=LONGEST_ANSWER)
    sources: list[str] = []


class Verdict(BaseModel):
    supported: StrictBool


def parsed(model: type[Reply], reply: str) -> Reply:
    try:
        return model.parse_raw(re.sub(r"\A```(?:json)?|```\Z", "", reply.strip()).encode())
    except (ValidationError, UnicodeError, RecursionError):
        raise Discarded("malformed") from None


def check_against(cited: str, answer: str) -> None:
    if PLACEHOLDER.search(answer):
        raise Discarded("placeholder")
    if kind := unsupported_kind(answer, cited):
        raise Discarded(kind)
    if _NEGATION.search(answer) and not _NEGATION.search(cited):
        raise Discarded("negation")
    words = set(terms(answer)) - COURTESY
    if not words or len(words & set(terms(cited))) < LEAST_SHARED_WORDING * len(words):
        raise Discarded("wording")
