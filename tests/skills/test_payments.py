import asyncio
from datetime import date, timedelta

import pytest

from balcao.errors import ServiceError
from balcao.services.inter.client import CALLS_A_MINUTE
from balcao.skills.suites.ledger import POLL_EVERY
from balcao.skills.suites.poller import LEFT_BY_HINTED, hint
from balcao.skills.suites.reservations import QuoteLapsed
from balcao.skills.suites.skill import Suites
from balcao.storage.bookings import Charge

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
async def awaiting(app, stay, hold):
    return await app.skill(Suites).payments.open(hold(stay()), is_retry=False)


def status(app, reservation):
    return app.skill(Suites).reservations.get("ana", reservation.id).status


async def after(app, **how_long):
    app.clock.advance(timedelta(**how_long))
    await app.skill(Suites).poller.run_once()


async def test_checks_at_the_same_time_confirm_once(app, sandbox, awaiting):
    await sandbox.pay(awaiting.charge.txid)
    await asyncio.gather(*(app.skill(Suites).payments.check(awaiting) for _ in range(5)))
    assert status(app, awaiting) == "confirmed"
    assert len(app.outbox.take("ana")) == 1


async def test_after_a_crash_the_bank_is_asked_before_any_second_put(app, sandbox, stay, hold):
    held = hold(stay())
    await app.skill(Suites).bank().create_charge(held.charge.txid, held.amount_due, timedelta(minutes=30), "reserva")
    assert (await app.skill(Suites).payments.open(held, is_retry=True)).charge.code
    assert [call["method"] for call in await sandbox.requests(path="/cob/")] == ["PUT", "GET"]


async def test_a_charge_for_another_amount_is_never_sent_and_is_removed(app, sandbox, stay, hold):
    held = hold(stay())
    await (
        app.skill(Suites).bank().create_charge(held.charge.txid, held.amount_due + 1, timedelta(minutes=30), "reserva")
    )
    with pytest.raises(ServiceError, match="valor"):
        await app.skill(Suites).payments.open(held, is_retry=True)
    await after(app, seconds=20)
    assert status(app, held) == "cancelled"
    assert (await app.skill(Suites).bank().get_charge(held.charge.txid)).is_removed


async def test_a_payment_in_the_last_second_is_confirmed(app, clock, sandbox, awaiting):
    clock.advance(timedelta(minutes=29, seconds=59))
    await sandbox.pay(awaiting.charge.txid)
    await after(app, seconds=30)
    assert status(app, awaiting) == "confirmed"


@pytest.mark.parametrize("fault", [{"mode": "down"}, {"mode": "down", "method": "GET"}], ids=["all", "reads"])
@pytest.mark.parametrize(
    ("is_paid", "outcome", "news"), [(True, "confirmed", "confirmada"), (False, "expired", "expirou")]
)
async def test_until_the_bank_answers_the_unit_is_held_and_nobody_is_charged_again(
    app, sandbox, awaiting, stay, hold, fault, is_paid, outcome, news
):
    if is_paid:
        await sandbox.pay(awaiting.charge.txid)
    await sandbox.fault(**fault)
    for _ in range(3):
        await after(app, hours=5)
    assert (status(app, awaiting), app.skill(Suites).reservations.quote("rui", stay())) == ("held", None)
    assert ["não pague de novo" in message.text for message in app.outbox.take("ana")] == [True]
    assert ["pode ter sido pago" in notice.note["summary"] for notice in app.handoffs.notices()] == [True]
    with pytest.raises(QuoteLapsed):
        hold(stay("Stilo"))
    await sandbox.heal()
    await after(app, minutes=2)
    assert (status(app, awaiting), app.handoffs.waiting()) == (outcome, [])
    assert [news in message.text for message in app.outbox.take("ana")] == [True]
    assert "voltou a responder" in app.handoffs.notices()[0].note["summary"]


