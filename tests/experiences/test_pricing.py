"""The guide rule, fares by age, and what only a person can book."""

from datetime import date
from decimal import Decimal

import pytest
from pydantic import ValidationError

from balcao.services.ifriend import Order
from balcao.services.ifriend.assumed import Assumed
from balcao.skills.experiences.pricing import NeedsPerson


@pytest.mark.parametrize(
    ("exclusive", "shelf", "sent"),
    [(True, False, True), (True, True, False), (False, False, False), (False, True, False)],
)
async def test_a_guide_is_sent_exactly_when_exclusive_and_not_on_the_shelf(world, order, exclusive, shelf, sent):
    world.experiences[900].update(exclusive=exclusive, shelfExperience=shelf)
    assert ("ifriend" in (await order()).booking_body(7, Assumed())) is sent


@pytest.mark.parametrize(
    "change", [{"guide": None}, {"shelf": True}, {"exclusive": None}, {"time": "morning"}, {"variation": None}]
)
async def test_an_order_that_ifriend_would_take_wrongly_cannot_be_made(order, change):
    with pytest.raises(ValidationError):
        Order(**(await order()).dict() | change)


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ({"exclusive": None}, "flags"),
        ({"shelfExperience": "false"}, "flags"),
        ({"experienceIfriends": []}, "no_guide"),
        ({"provider": "tiqets"}, "provider"),
        ({"currency": "USD"}, "no_price"),
        ({"variations": [], "price": None}, "no_price"),
        ({"variations": [], "price": "0.00"}, "no_price"),
    ],
)
async def test_what_is_unclear_needs_a_person(world, order, change, obstacle):
    world.experiences[900].update(change)
    with pytest.raises(NeedsPerson, match=obstacle):
        await order()


@pytest.mark.parametrize(("born", "children", "total"), [(date(2015, 3, 21), 1, "330"), (date(2015, 3, 20), 0, "440")])
async def test_the_age_that_counts_is_that_on_the_day(order, born, children, total):
    made = await order(child=born)
    policies = made.booking_body(7, Assumed())["providerData"]["variations"][0]["agePolicies"]
    assert (made.children, made.total) == (children, Decimal(total))
    assert [policy["quantity"] for policy in policies] == ([1, 1] if children else [2])


async def test_a_free_infant_band_is_used_and_counted_as_a_child(world, order):
    world.experiences[900]["variations"][0]["agePolicies"].append({"id": 9, "name": "Bebê", "maxAge": 2, "price": 0})
    made = await order(child=date(2026, 1, 1))
    assert (made.children, made.total, made.passengers[1].fare.policy.id) == (1, Decimal("220"), 9)


async def test_an_age_that_no_band_covers_needs_a_person(world, order):
    world.experiences[900]["variations"][0]["agePolicies"][1]["minAge"] = 8
    with pytest.raises(NeedsPerson, match="age"):
        await order()


async def test_with_no_variations_everyone_pays_the_one_price(order):
    made = await order(174, guide=11, variation=None)
    assert (made.adults, made.children, made.total) == (1, 1, Decimal("300"))
    assert "providerData" not in made.booking_body(7, Assumed())
