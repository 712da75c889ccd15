"""Each system gets only the customers that it has the data for, and either may be left out."""

import pytest

from balcao.errors import ConfigurationError

A_LEAD = {"document": "", "address": {}, "city": "", "state": "", "cep": "", "ibge": ""}


async def test_a_lead_reaches_only_hubspot_and_makes_one_deal(office):
    first = await office.register(**A_LEAD)
    await office.work()
    await office.register(**A_LEAD)
    await office.work()
    assert office.statuses(first) == {"hubspot": "synced", "deal": "synced"}
    assert (
        "eGestor: não enviado, por falta de CPF ou CNPJ, endereço e CEP" in first.outcome["note"]["handoff"]["summary"]
    )
    assert [call["body"]["properties"] for call in await office.made("contacts")] == [
        {"email": office.irene.email, "firstname": "Irene", "lastname": "Paz Moura", "phone": "+5541977770001"}
    ]
    assert (len(await office.made("deals")), await office.made("contatos")) == (1, [])


async def test_a_customer_who_comes_back_as_a_lead_loses_nothing(office):
    await office.register()
    again = await office.register(**A_LEAD)
    assert office.statuses(again)["hubspot"] == "synced"
    assert [call["method"] for call in await office.writes("contacts")] == ["POST"]


async def test_without_an_email_only_egestor_gets_the_customer(office):
    registration = await office.register(email="")
    await office.work()
    assert office.statuses(registration) == {"egestor": "synced"}
    [call] = await office.made("contatos")
    assert (call["body"]["cpfcnpj"], "emails" in call["body"]) == ("01234567890", False)


async def test_with_data_for_neither_the_team_still_gets_it(office):
    registration = await office.register(email="", **A_LEAD)
    await office.work()
    assert (registration.outcome["note"]["handoff"]["reason"], await office.writes()) == ("registered", [])
    assert office.skill.records.due() == []


@pytest.mark.parametrize(
    ("key", "service", "statuses"),
    [
        ("HUBSPOT_TOKEN", "hubspot", {"egestor": "synced"}),
        ("EGESTOR_PERSONAL_TOKEN", "egestor", {"hubspot": "synced", "deal": "synced"}),
    ],
)
async def test_a_system_with_no_key_gets_no_call(office, monkeypatch, key, service, statuses):
    with monkeypatch.context() as patch:
        patch.setenv(key, "")
        office.skill.check_keys()
        registration = await office.register()
        await office.work()
    assert office.statuses(registration) == statuses
    assert service not in {call["service"] for call in await office.sandbox.requests()}


async def test_one_of_the_two_is_needed_to_start(office, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("HUBSPOT_TOKEN", "")
        patch.setenv("EGESTOR_PERSONAL_TOKEN", "")
        with pytest.raises(ConfigurationError, match="HUBSPOT_TOKEN: ausente"):
            office.skill.check_keys()
