"""Which waiting messages make the next turn, and what they say together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from balcao.language.statement import WRITTEN_AT
from balcao.messaging.menus import Menu, Option
from balcao.messaging.said import LONGEST_MESSAGE, Said
from balcao.storage.handoffs import Handoff
from balcao.storage.messaging import InboxMessage, OutboxMessage

LONGEST_WAIT = timedelta(seconds=15)  # for a customer who never pauses
OUTDATED = "ask_repeat"
_ONE_SITTING = timedelta(minutes=10)
_MAIN_MENU = "menu"
_MENUS_REMEMBERED = 30
_READ_WHOLE = ("text", "sticker", "opened")
_OUTBOX = OutboxMessage.__table__.c
_SPOKE_AGAIN = (
    select(func.max(func.coalesce(Handoff.resumed_at, Handoff.returned_at)))
    .where(Handoff.conversation == bindparam("conversation"))
    .scalar_subquery()
)
_ASKED = (
    select(OutboxMessage)
    .filter_by(conversation=bindparam("conversation"))
    .where(_OUTBOX.menu.is_not(None), _OUTBOX.created_at >= func.coalesce(_SPOKE_AGAIN, _OUTBOX.created_at))
    .order_by(_OUTBOX.id.desc())
    .limit(_MENUS_REMEMBERED)
)


def quiet_at(waiting: Sequence[InboxMessage], quiet: timedelta) -> datetime:
    arrivals = [message.received_at for message in waiting]
    return min(max(arrivals) + quiet, min(arrivals) + LONGEST_WAIT)


@dataclass(frozen=True)
class Asked:
    """The questions that the bot has asked since it last took the conversation back, newest first."""

    messages: list[OutboxMessage]
    only_titles: bool

    @classmethod
    def of(cls, session: Session, conversation: str, only_titles: bool) -> Asked:
        return cls(session.scalars(_ASKED, {"conversation": conversation}).all(), only_titles)

    def first_burst(self, waiting: Sequence[InboxMessage], zone: ZoneInfo) -> list[InboxMessage]:
        """A tap, an edit or a cart is a turn by itself. The rest are joined while they fit, and agree on "amanhã"."""
        burst = [waiting[0]]
        for message in waiting[1:]:
            too_long = sum(len(each.text) + 1 for each in burst) + len(message.text) > LONGEST_MESSAGE
            if (
                too_long
                or _is_of_another_time(message, burst[0], zone)
                or any(map(self._is_alone, (burst[0], message)))
            ):
                break
            burst.append(message)
        return burst

    def read(self, burst: Sequence[InboxMessage], shown: str) -> Said:
        text = "\n".join(message.text for message in burst if message.text)
        attachments = [each.kind for each in burst if each.kind not in _READ_WHOLE and not _is_heard(each)]
        metadata = {"shown": shown, "attachments": attachments, "seen": self._seen_before(burst)}
        metadata[WRITTEN_AT] = burst[0].moment.isoformat()
        if items := burst[0].items:
            return Said(text, {**metadata, "items": items}, "attachment")
        if all(each.kind == "opened" for each in burst):
            return Said(text, metadata, "greet")
        if len(burst) > 1:
            return Said(text, metadata)
        menu, option = self._picked(burst[0])
        if menu and option and menu.id == Menu.parse_obj(self.messages[0].menu).id:
            return Said(option.says, metadata)
        if menu and option and menu.kind == _MAIN_MENU:  # its options mean the same at any time
            return Said(option.label, metadata)
        return Said(text, metadata, OUTDATED if option or burst[0].tap else None)

    def _seen_before(self, burst: Sequence[InboxMessage]) -> list[str]:
        """The questions that a yes in this burst can be about: the one that it quotes, or any that was already out.

        A template's "Confirmar" is about that template.
        """
        sent_at = min(message.sent_at for message in burst)
        quoted = [asked for message in burst if (asked := self._quoted(message))]
        out = [asked for asked in self.messages if asked.went_out and asked.tried_at and asked.tried_at <= sent_at]
        is_of_a_template = any(message.button for message in burst)
        return list(
            dict.fromkeys(asked.menu["id"] for asked in quoted or ([] if is_of_a_template else out) if asked.menu)
        )

    def _is_alone(self, message: InboxMessage) -> bool:
        is_a_tap = message.tap or (self._quoted(message) and self._picked(message)[1])
        return bool(is_a_tap or message.revises or message.items or message.button)

    def _quoted(self, message: InboxMessage) -> OutboxMessage | None:
        for asked in self.messages:
            is_tapped = message.tap and asked.menu and message.tap.startswith(f"{asked.menu['id']}:")
            if is_tapped or (message.reply_to and message.reply_to == asked.provider_id):
                return asked
        return None

    def _picked(self, message: InboxMessage) -> tuple[Menu | None, Option | None]:
        may_be_a_title = self.only_titles and not message.reply_to and self.messages
        asked = self._quoted(message) or (self.messages[0] if may_be_a_title else None)
        if asked is None:
            return None, None
        menu = Menu.parse_obj(asked.menu)
        by_number = (option for option in menu.options if option.says == message.text and not message.tap)
        return menu, menu.option_with(message.tap, message.text) or next(by_number, None)


def _is_of_another_time(message: InboxMessage, first: InboxMessage, zone: ZoneInfo) -> bool:
    is_another_day = message.moment.astimezone(zone).date() != first.moment.astimezone(zone).date()
    return is_another_day or message.moment - first.moment > _ONE_SITTING


def _is_heard(message: InboxMessage) -> bool:
    return message.kind == "audio" and bool(message.text)
