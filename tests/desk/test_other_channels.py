"""iCalendar feeds, in and out."""

import re
from datetime import date, datetime, timedelta

import pytest
from aiohttp import web
from icalendar import Calendar

from balcao.business import read_business
from balcao.errors import ConfigurationError
from balcao.skills.suites.doctor import calendars
from balcao.skills.suites.skill import Suites
from balcao.storage.desk import Block
from tests.support.sandbox import serving

STAY = "DTEND;VALUE=DATE:20270322\nDTSTART;VALUE=DATE:20270320\nDESCRIPTION:Pho\n ne: 4321\nSUMMARY:Reserved"
CLOSED = "DTSTART;VALUE=DATE:20270401\nSUMMARY:Airbnb (Not available)"
THE_STAY = ("20/03 14:00", "22/03 12:00")


def calendar(*events):
    listed = "".join(f"BEGIN:VEVENT\nUID:{n}\n{event}\nEND:VEVENT\n" for n, event in enumerate(events))
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{listed}END:VCALENDAR\n"


class Platform:
    """Serves `feeds` by name: a text, or a status."""

    def __init__(self, app):
        self.app, self.feeds, self.original = app, {}, app.settings.business.read_text()

    async def serve(self, request):
        feed = self.feeds[request.match_info["name"]]
        return web.Response(status=feed) if isinstance(feed, int) else web.Response(text=feed)

    def link(self, *feeds, suite="Chalé"):
        """Each feed is its name, and then any other keys."""
        listed = ", ".join(re.sub(r"^(\w+)(.*)", rf'{{url: "{self.url}/\1?s=segredo"\2}}', feed) for feed in feeds)
        keys = f"- name: {suite}\n    export_calendar: true\n    import_calendars: [{listed}]\n"
        self.app.settings.business.write_text(self.original.replace(f"- name: {suite}\n", keys))

    async def blocks(self, minutes=10):
        self.app.clock.advance(timedelta(minutes=minutes))
        await self.app.skill(Suites).feed_import.run_once()
        return self.stored()

    def stored(self):
        zone = self.app.business().zone
        spans = sorted((each.starts_at, each.ends_at) for each in self.app.database.find(Block))
        return [tuple(f"{moment.astimezone(zone):%d/%m %H:%M}" for moment in span) for span in spans]

    def fetched(self, suite):
        """What each unit's exported feed closes."""
        export = self.app.skill(Suites).feed_export
        self.texts = [export.feed(path[-44:-4]).decode() for path in export.paths(self.app.business().suite(suite))]
        return [[(each.start.day, each.end.day) for each in Calendar.from_ical(text).events] for text in self.texts]


@pytest.fixture
async def platform(app):
    platform, server = Platform(app), web.Application()
    server.router.add_get("/{name}", platform.serve)
    async with serving(server) as platform.url:
        yield platform


def tasks(app):
    return [task.note["summary"] for task in app.handoffs.tasks()]


async def test_events_become_blocks_in_local_hours_and_leave_with_the_feed(platform, app):
    weekly = "DTSTART:20270503T120000Z\nDURATION:PT2H\nRRULE:FREQ=WEEKLY;COUNT=2"
    platform.feeds["a"] = calendar(STAY, CLOSED, weekly, "DTSTART;VALUE=DATE:20270601\nSTATUS:CANCELLED")
    platform.link("a")
    mondays = [("03/05 09:00", "03/05 11:00"), ("10/05 09:00", "10/05 11:00")]
    assert await platform.blocks() == [THE_STAY, ("01/04 14:00", "02/04 12:00"), *mondays]
    assert not re.search("4321|segredo", str([vars(each) for each in app.skill(Suites).feed_import.copies().values()]))
    platform.link("a, blocks: false")
    assert await platform.blocks(minutes=0) == [THE_STAY, *mondays]
    platform.link()
    assert await platform.blocks(minutes=0) == []


async def test_a_stay_that_two_feeds_of_one_unit_show_takes_one_unit(platform):
    platform.feeds = dict.fromkeys("abc", calendar(STAY))
    platform.link("a, unit: 1", "b, unit: 1", "c")
    assert await platform.blocks() == [THE_STAY] * 2