@pytest.mark.parametrize(("is_paid", "outcome"), [(True, "confirmed"), (False, "cancelled")])
async def test_a_withdrawal_waits_for_the_bank_too(app, sandbox, awaiting, stay, is_paid, outcome):
    if is_paid:
        await sandbox.pay(awaiting.charge.txid)
    await sandbox.fault("down")
    assert (await app.skill(Suites).payments.withdraw(awaiting)).is_unanswered
    assert app.skill(Suites).reservations.quote("rui", stay()) is None
    await sandbox.heal()
    await after(app, minutes=2)
    (told,) = app.outbox.take("ana")
    assert (status(app, awaiting), "O banco respondeu" in told.text) == (outcome, True)
    assert bool(app.handoffs.waiting()) == is_paid


async def test_an_answer_asked_for_before_the_deadline_frees_nothing(app, clock, awaiting):
    asked_at, unpaid = clock.now(), await app.skill(Suites).bank().get_charge(awaiting.charge.txid)
    clock.advance(timedelta(minutes=31))
    assert app.skill(Suites).payments.ledger.bank_said(awaiting.id, unpaid, asked_at).status == "held"


def next_poll(app, reservation):
    return app.skill(Suites).reservations.get("ana", reservation.id).charge.check_at


async def test_an_unpaid_charge_is_polled_again_soon_and_at_its_deadline(app, clock, awaiting):
    await after(app, minutes=1)
    assert next_poll(app, awaiting) == clock.now() + POLL_EVERY
    await after(app, minutes=28, seconds=55)
    assert (status(app, awaiting), next_poll(app, awaiting)) == ("held", awaiting.charge.expires_at)


async def test_a_poll_that_a_payment_overtook_leaves_the_charge_alone(app, clock, sandbox, awaiting):
    suites = app.skill(Suites)
    asked_at, unpaid = clock.now(), await suites.bank().get_charge(awaiting.charge.txid)
    await sandbox.pay(awaiting.charge.txid)
    await suites.payments.check(awaiting)
    suites.payments.ledger.polled(awaiting.charge, unpaid, asked_at)
    assert (status(app, awaiting), next_poll(app, awaiting)) == ("confirmed", None)


@pytest.mark.parametrize(("unit_was_taken", "outcome"), [(False, "confirmed"), (True, "review")])
async def test_a_payment_that_the_bank_is_slow_to_show(app, sandbox, awaiting, stay, hold, unit_was_taken, outcome):
    await after(app, minutes=30)
    if unit_was_taken:
        hold(stay(), "rui")
    await sandbox.pay(awaiting.charge.txid, force=True)
    await after(app, minutes=11)
    assert (status(app, awaiting), bool(app.handoffs.waiting())) == (outcome, unit_was_taken)
    assert ["expirou" in message.text for message in app.outbox.take("ana")] == [False]


async def test_a_payment_learned_of_after_the_stay_stands_and_a_person_is_called(app, sandbox, awaiting):
    await sandbox.pay(awaiting.charge.txid)
    await after(app, days=5)
    assert (status(app, awaiting), app.handoffs.waiting()[0][0].team) == ("confirmed", "financeiro")
    assert "depois do horário" in app.outbox.take("ana")[0].text


async def test_a_paid_charge_without_its_list_is_read_from_the_received_pix_or_again(app, sandbox, awaiting):
    await sandbox.pay(awaiting.charge.txid)
    await sandbox.fault("no_pix_list")
    await sandbox.fault("down", path="/v2/pix")
    await after(app, minutes=40)
    assert status(app, awaiting) == "held"
    await sandbox.heal()
    await sandbox.fault("no_pix_list")
    await after(app, minutes=1)
    assert ["R$ 280,00 recebido" in message.text for message in app.outbox.take("ana")] == [True]


async def test_polling_ends_some_time_after_expiry(app, sandbox, awaiting):
    for _ in range(6):
        await after(app, minutes=15)
    assert len(await sandbox.requests("GET")) == 3
    assert [message.key for message in app.outbox.take("ana")] == [f"{awaiting.id}:expired"]


async def test_a_flood_of_callbacks_leaves_room_for_a_customer_s_own_read(app, clock, sandbox, awaiting):
    for _ in range(130):
        hint(app.database, [awaiting.charge.txid], clock.now())
        await app.skill(Suites).poller.run_once()
    assert not (await app.skill(Suites).payments.check_for_a_customer(awaiting)).is_unanswered
    assert [call["status"] for call in await sandbox.requests("GET")] == [200] * (CALLS_A_MINUTE - LEFT_BY_HINTED + 1)


