"""The pure pricing, on the motel's and the pousada's price lists."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.business import read_business
from balcao.skills.suites.pricing import Quote, Refusal, Request, period_for, quote, tariffs_from
from tests.support.demo import ROOT

MOTEL, POUSADA = (read_business(ROOT / f"tests/acceptance/{name}/business.yml") for name in ("motel", "pousada"))
seeded = settings(derandomize=True, database=None, max_examples=150, deadline=None)


def hours(day, at="15:00", period="3 horas", suite="luxo", **others):
    return quote(Request(suite_id=suite, day=f"2027-{day}", at=at, period=period, **others), MOTEL)


def nights(day, count, suite="familia", **others):
    return quote(Request(suite_id=suite, day=f"2027-{day}", nights=count, **others), POUSADA)


@pytest.mark.parametrize(
    ("quoted", "total"),
    [
        (hours("03-16"), 90),
        (hours("03-19"), 110),  # a Friday
        (hours("03-19", "05:59"), 90),
        (hours("03-21", "05:59"), 110),
        (hours("03-21", "06:00"), 90),
        (hours("05-26"), 110),  # the eve of Corpus Christi
        (hours("06-12"), 150),  # a Saturday too
        (hours("06-12", "22:00", "pernoite", "master centro"), 349),  # the first rate has no price for it
        (hours("03-16", rooms=2, extra_hours=1, adults=5, extras=["Decoração romântica"]), 2 * 115 + 40 + 120),
        (nights("03-18", 3), 480 + 2 * 540),
        (nights("04-05", 2, adults=2, children=[5, 11, 12]), 2 * (480 + 50 + 90)),
        (nights("04-05", 2, adults=1, children=[9]), 2 * 480),
        (nights("04-05", 2, adults=2, children=[None]), 2 * (480 + 50)),
        (nights("04-05", 3, extras=["Taxa de pet"]), 3 * (480 + 40)),
        (nights("12-29", 4), 4400),
        (nights("12-28", 6, adults=3), 480 + 4400 + 480 + 6 * 90),
        (nights("05-02", 1), 480),  # it leaves on the first day of the works
    ],
)
def test_totals(quoted, total):
    assert quoted.total == total


@pytest.mark.parametrize(
    ("quoted", "refusal"),
    [
        (hours("03-16", "04:01", "pernoite"), Refusal("arrival")),
        (hours("03-16", adults=3, children=[1]), Refusal("guests", limit=3)),
        (hours("03-16", suite="master centro", rooms=2), Refusal("rooms", limit=1)),
        (hours("03-16", suite="master rodovia", extra_hours=1), Refusal("not_sold")),
        (nights("03-19", 1), Refusal("min_nights", "Fim de semana", 2)),
        (nights("06-30", 2), Refusal("min_nights", "Férias de julho", 3)),
        (nights("05-08", 4), Refusal("closed", "Reforma", dates=(date(2027, 5, 3), date(2027, 5, 9)))),
        (nights("12-27", 3), Refusal("package", "Pacote de Réveillon", dates=(date(2027, 12, 29), date(2028, 1, 2)))),
    ],
)
def test_refusals(quoted, refusal):
    assert quoted == refusal


@pytest.mark.parametrize(("at", "leaves"), [("20:00", "17 12:00"), ("04:00", "16 12:00")])
def test_a_fixed_end_is_the_next_one(at, leaves):
    assert f"{hours('03-16', at, 'pernoite').ends_at.astimezone(MOTEL.zone):%d %H:%M}" == leaves


def test_a_length_is_made_of_extra_hours_unless_a_longer_period_costs_less():
    suite = MOTEL.suite("Luxo")
    suite = suite.copy(update={"prices": suite.prices | {"6 horas": Decimal(130)}})
    assert [period_for(60 * length, suite, MOTEL) for length in (2, 3, 4, 5, 20)] == [
        None, ("3 horas", 0), ("3 horas", 1), ("6 horas", 0), None,
    ]  # fmt: skip


def test_a_rate_that_is_over_is_not_on_the_list():
    listed = tariffs_from(date(2028, 1, 3), POUSADA.suite("Chalé"), POUSADA)
    assert [each.price for each in listed] == [650, 800, 750]


@st.composite
def requests(draw):
    business = draw(st.sampled_from([MOTEL, POUSADA]))
    suite = draw(st.sampled_from(business.suites))
    length = {"nights": draw(st.integers(1, 12))}
    if suite.prices:
        at, period = time(draw(st.integers(0, 23))), draw(st.sampled_from(list(suite.prices)))
        length = {"at": at, "period": period, "extra_hours": draw(st.integers(0, 2)) * bool(suite.extra_hour)}
    return business, Request(
        suite_id=suite.id,
        day=draw(st.dates(date(2027, 3, 1), date(2028, 3, 1))),
        rooms=draw(st.integers(1, min(3, suite.units))),
        adults=draw(st.integers(1, 3)),
        children=draw(st.lists(st.none() | st.integers(0, 17), max_size=2)),
        extras=draw(st.sets(st.sampled_from([extra.name for extra in business.extras]))),
        **length,
    )


@seeded
@given(requests())
def test_a_quote_has_whole_centavos_and_charges_each_night_once(drawn):
    business, request = drawn
    if isinstance(quoted := quote(request, business), Quote):
        assert quoted.starts_at < quoted.ends_at
        assert all(line.amount > 0 and line.amount == round(line.amount, 2) for line in quoted.lines)
        assert sum({"night": 1, "package": 4}.get(line.kind, 0) * line.count for line in quoted.lines) == request.nights
        assert quote(Request.parse_raw(request.json()), business) == quoted


@seeded
@given(requests(), st.sampled_from(["adults", "children", "nights", "extra_hours"]))
def test_asking_for_more_never_costs_less(drawn, field):
    business, request = drawn
    more = request.copy(update={field: getattr(request, field) + ((9,) if field == "children" else 1)})
    before, after = quote(request, business), quote(more, business)
    if isinstance(before, Quote) and isinstance(after, Quote):
        assert after.total >= before.total


@seeded
@given(requests())
def test_twice_the_rooms_for_twice_the_party_cost_twice_as_much(drawn):
    business, request = drawn
    request = request.copy(update={"extras": ()})
    twice = request.copy(update={field: getattr(request, field) * 2 for field in ("rooms", "adults", "children")})
    if isinstance(double := quote(twice, business), Quote):
        assert double.total == 2 * quote(request, business).total


@seeded
@given(st.dates(date(2027, 3, 1), date(2028, 3, 1)), st.integers(1, 9), st.integers(1, 9))
def test_a_stay_costs_what_its_two_halves_do(day, first, second):
    spans = [(day, first), (day + timedelta(days=first), second), (day, first + second)]
    one, other, whole = (quote(Request(suite_id="familia", day=d, nights=n, adults=3), POUSADA) for d, n in spans)
    if isinstance(one, Quote) and isinstance(other, Quote):
        assert whole.total == one.total + other.total
