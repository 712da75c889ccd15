"""The e-mail, and the phone when the channel gives none."""

from __future__ import annotations

import re

from balcao.brazil import emails, phones
from balcao.skills.experiences.draft import Problem
from balcao.skills.experiences.reading.state import Reading

_DIGITS = r"[0-9](?:[ ().-]{0,2}[0-9]){7,14}(?![0-9])"
_LABELLED_PHONE = re.compile(
    rf"(?:\b(?:tel(?:efone)?|cel(?:ular)?|fone|whats\w*|zap|contato)\W{{0,3}}(?:e |eh )?|(?=\+|\([0-9]{{2}}\)))"
    rf"(?P<number>[+(]?{_DIGITS})"
)
_ANY_PHONE = re.compile(rf"(?P<number>[+(]?{_DIGITS})")
_ABOUT_A_TRAVELLER = re.compile(r"cpf|[0-9]/[0-9]|[0-9]{3}\.[0-9]{3}\.")


def read_email(reading: Reading) -> None:
    """Of two addresses the second is taken, as in "não é a@x.com, é b@x.com"."""
    spans = [match.span() for match in reading.take(emails.ATTEMPT)]
    attempts = [each for start, end in spans for each in emails.attempts_in(reading.statement.text[start:end])]
    if not attempts:
        return
    reading.put(email=emails.valid_email(attempts[-1]))
    if reading.draft.email is None:
        reading.refuse(Problem("email"))


def read_phone(reading: Reading) -> None:
    """Any other phone is hidden, so that it is not taken for a document, and only fills a gap."""
    is_asked = reading.scene.asked == "phone" and not _ABOUT_A_TRAVELLER.search(reading.rest)
    for match in reading.take(_ANY_PHONE if is_asked else _LABELLED_PHONE):
        written, digits = match["number"], re.sub(r"[^0-9]", "", match["number"])
        is_foreign = written.startswith("+") and not digits.startswith("55")
        number = digits if is_foreign else phones.canonical(written)
        if number and reading.draft.phone is None:
            reading.put(phone=f"+{number}")
        elif is_asked:
            reading.refuse(Problem("phone"))
