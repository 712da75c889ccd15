"""A booking that takes another's place, one that needs no Pix, and the reminder."""

import random
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest

from balcao.language.statement import Statement
from balcao.skills.suites.changes import TermsChanged, terms_of
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import read_into
from balcao.skills.suites.reservations import QuoteLapsed, TooManyUnpaid
from balcao.skills.suites.skill import Suites
from balcao.storage.bookings import Reservation, Restore
from balcao.understanding.candidates import extract_entities
from balcao.wiring import App

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
async def booked(app, configure, buy, stay):
    """The only Presidencial, from 20:00 for 4 hours, for R$ 280,00."""
    configure(changes={"until_hours": 24, "refund": "auto"})
    return await buy(stay())


def standing(app):
    return [each.id for each in app.skill(Suites).reservations.paid("ana")]


async def test_a_move_at_the_same_price_may_overlap_its_own_hours_and_frees_the_rest(app, booked, hold, stay):
    moved = hold(replace(stay(time="22:00"), replaces=booked.id))
    assert (standing(app), moved.charge, moved.on_account, moved.balance) == ([moved.id], None, 280, 0)
    assert app.skill(Suites).reservations.quote("rui", stay(time="18:00"))
    assert app.outbox.take("ana") == []


async def test_the_old_room_is_kept_until_the_difference_is_paid(app, booked, hold, stay):
    suites = app.skill(Suites)
    held = await suites.payments.open(hold(replace(stay(period="pernoite"), replaces=booked.id)), is_retry=False)
    assert (held.amount_due, standing(app)) == (held.total - 280, [booked.id])
    with pytest.raises(TermsChanged):
        suites.changes.cancel("ana", booked.id, Decimal(280))
    app.clock.advance(timedelta(minutes=31))
    await suites.poller.run_once()
    assert ("continua como estava" in app.outbox.take("ana")[-1].text, standing(app)) == (True, [booked.id])


async def test_a_booking_paid_in_two_pix_is_refunded_from_both_after_a_cheaper_move(app, booked, buy, hold, stay):
    dearer = await buy(replace(stay(period="pernoite"), replaces=booked.id))
    cheaper = hold(replace(stay("Stilo"), replaces=dearer.id))
    assert [each.amount for each in cheaper.refunds] == [dearer.amount_due, 280 - cheaper.total]
    cancelled = app.skill(Suites).changes.cancel("ana", cheaper.id, cheaper.total)
    await app.skill(Suites).refund_sender.run_once()
    charges = [await app.skill(Suites).bank().get_charge(each.charge.txid) for each in (booked, dearer)]
    assert ([each.payments[0].refundable for each in charges], cancelled.on_account) == ([0, 0], 0)


async def test_a_difference_paid_for_a_booking_that_is_gone_calls_a_person(app, sandbox, booked, hold, stay):
    suites = app.skill(Suites)
    held = await suites.payments.open(hold(replace(stay(period="pernoite"), replaces=booked.id)), is_retry=False)
    suites.calendar.void(booked.id)
    await sandbox.pay(held.charge.txid)
    assert (await suites.payments.check(held)).status == "review"
    assert suites.calendar.confirm(held.id).balance == 280


async def test_past_the_deadline_it_may_only_grow(app, booked, hold, stay):
    app.clock.advance(timedelta(days=2))
    for other in (stay(time="21:00"), stay(period="2 horas"), stay("Stilo", period="pernoite")):
        with pytest.raises(QuoteLapsed):
            hold(replace(other, replaces=booked.id))
    assert hold(replace(stay(period="pernoite"), replaces=booked.id)).status == "held"


async def test_a_move_leaves_between_the_deposit_and_what_was_paid(app, configure):
    dice = random.Random(17)
    for _ in range(10):
        configure(deposit_percent=dice.randint(0, 100), changes={"refund_percent": dice.randint(0, 100)})
        for _ in range(50):
            old, new = (Decimal(dice.randint(1, 10**6)) / 100 for _ in range(2))
            paid = terms_of(old, app.business()).amount_due
            booked = Reservation(total=old, credit=paid, confirmed_at=app.clock.now())
            terms, deposit = terms_of(new, app.business(), booked), terms_of(new, app.business()).amount_due
            assert not (terms.amount_due and terms.refund_due)
            assert deposit <= paid + terms.amount_due - terms.refund_due <= max(paid, deposit)


@pytest.mark.parametrize(
    ("words", "arrival", "leaving"),
    [
        ("ficar mais um dia", 10, 14),
        ("estender por 2 noites", 10, 15),
        ("uma noite a menos", 10, 12),
        ("sair 2 dias antes", 10, 11),
        ("chegar um dia antes", 9, 13),
        ("adiar uma semana", 17, 20),
    ],
)
async def test_a_change_that_counts_from_the_stay(app, words, arrival, leaving):
    draft, now = Draft(suite="Chalé", day=date(2027, 5, 10), checkout=date(2027, 5, 13)), app.clock.now()
    statement = Statement(words, tuple(extract_entities(words, app.business(), now)))
    read_into(draft, statement, None, app.business(), now.date())
    assert (draft.day.day, draft.checkout.day) == (arrival, leaving)


async def test_paying_on_arrival_needs_no_bank_and_has_a_limit(app, configure, stay):
    configure(deposit_percent=0, max_unpaid=1)
    suites = App(app.settings, app.clock).skill(Suites)

    def book(wanted):
        return suites.reservations.hold("ana", suites.reservations.quote("ana", wanted).id, wanted, Decimal(0))

    with app.database.writing() as session:
        session.add(Restore(backup_made_at=app.clock.now()))
    await suites.recovery.run_once()
    assert (suites.required_keys, book(stay()).status, suites.reservations.quote("rui", stay())) == (
        (),
        "confirmed",
        None,
    )
    with pytest.raises(TooManyUnpaid):
        book(stay("Stilo"))


async def test_the_reminder_goes_once_and_not_to_one_who_has_just_booked(app, configure, booked, buy, stay):
    configure(reminder_hours=24)

    async def news(hours):
        app.outbox.take("ana")
        app.clock.advance(timedelta(hours=hours))
        app.skill(Suites).reminders.run_once()
        return [booked.id in each.text for each in app.outbox.take("ana")]

    assert (await news(28), await news(2)) == ([], [True])
    await buy(stay("Stilo"))
    assert await news(1) == []
