"""Where the booking's state lies among a conversation's slots."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from balcao.skills.suites.draft import Draft, Field

SLOT_OF: dict[Field, str] = {
    "suite": "suite",
    "day": "suite_day",
    "time": "suite_time",
    "period": "suite_period",
    "checkout": "suite_checkout",
    "adults": "suite_adults",
    "ages": "suite_ages",
    "guest_name": "suite_guest_name",
}
NOTES = "suite_notes"
ACCEPTANCE = "suite_acceptance"
RESERVATION = "suite_reservation"


def draft_in(slots: Mapping[str, Any]) -> Draft:
    return Draft.parse_obj({field: slots.get(slot) for field, slot in SLOT_OF.items()} | (slots.get(NOTES) or {}))


def slots_of(draft: Draft) -> dict[str, Any]:
    values = json.loads(draft.json(exclude_defaults=True))
    slots = {slot: values.pop(field, None) for field, slot in SLOT_OF.items()}
    return slots | {NOTES: values or None}
