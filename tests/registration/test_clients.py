"""The three clients against their stand-ins, and against replies that the stand-ins never give."""

from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from aiohttp import web

from balcao.errors import ConfigurationError, ServiceRefused, ServiceUnavailable
from balcao.services.egestor import EGestorClient, EGestorSettings
from balcao.services.hubspot import HubSpotClient, HubSpotSettings
from balcao.services.pacing import Postponed
from balcao.skills.registration.crm import DEAL_PROPERTY
from tests.support.sandbox import serving


@asynccontextmanager
async def answering(kind, clock, status, body, headers=None):
    async def answer(request):
        if request.path == "/oauth/access_token":
            return web.json_response({"access_token": "t", "expires_in": 900})
        return web.Response(status=status, text=body, headers=headers)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with serving(app) as url:
        hubspot, egestor = HubSpotSettings(token="t", base_url=url), EGestorSettings(personal_token="t", base_url=url)
        client = kind(hubspot if kind is HubSpotClient else egestor, clock)
        yield client
        await client.aclose()


@pytest.mark.parametrize(
    ("status", "body", "headers", "kind", "seconds"),
    [
        (200, "<html>", None, ServiceUnavailable, None),
        (207, '{"id": "1", "errors": [{"message": "ana@x.com"}]}', None, ServiceUnavailable, None),
        (400, '{"message": "ana@x.com is invalid"}', None, ServiceRefused, None),
        (409, '{"message": "Existing ID: 5"}', None, ServiceUnavailable, None),
        (401, "{}", None, Postponed, 60),
        (423, "{}", None, Postponed, 2),
        (429, '{"policyName": "TEN_SECONDLY_ROLLING"}', None, Postponed, 10),
        (429, '{"policyName": "DAILY"}', None, Postponed, 3600),
        (477, "", {"Retry-After": "7200"}, Postponed, 7200),
    ],
)
async def test_hubspot_failures_are_typed_and_quote_nothing(clock, status, body, headers, kind, seconds):
    async with answering(HubSpotClient, clock, status, body, headers) as client:
        with pytest.raises(kind) as error:
            await client.create("contacts", {"email": "ana@x.com"})
    assert type(error.value) is kind
    assert getattr(error.value, "wait", None) == (seconds and timedelta(seconds=seconds))
    assert "ana@" not in str(error.value)


@pytest.mark.parametrize(("status", "body"), [(403, "{}"), (200, '{"name": "bot_request_id"}')])
async def test_a_property_that_is_forbidden_or_not_unique_is_not_relied_on(clock, status, body):
    async with answering(HubSpotClient, clock, status, body) as client:
        assert not await client.ensure_property("deals", DEAL_PROPERTY)


async def test_egestor_may_hide_an_error_in_a_200_and_answer_404_for_no_match(clock):
    async with answering(EGestorClient, clock, 200, '{"errCode": 422, "errMsg": "x"}') as client:
        with pytest.raises(ServiceRefused, match="422"):
            await client.create({"nome": "Ana"})
    async with answering(EGestorClient, clock, 404, "{}") as client:
        assert (await client.page(1, email="a@b.com")).data == []


async def test_the_egestor_token_is_cached_renewed_early_and_renewed_after_a_401(office, clock):
    client = office.skill.egestor()
    for seconds in (0, 800, 50):
        clock.advance(timedelta(seconds=seconds))
        await client.page(1)
    assert len(await office.sandbox.requests(path="/oauth/access_token")) == 2
    client._token = ("revoked", client._token[1])
    assert (await client.contact(1)).codigo == 1


async def test_a_wrong_personal_token_is_named_as_a_credential(office, monkeypatch):
    monkeypatch.setenv("EGESTOR_PERSONAL_TOKEN", "errado")
    with pytest.raises(Postponed, match="credenciais"):
        await office.skill.egestor().page(1)


@pytest.mark.parametrize(("service", "limit"), [("egestor", 60), ("hubspot", 100)])
async def test_the_client_stops_at_the_limit_that_the_stand_in_enforces(office, service, limit):
    client = getattr(office.skill, service)()

    async def call_too_often():
        for _ in range(limit + 1):
            await (client.page(1) if service == "egestor" else client.pipelines())

    with pytest.raises(Postponed, match="limite"):
        await call_too_often()
    assert [call["status"] for call in await office.sandbox.requests()] == [200] * limit
    assert (await client._http.get((await office.sandbox.requests())[-1]["path"])).status_code == 429


async def test_the_egestor_stand_in_has_the_contracts_traps(office):
    client = office.skill.egestor()
    for body in ({"cidade": "Paraty"}, {"emails": "a@b.com"}, {"nome": "x" * 61}):
        with pytest.raises(ServiceRefused):
            await client.create({"nome": "Ana", "tipo": ["cliente"], **body})
    assert (await client.page(1, filtro="47219650000196")).data == []
    assert "cpfcnpj" not in (await client._call("GET", "/v1/contatos")).body


async def test_a_cep_gives_its_place_but_not_its_complement(office):
    place = await office.skill.cep().find("82999123")
    assert place.dict() == {
        "street": "Rua Cerro Azul", "district": "Vila Inventada", "city": "Curitiba", "state": "PR", "ibge": "4106902"
    }  # fmt: skip
    assert (await office.skill.cep().find("37548999")).street == ""


@pytest.mark.parametrize("cep", ["99999998", "99999999", "../x"])
async def test_an_unknown_cep_finds_nothing_in_either_spelling(office, cep):
    assert await office.skill.cep().find(cep) is None


@pytest.mark.parametrize("mode", ["down", "hang", "throttle", "lost_reply"])
async def test_a_failed_look_up_finds_nothing(office, mode, monkeypatch):
    monkeypatch.setenv("CEP_TIMEOUT_SECONDS", "0.2")
    await office.sandbox.fault(mode, "cep")
    assert await office.skill.cep().find("80010000") is None


def test_a_missing_key_says_what_to_write(monkeypatch):
    monkeypatch.delenv("HUBSPOT_TOKEN", raising=False)
    with pytest.raises(ConfigurationError, match=r"HUBSPOT_TOKEN.*Service Key"):
        HubSpotSettings.load()
