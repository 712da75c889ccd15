"""A customer's requests, and their copies behind the owner's webhooks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.forms.draft import DRAFT
from balcao.skills.forms.reading.texts import is_a_name
from balcao.skills.forms.tables import Request
from balcao.skills.privacy.personal_data import Copy, PersonalData


class RequestData(PersonalData):
    def contacts(self, session: Session) -> Iterator[tuple[str, dict[str, Any]]]:
        for conversation, title, fields in session.execute(select(Request.conversation, Request.title, Request.fields)):
            given = ([each["value"] or "" for each in fields if each["kind"] == kind] for kind in ("email", "phone"))
            for email, phone in zip_longest(*given, fillvalue=""):
                yield conversation, {"title": title, "email": email, "phone": phone, "fields": fields}

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> list[str | None]:
        answers = [answer for request in _own(session, conversation) for answer in request.answers]
        answers += draft.answers() if (draft := DRAFT.of(slots)) else []
        return [answer.shown for answer in answers if is_a_name(answer)]

    def records(self, session: Session, conversation: str) -> Iterator[str]:
        for request in _own(session, conversation):
            fields = self.say.listing([answer.label for answer in request.answers if answer.shown])
            yield self.say("privacy_request", title=request.title, protocol=request.protocol, labels=fields)

    def copies(self, session: Session, conversation: str) -> list[Copy]:
        sent = (request for request in _own(session, conversation) if request.delivery != "none")
        return [Copy(self.say("privacy_request_system"), "request", request.protocol) for request in sent]

    def is_being_sent(self, session: Session, conversation: str) -> bool:
        return any(each.held_until and each.held_until > self.clock.now() for each in _own(session, conversation))


def _own(session: Session, conversation: str) -> list[Request]:
    return list(session.scalars(select(Request).filter_by(conversation=conversation).order_by("accepted_at")))
