"""What the customer came for, quoted from the conversation. Their data, which they may correct, is never quoted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from balcao.brazil.text import fold
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from balcao.understanding.acts import Ask, CallPerson, Start, Unknown
from balcao.understanding.message import Message
from balcao.wording import Wording

_WANTS = {"register", "find_product", "book_experience", "book_suite", "negotiate", "unusual_freight"}
_OF_THEMSELVES = re.compile(r"\b(?:sou|somos|tenho|temos)\b")
_PURPOSE = re.compile(
    r"\b(?:(?:pra|para|porque|pq|pois|preciso de|interesse em|interessad[oa] em|contratar|comprar|orcamento)"
    r" (?!(?:\w+ ){0,2}(?:cadastr|inscre|registr)|mim\b|eu\b|voces?\b|vcs?\b|ser cliente))"
    r"[^\n,.!?@0-9]{4,150}(?![^\n,]*[@0-9])"
)
_MOST_QUOTES, _LONGEST_QUOTE = 4, 150
_READ_OF_EACH = 400


def compose(events: Iterable[Mapping[str, Any]], draft: Draft, settings: RegistrationSettings, say: Wording) -> str:
    quotes = list(dict.fromkeys(map(_one_line, _quotes(events, settings))))
    quotes = quotes[:1] + quotes[1:][1 - _MOST_QUOTES :]
    parts = [say("registration_description")]
    parts += [say("registration_description_need", need=draft.need)] if draft.need else []
    parts += [say("registration_description_said", quotes=" / ".join(f"“{each}”" for each in quotes))] if quotes else []
    return " ".join(parts)


def segment_told(events: Iterable[Mapping[str, Any]], settings: RegistrationSettings) -> str | None:
    """From what customers said of themselves before they asked to register."""
    texts = (event["text"][:_READ_OF_EACH] for event in events if event.get("text"))
    told = (read(text, Draft(), settings).segment for text in texts if _OF_THEMSELVES.search(fold(text)))
    return next(reversed(list(filter(None, told))), None)


def _quotes(events: Iterable[Mapping[str, Any]], settings: RegistrationSettings) -> Iterator[str]:
    for event in events:
        for act in Message.from_json(event["parse_data"]).acts:
            is_asked = (
                isinstance(act, Ask) and not isinstance(act, Unknown) and act.topic in ("general", "price", "product")
            )
            if not isinstance(act, Ask | Start | CallPerson) or not (is_asked or act.intent in _WANTS):
                continue
            text = act.words.text[:_READ_OF_EACH]
            reading = read(text, Draft(), settings)
            holds_data = bool(reading.values or reading.invalid or reading.address or reading.extras)
            if not holds_data and (act.intent != "register" or len(reading.unread) > 1):
                yield text
            elif act.intent == "register" and (purpose := _PURPOSE.search(fold(text))):
                yield text[slice(*purpose.span())]


def _one_line(quote: str) -> str:
    line = " ".join(quote.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
