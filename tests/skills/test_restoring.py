"""What happened after the backup: sales, which the bank knows of, and erasures."""

import shutil
import time
from datetime import timedelta
from decimal import Decimal

import pytest

from balcao.cli.main import main
from balcao.errors import ServiceError
from balcao.skills.suites.reservations import QuoteLapsed
from balcao.skills.suites.skill import Suites
from balcao.storage.desk import LoggedTurn
from balcao.storage.trackers import Window
from balcao.wiring import App
from tests.support.files import traces

ANA = "5531988880000"


@pytest.fixture
async def restore(app, sandbox, tmp_path, monkeypatch):
    """Makes a backup now. Calling it restores that, and gives the bot that would then start."""
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    monkeypatch.setattr("balcao.settings.Settings.clock", lambda _: app.clock)
    file, restored = str(tmp_path / "copy"), []

    def run(*flags):
        assert main(["restore", file, "--data", str(tmp_path / "new"), *flags]) == 0
        restored.append(App(app.settings.copy(update={"data": tmp_path / "new"}), app.clock, sandbox.inter_settings()))
        return restored[0]

    run.back_up = lambda: main(["backup", file, "--data", str(app.settings.data)])
    run.back_up()
    yield run
    await restored[0].skill(Suites).bank().aclose()


@pytest.fixture
def sell(app, sandbox, hold):
    async def make(stay, pays=True):
        held = await app.skill(Suites).payments.open(hold(stay), is_retry=False)
        if pays:
            await sandbox.pay(held.charge.txid)
        return held

    return make


def take(app, stay):
    quote = app.skill(Suites).reservations.quote("rui", stay)
    return quote and app.skill(Suites).reservations.hold("rui", quote.id, stay, quote.amount_due)


async def recover(app):
    await app.skill(Suites).recovery.run_once()
    await app.skill(Suites).poller.run_once()


async def test_a_later_sale_comes_back_in_review_with_its_unit(clock, sandbox, restore, sell, stay):
    sold = await sell(stay())
    clock.advance(timedelta(hours=3))
    app = restore()
    await sandbox.fault("down")
    with pytest.raises(ServiceError):
        await recover(app)
    with pytest.raises(QuoteLapsed):
        take(app, stay())
    await sandbox.heal()
    await recover(app)
    (back,) = app.skill(Suites).calendar.in_review()
    assert (back.id, back.suite, back.starts_at, back.amount_paid) == (sold.id, "Presidencial", sold.starts_at, 280)
    assert (take(app, stay()), take(app, stay("Stilo")).status) == (None, "held")
    assert sold.charge.txid in app.handoffs.waiting()[0][0].summary
    assert (app.skill(Suites).calendar.confirm(back.id).status, app.handoffs.waiting()) == ("confirmed", [])


async def test_a_pix_that_is_still_open_is_held_and_its_payment_is_not_lost(clock, sandbox, restore, sell, stay):
    paid_later, never_paid = await sell(stay(), pays=False), await sell(stay(time="08:00"), pays=False)
    app = restore()
    await recover(app)
    assert take(app, stay()) is None
    await sandbox.pay(paid_later.charge.txid)
    clock.advance(timedelta(minutes=31))
    await app.skill(Suites).poller.run_once()
    assert [each.id for each in app.skill(Suites).calendar.in_review()] == [paid_later.id]
    assert take(app, stay(time="08:00")).starts_at == never_paid.starts_at


async def test_a_sale_of_no_known_suite_stops_sales_and_another_systems_is_left_alone(app, sandbox, restore, stay):
    for txid, description in (("a" * 32, "Reserva K7M2P9QX - Maré Alta"), ("b" * 32, "Pedido ABCDEFGH")):
        await app.skill(Suites).bank().create_charge(txid, Decimal("99.00"), timedelta(minutes=30), description)
        await sandbox.pay(txid)
    app = restore()
    await recover(app)
    assert [each.id for each in app.skill(Suites).calendar.in_review()] == ["K7M2P9QX"]
    with pytest.raises(QuoteLapsed):
        take(app, stay())
    app.skill(Suites).calendar.confirm("K7M2P9QX")
    assert take(app, stay())


async def test_every_page_of_the_banks_list_is_read(app, restore, sell, stay):
    for number in range(101):
        await app.skill(Suites).bank().create_charge(f"{number:032}", Decimal("1.00"), timedelta(minutes=1), "outra")
    sold = await sell(stay())
    app = restore()
    await recover(app)
    assert [each.id for each in app.skill(Suites).calendar.in_review()] == [sold.id]


def writes(app, conversation, text):
    now, events = app.clock.now(), [{"event": "user", "text": text, "timestamp": time.time()}]
    app.journal.write(
        LoggedTurn,
        turn=f"turn of {text}",
        conversation=conversation,
        text=text,
        replies=[],
        heard_at=now,
        answered_at=now,
    )
    app.trackers.append(conversation, events, Window(events))


@pytest.mark.parametrize("survives", ["the folder", "only its log", "only its database", "a moved copy"])
async def test_a_later_erasure_is_applied_again(app, restore, tmp_path, survives):
    writes(app, ANA, "jabuticaba")
    writes(app, "rui", "pitanga")
    restore.back_up()
    app.privacy.erase(ANA)
    old = app.settings.data
    assert ANA not in (old / "erasures.log").read_text()
    for lost in {"only its log": old.glob("*.db*"), "only its database": old.glob("*.log")}.get(survives, ()):
        lost.unlink()
    flags = ["--erasures-from", str(shutil.move(old, tmp_path / "moved"))] if survives == "a moved copy" else []
    app = restore(*flags)
    assert traces(app.settings.data, "jabuticaba", ANA) == []
    assert app.privacy.export("rui")["messages"][0]["text"] == "pitanga"


async def test_a_customer_who_came_back_before_the_backup_is_kept(app, restore):
    writes(app, ANA, "jabuticaba")
    app.privacy.erase(ANA)
    writes(app, ANA, "voltei")
    restore.back_up()
    assert restore().privacy.export(ANA)["messages"][0]["text"] == "voltei"


async def test_with_no_record_of_erasures_the_owner_is_told(app, restore, capsys):
    shutil.rmtree(app.settings.data)
    restore()
    told = capsys.readouterr().out
    assert ["Não achei registro de exclusões" in told, "não voltam" in told] == [True, True]


async def test_a_later_refund_is_found_and_the_booking_cannot_be_refunded_again(app, configure, restore, buy, stay):
    configure(changes={"refund": "auto", "refund_percent": 50})
    booked = await buy(stay())
    restore.back_up()
    app.skill(Suites).changes.cancel("ana", booked.id, Decimal(140))
    await app.skill(Suites).refund_sender.run_once()
    app = restore()
    await recover(app)
    (back,) = app.skill(Suites).calendar.in_review()
    assert (back.id, back.refunded, "R$ 140,00 devolvidos" in app.handoffs.waiting()[0][0].summary) == (
        booked.id,
        140,
        True,
    )


async def test_a_refund_approved_after_the_backup_is_not_sent_twice(app, sandbox, restore, buy, stay):
    app.skill(Suites).calendar.void((await buy(stay())).id, Decimal(100))
    restore.back_up()
    for bot in (lambda: app, restore):
        suites = bot().skill(Suites)
        suites.refunds.approve(suites.refunds.listed()[0].id)
        await suites.refund_sender.run_once()
    assert (len(await sandbox.requests("PUT", "devolucao")), suites.refunds.listed()[0].status) == (1, "processing")
