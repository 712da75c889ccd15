"""POST /bookings. Like iFriend's, it does not guard the guide rule and takes the same booking twice."""

from __future__ import annotations

from datetime import date, time
from decimal import Decimal

from aiohttp import web

from balcao.sandbox.ifriend.world import Json, World

_FIRST_BOOKING_ID = 48201
_PAX_FIELDS = ("fullname", "doc", "gender", "birthday", "email", "phone")


class Invalid(Exception):
    """A body that is well formed and wrong."""


def create_booking(world: World, body: Json) -> web.Response:
    experience = world.experiences.get(body["experience"]["id"])
    if experience is None or body["type"] != "experience":
        raise Invalid("experience: not found")
    if body["customer"]["id"] not in (user["id"] for user in world.users):
        raise Invalid("customer: not found")
    if "ifriend" in body:
        if body["ifriend"]["id"] not in (link["ifriend"]["id"] for link in experience["experienceIfriends"]):
            raise Invalid("ifriend: not a guide of this experience")
    elif experience["exclusive"] and not experience["shelfExperience"] and experience["variations"]:
        return web.Response(status=500, text="Call to a member function getPrice() on null", content_type="text/html")
    total = _total(experience, body, _head_count(experience, body))
    booking = {
        "id": _FIRST_BOOKING_ID + len(world.bookings),
        "city": experience["city"],
        "state": "RJ",
        "country": "Brasil",
        "countryCode": None,
        "price": float(total),
    }
    world.bookings.append({**body, **booking})
    world.save()
    return web.json_response(booking, status=201)


def _head_count(experience: Json, body: Json) -> int:
    [moment] = body["dates"]
    date.fromisoformat(moment["day"])
    time.fromisoformat(moment["period"])
    if experience["times"] and moment["period"] not in experience["times"]:
        raise Invalid("dates: no departure at this time")
    if moment["numAdult"] + moment["numChild"] != len(body["pax"]):
        raise Invalid("pax: does not match numAdult and numChild")
    if not all(pax.get(field) for pax in body["pax"] for field in _PAX_FIELDS):
        raise Invalid("pax: a field is missing")
    return len(body["pax"])


def _total(experience: Json, body: Json, heads: int) -> Decimal:
    if not experience["variations"]:
        return Decimal(experience["price"]) * heads
    [chosen] = body["providerData"]["variations"]
    prices = {
        policy["id"]: Decimal(policy["price"])
        for variation in experience["variations"]
        if variation["id"] == chosen["id"]
        for policy in variation["agePolicies"]
    }
    counts = {policy["id"]: policy["quantity"] for policy in chosen["agePolicies"]}
    if not counts.keys() <= prices.keys() or sum(counts.values()) != heads:
        raise Invalid("agePolicies: do not match the variation and the party")
    return sum((prices[policy] * count * chosen["quantity"] for policy, count in counts.items()), Decimal(0))
