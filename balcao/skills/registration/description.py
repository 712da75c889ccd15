"""What the customer came for, quoted from the conversation. Their data, which they may correct, is never quoted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from balcao.brazil.text import fold
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from balcao.wording import Wording

_ASKS = {"ask_question", "ask_price", "negotiate", "unusual_freight", "nlu_fallback"}
_WANTS = {"register", "find_product", "book_experience", "book_suite"}
_PURPOSE = re.compile(
    r"\b(?:(?:pra|para|porque|pq|pois|preciso de|interesse em|interessad[oa] em|contratar|comprar|orcamento)"
    r" (?!(?:\w+ ){0,2}(?:cadastr|inscre|registr)|mim\b|eu\b|voces?\b|vcs?\b|ser cliente))"
    r"[^\n,.!?@0-9]{4,150}(?![^\n,]*[@0-9])"
)
_ABOUT_THE_FORM = re.compile(r"cadastr|\bdados\b|\b(?:cpf|cnpj|cep|e-?mail)\b")
_MOST_QUOTES, _LONGEST_QUOTE = 4, 150
_RECENT_MESSAGES, _READ_OF_EACH = 30, 400


def compose(events: Iterable[Mapping[str, Any]], draft: Draft, settings: RegistrationSettings, say: Wording) -> str:
    quotes = list(dict.fromkeys(_quotes(events, settings)))
    quotes = quotes[:1] + quotes[1:][1 - _MOST_QUOTES :]
    parts = [say("registration_description")]
    parts += [say("registration_description_need", need=draft.need)] if draft.need else []
    parts += [say("registration_description_said", quotes=" / ".join(f"“{each}”" for each in quotes))] if quotes else []
    return " ".join(parts)


def said_since_reset(events: Iterable[Mapping[str, Any]]) -> list[tuple[str, str, bool]]:
    """Each recent message's text and intent, and whether a form was open."""
    said: list[tuple[str, str, bool]] = []
    in_form = False
    for event in events:
        if event["event"] == "restart":
            said, in_form = [], False
        elif event["event"] == "active_loop":
            in_form = bool(event["name"])
        elif event["event"] == "user" and event.get("text"):
            said.append((event["text"][:_READ_OF_EACH], event["parse_data"]["intent"].get("name") or "", in_form))
    return said[-_RECENT_MESSAGES:]


def _quotes(events: Iterable[Mapping[str, Any]], settings: RegistrationSettings) -> Iterator[str]:
    for text, intent, in_form in said_since_reset(events):
        if intent not in _ASKS | _WANTS or (in_form and intent != "register" and "?" not in text):
            continue
        reading = read(text, Draft(), settings)
        holds_data = bool(reading.values or reading.invalid or reading.address or reading.extras)
        if intent != "register":
            quote = reading.question if holds_data else text
            quote = None if _ABOUT_THE_FORM.search(fold(quote or "")) else quote
        elif not holds_data and len(reading.unread) > 1 and not in_form:
            quote = text
        else:
            purpose = _PURPOSE.search(fold(text))
            quote = text[slice(*purpose.span())] if purpose else None
        if quote:
            line = " ".join(quote.split())
            yield line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
