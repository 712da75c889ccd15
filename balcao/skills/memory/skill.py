"""Memory put together. Facts are reached by their conversation alone, never by a phone or a name."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_args

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.services.chatwoot.contacts import ContactsClient
from balcao.skills.handoff.summary import Case
from balcao.skills.memory.learning import FromRecords
from balcao.skills.memory.recalled import Recalled
from balcao.skills.memory.sharing import Sharer
from balcao.skills.memory.visits import Visits
from balcao.storage.database import Database
from balcao.storage.memory import Fact, FactKind
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

_TICK_SECONDS = 1.0


class Memory:
    def __init__(
        self,
        database: Database,
        trackers: Trackers,
        business: Callable[[], Business],
        clock: Clock,
        say: Wording,
        sources: Sequence[FromRecords],
    ) -> None:
        self._database, self._trackers, self._business, self._say = database, trackers, business, say
        self.visits = Visits(database, trackers, business, clock, sources)
        self._sharer = Sharer(database, clock, cache(ContactsClient.from_environment), self.recall)

    def recall(self, conversation: str) -> Recalled:
        """Nothing while memory is off."""
        return self.stored(conversation) if self._business().memory.enabled else self._recalled([])

    def stored(self, conversation: str) -> Recalled:
        facts = self._database.find(Fact, conversation=conversation)
        return self._recalled(sorted(facts, key=lambda fact: (get_args(FactKind).index(fact.kind), fact.subject)))

    def has_just_come_back(self, conversation: str) -> bool:
        """In the first turn after a conversation was learned from, which Rasa has not saved yet."""
        visit = self.visits.get(conversation)
        return visit is not None and 0 < visit.last_event == self._trackers.last_event(conversation)

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        if facts := self.recall(conversation).with_sources():
            case.collected.append(self._say("memory_for_staff", facts=" | ".join(facts)))

    async def run_forever(self) -> None:
        await repeat("memory", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        for visit in await asyncio.to_thread(self.visits.due):
            await asyncio.to_thread(self.visits.learn, visit)
        if self._business().memory.enabled:
            await self._sharer.run_once()

    def _recalled(self, facts: list[Fact]) -> Recalled:
        return Recalled(facts, self._say, self._business().zone)
