"""iCalendar feeds (RFC 5545), as Airbnb, Booking.com and Google give and take them."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from datetime import date, datetime, timezone
from itertools import islice, takewhile
from typing import NamedTuple

import httpx
import recurring_ical_events
from icalendar import Calendar, Event

from balcao.errors import ServiceRefused
from balcao.monitoring.calls import TimedClient
from balcao.services.transport import TIMED_OUT, Reply, is_loopback, public_tls

SERVICE = "Calendário"
CONTENT_TYPE = "text/calendar; charset=utf-8"
_LARGEST, _MOST_EVENTS = 5 * 1024 * 1024, 5000
_AIRBNBS_OWN_BLOCK = "airbnb (not available)"


class Busy(NamedTuple):
    """Two dates, of which the second is the check-out; or two moments. Nothing is kept of who it is for."""

    start: date
    end: date
    is_a_stay: bool  # as far as can be told: only Airbnb marks what is not


async def read_feed(url: str, first: date, last: date, seconds: float) -> list[Busy]:
    """What it has between those days. Raises `ServiceError`, whose text never has the address."""
    try:
        content = await asyncio.wait_for(_download(url, seconds), seconds)
    except (asyncio.TimeoutError, httpx.TimeoutException):
        raise Reply(None, TIMED_OUT).failure(SERVICE) from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
        raise Reply(None, type(error).__name__).failure(SERVICE) from None
    return await asyncio.to_thread(busy_in, content, first, last)


async def _download(url: str, seconds: float) -> bytes:
    """Not by `connect`, which would note the secret address in the turn's trace."""
    content = bytearray()
    options = {"timeout": seconds, "verify": public_tls(), "trust_env": not is_loopback(url), "follow_redirects": True}
    async with TimedClient("calendar", **options) as http, http.stream("GET", url) as reply:
        if not reply.is_success:
            raise Reply(reply.status_code, "").failure(SERVICE)
        async for chunk in reply.aiter_bytes():
            content += chunk
            if len(content) > _LARGEST:
                raise ServiceRefused(SERVICE, "passa de 5 MB")
    return bytes(content)


def busy_in(content: bytes, first: date, last: date) -> list[Busy]:
    """All of it or nothing: an event that cannot be read may be a stay."""
    text = content.decode("utf-8-sig", errors="replace").strip()
    if not (text.upper().startswith("BEGIN:VCALENDAR") and text.upper().endswith("END:VCALENDAR")):
        raise ServiceRefused(SERVICE, "respondeu com algo que não é um calendário inteiro")
    try:
        events = islice(recurring_ical_events.of(Calendar.from_ical(text)).after(first), _MOST_EVENTS + 1)
        ahead = list(takewhile(lambda event: event.start.toordinal() <= last.toordinal(), events))
        busy = [_busy(event) for event in ahead if str(event.get("STATUS", "")).upper() != "CANCELLED"]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        raise ServiceRefused(SERVICE, "tem um evento que não consegui ler") from None
    if len(ahead) > _MOST_EVENTS:
        raise ServiceRefused(SERVICE, f"tem mais de {_MOST_EVENTS} eventos")
    return busy


def _busy(event: Event) -> Busy:
    return Busy(event.start, event.end, str(event.get("SUMMARY", "")).lower() != _AIRBNBS_OWN_BLOCK)


def write_feed(closed: Iterable[tuple[str, date, date]], title: str, now: datetime) -> bytes:
    """Each closure is its UID, its first night and its check-out day."""
    calendar = Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//Balcao//Reservas//PT")
    for uid, start, end in closed:
        event = Event()
        stamp = now.astimezone(timezone.utc)
        for name, value in {"UID": uid, "DTSTAMP": stamp, "DTSTART": start, "DTEND": end, "SUMMARY": title}.items():
            event.add(name, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
