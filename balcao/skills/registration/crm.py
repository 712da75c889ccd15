"""The HubSpot contact, and the deal that follows it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from balcao.brazil.states import format_cep
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.errors import ConfigurationError, ServiceRefused
from balcao.services.hubspot import SERVICE, HubSpotClient, Stage
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.matching import Claim, Plan, changes

_ON_CONTACTS = {"type": "string", "groupName": "contactinformation"}
CONTACT_PROPERTIES = (
    {"name": "cpf_cnpj", "label": "CPF/CNPJ", "fieldType": "text", **_ON_CONTACTS},
    {"name": "perfil_do_cadastro", "label": "Perfil do cadastro", "fieldType": "textarea", **_ON_CONTACTS},
)
DEAL_KEY = "bot_request_id"
DEAL_PROPERTY = {
    "name": DEAL_KEY, "label": "Pedido do bot", "type": "string", "fieldType": "text", "groupName": "dealinformation",
    "hasUniqueValue": True,
}  # fmt: skip
_ADDRESS = ("address", "city", "state", "zip")


def contact_payload(customer: Customer, profile: str) -> dict[str, str]:
    first, _, rest = customer.persons_name.partition(" ") if customer.contact or customer.is_a_person else ("", "", "")
    return {
        "email": customer.email,
        "firstname": first or customer.name,
        "lastname": rest,
        "company": customer.companys_name,
        "phone": customer.phone and f"+{customer.phone}",
        "address": str(customer.street_address),
        "city": customer.city,
        "state": customer.state,
        "zip": customer.cep and format_cep(customer.cep),
        "cpf_cnpj": customer.document,
        "perfil_do_cadastro": profile,
    }


@dataclass(frozen=True)
class Contacts:
    client: Callable[[], HubSpotClient]

    async def plan(self, claim: Claim) -> Plan:
        wanted = [*claim.payload, "mobilephone"]
        found = await self.client().find("contacts", claim.customer.email, "email", wanted)
        if found is None and claim.created:
            found = await self.client().find("contacts", claim.created, None, wanted)
        if found is None:
            return Plan(body={name: value for name, value in claim.payload.items() if value})
        has = {name: found.properties.get(name) or "" for name in wanted}
        name, numbers = f"{has['firstname']} {has['lastname']}", [has["phone"], has["mobilephone"]]
        standing = claim.standing(found.id, name, has["cpf_cnpj"], [has["email"]], numbers)
        if standing == "stranger":
            return Plan(found.id, is_conflict=True)
        return Plan(found.id, *changes(standing, has, claim.payload, "phone", _ADDRESS))

    async def write(self, plan: Plan) -> str:
        """A custom property that the portal cannot have is left out. The deal's description holds its value too."""
        client, properties = self.client(), dict(plan.body)
        for definition in CONTACT_PROPERTIES:
            if properties.get(definition["name"]) and not await client.ensure_property("contacts", definition):
                del properties[definition["name"]]
        if plan.record is None:
            return (await client.create("contacts", properties)).id
        return (await client.update("contacts", plan.record, properties)).id if properties else plan.record


@dataclass(frozen=True)
class Deals:
    client: Callable[[], HubSpotClient]
    business: Callable[[], Business]

    async def create(
        self, payload: Mapping[str, Any], contact: str, was_sent: bool, sending: Callable[[], Awaitable[None]]
    ) -> str:
        """An existing deal is never touched, so a salesperson's changes stay. `sending` is called before the write."""
        client, properties = self.client(), dict(payload)
        has_key = await client.ensure_property("deals", DEAL_PROPERTY)
        if has_key and (deal := await client.find("deals", payload[DEAL_KEY], DEAL_KEY)):
            return deal.id
        if not has_key:
            del properties[DEAL_KEY]
            if was_sent:
                raise ServiceRefused(SERVICE, f"sem a propriedade {DEAL_KEY}, não há como saber se já foi criado")
        properties |= await self.stage()
        await sending()
        try:
            return (await client.create("deals", properties, contact)).id
        except ServiceRefused:  # a key that is taken gets a 400, like bad data
            if has_key and (deal := await client.find("deals", payload[DEAL_KEY], DEAL_KEY)):
                return deal.id
            raise

    async def stage(self) -> dict[str, str]:
        settings = self.business().section(RegistrationSettings)
        pipeline = next((each for each in await self.client().pipelines() if _is(each, settings.deal_pipeline)), None)
        if pipeline is None:
            raise ConfigurationError("registration.deal_pipeline: esse pipeline não existe no HubSpot")
        stages = [each for each in pipeline.stages if settings.deal_stage is None or _is(each, settings.deal_stage)]
        if not stages:
            raise ConfigurationError("registration.deal_stage: essa etapa não existe no pipeline do HubSpot")
        return {"pipeline": pipeline.id, "dealstage": min(stages, key=lambda stage: stage.order).id}


def _is(stage: Stage, written: str) -> bool:
    return fold(written) in (fold(stage.id), fold(stage.label))
