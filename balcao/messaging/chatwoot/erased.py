"""Chatwoot's events carry the contact's phone, so those of an erased conversation must not store it again."""

from __future__ import annotations

from sqlalchemy.orm import Session

from balcao.messaging.chatwoot.ownership import PENDING
from balcao.messaging.chatwoot.sending import CHANNEL
from balcao.messaging.intake import Intake
from balcao.services.chatwoot.events import ConversationEvent, MessageEvent
from balcao.storage.privacy import Tombstone, digest_of, message_was_erased, thread_digest
from balcao.storage.threads import known_as
from balcao.wiring import App


def is_about_what_was_erased(
    app: App, session: Session, account_id: int, event: ConversationEvent | MessageEvent
) -> bool:
    """Only the customer's next message counts again, or an agent's that the bot would otherwise talk over."""
    state = event.conversation if isinstance(event, MessageEvent) else event
    name = f"{CHANNEL}/{account_id}/{state.id}"
    if isinstance(event, MessageEvent):
        selection, revision = event.selection(), event.revision()
        if event.message_type == "incoming" and Intake(app).predates_an_erasure(session, [name], event.created_at):
            return True
        if revision and message_was_erased(session, CHANNEL, f"{account_id}/{revision.original}"):
            return True
        if message_was_erased(session, CHANNEL, f"{account_id}/{selection.id if selection else event.id}"):
            return True
        if (
            event.source
            and session.get(Tombstone, thread_digest(name))
            and session.get(Tombstone, digest_of(event.source))
        ):
            return True
        if event.message_type == "incoming" or selection or (event.is_from_a_person and state.status == PENDING):
            return False
    return session.get(Tombstone, thread_digest(name)) is not None and known_as(session, [name]) is None
