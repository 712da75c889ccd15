"""Take a question off the owner's list once a new or edited article answers it."""

from __future__ import annotations

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import update

from balcao.background import repeat
from balcao.knowledge.articles import Passage
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Question
from balcao.knowledge.search.lexical import keys_of, searchable
from balcao.knowledge.search.query import telling_words
from balcao.settings import Settings
from balcao.storage.database import Database
from balcao.storage.desk import Step
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.team_questions import TeamQuestion, listed_questions

_TICK_SECONDS = 5


@dataclass(frozen=True)
class AnsweredQuestions:
    """It runs beside the actions, where the search's models are. A customer who still waits keeps their card."""

    database: Database
    knowledge: Callable[[], KnowledgeBase]
    settings: Settings

    async def run_forever(self) -> None:
        await repeat("questions", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        """Only what changed may answer: an older article was tried already, or was marked as the wrong one."""
        if not (passages := await asyncio.to_thread(self.knowledge().passages)):
            return
        file, current = self.settings.data / "checked-passages.txt", {_digest(each): each for each in passages}
        checked = set(file.read_text().split()) if file.exists() else None
        if checked != current.keys():
            await self._try([current[digest] for digest in current.keys() - (checked or current.keys())])
            file.write_text("\n".join(current))

    async def _try(self, passages: list[Passage]) -> None:
        references = {passage.reference for passage in passages}
        keys = frozenset[str]().union(*(keys_of(searchable(passage)) for passage in passages))
        for wording in await asyncio.to_thread(self._listed) if passages else ():
            if any(word.keys & keys for word in telling_words(wording) if not word.vague):
                sources = await self.knowledge().sources_for(Question(wording))
                if references.intersection(sources):
                    await to_thread_uncancelled(self._take_off, wording)

    def _listed(self) -> list[str]:
        with self.database.reading() as session:
            return list(dict.fromkeys(row.text for row in listed_questions(session)))

    def _take_off(self, wording: str) -> None:
        with self.database.writing() as session:
            session.execute(update(Step.__table__).filter_by(unanswered=wording).values(unanswered=None))
            waiting = update(TeamQuestion.__table__).filter_by(text=wording, closed_at=None)
            session.execute(waiting.values(is_listed=False))


def _digest(passage: Passage) -> str:
    return hashlib.sha256(f"{passage.reference} {searchable(passage)}".encode(errors="replace")).hexdigest()[:16]
