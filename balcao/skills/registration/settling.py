"""After an attempt: the handoff, the deal's intent and what the customer is told, in one transaction."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy.orm import Session

from balcao.business import Reason
from balcao.clock import Clock
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.crm import DEAL_KEY
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.records import PROMISED, Records
from balcao.skills.registration.tables import Registration, Sync
from balcao.storage.locks import keep_to
from balcao.storage.outbox import Outbox
from balcao.wording import Wording

SAME_REQUEST = timedelta(days=7)
_WRITTEN = ("synced", "kept")


@dataclass(frozen=True)
class Settler:
    records: Records
    handoffs: HandoffQueue
    outbox: Outbox
    clock: Clock
    say: Wording

    def settle(self, id: str, is_in_turn: bool) -> Registration:
        """In a turn, the action tells the customer. Otherwise the outbox does."""
        with self.records.database.recording() as session:
            registration: Registration = session.get(Registration, id)
            keep_to(session, registration.conversation)
            registration.is_settled = True
            if any(sync.status in ("superseded", "dismissed") for sync in registration.syncs.values()):
                return registration
            if "hubspot" in registration.syncs:
                self._intend_deal(registration)
            reason = _reason(registration)
            has_failed = [system for system, sync in registration.syncs.items() if sync.status == "failed"]
            state = " ".join([reason, *sorted(has_failed)])
            if registration.outcome is None:
                is_partial = reason == "registered" and any(s.status == "kept" for s in registration.syncs.values())
                notice = self.say(f"registration_{'registered_in_part' if is_partial else reason}")
                text, note = f"{notice} {self.handoffs.when_answered()}", self._hand_off(session, registration, reason)
                registration.outcome = {"text": text, "note": note, "state": state}
                if not is_in_turn or PROMISED in registration.case:
                    self.outbox.add(session, f"{id}:outcome", registration.conversation, text, note)
            elif state != registration.outcome["state"]:
                self._tell_the_news(session, registration, reason, state)
                registration.outcome = {**registration.outcome, "state": state}
            return registration

    def _tell_the_news(self, session: Session, registration: Registration, reason: Reason, state: str) -> None:
        """Good news does not take a conversation that was handed back away from the bot again."""
        conversation, key = registration.conversation, f"{registration.id}:{state}"
        is_with_staff = self.handoffs.is_open(session, conversation)
        if state == "registered":
            if is_with_staff:
                self._hand_off(session, registration, reason)
            self.outbox.add(session, key, conversation, self.say("registration_completed_later"))
            return
        note = self._hand_off(session, registration, "api_failure" if reason == "registered" else reason)
        if not is_with_staff:
            self.outbox.add(session, key, conversation, self.say("registration_needs_attention"), note)

    def _hand_off(self, session: Session, registration: Registration, reason: Reason) -> dict[str, object]:
        done, failed = self.records.describe.statuses(registration)
        before = registration.case
        case = Case(reason, None, before["said"], before["collected"], before["done"] + done, failed)
        return self.handoffs.open(session, registration.conversation, case)

    def _intend_deal(self, registration: Registration) -> None:
        """The deal waits for its contact. Sending the same registration again does not ask for a second one."""
        contact = registration.syncs["hubspot"]
        if "deal" not in registration.syncs:
            customer, describe = Customer.parse_obj(registration.customer), self.records.describe
            recent = [
                each.syncs["deal"]
                for each in self.records.history(registration)
                if "deal" in each.syncs and registration.accepted_at - each.accepted_at < SAME_REQUEST
            ]
            payload = {
                "dealname": self.say("registration_deal_name", name=customer.name),
                "description": "\n".join([customer.description, *describe.data(customer)]),
                DEAL_KEY: recent[0].payload[DEAL_KEY] if recent else f"balcao-{registration.id}",
            }
            was_sent = any(deal.creates for deal in recent)
            registration.syncs["deal"] = Sync(
                system="deal", status="waiting", payload=payload, creates=was_sent, detail=""
            )
        deal = registration.syncs["deal"]
        if deal.status == "waiting" and contact.status in _WRITTEN:
            deal.retry_at = deal.retry_at or self.clock.now()
        elif deal.status == "waiting" and contact.retry_at is None:
            deal.status = "withheld"


def _reason(registration: Registration) -> Reason:
    statuses = {sync.status for system, sync in registration.syncs.items() if system != "deal"}
    if "conflict" in statuses:
        return "needs_person"
    return "registered" if statuses <= set(_WRITTEN) else "api_failure"
