"""A customer's edit or deletion of a message.

The message's own row always has its latest state. If it still waits, that is all. If it was read, a second row that
`revises` it goes ahead of everything that waits, and has the dialogue take its turn back.

Meta reports these only for a number that is also in the Business app. Chatwoot reports deletions, its fazer-ai fork
edits too, and Evolution posts an edit as a new message. A form needs no code for them, beyond `is_interrupted` before
an outside write, and `awaits_payment` if it leaves something to withdraw.
"""

from __future__ import annotations

import re
import uuid
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.text import fold
from balcao.dialogue.revisions import TakenBack
from balcao.language.statement import WRITTEN_AT
from balcao.messaging.intake import DUPLICATE, LONGEST_STORED, Intake
from balcao.messaging.said import Said, storable
from balcao.services.messages import Ignored, Incoming, Revision
from balcao.skills.handoff.replies import yes_in
from balcao.storage.messaging import InboxMessage, Thread
from balcao.wiring import App

_AHEAD_OF_ALL = -1


@dataclass(frozen=True)
class Revisions:
    app: App

    def store(
        self, session: Session, thread: Thread, original: InboxMessage | None, revision: Revision, sent_at: datetime
    ) -> Ignored | None:
        """Edits come twice and out of order. The one that was made last counts, and a deletion is final."""
        made_at = self._made_at(revision)
        if original is None:
            return self._ahead_of_its_original(session, thread, revision, sent_at)
        if original.conversation != thread.conversation or original.kind == "event":
            return Ignored("it edits or deletes a message that is not this customer's")
        if original.deleted_at or (revision.text is not None and made_at < (original.edited_at or made_at)):
            return Ignored("the message has been edited again or deleted since")
        before = original.text
        if revision.text is None:
            original.deleted_at = made_at
        elif (text := storable(revision.text[:LONGEST_STORED])) == before:
            return DUPLICATE
        else:
            original.text, original.edited_at = text, made_at
            original.details = {"first": before, **(original.details or {})}
        if original.is_waiting:
            original.received_at = self.app.clock.now()
        elif original.deleted_at or _meaning(before) != _meaning(original.text):
            self._queue(session, thread, original, revision, sent_at)
        Intake(self.app).note(session, thread, revision.id)
        return None

    def read(self, session: Session, revision: InboxMessage) -> Said | None:
        """What the turn of the revised message now says. None if the dialogue never had it, and need not now."""
        own = select(InboxMessage).filter_by(conversation=revision.conversation)
        original = session.scalar(own.filter_by(key=revision.revises))
        if original is None or original.is_waiting or (original.deleted_at and not original.played_in):
            return None
        turn = original.played_in
        burst = session.scalars(own.filter_by(turn=turn).order_by("position", "id")).all() if turn else [original]
        texts = [each.text for each in burst if each.text and not each.deleted_at]
        shown = Intake(self.app).shown(revision)
        metadata = {"shown": shown, "attachments": [], "seen": [], WRITTEN_AT: original.moment.isoformat()}
        facts = {
            "is_deleted": bool(original.deleted_at),
            "is_replaced": bool(texts),
            "is_a_yes": any(map(yes_in, texts)),
        }
        return Said("\n".join(texts), metadata, takes_back=TakenBack(turn=turn, **facts) if turn else None)

    def _ahead_of_its_original(
        self, session: Session, thread: Thread, revision: Revision, sent_at: datetime
    ) -> Ignored | None:
        """It takes the original's id, which makes that a duplicate when it comes."""
        intake = Intake(self.app)
        if revision.text is not None:
            edited = Incoming(revision.original, "text", revision.text, revision.position, revision.stated_at)
            stored = intake.accept(session, thread, edited, sent_at)
            stored.edited_at, stored.source = self._made_at(revision), revision.source
            return None
        intake.note(session, thread, revision.original)
        return Ignored("it deletes a message that has not come")

    def _queue(
        self, session: Session, thread: Thread, original: InboxMessage, revision: Revision, sent_at: datetime
    ) -> None:
        waiting = select(InboxMessage).filter_by(conversation=thread.conversation, turn=None, done_at=None)
        row = session.scalar(waiting.filter_by(revises=original.key))
        if row is None:
            key = f"{thread.channel}/revision/{uuid.uuid4().hex}"
            row = InboxMessage(key=key, conversation=thread.conversation, revises=original.key, position=_AHEAD_OF_ALL)
        row.kind, row.text = "deletion" if original.deleted_at else "edit", original.text
        row.sent_at, row.received_at = sent_at, self.app.clock.now()
        row.written_at = Intake(self.app).written_at(revision.stated_at, sent_at)
        Intake(self.app).queue(session, thread, row)
        session.add(row)

    def _made_at(self, revision: Revision) -> datetime:
        """As the provider states it, if it does, so that two edits compare the same whenever they come."""
        stated, now = revision.stated_at, self.app.clock.now()
        return now if stated is None or stated.tzinfo is None else stated


def _meaning(text: str) -> list[str]:
    """Putting right an accent, a capital or a full stop changes nothing that was understood."""
    return re.findall(r"\w+(?:[-.,:/@+]\w+)*|[^\w\s.,!]", fold(text))
