"""The eGestor customer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from balcao.brazil import phones
from balcao.brazil.documents import is_cpf
from balcao.services.egestor import Contact, EGestorClient
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.erp_index import Index
from balcao.skills.registration.matching import Claim, Plan, changes
from balcao.storage.off_loop import to_thread_uncancelled

LONGEST_NAME, _LONGEST_NOTES = 60, 500
_ADDRESS = ("cep", "logradouro", "numero", "complemento", "bairro", "codIBGE", "uf")
_LISTS = ("tipo", "emails", "fones", "tags")
_ONLY_WHEN_NEW = ("obs", "clienteFinal", "indicadorIE", "tags")


def customer_payload(customer: Customer, notes: str) -> dict[str, Any]:
    """No `cidade`, which eGestor refuses, and no tax status for a company, which is the staff's to say."""
    address = customer.street_address
    payload = {
        "nome": customer.name[:LONGEST_NAME].strip(),
        "nomeParaContato": customer.contact[:LONGEST_NAME].strip(),
        "tipo": ["cliente"],
        "cpfcnpj": customer.document,
        "emails": customer.email and [customer.email],
        "fones": customer.phone and [customer.phone[2:]],
        "cep": int(customer.cep),
        "logradouro": address.street,
        "numero": address.number,
        "complemento": address.complement,
        "bairro": address.district,
        "codIBGE": customer.ibge,
        "uf": customer.state,
        "obs": notes[:_LONGEST_NOTES],
        "tags": ["whatsapp"],
        **({"clienteFinal": True, "indicadorIE": 9} if is_cpf(customer.document) else {}),
    }
    return {name: value for name, value in payload.items() if value}


@dataclass(frozen=True)
class Customers:
    client: Callable[[], EGestorClient]
    index: Index

    async def plan(self, claim: Claim) -> Plan:
        found = await self.index.find(claim.customer.document, claim.customer.email)
        if found is None:
            return Plan(body=claim.payload)
        record, current = str(found.codigo), found.writable()
        standing = claim.standing(record, found.nome, found.cpfcnpj, found.emails, found.fones)
        if standing == "stranger":
            return Plan(record, is_conflict=True)
        comparable = current | {
            "cep": int(cep) if (cep := str(current.get("cep")).replace("-", "")).isdecimal() else None
        }
        allowed, kept = changes(standing, comparable, _wanted(claim, found), "fones", _ADDRESS)
        if standing == "owner" and allowed.keys() & {"cep", "logradouro"}:
            allowed = {
                name: claim.payload.get(name, "") for name in _ADDRESS
            } | allowed  # none of the old address stays
        return Plan(record, current | allowed if allowed else {}, kept)

    async def write(self, plan: Plan) -> str:
        client = self.client()
        code = await (client.replace(int(plan.record), plan.body) if plan.record else client.create(plan.body))
        await to_thread_uncancelled(self.index.remember, code, plan.body["cpfcnpj"])
        return str(code)


def _wanted(claim: Claim, found: Contact) -> dict[str, Any]:
    """Lists only grow."""
    current = found.writable()
    wanted = {name: value for name, value in claim.payload.items() if name not in _ONLY_WHEN_NEW}
    if claim.customer.phone in map(phones.canonical, found.fones):
        wanted.pop("fones", None)
    for name in wanted.keys() & _LISTS:
        has = list(current.get(name) or [])
        wanted[name] = has + [item for item in wanted[name] if item not in map(str.lower, has)]
    return wanted
