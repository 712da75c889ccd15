"""Repeats, other people's records, and the traps of writing to each system."""

from functools import partial
from hashlib import sha256
from unittest.mock import AsyncMock

import pytest
from pydantic import SecretStr

from balcao.services.digests import keyed_digest
from balcao.services.hubspot import HubSpotClient
from balcao.skills.registration.tables import EGestorEntry

STRANGER = "5511955550009"
SUPPLIER = {"name": "Hortifruti Ilha Rasa Ltda", "email": "ilharasa@caixademo.com.br", "document": "47219650000196"}
ELSEWHERE = {"address": {"street": "Rua Nova", "number": "1"}, "cep": "86010000", "state": "PR", "ibge": ""}


async def fill_egestor(office, count):
    """Contacts made by the staff, slowly enough for the limit."""
    for number in range(count):
        if number % 25 == 0:
            office.app.clock.advance(office.skill.egestor().pace._window)
        await office.skill.egestor().create({"nome": f"Cliente {number}", "tipo": ["cliente"], "cpfcnpj": str(number)})


async def test_the_payloads(office):
    await office.register()
    [contact], [customer] = await office.made("/contacts"), await office.made("/contatos")
    assert contact["path"] == "/crm/objects/2026-09/contacts"
    assert all(contact["body"]["properties"].values())
    assert contact["body"]["properties"].items() >= {"lastname": "Paz Moura", "cpf_cnpj": "01234567890"}.items()
    assert "cidade" not in customer["body"]
    assert customer["body"].items() >= {
        "tipo": ["cliente"], "fones": ["41977770001"], "cep": 1001000, "codIBGE": "3550308", "cpfcnpj": "01234567890",
        "logradouro": "Praça da Sé", "numero": "7", "complemento": "ap 2", "bairro": "Sé",
    }.items()  # fmt: skip
    assert await office.sandbox.requests(path="search") == []


async def test_a_company_keeps_its_letters_and_gets_no_guessed_tax_status(office):
    for _ in range(2):
        sent = await office.register(name="Comércio de Bebidas " * 5, document="ZZ9X8Y7W000174")
    [customer] = await office.writes("/contatos")
    assert (customer["body"]["cpfcnpj"], len(customer["body"]["nome"]) <= 60) == ("ZZ9X8Y7W000174", True)
    assert "indicadorIE" not in customer["body"]
    assert office.statuses(sent)["egestor"] == "synced"


async def test_a_repeat_writes_nothing_and_leaves_the_salespersons_stage(office):
    first = await office.register()
    await office.work()
    deal = office.skill.records.get(first.id).syncs["deal"].record
    await office.skill.hubspot().update("deals", deal, {"dealstage": "7001003"})
    before = await office.writes()
    second = await office.register()
    await office.work()
    assert await office.writes() == before
    assert office.skill.records.get(second.id).syncs["deal"].record == deal


async def test_a_taken_deal_key_is_a_400_and_is_recovered(office, monkeypatch):
    first = await office.register()
    await office.work()
    deal, find, misses = office.skill.records.get(first.id).syncs["deal"], HubSpotClient.find, [None]

    async def late(*arguments):
        return misses.pop() if misses else await find(*arguments)

    monkeypatch.setattr(HubSpotClient, "find", late)
    assert await office.skill.syncer.deals.create(deal.payload, "501", False, AsyncMock()) == deal.record
    assert [call["status"] for call in await office.writes("/deals")] == [201, 400]


async def test_the_owner_may_change_the_email_and_move(office):
    await office.register()
    await office.register(email="nova@caixademo.com.br", **ELSEWHERE)
    assert [call["method"] for call in await office.writes()] == ["POST", "POST", "PATCH", "PUT"]
    customer = await office.skill.egestor().contact(2)
    assert customer.emails == [office.irene.email, "nova@caixademo.com.br"]
    assert (customer.logradouro, customer.complemento, customer.codIBGE, customer.uf) == ("Rua Nova", "", "", "PR")


async def test_an_update_keeps_roles_tags_and_tax_data(office):
    await office.register("5524988770011", **SUPPLIER)
    customer = await office.skill.egestor().contact(1)
    assert (customer.tipo, customer.tags, customer.fones) == (["fornecedor", "cliente"], ["feira"], ["24988770011"])
    assert (customer.indicadorIE, customer.inscricaoEstadual, customer.numero) == (1, "77001122", "7")


