"""The extras that go with a stay, and how many of each."""

from __future__ import annotations

import re
from collections import Counter

from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.language.statement import Entity
from balcao.skills.suites.reading.state import Reading
from balcao.understanding.assent import ADDS

MOST_OF_AN_EXTRA = 9
_LIGHT = r"(?:\W|(?:sim|ok|beleza|entao|pode|isso|ess[ae]|el[ae]|ai|tambem|por favor|para mim|na reserva|junto|eu)\b)*"
_TAKES_IT = re.compile(rf"{_LIGHT}(?:{ADDS}|quero|vou querer)\b{_LIGHT}")
_AND_ANOTHER = re.compile(r" e (?:[ao] )?(?:(?:meu|minha|noss[oa]) )?")


def read_extras(reading: Reading) -> None:
    draft, mentions = reading.draft, reading.all("extra")
    counts = Counter(draft.extras)
    if draft.extra_in_mind and not mentions and _TAKES_IT.fullmatch(fold(respell(reading.statement.text))):
        counts[draft.extra_in_mind] = counts[draft.extra_in_mind] or 1
    elif not mentions:
        return
    for name in {each.value for each in mentions}:
        counts[name] = _new_count(reading, [each for each in mentions if each.value == name], counts[name])
    reading.understood, draft.extras = True, sorted(counts.elements())
    draft.takers = {name: count for name, count in draft.takers.items() if name in draft.extras}


def _new_count(reading: Reading, mentions: list[Entity], count: int) -> int:
    """To name it again keeps the count, and "um cachorro e um gato" are two. `takers` counts one sold by the guest."""
    text, before = fold(reading.statement.text), None
    for mention in mentions:
        said = mention.detail.get("count")
        if mention.negated:
            count = max(count - said, 0) if said else 0
        elif mention.detail.get("more") or (before and _AND_ANOTHER.fullmatch(text, before.end, mention.start)):
            count += said or 1
        else:
            count = said or count or 1
        before = None if mention.negated else mention
    extra = reading.business.extra(mentions[0].value)
    return min(count, 1 if extra and extra.per == "guest" else MOST_OF_AN_EXTRA)
