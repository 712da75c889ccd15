"""Whose record is it? Anyone can type an e-mail or a CPF, so only the WhatsApp number proves anything."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from balcao.brazil import phones
from balcao.brazil.documents import unmasked
from balcao.brazil.people import may_be_same_name
from balcao.skills.registration.customer import Customer

Standing = Literal["owner", "same", "stranger"]


@dataclass(frozen=True)
class Claim:
    customer: Customer
    payload: Mapping[str, Any]
    verified_phone: str | None = None
    created: str | None = None  # the record that this conversation made earlier for this document
    vouched_for: str | None = None  # the record that the staff say is this customer's

    def standing(
        self, record: str, name: str, document: str, emails: Collection[str], numbers: Collection[str]
    ) -> Standing:
        """An owner may change the record. One who seems the same person may only fill its blanks."""
        customer = self.customer
        if record == self.vouched_for:
            return "owner"
        if document and customer.document and unmasked(document) != customer.document:
            return "stranger"
        if record == self.created or (self.verified_phone and self.verified_phone in map(phones.canonical, numbers)):
            return "owner"
        has_the_email = customer.email in [email.strip().lower() for email in emails if email.strip()]
        names = filter(None, (customer.name, customer.contact, customer.company))
        has_the_name = any(may_be_same_name(name, each[: max(len(name), 60)]) for each in names)
        return "same" if has_the_email and has_the_name else "stranger"


@dataclass(frozen=True)
class Plan:
    """With no `record`, `body` creates one. With no `body`, there is nothing to write."""

    record: str | None = None
    body: Mapping[str, Any] = field(default_factory=dict)
    kept: tuple[str, ...] = ()  # the fields that differ and are left for the staff
    is_conflict: bool = False


def changes(
    standing: Standing, current: Mapping[str, Any], wanted: Mapping[str, Any], proof: str, together: Collection[str]
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """What may be written, and what may not.

    `proof` is the phone's field, which would make the next attempt an owner's. The fields of `together` describe one
    address, so a blank among them is not filled from another address.
    """
    different = {name: value for name, value in wanted.items() if value and value != current.get(name)}
    if standing == "owner":
        return different, ()
    kept = {name for name in different if current.get(name) or name == proof}
    kept |= different.keys() & together if kept & set(together) else set()
    return {name: value for name, value in different.items() if name not in kept}, tuple(sorted(kept))


class Destination(Protocol):
    async def plan(self, claim: Claim) -> Plan:
        """Only reads."""

    async def write(self, plan: Plan) -> str:
        """Gives the record's id."""
