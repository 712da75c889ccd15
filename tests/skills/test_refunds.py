"""Money that goes back: once, never above what came in, and until the bank says that it went."""

import asyncio
from datetime import timedelta
from decimal import Decimal

import pytest

from balcao.errors import BalcaoError
from balcao.skills.suites.changes import TermsChanged
from balcao.skills.suites.skill import Suites
from balcao.storage.bookings import Refund, Reservation

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
async def cancelled(app, configure, buy, stay):
    """R$ 280,00 were paid, and half goes back with nobody's approval."""
    configure(changes={"refund": "auto", "refund_percent": 50})
    return app.skill(Suites).changes.cancel("ana", (await buy(stay())).id, Decimal(140))


async def rounds(app, count=3, minutes=1):
    for _ in range(count):
        await app.skill(Suites).refund_sender.run_once()
        app.clock.advance(timedelta(minutes=minutes))


async def sent(sandbox):
    return [call["body"]["valor"] for call in await sandbox.requests("PUT", "devolucao") if call["status"] == 201]


def told(app):
    return " ".join(message.text for message in app.outbox.take("ana"))


def statuses(app):
    return sorted(refund.status for refund in app.database.find(Refund))


async def test_the_customer_hears_only_once_the_bank_says_that_it_went(app, sandbox, cancelled, stay):
    app.skill(Suites).changes.cancel("ana", cancelled.id, Decimal(140))
    await sandbox.fault("slow_refund")
    await asyncio.gather(*(app.skill(Suites).refund_sender.run_once() for _ in range(3)))
    await rounds(app, minutes=20)
    assert (told(app), statuses(app)) == ("", ["processing"])
    assert "não devolva de outro jeito" in app.decisions()[0].summary
    await sandbox.heal()
    await rounds(app)
    assert ("Devolução concluída: R$ 140,00" in told(app), await sent(sandbox), app.decisions()) == (
        True,
        ["140.00"],
        [],
    )
    assert app.skill(Suites).reservations.quote("rui", stay())


@pytest.mark.parametrize("where", [{"method": "PUT"}, {"path": "devolucao"}, {}], ids=["writes", "refunds", "all"])
@pytest.mark.parametrize("mode", ["down", "throttle", "lost_reply"])
async def test_a_fault_ends_in_one_refund(app, sandbox, cancelled, mode, where):
    await sandbox.fault(mode, **where)
    await rounds(app, 2)
    await sandbox.heal()
    await rounds(app)
    assert (await sent(sandbox), statuses(app)) == (["140.00"], ["returned"])


async def test_a_crash_after_the_call_repeats_nothing(app, sandbox, cancelled, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("balcao.skills.suites.refunds.Refunds.bank_said", lambda *_: None)
        await rounds(app, 1)
    await rounds(app)
    assert (len(await sandbox.requests("PUT", "devolucao")), statuses(app)) == (1, ["returned"])


@pytest.mark.parametrize(("fault", "why"), [("failed_refund", "Saldo insuficiente"), ("no_refund_scope", "pix.write")])
async def test_one_that_fails_waits_for_the_staff_while_sales_go_on(app, sandbox, cancelled, buy, stay, fault, why):
    await sandbox.fault(fault)
    await rounds(app, 4)
    assert (why in app.decisions()[0].summary, "ainda não saiu" in told(app)) == (True, True)
    assert (await buy(stay())).status == "confirmed"
    await sandbox.heal()
    app.skill(Suites).refunds.approve(cancelled.refunds[0].id)
    await rounds(app)
    (payment,) = (await app.skill(Suites).bank().get_charge(cancelled.charge.txid)).payments
    assert (payment.refundable, statuses(app)) == (140, ["returned"])


async def test_a_pix_older_than_90_days_is_left_to_the_staff(app, cancelled):
    app.clock.advance(timedelta(days=91))
    await rounds(app)
    assert "90 dias" in app.decisions()[0].summary


@pytest.mark.parametrize(("amount", "outcome"), [(140, ["returned"]), (200, ["failed", "returned"])])
async def test_one_made_in_the_banks_app_is_not_made_again(app, sandbox, cancelled, amount, outcome):
    bank = app.skill(Suites).bank()
    (payment,) = (await bank.get_charge(cancelled.charge.txid)).payments
    await bank.create_refund(payment, "noaplicativo", Decimal(amount), "")
    await rounds(app)
    assert statuses(app) == outcome
    for refund in app.skill(Suites).refunds.listed():
        app.skill(Suites).refunds.approve(refund.id)
    await rounds(app)
    assert (await sent(sandbox), statuses(app)) == ([f"{amount}.00"], outcome)


async def test_nothing_is_owed_above_what_was_received(app, cancelled):
    with pytest.raises(BalcaoError, match="passaria"), app.database.writing() as session:
        app.skill(Suites).refunds.owe(session, session.get(Reservation, cancelled.id), Decimal("140.01"), "staff")
    assert statuses(app) == ["approved"]


async def test_by_default_nothing_goes_until_the_staff_approve(app, sandbox, configure, buy, stay):
    configure(changes={"until_hours": 1})
    (refund,) = app.skill(Suites).changes.cancel("ana", (await buy(stay())).id, Decimal(280)).refunds
    await rounds(app)
    assert await sent(sandbox) == []
    app.skill(Suites).refunds.approve(refund.id)
    await rounds(app)
    assert await sent(sandbox) == ["280.00"]


@pytest.mark.parametrize(
    ("policy", "customer", "shown"),
    [
        ("", "ana", 280),
        ({"until_hours": 54}, "ana", 280),
        ({"until_hours": 53}, "ana", 279),
        ({"until_hours": 1}, "rui", 280),
    ],
    ids=["no policy", "too late", "another amount", "another customer"],
)
async def test_a_cancellation_must_be_the_one_that_the_policy_allows(
    app, configure, buy, stay, policy, customer, shown
):
    configure(changes=policy)
    booked = await buy(stay())
    with pytest.raises(TermsChanged):
        app.skill(Suites).changes.cancel(customer, booked.id, Decimal(shown))
    assert (len(app.skill(Suites).reservations.paid("ana")), statuses(app)) == (1, [])


async def test_an_excess_and_a_late_payment_go_back_by_themselves(app, sandbox, configure, buy, hold, stay):
    configure(changes={"refund": "auto"})
    assert (await buy(stay(), valor="300.00")).status == "confirmed"
    late = await app.skill(Suites).payments.open(hold(stay(time="08:00")), is_retry=False)
    app.clock.advance(timedelta(minutes=40))
    await sandbox.pay(late.charge.txid, force=True)
    assert (await app.skill(Suites).payments.check(late)).status == "turned_away"
    await rounds(app)
    assert (await sent(sandbox), app.handoffs.waiting()) == (["20.00", "280.00"], [])


async def test_an_erasure_does_not_lose_it(app, sandbox, cancelled):
    app.privacy.erase("ana")
    await rounds(app)
    assert (await sent(sandbox), "Devolução concluída" in told(app)) == (["140.00"], True)