@pytest.mark.parametrize("failure", [503, 404, "<html>Erro</html>", calendar(STAY)[:-20], calendar("DTSTART:ontem")])
async def test_a_feed_that_fails_keeps_its_copy_and_the_staff_are_told_once(platform, app, owner, failure):
    platform.feeds["a"] = calendar(STAY)
    platform.link("a")
    await platform.blocks()
    platform.feeds["a"] = failure
    assert await platform.blocks() == await platform.blocks() == [THE_STAY]
    (task,) = tasks(app)
    assert task in await owner.open("/")
    (finding, _) = [each async for each in calendars(app.business(), app.clock.now())]
    assert finding.level == "problem"
    assert "segredo" not in task + finding.text + await owner.open("/calendarios")
    platform.feeds["a"] = calendar(CLOSED)
    assert (len(await platform.blocks()), tasks(app)) == (1, [])


async def test_a_feed_that_empties_is_believed_only_after_an_hour(platform, app):
    platform.feeds["a"] = calendar(STAY)
    platform.link("a")
    await platform.blocks()
    platform.feeds["a"] = calendar()
    assert await platform.blocks() == [THE_STAY]
    assert "vazio" in app.handoffs.notices()[0].note["summary"]
    assert await platform.blocks(minutes=60) == []


async def test_a_feed_is_read_again_before_a_sale_and_a_double_one_is_told(platform, world, app):
    platform.feeds["a"] = calendar()
    platform.link("a", suite="Presidencial")
    await platform.blocks()
    await world.book("5521999990000")
    platform.feeds["a"] = calendar("DTSTART;VALUE=DATE:20270312")
    app.clock.advance(timedelta(minutes=2))
    await app.skill(Suites).feed_import.refresh("presidencial")
    assert platform.stored() == [("12/03 14:00", "13/03 12:00")]
    assert "venda dupla" in tasks(app)[0]


async def test_the_export_has_whole_nights_of_what_is_paid_and_nothing_personal(platform, world):
    platform.link(suite="Presidencial")
    held = await world.book("5521999990000", pays=False)
    assert platform.fetched("Presidencial") == [[]]
    await world.sandbox.pay(held.charge.txid)
    await world.app.skill(Suites).payments.check(held)
    assert platform.fetched("Presidencial") == [[(12, 13)]]
    assert not re.search(f"5521999990000|{held.id}", platform.texts[0])


async def test_the_export_closes_one_unit_for_each_of_ours_and_echoes_nothing(platform, app):
    platform.feeds["a"] = calendar(STAY)
    platform.link("a, unit: 4")
    await platform.blocks()
    start, end = (datetime.combine(date(2027, 3, day), datetime.min.time(), app.business().zone) for day in (21, 24))
    hours = {"starts_at": start + timedelta(hours=14), "ends_at": end + timedelta(hours=12)}
    app.skill(Suites).calendar.block(Block(id="b", suite="Chalé", units=1, note="", **hours))
    assert platform.fetched("Chalé") == [[], [], [(21, 22)], [(22, 24)]]


async def test_an_address_that_is_replaced_stops_answering(platform, owner, app):
    platform.link(suite="Presidencial")
    old = re.search(r"calendar/([0-9a-f]{40})\.ics", await owner.open("/calendarios"))[1]
    assert app.skill(Suites).feed_export.feed(old)
    assert old not in await owner.post("/calendarios/trocar")
    assert app.skill(Suites).feed_export.feed(old) is None


async def test_a_mistake_names_the_key_and_not_the_secret(platform, app):
    platform.link("a, unit: 5")
    with pytest.raises(ConfigurationError, match=r"suites\[5\]: import_calendars .* de 1 a 4"):
        read_business(app.settings.business)
    platform.url = "airbnb.com"
    platform.link("a")
    with pytest.raises(ConfigurationError, match=r"import_calendars\[1\]\.url: não é um endereço(?!.*segredo)"):
        read_business(app.settings.business)
