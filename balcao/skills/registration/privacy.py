"""A customer's registrations, and their copies in HubSpot and eGestor."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.addresses import split_address
from balcao.brazil.phones import canonical, format_phone
from balcao.skills.privacy.personal_data import Copy, PersonalData
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.draft import NOTES
from balcao.skills.registration.tables import DocumentLease, Lead, Registration

_SERVICES = {"hubspot": "HubSpot", "deal": "HubSpot", "egestor": "eGestor"}


class RegistrationData(PersonalData):
    def contacts(self, session: Session) -> Iterator[tuple[str, dict[str, Any]]]:
        yield from session.execute(select(Registration.conversation, Registration.customer))
        yield from session.execute(select(Lead.conversation, Lead.customer))

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> list[str | None]:
        notes = slots.get(NOTES) or {}
        stored = [each.get(key) for each in _given(session, conversation) for key in ("name", "contact", "company")]
        return [*stored, slots.get("registration_nome"), notes.get("person"), notes.get("company")]

    def streets(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> Iterator[str | None]:
        sent = [each["address"] for each in _given(session, conversation)]
        for address in filter(None, (*sent, slots.get("registration_endereco"))):
            yield address.get("street") if isinstance(address, dict) else split_address(address).street

    def records(self, session: Session, conversation: str) -> Iterator[str]:
        lead = session.get(Lead, conversation)
        for given in _given(session, conversation):
            customer = Customer.parse_obj(given)
            phone = canonical(customer.phone)
            document = customer.document and self.say("privacy_registration_document", document=customer.document[-2:])
            number = customer.phone and self.say(
                "privacy_registration_phone", phone=format_phone(phone) if phone else customer.phone
            )
            values = [customer.name, customer.contact, customer.company, customer.email, document, number]
            values += [customer.address["written"], customer.city]
            response = "privacy_lead" if lead and given is lead.customer else "privacy_registration"
            yield self.say(response, values=", ".join(filter(None, values)))

    def copies(self, session: Session, conversation: str) -> list[Copy]:
        return [
            Copy(_SERVICES[sync.system], sync.system, sync.record, None if sync.record else registration.accepted_at)
            for registration in _own(session, conversation)
            for sync in registration.syncs.values()
            if sync.status != "conflict" and (sync.record or sync.creates)
        ]

    def is_being_sent(self, session: Session, conversation: str) -> bool:
        leases = (session.get(DocumentLease, each.document) for each in _own(session, conversation))
        return any(lease and lease.until > self.clock.now() for lease in leases)


def _given(session: Session, conversation: str) -> list[dict[str, Any]]:
    return [each.customer for each in (*_own(session, conversation), session.get(Lead, conversation)) if each]


def _own(session: Session, conversation: str) -> list[Registration]:
    return list(session.scalars(select(Registration).filter_by(conversation=conversation).order_by("accepted_at")))
