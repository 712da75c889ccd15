"""Editing the list of suites sells no unit twice."""

from datetime import timedelta

import pytest

from balcao.business import read_business
from balcao.cli.main import main
from balcao.errors import ConfigurationError
from balcao.skills.suites.skill import Suites
from balcao.storage.desk import Block
from balcao.wiring import business_in_force

pytestmark = pytest.mark.usefixtures("database_url")
ENTRY = "name: Presidencial\n    units: 1"


@pytest.fixture
def edit(app):
    original = app.settings.business.read_text()
    return lambda entry: app.settings.business.write_text(original.replace(ENTRY, entry))


@pytest.fixture
async def held(app, stay, hold):
    return await app.skill(Suites).payments.open(hold(stay()), is_retry=False)


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("PRESIDENCIAL", ""),
        ("Presidêncial", ""),
        ("Imperial", "id: Presidencial"),
        ("Imperial", "aliases: [presidencial]"),
    ],
)
async def test_a_renamed_suite_keeps_its_bookings(app, sandbox, edit, held, stay, name, more):
    edit(f"name: {name}\n    units: 1\n    {more}")
    assert app.business().suite(name).name == name
    assert app.skill(Suites).reservations.quote("rui", stay(name)) is None
    await sandbox.pay(held.charge.txid)
    assert (await app.skill(Suites).payments.check(held)).status == "confirmed"
    assert app.skill(Suites).reservations.quote("rui", stay(name)) is None


async def test_an_edit_that_orphans_a_pix_is_refused_everywhere_until_the_pix_ends(app, clock, edit, held, monkeypatch):
    monkeypatch.setattr("balcao.business.reading._SECONDS_BETWEEN_OBJECTIONS", 0)
    of_the_nlu = business_in_force(app.settings)
    edit("name: Imperial\n    units: 1")
    assert (app.business().suite("Imperial"), of_the_nlu().suite("Imperial")) == (None, None)
    assert all(part in app.business.problem for part in ('"Presidencial"', "13/03/2027", 'id: "presidencial"'))
    clock.advance(timedelta(minutes=31))
    await app.skill(Suites).poller.run_once()
    assert (app.business().suite("Imperial").units, app.business.problem) == (1, None)


async def test_the_bot_does_not_start_on_such_a_file(app, edit, held, monkeypatch, capsys):
    edit("name: Imperial\n    units: 1")
    monkeypatch.setenv("BALCAO_BUSINESS", str(app.settings.business))
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    monkeypatch.setattr("balcao.settings.Settings.clock", lambda _: app.clock)
    assert main(["run", "--data", str(app.settings.data)]) == 1
    assert 'id: "presidencial"' in capsys.readouterr().err


async def test_a_block_is_not_orphaned_either(app, edit, stay):
    span = {"starts_at": stay().starts_at, "ends_at": stay().ends_at}
    app.skill(Suites).calendar.block(Block(id="a", suite="Presidencial", units=1, note="", **span))
    edit("name: Imperial\n    units: 1")
    assert app.business().suite("Imperial") is None


async def test_a_payment_for_a_suite_with_no_units_goes_to_review(app, sandbox, edit, held):
    edit("name: Presidencial\n    units: 0 ")
    await sandbox.pay(held.charge.txid)
    assert (await app.skill(Suites).payments.check(held)).status == "review"
    assert "não está mais disponível" in app.outbox.take("ana")[0].text


async def test_a_payment_for_a_suite_since_removed_goes_to_review(app, clock, sandbox, edit, held):
    clock.advance(timedelta(minutes=30))
    await app.skill(Suites).poller.run_once()
    edit("name: Imperial\n    units: 1")
    await sandbox.pay(held.charge.txid, force=True)
    assert (await app.skill(Suites).payments.check(held)).status == "review"


def test_two_suites_cannot_share_an_id(app, edit):
    edit(f"{ENTRY}\n    id: stilo")
    with pytest.raises(ConfigurationError, match=r'suites\[4\]: o id "stilo"'):
        read_business(app.settings.business)