@pytest.mark.parametrize("seconds_away", [35, 50, 100])
async def test_after_an_outage_in_a_rush_a_payment_is_confirmed_at_its_next_try(
    app, clock, sandbox, stay, hold, seconds_away
):
    suites, days = app.skill(Suites), [date(2027, 4, 1) + timedelta(days=n) for n in range(40)]
    *_, paid = [await suites.payments.open(hold(stay(day=day), str(day)), is_retry=False) for day in days]

    async def poll_for(seconds):
        until = clock.now() + timedelta(seconds=seconds)
        while clock.now() < until:
            clock.advance(timedelta(seconds=await suites.poller.run_once() + 0.5))

    await sandbox.fault("throttle", method="GET")
    await sandbox.pay(paid.charge.txid)
    hint(app.database, [paid.charge.txid], clock.now())
    await poll_for(seconds_away)
    await sandbox.heal()
    await poll_for(16)
    assert suites.reservations.get(paid.conversation, paid.id).status == "confirmed"


async def test_the_last_minute_s_charges_still_count_after_a_restart(app, hold, stay, sandbox, clock):
    await app.skill(Suites).payments.open(hold(stay()), is_retry=False)
    restarted = type(app)(app.settings, clock, sandbox.inter_settings())
    assert [await each.skill(Suites).bank().creations.room() for each in (app, restarted)] == [114, 114]


@pytest.mark.parametrize("database_url", [pytest.param("postgresql", marks=pytest.mark.system)], indirect=True)
def test_a_callback_waits_for_no_sale(app, clock, awaiting):
    with app.database.recording() as sale:
        assert sale.get(Charge, awaiting.charge.txid)
        hint(app.database, [awaiting.charge.txid, "unknown"], clock.now())
        assert [charge.hinted_at for charge in app.database.find(Charge)] == [clock.now()]


async def test_two_pollers_read_a_due_charge_once(app, clock, sandbox, awaiting):
    other = type(app)(app.settings, clock, sandbox.inter_settings())
    hint(app.database, [awaiting.charge.txid], clock.now())
    await asyncio.gather(app.skill(Suites).poller.run_once(), other.skill(Suites).poller.run_once())
    await other.skill(Suites).bank().aclose()
    assert len(await sandbox.requests("GET")) == 1


@pytest.mark.patient
@pytest.mark.parametrize("where", [{"method": "PUT"}, {"path": "/cob/"}], ids=["writes", "all"])
@pytest.mark.parametrize("mode", ["down", "throttle", "lost_reply"])
async def test_a_short_outage_of_the_bank_ends_in_one_charge(app, hold, stay, sandbox, mode, where):
    opened = await sandbox.heals_during(app.skill(Suites).payments.open(hold(stay()), is_retry=False), mode, **where)
    assert (opened.status, opened.charge.status) == ("held", "open")
    assert [call["status"] for call in await sandbox.requests("PUT") if call["status"] < 300] == [201]


@pytest.mark.patient
async def test_a_customer_who_has_paid_is_not_turned_away_by_a_short_outage(app, sandbox, awaiting):
    await sandbox.pay(awaiting.charge.txid)
    assert (
        await sandbox.heals_during(app.skill(Suites).payments.check_for_a_customer(awaiting), "down")
    ).status == "confirmed"


async def test_one_customer_does_not_use_up_the_banks_token_requests(app, hold, stay, sandbox):
    await sandbox.fault("down")
    with pytest.raises(ServiceError, match="fora do ar"):
        await app.skill(Suites).payments.open(hold(stay()), is_retry=False)
    assert len(await sandbox.requests(path="/oauth/")) == 1


async def test_a_run_that_fails_late_leaves_the_pix_that_another_run_sent(app, hold, stay, sandbox):
    held = hold(stay())
    sent = await app.skill(Suites).payments.open(held, is_retry=True)
    await sandbox.fault("down")
    late = await app.skill(Suites).payments.open(held, is_retry=False)
    assert (late.status, late.charge.status, late.charge.code) == ("held", "open", sent.charge.code)
