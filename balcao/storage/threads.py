"""Who a conversation is with, and whether they have written again."""

from __future__ import annotations

import re
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.orm import Session

from balcao.brazil import phones
from balcao.storage import prepared
from balcao.storage.database import Database, transaction
from balcao.storage.engines import upsert
from balcao.storage.locks import lock_senders, lock_thread
from balcao.storage.messaging import Alias, InboxMessage, Thread

_HELD = select(Thread).filter_by(conversation=bindparam("conversation")).with_for_update()
_OF_A_MESSAGE = {column: bindparam(column.name) for column in InboxMessage.__table__.c if not column.primary_key}
_NEW_MESSAGE = insert(InboxMessage.__table__).values(_OF_A_MESSAGE).inline()
_KNOWN_AS = (
    select(Thread)
    .join(Alias)
    .where(Alias.__table__.c.name.in_(bindparam("names", expanding=True)))
    .order_by(Thread.__table__.c.heard_at.desc().nulls_last(), Thread.conversation)
    .with_for_update(of=Thread)
)


@dataclass(frozen=True)
class Threads:
    database: Database

    @contextmanager
    def writing(self, conversation: str) -> Iterator[Session]:
        """As `Database.writing`, for what changes only the messages of a connector's conversation."""
        with transaction(self.database.engines.alone) as session:
            lock_thread(session, conversation)
            yield session

    @contextmanager
    def receiving(self, senders: Iterable[str]) -> Iterator[Session]:
        """For a webhook, which must `hold` a conversation before it reads its rows or asks whether it was erased.

        `senders` are all the names under which it may look for a conversation, or start one.
        """
        with transaction(self.database.engines.alone) as session:
            lock_senders(session, senders)
            yield session
            _write_with_the_commit(session)

    def get(self, conversation: str) -> Thread | None:
        return self.database.first(Thread, conversation=conversation)

    def phone_of(self, conversation: str) -> str | None:
        if thread := self.get(conversation):
            return thread.phone
        return phone_in(conversation)

    def has_a_message_waiting(self, conversation: str) -> bool:
        waiting = select(InboxMessage.id).filter_by(conversation=conversation, turn=None, done_at=None)
        with self.database.reading() as session:
            return session.scalar(waiting.limit(1)) is not None

    def has_a_revision_waiting(self, conversation: str) -> bool:
        """Whether the customer has edited or deleted something that the dialogue still goes by."""
        return any(
            each.revises
            for each in self.database.find(InboxMessage, conversation=conversation, turn=None, done_at=None)
        )

    def join_queue(self, channel: str, conversation: str, now: datetime) -> str:
        """Shows the actions that a message waits, for a channel that keeps it in memory rather than in the inbox."""
        key = f"{channel}/{uuid.uuid4().hex}"
        times = {"sent_at": now, "received_at": now}
        with self.database.recording(conversation) as session:
            session.add(InboxMessage(key=key, conversation=conversation, kind="text", text="", position=0, **times))
        return key

    def leave_queue(self, conversation: str, key: str) -> None:
        with self.database.recording(conversation) as session:
            session.execute(delete(InboxMessage.__table__).filter_by(key=key))

    def forget_queue(self, channel: str, before: datetime | None = None) -> None:
        """What a crash left of `join_queue`."""
        left = select(InboxMessage.conversation, InboxMessage.key).filter_by(done_at=None)
        left = left.where(InboxMessage.received_at < before) if before else left
        with self.database.reading() as session:
            markers = session.execute(left.where(InboxMessage.key.startswith(f"{channel}/"))).all()
        for conversation, key in markers:
            self.leave_queue(conversation, key)


def _write_with_the_commit(session: Session) -> None:
    """What every message changes. The session's own flush would make a trip for each row."""
    for thread in [each for each in session.dirty if isinstance(each, Thread) and session.is_modified(each)]:
        _write_row(session, upsert(Thread.__table__), thread)
    for message in [each for each in session.new if isinstance(each, InboxMessage)]:
        _write_row(session, _NEW_MESSAGE, message)


def _write_row(session: Session, statement: Any, row: Thread | InboxMessage) -> None:
    prepared.write(session, statement, **{each.name: getattr(row, each.name) for each in row.__table__.c})
    session.expunge(row)


def phone_in(conversation: str) -> str | None:
    """On REST, a sender of 12 or 13 digits is the customer's WhatsApp number."""
    return phones.canonical(conversation) if re.fullmatch("[0-9]{12,13}", conversation) else None


def hold(session: Session, conversation: str) -> Thread | None:
    """Until the transaction ends, nothing else writes to the conversation."""
    thread: Thread | None = session.scalar(_HELD, {"conversation": conversation})
    return thread


def known_as(session: Session, names: Sequence[str]) -> Thread | None:
    """It is held. If the names lead to several threads, the one that was last heard from."""
    thread: Thread | None = session.scalar(_KNOWN_AS, {"names": list(names)})
    return thread


def start_thread(session: Session, channel: str, name: str, address: str) -> Thread:
    """The slash keeps it out of reach of a REST sender."""
    conversation = f"{channel}/{name}"
    thread = hold(session, conversation) or Thread(conversation=conversation, channel=channel, address=address)
    session.add(thread)
    session.flush()
    return thread


def remember(session: Session, thread: Thread, names: Sequence[str]) -> None:
    for name in dict.fromkeys(names):
        prepared.write(session, upsert(Alias.__table__), name=name, conversation=thread.conversation)
