"""One call for an accepted quote, whatever happens."""

import asyncio
from contextlib import suppress
from datetime import timedelta

import pytest

from balcao.errors import ServiceError, ServiceRefused
from balcao.skills.experiences.bookings import order_in
from balcao.skills.handoff.summary import Case
from balcao.storage.privacy import NOBODY
from tests.support.files import traces

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
async def quote(skill, order):
    return skill.bookings.quote("ana", await order())


def status(skill, quote):
    return skill.bookings.get("ana", quote.id).status


async def test_sending_twice_and_at_once_books_once(skill, quote, world):
    await asyncio.gather(skill.bookings.send(quote, 7), skill.bookings.send(quote, 7))
    await skill.bookings.send(quote, 7)
    assert [booking["id"] for booking in world.bookings] == [skill.bookings.get("ana", quote.id).number]


@pytest.mark.parametrize("mode", ["down", "hang", "throttle", "lost_reply"])
async def test_a_failed_call_is_never_made_again(skill, quote, sandbox, order, mode):
    await sandbox.fault(mode, "ifriend", path="bookings")
    with pytest.raises(ServiceError):
        await skill.bookings.send(quote, 7)
    await skill.bookings.send(quote, 7)
    assert len(await sandbox.requests("POST")) == 1
    assert skill.bookings.quote("ana", await order()).id == quote.id


async def test_a_refusal_is_a_known_failure_and_may_be_quoted_anew(skill, quote, order):
    with pytest.raises(ServiceRefused):
        await skill.bookings.send(quote, 404)
    assert status(skill, quote) == "failed"
    assert skill.bookings.quote("ana", await order(), quote.id).status == "quoted"


async def test_a_new_customer_is_created_only_on_sending(skill, order, world):
    quote = skill.bookings.quote("ana", await order(email="nova@caixademo.com.br"))
    assert len(world.users) == 2
    await skill.bookings.send(quote, None)
    assert world.users[-1]["name"] == "Lia Prado"
    assert world.bookings[0]["customer"] == {"id": world.users[-1]["id"]}


async def test_no_booking_is_sent_if_the_customer_cannot_be_created(skill, quote, sandbox):
    await sandbox.fault("down", "ifriend", path="users")
    with pytest.raises(ServiceError):
        await skill.bookings.send(quote, None)
    assert (status(skill, quote), await sandbox.requests("POST", "bookings")) == ("failed", [])


async def test_a_crash_during_the_call_is_found_and_given_to_a_person_once(app, skill, quote, sandbox, clock):
    await sandbox.fault("hang", "ifriend", path="bookings")
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(skill.bookings.send(quote, 7), 0.2)
    await skill.run_once()
    assert app.handoffs.waiting() == []
    clock.advance(timedelta(minutes=2))
    await skill.run_once()
    await skill.run_once()
    [(handoff, _)], [notice] = app.handoffs.waiting(), app.outbox.take("ana")
    assert (handoff.reason, status(skill, quote)) == ("api_failure", "unknown")
    assert "Téo Prado" in handoff.summary
    assert "não vou tentar de novo" in notice.text


async def test_a_quote_holds_only_for_its_terms_and_its_minutes(skill, quote, order, world, clock):
    same = await order()
    assert skill.bookings.still_holds(quote, same)
    world.experiences[900]["variations"][0]["agePolicies"][0]["price"] = "221.00"
    assert not skill.bookings.still_holds(quote, await order())
    clock.advance(timedelta(minutes=16))
    assert not skill.bookings.still_holds(quote, same)


async def test_an_unaccepted_quote_is_private_and_is_erased_after_a_day(skill, quote, clock):
    assert skill.bookings.get("rui", quote.id) is None
    clock.advance(timedelta(hours=25))
    await skill.run_once()
    assert skill.bookings.get("ana", quote.id) is None


async def test_staff_hear_of_a_booking_even_after_a_restart(skill, quote):
    await skill.bookings.send(quote, 7)
    skill.add_to(case := Case("requested"), "ana", {})
    assert "reserva 48201 criada" in case.done[0]


async def test_the_background_copies_the_titles_once_and_not_on_every_tick(skill, sandbox):
    await skill.run_once()
    await skill.run_once()
    assert (len(skill.catalogue().listings), len(await sandbox.requests())) == (5, 2)


async def test_a_tour_to_come_stays_on_the_days_list_after_an_erasure_with_nobody_in_it(app, skill, order):
    quote = skill.bookings.quote("lia", await order())
    await skill.bookings.send(quote, 7)
    app.privacy.erase("lia")
    (kept,) = skill.bookings.sent(NOBODY)
    assert (order_in(kept).day, order_in(kept).experience, kept.number > 0) == (
        order_in(quote).day,
        order_in(quote).experience,
        True,
    )
    assert traces(app.settings.data, "Prado", "94580730224", "1990-04-02", "lia.prado", "988881001") == []
