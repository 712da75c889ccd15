"""What is known so far of the booking that a customer wants, and the slots that hold it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel

from balcao.services.ifriend import Experience, Guide

FORM = "experience_form"
DRAFT = "experience_draft"
TOUR = "experience_tour"
BOOKING = "experience_booking"
ACCEPTANCE = "experience_acceptance"

Field = Literal["experience", "guide", "variation", "day", "time", "party", "email", "phone", "travellers"]
ProblemKind = Literal[
    "not_found", "experience_gone", "guide_unknown", "guide_fixed", "guide_gone", "variation_gone", "day_impossible",
    "day_past", "day_too_far", "day_vague", "day_over", "time_unknown", "time_past", "party", "email", "phone",
    "document", "no_document", "document_repeated", "birthday", "whose", "two_picks", "guide_required",
]  # fmt: skip


@dataclass(frozen=True)
class Problem:
    """Why a value was not kept. One that is not the customer's mistake is not counted against them."""

    kind: ProblemKind
    is_mistake: bool = True
    values: Mapping[str, object] = field(default_factory=dict)


class Tour(BaseModel):
    """An experience as iFriend gave it, with its guides if one is needed."""

    experience: Experience
    guides: list[Guide]
    fetched_at: datetime

    def guide(self, guide_id: int | None) -> Guide | None:
        return next((guide for guide in self.guides if guide.id == guide_id), None)


class Traveller(BaseModel):
    name: str | None = None
    document: str | None = None
    birthday: date | None = None
    gender: Literal["m", "f"] | None = None

    @property
    def missing(self) -> list[str]:
        has_only_a_first_name = self.name is not None and " " not in self.name
        return [key for key, value in self if value is None or (key == "name" and has_only_a_first_name)]


class Draft(BaseModel, validate_assignment=True):
    experience: int | None = None
    guide: int | None = None
    variation: int | None = None
    day: date | None = None
    time: str | None = None
    party: int | None = None
    email: str | None = None
    phone: str | None = None
    travellers: list[Traveller] = []

    children: int | None = None  # as the customer counted them; the birth dates have the last word
    candidates: list[int] = []  # the experiences that a search left to choose from
    experience_in_mind: int | None = None  # the one that was just asked about
    guide_in_mind: int | None = None  # the one whose profile was just shown
    days: list[date] = []  # the readings of an ambiguous day
    times: list[str] = []
    day_part: str | None = None
    said_earlier: str = ""  # may name a guide or a variation of an experience not chosen yet

    def choose(self, experience: int | None) -> None:
        if experience != self.experience:
            self.experience, self.guide, self.variation, self.guide_in_mind = experience, None, None, None
        self.candidates, self.experience_in_mind = [], None

    def clear(self, name: Field) -> None:
        if name == "experience":
            self.choose(None)
        elif name == "travellers":
            self.travellers = []
        else:
            setattr(self, name, None)
        if name == "party":
            self.children = None

    def missing(self, tour: Tour | None) -> Field | None:
        is_open: dict[Field, object] = {
            "experience": tour is None,
            "guide": tour and tour.experience.needs_guide and self.guide is None,
            "variation": tour and tour.experience.variations and self.variation is None,
            "day": self.day is None,
            "time": self.time is None,
            "party": self.party is None,
            "email": self.email is None,
            "phone": self.phone is None,
            "travellers": len(self.travellers) != self.party or any(each.missing for each in self.travellers),
        }
        return next((name for name, lacking in is_open.items() if lacking), None)


def draft_in(slots: Mapping[str, Any]) -> Draft:
    return Draft.parse_obj(slots.get(DRAFT) or {})


def tour_in(slots: Mapping[str, Any], draft: Draft) -> Tour | None:
    tour = Tour.parse_obj(slots[TOUR]) if slots.get(TOUR) else None
    return tour if tour and tour.experience.id == draft.experience else None


def as_slot(value: BaseModel | None) -> Any:
    """Amounts go as text, since pydantic would write a Decimal as a float."""
    return json.loads(value.json(exclude_defaults=True, encoder=str)) if value else None
