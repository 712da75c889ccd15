"""In words: what is kept now, what an erasure leaves, and what it leaves for the staff to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.skills.privacy import holdings
from balcao.skills.privacy.personal_data import Copy, PersonalData
from balcao.storage.handoffs import Handoff
from balcao.storage.team_questions import TeamQuestion
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

_MOST_RECORDS_SHOWN = 6


@dataclass(frozen=True)
class Teller:
    business: Callable[[], Business]
    say: Wording
    trackers: Trackers
    skills: Sequence[PersonalData]

    def records(self, session: Session, conversation: str) -> list[str]:
        lines = [line for skill in self.skills for line in skill.records(session, conversation)]
        lines += [line for skill in self.skills for line in skill.charges(session, conversation)]
        lines = list(dict.fromkeys(lines))
        if (more := len(lines) - _MOST_RECORDS_SHOWN) > 1:
            lines[_MOST_RECORDS_SHOWN:] = [self.say("privacy_older", count=more)]
        if session.scalar(select(Handoff.id).filter_by(conversation=conversation)):
            lines.append(self.say("privacy_handoffs"))
        if session.scalar(select(TeamQuestion.id).filter_by(conversation=conversation)):
            lines.append(self.say("privacy_team_questions"))
        return lines

    def services(self, session: Session, conversation: str) -> str:
        names = [copy.service for copy in holdings.copies_of(session, self.skills, conversation)] + self._own_store()
        return self.say.listing(list(dict.fromkeys(names)))

    def kept(self, session: Session, conversation: str) -> list[str]:
        lines = [line for skill in self.skills for line in skill.kept(session, conversation)]
        if services := self.services(session, conversation):
            lines.append(self.say("privacy_kept_copies", services=services))
        return lines

    def notice(self, copies: Sequence[Copy]) -> str:
        """It names records by their numbers alone, so it can outlive the erasure."""
        records: dict[str, list[str]] = {}
        for copy in copies:
            if copy.record is None and copy.sent_at:
                text = self.say("privacy_record_unknown", date=self._date(copy.sent_at))
            else:
                text = self.say(f"privacy_record_{copy.system}", record=copy.record)
            records.setdefault(copy.service, []).append(text)
        named = [
            self.say("privacy_staff_copy", service=name, records=", ".join(each)) for name, each in records.items()
        ]
        left = self.say.listing(named + self._own_store())
        return " ".join(
            [self.say("privacy_staff_notice"), *([self.say("privacy_staff_copies", copies=left)] * bool(left))]
        )

    def _own_store(self) -> list[str]:
        return [self.say("privacy_own_tracker_store")] if self.trackers.are_elsewhere else []

    def _date(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.business().zone):%d/%m/%Y}"
