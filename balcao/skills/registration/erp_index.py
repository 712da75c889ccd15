"""Which eGestor contact has which document. Only reading every page proves that none has, so the pages are kept."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete

from balcao.clock import Clock
from balcao.services.egestor import CALLS, Contact, EGestorClient, Page
from balcao.skills.registration.tables import EGestorEntry, EGestorScan
from balcao.storage.database import Database
from balcao.storage.engines import upsert
from balcao.storage.off_loop import to_thread_uncancelled

SWEEP_EVERY = timedelta(days=1)


@dataclass(frozen=True)
class Index:
    database: Database
    client: Callable[[], EGestorClient]
    clock: Clock

    async def find(self, document: str, email: str) -> Contact | None:
        """The contact with this document, or else one with this e-mail and no document."""
        scan = await to_thread_uncancelled(self._scan)
        if found := await self._stored(document):
            return found
        rows = await self._catch_up(scan)
        if rows is None and email:  # an old contact may have been edited since the last sweep
            rows = (await self.client().page(1, email=email)).data
            for row in rows:
                await to_thread_uncancelled(self.remember, row.codigo, row.cpfcnpj)
        if found := await self._stored(document):
            return found
        codes = [row.codigo for row in rows or () if email and not row.cpfcnpj and email in map(str.lower, row.emails)]
        return await self.client().contact(codes[0]) if codes else None

    def remember(self, code: int, document: str) -> None:
        with self.database.recording() as session:
            session.execute(upsert(EGestorEntry.__table__), {"code": code, "document": self.client().digest(document)})

    async def sweep(self) -> None:
        """One page of the daily reading of them all. Half of the minute's calls are left for customers."""
        scan, now = await to_thread_uncancelled(self._scan), self.clock.now()
        if (scan.swept_at and now - scan.swept_at < SWEEP_EVERY) or await self.client().pace.room() <= CALLS // 2:
            return
        page = await self.client().page(scan.sweep_page)
        await to_thread_uncancelled(self._store_swept, scan, page, now)

    def _store_swept(self, scan: EGestorScan, page: Page, now: datetime) -> None:
        self._store(scan.sweep_page, page)
        with self.database.recording() as session:
            stored, is_last = session.get(EGestorScan, 1), scan.sweep_page >= page.last_page or not page.data
            stored.sweep_page, stored.swept_at = (1, now) if is_last else (scan.sweep_page + 1, None)

    async def _stored(self, document: str) -> Contact | None:
        entries = await asyncio.to_thread(self.database.find, EGestorEntry, document=self.client().digest(document))
        for code in sorted(entry.code for entry in entries):
            contact = await self.client().contact(code)
            if contact and contact.cpfcnpj == document:
                return contact
            await to_thread_uncancelled(self.remember, code, contact.cpfcnpj if contact else "")
        return None

    async def _catch_up(self, scan: EGestorScan) -> list[Contact] | None:
        """Read the contacts made since the last look. Gives the rows if that was the whole account."""
        number, page = scan.page, await self.client().page(scan.page)
        while number > 1 and not (page.data and page.data[0].codigo <= scan.highest):  # deletions moved rows back
            number = max(1, min(number - 1, page.last_page))
            page = await self.client().page(number)
        is_whole, rows = number == 1, list(page.data)
        await to_thread_uncancelled(self._store, number, page)
        while page.data and number < page.last_page:
            number += 1
            page = await self.client().page(number)
            await to_thread_uncancelled(self._store, number, page)
            rows += page.data
        return rows if is_whole else None

    def _scan(self) -> EGestorScan:
        """A new token makes every stored digest useless, so the account is read again."""
        key_check = self.client().digest("key check")
        scan = self.database.first(EGestorScan, id=1)
        if scan and scan.key_check == key_check:
            return scan
        with self.database.recording() as session:
            stored: EGestorScan | None = session.get(EGestorScan, 1)
            if stored and stored.key_check == key_check:  # another has just begun it, and its pages must stay
                return stored
            session.execute(delete(EGestorEntry.__table__))
            unread = EGestorScan(id=1, page=1, highest=0, sweep_page=1, swept_at=None, key_check=key_check)
            session.merge(unread)
        return unread

    def _store(self, number: int, page: Page) -> None:
        documents = {row.codigo: self.client().digest(row.cpfcnpj) for row in page.data}
        with self.database.recording() as session:
            if rows := [{"code": code, "document": document} for code, document in documents.items()]:
                session.execute(upsert(EGestorEntry.__table__), rows)
            scan = session.get(EGestorScan, 1)
            if page.data and (page.data[-1].codigo >= scan.highest or number >= page.last_page):
                scan.page, scan.highest = number, page.data[-1].codigo
