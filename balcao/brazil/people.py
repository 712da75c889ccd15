"""People's and companies' names: which words are likely to be one, and how they are written."""

from __future__ import annotations

import re
from pathlib import Path

import yaml

from balcao.brazil.text import fold

_WORDS = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
GIVEN_NAMES, SURNAMES, COMPANY_WORDS = (frozenset(_WORDS[kind].split()) for kind in ("given", "family", "company"))
PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e", "di", "del", "van", "von"})
_INITIALISMS = frozenset({"me", "mei", "epp", "s/a", "s.a.", "s.a", "ii", "iii", "xv", "eireli"})


def capitalised(written: str) -> str:
    """Text that is all in one case gets a name's capitals. Mixed case is the writer's choice."""
    words = written.split()
    if not (written.islower() or written.isupper()):
        return " ".join(words)
    return " ".join(
        word.lower()
        if place and fold(word) in PARTICLES
        else word.upper()
        if fold(word) in _INITIALISMS
        else word.title()
        for place, word in enumerate(words)
    )


def is_a_companys(name: str) -> bool:
    return not COMPANY_WORDS.isdisjoint(fold(name).replace(".", " ").split()) or fold(name).endswith((" me", " s.a"))


def is_a_persons(name: str) -> bool:
    """A name that is neither surely a person's nor a company's may be either."""
    return fold(name).split(" ")[0] in GIVEN_NAMES and not is_a_companys(name)


def may_be_same_name(one: str, other: str) -> bool:
    """Both "Lia" and "Lia M. Prado" may be Lia Maria Prado."""
    first, second = (set(re.findall(r"\w{2,}", fold(name))) - PARTICLES for name in (one, other))
    return first <= second or second <= first
