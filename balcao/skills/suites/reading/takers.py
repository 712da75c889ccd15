"""For how many of the guests an extra that is sold by the guest is wanted."""

from __future__ import annotations

from dataclasses import replace

from balcao.language.party import party_entities
from balcao.language.statement import Entity, Statement
from balcao.language.takers import ADULTS, CHILDREN, EVERYONE
from balcao.skills.suites.reading.guests import read_party
from balcao.skills.suites.reading.state import Reading


def read_takers(reading: Reading) -> None:
    """After the party. Where they are more than it has, "escuna pra 3 pessoas" tells of the party too."""
    draft, statement = reading.draft, reading.statement
    for mention in (each for each in statement.wanted("extra") if "takers" in each.detail):
        count = _count(reading, mention.detail["takers"])
        is_the_party = count > draft.guests and not mention.detail["are_only_some"]
        if party := _party_in(statement, mention) if is_the_party else ():
            read_party(replace(reading, statement=replace(statement, entities=party)))
        if party or EVERYONE in mention.detail["takers"]:
            draft.takers.pop(mention.value, None)
        elif count:
            draft.takers[mention.value] = count


def _count(reading: Reading, who: list[int | str]) -> int:
    """A child who stays for free pays for no extra either."""
    draft, free_until = reading.draft, reading.business.booking.children.free_until
    free = sum(free_until is not None and age <= free_until for age in draft.ages or ())
    groups = {ADULTS: draft.adults or 0, CHILDREN: draft.children - free, EVERYONE: 0}
    return sum(groups[each] if isinstance(each, str) else each for each in who)


def _party_in(statement: Statement, mention: Entity) -> tuple[Entity, ...]:
    """Nobody, if the message counts the party elsewhere."""
    party = party_entities(statement.only([(mention.start, mention.end)]).text)
    return (*party, *statement.wanted("ages")) if party and not statement.wanted("people", "adults", "children") else ()
