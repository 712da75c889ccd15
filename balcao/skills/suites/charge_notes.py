"""What a charge tells the bank of its stay, so that a sale can be recovered without our database.

The payer sees these notes. They hold nothing about the customer, and their names are a stored format.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal, InvalidOperation
from zoneinfo import ZoneInfo

from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import Reservation

RESERVATION, _REPLACES = "Reserva", "No lugar da reserva"


def notes_of(reservation: Reservation, zone: ZoneInfo) -> dict[str, str]:
    notes = {
        RESERVATION: reservation.id,
        _REPLACES: reservation.replaces,
        "Acomodação": reservation.suite_id,
        "Período": reservation.period,
        "Quantidade": str(reservation.rooms) if reservation.rooms > 1 else None,
        "Entrada": reservation.starts_at.astimezone(zone).isoformat(" ", "minutes"),
        "Saída": reservation.ends_at.astimezone(zone).isoformat(" ", "minutes"),
        "Total": f"{reservation.total:.2f}",
    }
    return {name: value for name, value in notes.items() if value}


def stay_in(notes: Mapping[str, str]) -> Stay | None:
    try:
        starts_at, ends_at = (datetime.fromisoformat(notes[name]) for name in ("Entrada", "Saída"))
        suite, total, rooms = notes["Acomodação"], Decimal(notes["Total"]), int(notes.get("Quantidade", 1))
    except (KeyError, ValueError, InvalidOperation):
        return None
    is_whole = starts_at.tzinfo and ends_at.tzinfo
    stay = Stay(suite, suite, notes.get("Período"), starts_at, ends_at, total, rooms, replaces=notes.get(_REPLACES))
    return stay if is_whole else None
