"""The business's own names and the customer's city, which are said in passing and are not what is asked."""

from __future__ import annotations

import re

from balcao.brazil.cities import states_with
from balcao.brazil.states import state_code
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.language.cues import has_cue, is_of_the_class

_LONGEST_PLACE = 4  # in words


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


def without_the_destination(text: str) -> str:
    """No article on freight can name every city, so "o frete pra Paraty" asks for the freight."""
    folded = fold(text)
    for link in re.finditer(r"\b(?:pra|para|pro|ate|em|no) (?:o |a )?", folded) if has_cue(folded, "shipping") else ():
        ends = [link.end() + word.end() for word in re.finditer(r"\w+", folded[link.end() :])][:_LONGEST_PLACE]
        for end in reversed(ends):
            place = folded[link.end() : end]
            if states_with(place) or state_code(place) or is_of_the_class(place, "in_brazil"):
                return text[: link.start()] + text[end:]
    return text
