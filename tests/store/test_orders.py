import asyncio
from datetime import timedelta
from hashlib import sha256

import pytest
from pydantic import SecretStr

from balcao.services.digests import keyed_digest
from balcao.skills.store.order_details import Details
from balcao.skills.store.orders import MISSES_ON_ONE_EMAIL, REMEMBERED_FOR, Orders
from balcao.skills.store.tables import OrderMiss
from balcao.storage.database import Database

ANA, ANAS_PHONE, STRANGER = "ana@caixademo.com.br", "5531988880001", "5511912345678"


@pytest.fixture
def ask(client, clock, tmp_path, database_url):
    """Each look-up opens the database anew, as after a restart."""

    async def look_up(phone, email, number=None, conversation="chat"):
        orders = Orders(lambda: client, Database(tmp_path / "balcao.db", database_url), clock)
        lookup = await orders.look_up(conversation, phone, email, number)
        return lookup.outcome, [order.number for order in lookup.orders]

    return look_up


async def test_the_orders_phone_is_enough_however_it_is_written(ask):
    assert await ask(ANAS_PHONE, ANA) == ("found", [1042])
    assert await ask("5548994440005", "olga.reis@caixademo.com.br") == ("found", [871, 987])


async def test_another_phone_or_none_needs_the_number(ask):
    assert await ask(STRANGER, ANA) == await ask(None, "teodoro@caixademo.com.br") == ("needs_number", [])
    assert await ask(STRANGER, ANA, 1042) == await ask(None, ANA, 1042) == ("found", [1042])


async def test_an_address_that_contains_the_one_typed_is_someone_elses(ask):
    assert await ask("5511977770002", ANA) == ("needs_number", [])
    assert await ask("5511977770002", ANA, 1043) == ("missed", [])


async def test_nothing_tells_an_address_with_orders_from_one_without(ask):
    async def outcomes(phone, email):
        return [await ask(phone, email, number) for number in (None, 1, 2, 3, None)]

    assert await outcomes(STRANGER, ANA) == await outcomes("5511987654321", "ninguem@caixademo.com.br")


async def test_three_misses_block_even_the_right_number_for_a_day(ask, clock):
    outcomes = [(await ask(STRANGER, ANA, number, f"chat{number}"))[0] for number in (1039, 1040, 1041, 1042)]
    assert outcomes == ["missed", "missed", "blocked", "blocked"]
    clock.advance(REMEMBERED_FOR)
    assert await ask(STRANGER, ANA, 1042) == ("found", [1042])


async def test_many_askers_share_a_limit_that_does_not_lock_the_owner_out(ask, clock):
    await asyncio.gather(*(ask(None, ANA, 1, f"chat{each}") for each in range(MISSES_ON_ONE_EMAIL)))
    clock.advance(timedelta(hours=1))
    assert await ask(STRANGER, ANA, 1042) == ("blocked", [])
    assert await ask(ANAS_PHONE, ANA) == ("found", [1042])


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("#1043", 1043),
        ("nº1043.", 1043),
        ("o número é 1.043", 1043),
        ("pedido 2027 de 249,90", 2027),
        ("paguei 150 no pedido 1043", 1043),
        ("ana123@caixa.com", None),
        ("comprei dia 03/03/2027 por R$ 249", None),
        ("faz 100 dias, código AA123456785BR", None),
        ("cpf 123.456.789-09, fone (41) 96666-0003", None),
        ("1042 ou 1043", None),
    ],
)
def test_the_order_number_in_a_message(text, number):
    assert Details.read(text).number == number


@pytest.mark.parametrize("typed", ["cliente@example.com", "seuemail@email.com", "ana@", "ana@caixa"])
def test_a_placeholder_or_a_broken_address_is_no_address(typed):
    details = Details.read(f"é {typed}")
    assert (details.emails, details.has_bad_email) == ([], True)


async def test_a_miss_is_kept_under_digests_that_need_the_token(ask, client, tmp_path, database_url):
    await ask(STRANGER, ANA, 9999)
    (miss,) = Database(tmp_path / "balcao.db", database_url).find(OrderMiss)
    assert (miss.asker, miss.email) == (client.digest(STRANGER), client.digest(ANA))
    assert miss.asker not in (sha256(STRANGER.encode()).hexdigest(), keyed_digest(SecretStr("outro"), STRANGER))
