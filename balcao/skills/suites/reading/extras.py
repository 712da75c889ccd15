"""The extras that go with a stay, and how many of each."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.brazil.when.vocabulary import CHANGED
from balcao.language.spelling import respell
from balcao.language.statement import Entity, Statement
from balcao.skills.suites.draft import Problem
from balcao.skills.suites.reading.state import Reading
from balcao.understanding.assent import ADDS

MOST_OF_AN_EXTRA = 9
_LIGHT = r"(?:\W|(?:sim|ok|beleza|entao|pode|isso|ess[ae]|el[ae]|ai|tambem|por favor|para mim|na reserva|junto|eu)\b)*"
_TAKES_IT = re.compile(rf"{_LIGHT}(?:{ADDS}|quero|vou querer)\b{_LIGHT}")
_LEADS_TO_WHEN = re.compile(r"(?: (?:n[oa]|pra|para|pro|[oa]s?|de|do|pel[oa]s?|la|dia|umas))* ")
_AND_ANOTHER = re.compile(r" e (?:[ao] )?(?:(?:meu|minha|noss[oa]) )?")


def set_aside_when_an_extra_is_wanted(reading: Reading) -> None:
    """ "Escuna no sábado" and "café às 8h" move no stay that has its own dates. A booking does not keep them."""
    statement, text = reading.statement, fold(reading.statement.text)
    for mention in () if CHANGED.search(text) else statement.wanted("extra"):
        moment, end = list[Entity](), mention.end
        for entity in (each for each in statement.entities if each.start >= mention.end):
            if entity.entity not in ("day", "time", "day_part") or not _LEADS_TO_WHEN.fullmatch(
                text, end, entity.start
            ):
                break
            moment, end = [*moment, entity], entity.end
        rest = replace(reading.statement, entities=tuple(e for e in reading.statement.entities if e not in moment))
        if moment and _is_during_the_stay(reading, moment, rest):
            reading.statement = rest
            reading.problems.append(Problem("extra_when", is_mistake=False))


def _is_during_the_stay(reading: Reading, moment: list[Entity], rest: Statement) -> bool:
    """The stay is the one that the rest of the message tells of, or else the draft's."""
    draft, days = reading.draft, [each for each in moment if each.entity == "day"]
    if reading.is_nightly and rest.wanted("day", "checkout"):
        told = rest.wanted("day"), rest.wanted("checkout")
        first, last = (each[0].readings[0] if each and each[0].readings else None for each in told)
    elif reading.is_nightly:
        first, last = (each and each.isoformat() for each in (draft.day, draft.checkout))
    else:
        is_restated = len(days) == len(moment) or rest.wanted("suite", "period", "duration", "day", "time")
        first = last = draft.day.isoformat() if draft.day and draft.time and not is_restated else None
    return bool(first and last) and all(any(first <= day <= last for day in each.readings) for each in days)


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
