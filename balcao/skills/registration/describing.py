"""A registration in words, for the customer, the staff and the CRM."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from balcao.brazil.documents import format_document, is_cpf
from balcao.brazil.phones import format_phone
from balcao.brazil.states import format_cep
from balcao.business import Business
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.draft import Draft, Field
from balcao.skills.registration.tables import Registration, Sync, System
from balcao.wording import Wording


@dataclass(frozen=True)
class Describer:
    business: Callable[[], Business]
    say: Wording

    def label(self, field: str) -> str:
        return self.say(f"registration_field_{field}")

    def lines(self, customer: Customer) -> list[str]:
        request = [self._line(self.label("description"), customer.description)] if customer.description else []
        return self.data(customer) + request

    def data(self, customer: Customer) -> list[str]:
        basics = [self._line(self.label(field), value) for field, value in _basics(customer).items()]
        return basics + self.profile(customer)

    def values(self, draft: Draft) -> list[str]:
        """Without labels, and with city and state as one."""
        customer = Customer.of(draft, self.business().section(RegistrationSettings), "")
        basics = _basics(customer)
        place = "/".join(basics.pop(field) for field in ("city", "state") if field in basics)
        if draft.missing(["address"]):
            basics.pop("address", None)
        return [*basics.values(), *filter(None, [place]), *(self._line(*extra) for extra in customer.extras)]

    def profile(self, customer: Customer) -> list[str]:
        pairs = [(self.label("segment"), customer.segment), *customer.extras]
        return [self._line(label, value) for label, value in pairs if value]

    def draft(self, draft: Draft) -> list[str]:
        return self.lines(Customer.of(draft, self.business().section(RegistrationSettings), ""))

    def statuses(self, registration: Registration) -> tuple[list[str], list[str]]:
        """What was done, and what was not."""
        syncs = [registration.syncs[system] for system in get_args(System) if system in registration.syncs]
        done = [sync for sync in syncs if sync.status in ("waiting", "synced", "kept", "superseded")]
        return [*map(self._status, done)], [self._status(sync) for sync in syncs if sync not in done]

    def not_sent(self, system: System, lacking: list[Field]) -> str:
        fields = self.say.listing([in_a_sentence(self.label(field)) for field in lacking])
        return self.say("registration_not_sent", system=self.say(f"registration_system_{system}"), fields=fields)

    def _status(self, sync: Sync) -> str:
        system = self.say(f"registration_system_{sync.system}")
        return self.say(f"registration_sync_{sync.status}", system=system, record=sync.record, detail=sync.detail)

    def _line(self, label: str, value: str) -> str:
        return self.say("registration_line", field=label, value=value)


def in_a_sentence(label: str) -> str:
    return label if label[:3].isupper() else label[:1].lower() + label[1:]


def _basics(customer: Customer) -> dict[str, str]:
    values = {
        "company" if customer.contact else "name": customer.name,
        "contact" if customer.contact else "company": customer.contact or customer.company,
        "email": customer.email,
        "cpf" if is_cpf(customer.document) else "cnpj": format_document(customer.document),
        "phone": customer.phone and format_phone(customer.phone),
        "address": str(customer.street_address),
        "city": customer.city,
        "state": customer.state,
        "cep": customer.cep and format_cep(customer.cep),
    }
    return {field: value for field, value in values.items() if value}
