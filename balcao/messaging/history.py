"""What a conversation's last turns say of a new burst: that it comes late, or that no person wrote it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise, takewhile

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from balcao.brazil.text import fold
from balcao.services.messages import FILES
from balcao.storage.desk import LoggedTurn
from balcao.storage.messaging import LOOPED, REFUSED, InboxMessage
from balcao.understanding.acts import FALLBACK
from balcao.understanding.intents import QUESTIONS, SMALL_TALK

Burst = Sequence[InboxMessage]

_MESSAGES_IN_MIND = 120
_CLOCKS_DIFFER, _SAME_MOMENT = timedelta(seconds=2), timedelta(milliseconds=100)
_DECIDE_NOTHING = QUESTIONS | SMALL_TALK | {FALLBACK, "ask_menu", "ask_repeat", "bot_challenge", "attachment"}
_REPEATS, _PROMPTLY = 5, timedelta(seconds=60)
_TURNS, _AT_ONCE = 40, timedelta(seconds=20)
_KNOWN_FOR, _WORDS_OF_A_SENTENCE = timedelta(days=1), 3
_STAMPS = re.compile(r"[0-9]+:[0-9]+:[0-9]+|\w*[0-9]{4}\w*")  # a protocol number, or the time of day
_INBOX = InboxMessage.__table__.c
_DONE = (
    select(InboxMessage)
    .filter_by(conversation=bindparam("conversation"))
    .where(_INBOX.turn != REFUSED, _INBOX.done_at.is_not(None))
    .order_by(_INBOX.received_at.desc())
    .limit(_MESSAGES_IN_MIND)
)


@dataclass(frozen=True)
class History:
    """The messages that have had their turn, oldest first."""

    messages: list[InboxMessage]
    revised_at: datetime | None  # when the customer last edited or deleted one

    @classmethod
    def of(cls, session: Session, conversation: str) -> History:
        latest = sorted(
            session.scalars(_DONE, {"conversation": conversation}), key=lambda each: (each.done_at, each.position)
        )
        revised_at = max((each.moment for each in latest if each.revises), default=None)
        return cls([each for each in latest if not each.revises], revised_at)

    # Late messages

    def ahead_of(self, message: InboxMessage) -> set[str]:
        """The turns that read something which was written after it."""
        later = (each for each in self.messages if not message.revises and _is_later(each, message))
        return {turn for each in later if (turn := each.played_in)}

    def predates_a_revision(self, burst: Burst) -> bool:
        """A yes in it is then to what was taken back, however close the two are in time."""
        return self.revised_at is not None and burst[0].moment < self.revised_at + _SAME_MOMENT

    def has_overtaken(self, session: Session, burst: Burst) -> bool:
        """Whether one of those turns gave a value or took a decision, which the burst must not undo."""
        if not (turns := self.ahead_of(burst[-1])):
            return False
        logged = session.scalars(select(LoggedTurn.acts).where(LoggedTurn.__table__.c.turn.in_(turns))).all()
        intents = {act["intent"] for acts in logged for act in acts or ()}
        return len(logged) < len(turns) or not intents <= _DECIDE_NOTHING

    # Another program

    def is_a_loop(self, burst: Burst) -> bool:
        """Every reply is answered within moments: with what was said before, or for longer than any person would.

        A sentence that has once been found to loop is passed over for a day, so that its owner can still be served.
        """
        if burst[0].revises:
            return False
        wording = _wording(burst)
        known = {
            _wording([each]) for each in self.looped_before(burst) if len(each.text.split()) >= _WORDS_OF_A_SENTENCE
        }
        if all(_wording([each]) in known for each in burst):
            return True
        earlier = [_wording(turn) for turn in self._leading_up_to(burst, _PROMPTLY)]
        wordings = [wording, *earlier]
        is_repeated = [each in wordings[at + 1 :] for at, each in enumerate(wordings[:_REPEATS])]
        return sum(is_repeated) == _REPEATS or len(self._leading_up_to(burst, _AT_ONCE)) >= _TURNS

    def looped_before(self, burst: Burst) -> list[InboxMessage]:
        since = burst[0].received_at - _KNOWN_FOR
        return [each for each in self.messages if each.turn == LOOPED and each.received_at > since]

    def _leading_up_to(self, burst: Burst, gap: timedelta) -> list[Burst]:
        """The turns, newest first, of which each was answered within `gap`."""
        played = (each for each in self.messages if each.played_in)
        turns: list[Burst] = [*(list(turn) for _, turn in groupby(played, lambda each: each.turn)), burst]
        steps = takewhile(lambda step: _follows(step[0], step[1], gap), pairwise(reversed(turns)))
        return [before for _, before in steps]


def _is_later(message: InboxMessage, than: InboxMessage) -> bool:
    """A choice in Chatwoot's widget has the position of its menu."""
    is_placed_later = message.position > than.position > 0 and not (message.tap or than.tap)
    return is_placed_later or message.moment - than.moment >= _CLOCKS_DIFFER


def _follows(burst: Burst, before: Burst, gap: timedelta) -> bool:
    return before[0].done_at is not None and burst[0].received_at - before[0].done_at <= gap


def _wording(burst: Burst) -> tuple[str, ...]:
    """No two files or taps are alike, as a customer may send many in a row and no away message is one."""
    return tuple(
        each.key if each.tap or (each.kind in FILES and not each.text) else _STAMPS.sub("#", fold(each.text))
        for each in burst
    )