@pytest.mark.parametrize(
    "typed",
    [{"document": "52998224725"}, {"email": "outra@caixademo.com.br"}, {"name": "Caio Reis"}],
    ids=["her e-mail", "her CPF", "both, under another name"],
)
async def test_another_persons_record_is_left_to_the_staff(office, typed):
    await office.register()
    await office.work()
    before = await office.writes()
    sent = await office.register(STRANGER, **typed)
    await office.work(3600)
    assert await office.writes() == before
    assert sent.outcome["note"]["handoff"]["reason"] == "needs_person"
    assert "conflict" in office.statuses(sent).values()


async def test_knowing_someones_data_and_phone_never_earns_the_right_to_change_it(office):
    await office.register()
    await office.register(STRANGER, phone=office.irene.phone)
    sent = await office.register(STRANGER, **ELSEWHERE)
    assert len(await office.writes()) == 2
    assert office.statuses(sent).items() >= {"hubspot": "kept", "egestor": "kept"}.items()


async def test_a_leads_blanks_are_filled_but_not_the_phone(office):
    await office.register(name="Olga Teles", email="olga.teles@caixademo.com.br")
    [update] = await office.writes("/contacts")
    assert update["body"]["properties"].keys() == {"address", "city", "state", "zip", "cpf_cnpj"}


async def test_a_customer_is_found_on_a_later_page_and_after_deletions(office):
    await fill_egestor(office, 104)
    await office.work()
    client = office.skill.egestor()
    for code in range(2, 12):
        await client._call("DELETE", f"/v1/contatos/{code}")
    code = await client.create({"nome": "I. Moura", "tipo": ["cliente"], "cpfcnpj": "012.345.678-90"})
    assert (await office.skill.index.find("01234567890", "x@caixademo.com.br")).codigo == code


async def test_an_old_contact_that_the_staff_edit_is_found_by_email_and_then_by_the_sweep(office):
    await fill_egestor(office, 55)
    await office.work()
    client, index = office.skill.egestor(), office.skill.index
    await client.replace(3, {"nome": "A", "tipo": ["cliente"], "cpfcnpj": "52998224725", "emails": ["a@b.com"]})
    await client.replace(4, {"nome": "B", "tipo": ["cliente"], "cpfcnpj": "11144477735", "emails": ["xb@b.com"]})
    assert (await index.find("52998224725", "a@b.com")).codigo == 3
    await office.work(86400)
    assert (await index.find("11144477735", "c@b.com")).codigo == 4
    assert await index.find("39053344705", "b@b.com") is None


async def test_a_deleted_customer_is_made_again(office):
    await office.register()
    await office.skill.egestor()._call("DELETE", "/v1/contatos/2")
    assert (await office.register()).syncs["egestor"].record == "3"


async def test_properties_are_made_before_use_and_only_the_deal_key_is_unique(office):
    await office.register()
    await office.work()
    made = {call["body"]["name"]: call["body"] for call in await office.sandbox.requests("POST", "/properties/")}
    assert {name for name, body in made.items() if body.get("hasUniqueValue")} == {"bot_request_id"}
    assert made["cpf_cnpj"]["type"] == "string"


async def test_without_custom_properties_it_still_registers_and_never_sends_a_deal_twice(office, monkeypatch):
    async def forbidden(*_):
        return False

    monkeypatch.setattr(HubSpotClient, "ensure_property", forbidden)
    await office.sandbox.fault("lost_reply", "hubspot", path="objects/2026-09/deals")
    sent = await office.register()
    await office.work()
    await office.work(60)
    [deal] = await office.writes("/deals")
    assert "012.345.678-90" in deal["body"]["properties"]["description"]
    assert office.statuses(sent) == {"hubspot": "synced", "egestor": "synced", "deal": "failed"}


async def test_the_index_needs_the_token_and_is_read_again_when_that_changes(office):
    await office.register()
    document, client = office.irene.document, office.skill.egestor()
    stored = {entry.document for entry in office.app.database.find(EGestorEntry)}
    assert (client.digest(document) in stored, sha256(document.encode()).hexdigest() in stored) == (True, False)
    client.digest = partial(keyed_digest, SecretStr("outro token"))
    assert (await office.skill.index.find(document, "outro@caixademo.com.br")).cpfcnpj == document
