"""Chatwoot's events carry the contact's phone, so those of an erased conversation must not store it again."""

from __future__ import annotations

from sqlalchemy.orm import Session

from balcao.messaging.chatwoot.ownership import PENDING
from balcao.messaging.chatwoot.sending import CHANNEL
from balcao.messaging.intake import Intake
from balcao.services.chatwoot.events import ConversationEvent, MessageEvent
from balcao.storage.privacy import Tombstone, digest_of, thread_digest
from balcao.wiring import App


def is_about_what_was_erased(
    app: App, session: Session, account_id: int, event: ConversationEvent | MessageEvent, is_known: bool
) -> bool:
    """Only the customer's next message counts again, or an agent's that the bot would otherwise talk over."""
    state = event.conversation if isinstance(event, MessageEvent) else event
    name = f"{CHANNEL}/{account_id}/{state.id}"
    if isinstance(event, MessageEvent):
        selection, revision = event.selection(), event.revision()
        ids = [selection.id if selection else event.id, *([revision.original] if revision else [])]
        senders = [name] if event.message_type == "incoming" else []
        if Intake(app).was_erased(
            session, CHANNEL, (f"{account_id}/{each}" for each in ids), senders, event.created_at
        ):
            return True
        if (
            event.source
            and session.get(Tombstone, thread_digest(name))
            and session.get(Tombstone, digest_of(event.source))
        ):
            return True
        if event.message_type == "incoming" or selection or (event.is_from_a_person and state.status == PENDING):
            return False
    return not is_known and session.get(Tombstone, thread_digest(name)) is not None
