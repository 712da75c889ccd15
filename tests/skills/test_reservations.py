from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from decimal import Decimal

import pytest

from balcao.skills.suites.reservations import QuoteLapsed, QuoteMismatch
from balcao.skills.suites.skill import Suites
from balcao.wiring import App

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.mark.parametrize(("time", "is_free"), [("16:00", True), ("16:01", False), ("23:59", False), ("24:00", True)])
def test_stays_may_touch_but_not_overlap(app, stay, hold, time, is_free):
    hold(stay())
    assert (app.skill(Suites).reservations.quote("rui", stay(time=time)) is not None) == is_free


def test_stays_that_follow_each_other_share_a_unit(app, stay, hold):
    def chalet(first, last):
        return stay("Chalé", day=date(2027, 4, first), checkout=date(2027, 4, last))

    for _ in range(3):
        hold(chalet(1, 3))
        hold(chalet(3, 5))
    hold(chalet(1, 5))
    assert app.skill(Suites).reservations.quote("rui", chalet(2, 4)) is None


def test_a_hold_does_not_lapse_by_the_clock_alone(app, clock, stay, hold):
    hold(stay())
    clock.advance(timedelta(hours=33))
    assert app.skill(Suites).reservations.quote("rui", stay()) is None


def test_separate_connections_racing_for_the_last_unit(app, clock, stay):
    racers = [App(app.settings, clock).skill(Suites).reservations for _ in range(8)]
    quotes = [racer.quote(f"c{number}", stay()) for number, racer in enumerate(racers)]

    def accept(racer, quote):
        try:
            return racer.hold(quote.conversation, quote.id, stay(), quote.amount_due)
        except QuoteLapsed:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert sum(held is not None for held in pool.map(accept, racers, quotes)) == 1


@pytest.mark.parametrize(("minutes", "is_reused"), [(4, True), (6, False)])
def test_an_identical_draft_reuses_a_recent_quote(app, clock, stay, minutes, is_reused):
    first = app.skill(Suites).reservations.quote("ana", stay())
    clock.advance(timedelta(minutes=minutes))
    assert (app.skill(Suites).reservations.quote("ana", stay(), first.id).id == first.id) == is_reused


def test_accepting_twice_keeps_one_txid(app, stay, hold):
    held = hold(stay())
    assert app.skill(Suites).reservations.hold("ana", held.id, stay(), held.amount_due).charge.txid == held.charge.txid


@pytest.mark.parametrize(
    ("customer", "time", "amount", "refusal"),
    [
        ("rui", "20:00", "280", QuoteMismatch),
        ("ana", "20:00", "279.99", QuoteMismatch),
        ("ana", "21:00", "280", QuoteLapsed),
    ],
)
def test_a_mismatch_blocks_the_charge(app, stay, customer, time, amount, refusal):
    quote = app.skill(Suites).reservations.quote("ana", stay())
    with pytest.raises(refusal):
        app.skill(Suites).reservations.hold(customer, quote.id, stay(time=time), Decimal(amount))
    assert app.skill(Suites).reservations.get("ana", quote.id).charge is None


def test_another_customers_reservation_is_out_of_reach(app, stay, hold):
    assert app.skill(Suites).reservations.get("rui", hold(stay()).id) is None
