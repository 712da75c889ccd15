"""The business's own names and the customer's city, which are said in passing and are not what is asked."""

from __future__ import annotations

import re

from balcao.brazil.cities import states_with
from balcao.brazil.states import state_code
from balcao.brazil.text import fold
from balcao.business import Business, Suite
from balcao.knowledge.articles import Passage
from balcao.language.cues import has_cue, is_of_the_class

_LONGEST_PLACE = 4  # in words
_WORDS_OF_A_SUBJECT = 4


def without_own_names(text: str, business: Business, keep: Suite | None = None) -> str:
    """ "Marina, a Stilo tem Wi-Fi?" asks whether a suite has Wi-Fi."""
    assistant = _any_of(business.business.assistant)
    text = _replaced(text, rf"(?:^|\b(?:oi|ola|bom dia|boa tarde|boa noite),? ){assistant}|, {assistant}", "")
    text = _replaced(text, rf"\b[dn]?[ao] {_any_of(business.business.name)}", "")
    for suite in (each for each in business.suites if each is not keep):
        called = rf"(?:suite )?{_any_of(suite.name, *suite.aliases)}"
        text = _replaced(text, rf"(?<=\bn[ao] ){called}|\b{called}(?= (?:tem|aceita|inclui|vem)\b)", "suíte")
    return text


def suite_named(text: str, business: Business) -> Suite | None:
    """The first, as an alias may be an everyday word: "a Stilo tem banheira?"."""
    places = {suite.name: re.search(_called(suite), fold(text)) for suite in business.suites}
    found = {name: place.start() for name, place in places.items() if place}
    return business.suite(min(found, key=found.__getitem__)) if found else None


def may_be_about(suite: Suite | None, business: Business, passage: Passage) -> bool:
    """Not if its title or its first words are about another suite, and it never names this one or all of them."""
    if suite is None:
        return True
    subject = suite_named(f"{passage.title}. {' '.join(passage.answer.split()[:_WORDS_OF_A_SUBJECT])}", business)
    names_it = re.search(
        rf"\b(?:{_any_of(suite.name, *suite.aliases)}|tod[ao]s|demais|outr[ao]s)",
        fold(passage.title + " " + passage.answer),
    )
    return subject in (None, suite) or names_it is not None


def _called(suite: Suite) -> str:
    """As a suite is, and not as in "tem hidromassagem"."""
    return rf"(?:^|[,.] |\b(?:suite|quarto|[dn]?[ao]) ){_any_of(suite.name, *suite.aliases)}"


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
