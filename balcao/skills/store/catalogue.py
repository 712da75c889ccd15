"""A copy of the published catalogue, in memory. It finds products; what is shown of them is always read afresh."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from balcao.clock import Clock
from balcao.errors import BalcaoError, ServiceUnavailable
from balcao.services.nuvemshop import SERVICE, NuvemshopClient, Product
from balcao.skills.store.clauses import Clause
from balcao.skills.store.index import Index, Listing, Match
from balcao.skills.store.lexicon import CatalogueWords
from balcao.skills.store.request import Request
from balcao.skills.store.words import key

logger = logging.getLogger(__name__)

SYNC_EVERY = timedelta(minutes=15)
_FIRST_RETRY = timedelta(seconds=1)
_LAST_RETRY = timedelta(minutes=1)
_WAIT_FOR_THE_FIRST_COPY_SECONDS = 3


class Catalogue:
    def __init__(self, client: Callable[[], NuvemshopClient], clock: Clock, data: Path) -> None:
        self._client, self._clock, self._data = client, clock, data
        self._index: Index | None = None
        self._syncing: asyncio.Task[None] | None = None
        self._first_try: asyncio.Task[None] | None = None
        self._due_at, self._retry = clock.now(), _FIRST_RETRY

    @property
    def is_copied(self) -> bool:
        return self._index is not None

    def sync_if_due(self) -> None:
        if self._clock.now() >= self._due_at and (self._syncing is None or self._syncing.done()):
            self._syncing = asyncio.create_task(self.sync())
            self._first_try = self._first_try or asyncio.create_task(self._wait_for_a_copy())

    async def sync(self) -> None:
        """A copy replaces the last one only when it is whole. A refusal is not retried before the next round."""
        wait = SYNC_EVERY
        try:
            listings: dict[int, Listing] = {}
            async for page in self._client().catalogue():
                listings |= await asyncio.to_thread(_listings_of, page)
            await asyncio.to_thread(lambda: CatalogueWords.of(listings.values()).save(self._data))
            self._index, self._retry = await asyncio.to_thread(Index, list(listings.values())), _FIRST_RETRY
        except BalcaoError as error:
            logger.warning("The catalogue could not be copied: %s", error)
            if isinstance(error, ServiceUnavailable):
                wait, self._retry = self._retry, min(2 * self._retry, _LAST_RETRY)
        finally:
            self._due_at = self._clock.now() + wait

    async def index(self) -> Index:
        """Empty while there is no copy. Any question may ask, so none waits for a store that is slow or down."""
        self.sync_if_due()
        if self._first_try and not self._first_try.done():
            await asyncio.wait([self._first_try])
        return self._index or Index([])

    async def search_live(self, clause: Clause, request: Request) -> Match | None:
        """Ask the store itself about what the copy lacks, so that None never stands for an outage or an old copy."""
        noun = clause.nouns[0]
        spellings = {noun.typed.lower()} if self.is_copied else {noun.typed.lower(), key(noun.word)}
        pages = await asyncio.gather(*map(self._client().products_containing, sorted(spellings)))
        listings = {product.id: Listing.of(product) for page in pages for product in page}
        match = Index(list(listings.values())).search(clause, request)
        if match is None and self._index is None:
            self._due_at = self._clock.now()  # the store has just answered, so the copy need not wait for its turn
            self.sync_if_due()
            await self._wait_for_a_copy()
            match = (self._index or Index([])).search(clause, request)
        if match is None and not self.is_copied:
            raise ServiceUnavailable(SERVICE, "o catálogo ainda não foi copiado")
        return match

    async def browse(self, request: Request) -> list[int]:
        index = await self.index()
        if not self.is_copied:
            index = Index([Listing.of(product) for product in await self._client().products_containing("")])
        return index.browse(request)

    async def _wait_for_a_copy(self) -> None:
        if self._index is None and self._syncing:
            await asyncio.wait([self._syncing], timeout=_WAIT_FOR_THE_FIRST_COPY_SECONDS)


def _listings_of(page: list[Product]) -> dict[int, Listing]:
    return {product.id: Listing.of(product) for product in page}
