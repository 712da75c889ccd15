import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from balcao.channels.action_endpoint import ActionEndpoint, ActionsAway


@pytest.fixture
async def actions():
    """An endpoint whose server answers with each of the given statuses, and then with 200."""
    statuses, peers = [], []

    async def webhook(request):
        peers.append(request.transport.get_extra_info("peername"))
        return web.json_response(await request.json(), status=statuses.pop(0) if statuses else 200)

    app = web.Application()
    app.router.add_post("/webhook", webhook)
    async with Server(app) as server:
        endpoint = ActionEndpoint(EndpointConfig(str(server.make_url("/webhook"))), seconds_of_retries=1)
        yield endpoint, statuses, peers, server
        await endpoint.close()


async def test_a_failed_action_is_tried_again_over_the_same_connection(actions):
    endpoint, statuses, peers, _ = actions
    statuses.append(500)
    assert await endpoint.request(json={"next_action": "action_greet"}) == {"next_action": "action_greet"}
    assert (len(peers), len(set(peers))) == (2, 1)


async def test_a_rejection_reaches_rasa_as_its_own_client_would_raise_it(actions):
    endpoint, statuses, peers, _ = actions
    statuses.append(400)
    with pytest.raises(ClientResponseError) as raised:
        await endpoint.request(json={})
    assert (raised.value.status, raised.value.text, len(peers)) == (400, b"{}", 1)


@pytest.mark.parametrize("is_stopping", [False, True])
async def test_a_server_that_stays_away_ends_the_turn_in_a_way_that_rasa_cannot_swallow(actions, is_stopping):
    endpoint, *_, server = actions
    await server.close()
    endpoint.is_stopping = is_stopping
    with pytest.raises(ActionsAway) as raised:
        await endpoint.request(json={})
    assert raised.value.is_stopping is is_stopping
    assert not isinstance(raised.value, Exception)
