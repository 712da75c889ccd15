"""The file, the place or the contact cards in a WhatsApp message."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ValidationError, parse_obj_as

from balcao.services.messages import FILES, Attached, Identifier, Kind


class _File(BaseModel):
    id: Identifier
    filename: str | None = None


class _Place(BaseModel):
    latitude: float
    longitude: float
    name: str | None = None
    address: str | None = None


class _Name(BaseModel):
    formatted_name: str | None = None


class _Way(BaseModel):
    phone: str | None = None
    wa_id: str | None = None
    email: str | None = None


class _Card(BaseModel):
    name: _Name = _Name()
    phones: list[_Way] = []
    emails: list[_Way] = []


def attachments_in(kind: Kind, written: Any) -> tuple[Attached, ...]:
    """`written` is what the message has under its type. If it cannot be read, the message goes on without it."""
    try:
        if kind in FILES:
            file = _File.parse_obj(written)
            return (Attached(kind, file.filename or "", file.id),)
        if kind == "location":
            place = _Place.parse_obj(written)
            return (Attached.place(place.latitude, place.longitude, place.name, place.address),)
        return tuple(map(_contact, parse_obj_as(list[_Card], written))) if kind == "contact" else ()
    except ValidationError:
        return ()


def _contact(card: _Card) -> Attached:
    ways = (way.phone or way.wa_id or way.email for way in (*card.phones, *card.emails))
    return Attached.contact(card.name.formatted_name, *ways)
