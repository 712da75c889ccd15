"""The business's own names, which a customer says in passing and which are not what is being asked."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.business import Business


def without_own_names(text: str, business: Business) -> str:
    """ "Marina, a Stilo tem Wi-Fi?" asks whether a suite has Wi-Fi."""
    assistant = _any_of(business.business.assistant)
    text = _replaced(text, rf"(?:^|\b(?:oi|ola|bom dia|boa tarde|boa noite),? ){assistant}|, {assistant}", "")
    text = _replaced(text, rf"\b[dn]?[ao] {_any_of(business.business.name)}", "")
    for suite in business.suites:
        called = rf"(?:suite )?{_any_of(suite.name, *suite.aliases)}"
        text = _replaced(text, rf"(?<=\bn[ao] ){called}|\b{called}(?= (?:tem|aceita|inclui|vem)\b)", "suíte")
    return text


def _any_of(*names: str) -> str:
    return rf"(?:{'|'.join(re.escape(fold(name)) for name in names)})(?!\w)"


def _replaced(text: str, pattern: str, replacement: str) -> str:
    for match in reversed(list(re.finditer(pattern, fold(text)))):
        text = text[: match.start()] + replacement + text[match.end() :]
    return text
