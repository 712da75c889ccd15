"""What the customer came for, quoted from the conversation. Their data, which they may correct, is never quoted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from balcao.brazil import emails
from balcao.brazil.text import fold
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading, read
from balcao.skills.registration.reading.interest import A_WISH
from balcao.understanding.acts import Act, Ask, Start, Unknown
from balcao.understanding.message import Message
from balcao.wording import Wording

_WANTS = {"find_product", "book_experience", "book_suite", "negotiate", "unusual_freight"}
_OF_THEMSELVES = re.compile(r"\b(?:sou|somos|tenho|temos)\b")
_PIECE = re.compile(r"(?:[^\n,;.!?]|[,.](?=\w))+")
_MOST_QUOTES, _LONGEST_QUOTE = 3, 150
_READ_OF_EACH = 400


def compose(events: Iterable[Mapping[str, Any]], draft: Draft, settings: RegistrationSettings, say: Wording) -> str:
    """What they asked for comes first, and then what they asked about."""
    wishes, questions = [draft.need or ""], list[str]()
    for event in events:
        acts, text = Message.from_json(event["parse_data"]).acts, emails.written_out(event.get("text") or "")
        wishes += _wishes(text, acts, settings)
        questions += _questions(acts, settings)
    wanted, asked = _quoted(wishes), _quoted(questions)
    if wanted and asked:
        return say("registration_description_both", wanted=wanted, asked=asked)
    return wanted or asked or say("registration_description_none")


def segment_told(events: Iterable[Mapping[str, Any]], settings: RegistrationSettings) -> str | None:
    """From what customers said of themselves before they asked to register."""
    texts = (event["text"][:_READ_OF_EACH] for event in events if event.get("text"))
    told = (read(text, Draft(), settings).segment for text in texts if _OF_THEMSELVES.search(fold(text)))
    return next(reversed(list(filter(None, told))), None)


def _wishes(text: str, acts: Iterable[Act], settings: RegistrationSettings) -> Iterator[str]:
    """A request, as far as it says more than that they want to register, and any wish that came among their data."""
    spans: dict[tuple[int, int], bool] = {}
    for act in acts:
        if act.intent in ("register", "inform", "remark", *_WANTS) and not isinstance(act, Ask):
            is_a_request = act.intent in _WANTS or (isinstance(act, Start) and act.mode != "values")
            spans[act.start, act.end] = spans.get((act.start, act.end), False) or is_a_request
    for (start, end), is_a_request in spans.items():
        pieces = _PIECE.findall(text[start:end][:_READ_OF_EACH])
        yield ", ".join(filter(None, (_wish_in(piece.strip(), is_a_request, settings) for piece in pieces)))


def _wish_in(piece: str, is_a_request: bool, settings: RegistrationSettings) -> str | None:
    wish = A_WISH.search(fold(piece))
    for candidate in [piece] * is_a_request + ([piece[wish.start() :]] if wish else []):
        reading = read(candidate, Draft(), settings)
        reading.doubt = None if is_a_request and reading.extras else reading.doubt  # "12 amostras solo completa"
        says_what = reading.unread or reading.extras or reading.names_an_offer or reading.area
        is_bare = len(reading.unread) < 2 and not (reading.extras or reading.area or reading.names_an_offer)
        only_registers = is_bare and re.search("cadastr|inscre|registr", fold(candidate))
        if says_what and not _holds_data(reading) and not only_registers:
            return candidate
    return None


def _questions(acts: Iterable[Act], settings: RegistrationSettings) -> Iterator[str]:
    for act in acts:
        if isinstance(act, Ask) and not isinstance(act, Unknown) and act.topic in ("general", "price", "product"):
            text = act.words.text[:_READ_OF_EACH]
            yield "" if _holds_data(read(text, Draft(), settings)) else text


def _holds_data(reading: Reading) -> bool:
    return bool(reading.values or reading.invalid or reading.address or reading.doubt or reading.person)


def _quoted(texts: Iterable[str]) -> str:
    """The first and the latest."""
    quotes = list(dict.fromkeys(map(_one_line, filter(None, texts))))
    return " / ".join(f"“{each}”" for each in quotes[:1] + quotes[1:][1 - _MOST_QUOTES :])


def _one_line(quote: str) -> str:
    line = " ".join(quote.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
