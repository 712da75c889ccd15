"""The client against the stand-in: the contract's traps, and replies of other shapes."""

import asyncio
from decimal import Decimal

import pytest

from balcao.errors import ConfigurationError, ServiceRefused, ServiceUnavailable
from balcao.sandbox.ifriend import TOKEN
from balcao.services.ifriend import IFriendClient, IFriendSettings
from balcao.services.ifriend.assumed import Assumed
from tests.support.demo import ROOT


async def test_the_list_is_read_through_all_its_pages(skill, sandbox):
    assert [listing.id for listing in await skill.client().listings()] == [174, 900, 1929, 310, 455]
    assert [call["query"] for call in await sandbox.requests()] == [{"page": "1"}, {"page": "2"}]


@pytest.mark.parametrize("links", [[{"id": 1, "ifriend": {"id": 11}}], [11], ["/ifriends/11"], [11, "11"]])
async def test_a_guide_id_is_never_the_id_of_the_link(skill, world, links):
    world.experiences[174]["experienceIfriends"] = links
    assert [guide.name for guide in (await skill.tour(174)).guides] == ["Maria"]


async def test_guides_are_fetched_together(skill, sandbox):
    await sandbox.fault("hang", "ifriend", path="/ifriends/")
    fetching = asyncio.create_task(skill.tour(900))
    for _ in range(200):
        if len(await sandbox.requests(path="/ifriends/")) == 3:
            break
        await asyncio.sleep(0.01)
    assert [call["status"] for call in await sandbox.requests(path="/ifriends/")] == [None] * 3
    fetching.cancel()


async def test_a_guide_who_left_is_dropped_but_an_outage_is_not_an_empty_list(skill, world, sandbox):
    del world.guides[24]
    assert [guide.id for guide in (await skill.tour(900)).guides] == [25, 26]
    await sandbox.fault("down", "ifriend", path="/ifriends/26")
    with pytest.raises(ServiceUnavailable):
        await skill.tour(900)


@pytest.mark.parametrize(("price", "shown"), [(80.5, "R$ 80,50"), ("R$ 80 a hora", "R$ 80 a hora"), (0, "português")])
async def test_a_guide_is_shown_with_a_price_if_there_is_one(skill, world, price, shown):
    world.guides[26]["price"] = price
    [pedro] = await skill.client().guides([26])
    assert skill.describe.guide(pedro).startswith("Pedro: Belo Horizonte · nota 4,5 · português")
    assert skill.describe.guide(pedro).endswith(shown)


async def test_an_unknown_experience_is_none_and_an_unreadable_one_an_error(skill, world):
    assert await skill.tour(1) is None
    world.experiences[174]["times"] = ["morning"]
    with pytest.raises(ServiceUnavailable, match="ilegível"):
        await skill.tour(174)


async def test_a_customer_is_matched_by_the_whole_address_and_not_by_the_first_row(skill, sandbox):
    assert await skill.client().find_customer("lia.prado@caixademo.com.br") == 7
    assert (await sandbox.requests())[0]["response"]["items"][0]["id"] == 5
    assert await skill.client().find_customer("prado@caixademo.com.br") is None
    assert await skill.client().find_customer("a+b&userEmail=@caixademo.com.br") is None


async def test_the_body_has_the_contracts_shape(skill, sandbox, order):
    created = await skill.client().book(await order(), 7)
    body = (await sandbox.requests("POST"))[0]["body"]
    policies = [{"id": 34, "name": "Adulto", "quantity": 1}, {"id": 35, "name": "Criança", "quantity": 1}]
    assert body.pop("pax")[1] == {
        **{"fullname": "Téo Prado", "doc": "03642621252", "gender": "m", "birthday": "2019-08-20"},
        **{"email": "lia.prado@caixademo.com.br", "phone": "+5541988881001", "obs": ""},
    }
    assert body == {
        "type": "experience",
        "experience": {"id": 900},
        "ifriend": {"id": 25},
        "customer": {"id": 7},
        "dates": [{"day": "2027-03-20", "period": "08:00", "numAdult": 1, "numChild": 1}],
        "providerData": {"provider": "platform", "variations": [{"id": 13, "quantity": 1, "agePolicies": policies}]},
    }
    assert created.total == Decimal("330.00")


@pytest.mark.parametrize(("values", "status"), [({"experience": 174, "guide": 11, "variation": None}, 201), ({}, 500)])
async def test_the_stand_in_mishandles_a_missing_guide_as_ifriend_does(sandbox, order, values, status):
    body = (await order(**values)).booking_body(7, Assumed())
    del body["ifriend"]
    reply = await sandbox.http.post("/ifriend/bookings", json=body, headers={"Authorization": f"Bearer {TOKEN}"})
    assert reply.status_code == status


async def test_a_wrong_token_is_named_and_not_quoted(settings):
    client = IFriendClient(IFriendSettings(base_url=settings.base_url, token="segredo"))
    with pytest.raises(ServiceRefused, match="credenciais") as error:
        await client.experience(174)
    await client.aclose()
    assert "segredo" not in str(error.value)


async def test_an_assumed_field_can_be_renamed(settings, world, monkeypatch):
    world.experiences[174]["pricing"] = {"amount": 99.9}
    monkeypatch.setenv("IFRIEND_ASSUMED", '{"price": "pricing.amount"}')
    client = IFriendClient(IFriendSettings(base_url=settings.base_url, token=TOKEN))
    assert (await client.experience(174)).price == Decimal("99.90")
    await client.aclose()


@pytest.mark.parametrize("written", ["{", '{"titel": "x"}', '{"booking_path": "https://outro.example/x"}'])
def test_a_bad_override_is_refused_by_name(monkeypatch, written):
    monkeypatch.setenv("IFRIEND_ASSUMED", written)
    with pytest.raises(ConfigurationError, match="IFRIEND_ASSUMED"):
        IFriendSettings.load()


def test_everything_assumed_is_documented():
    page = (ROOT / "docs/referencia.md").read_text()
    assert [name for name in Assumed.__fields__ if f"`{name}`" not in page] == []
