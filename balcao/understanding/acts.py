"""What a customer does with each part of a message. Nothing after the reader knows a message in any other way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from balcao.language.statement import Statement

FALLBACK = "nlu_fallback"
Kind = TypeVar("Kind", bound="Act")
Mode = Literal["new", "values", "another", "change", "resume"]
Topic = Literal[
    "general", "price", "product", "order", "why", "bot", "menu", "repeat", "payment", "pix", "data", "erasure",
    "late", "cart",
]  # fmt: skip
Detail = Literal[
    "amount", "balance", "code", "booking", "pix_validity", "check_in", "leaving", "check_in_and_out", "length",
    "price", "cheapest", "dearest", "budget", "departures", "meeting_point", "includes", "guide", "about",
    "photos", "room", "comparison", "capacity", "amenity", "which_room", "address", "children",
    "delivery", "order", "cancellation", "other",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Act:
    """`intent` is its name in Rasa's rules, and `by` names what decided it."""

    intent: str
    start: int = 0
    end: int = 0
    confidence: float = 1.0
    by: str = "grammar"

    def instead_of(self: Kind, other: Act, by: str | None = None) -> Kind:
        """Over the other's words, and as sure as it."""
        return replace(self, start=other.start, end=other.end, confidence=other.confidence, by=by or other.by)

    def as_json(self) -> dict[str, Any]:
        values = {
            name: value.as_json() if isinstance(value, Statement) else value for name, value in vars(self).items()
        }
        return {"act": type(self).__name__, **values}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> Act:
        values = {
            name: Statement.from_json(value) if isinstance(value, dict) else value for name, value in data.items()
        }
        return _KINDS[str(values.pop("act"))](**values)  # type: ignore[arg-type]


@dataclass(frozen=True, kw_only=True)
class Start(Act):
    """With the mode "values", nothing was asked for in words: "alexa sexta 21h"."""

    skill: str
    job: str | None = None  # which, if the skill has several
    mode: Mode = "new"
    is_explicit: bool = False  # a change in so many words, or another that is to be the same
    may_be_answered: bool = False  # it is put as a question, which the owner may have written down
    words: Statement = field(default_factory=Statement)


@dataclass(frozen=True, kw_only=True)
class Set(Act):
    """`value` is None for one that is ambiguous or not valid, which the form asks about."""

    intent: str = "inform"
    field: str
    value: str | None


@dataclass(frozen=True, kw_only=True)
class Clear(Act):
    """With no `field`, a wish to change something that it does not name."""

    intent: str = "inform"
    field: str | None = None


@dataclass(frozen=True, kw_only=True)
class Pick(Act):
    intent: str = "inform"
    option: int  # from 1
    words: Statement = field(default_factory=Statement)  # the days and hours beside it


@dataclass(frozen=True, kw_only=True)
class Withhold(Act):
    """What is said in place of the value that was asked for."""

    intent: str = "inform"
    excuse: Literal["lacks_it", "gave_it_before", "has_other_proof"]


@dataclass(frozen=True, kw_only=True)
class Ask(Act):
    """`about` is the skill that it is known to concern. `setting` adds the remarks around `words`, if any.

    `detail` is what it wants to know, in the terms of a skill's data. It is None when the model is in doubt.
    """

    topic: Topic = "general"
    detail: Detail | None = None
    about: str | None = None
    job: str | None = None  # that it may be asking for, which is offered if nothing answers it
    words: Statement = field(default_factory=Statement)
    setting: Statement | None = None

    @property
    def is_of_a_record(self) -> bool:
        """Of the customer's own booking, or of the tour in hand. An article would only share its words."""
        of_a_choice = self.about is not None and self.detail in ("departures", "meeting_point", "includes", "length")
        return of_a_choice or self.detail in ("amount", "balance", "code", "booking")

    @property
    def wordings(self) -> list[str]:
        """To search with, the fuller first."""
        return [each.text for each in (self.setting, self.words) if each]


@dataclass(frozen=True, kw_only=True)
class Unknown(Ask):
    """Below the threshold, and not shaped like a question. An article may answer it all the same."""

    intent: str = FALLBACK
    is_searched: bool = True  # not if it seems to want a job, or only to go with another act


@dataclass(frozen=True, kw_only=True)
class Accept(Act):
    """A "weak" yes takes an offer and never a summary. A "mild" one, such as "ok", must come straight after it."""

    intent: str = "affirm"
    strength: Literal["firm", "mild", "weak"] = "weak"


@dataclass(frozen=True, kw_only=True)
class Decline(Act):
    intent: str = "deny"


@dataclass(frozen=True, kw_only=True)
class Cancel(Act):
    """`what` is a skill, or "other". Unless `is_named`, it is only the subject in hand."""

    intent: str = "cancel"
    what: str | None = None
    is_named: bool = False
    is_explicit: bool = False  # "cancela", and not "deixa pra lá"


@dataclass(frozen=True, kw_only=True)
class Restart(Act):
    intent: str = "restart"


@dataclass(frozen=True, kw_only=True)
class CallPerson(Act):
    """Its intent says why. `details` has the kinds of a danger, or the language of a foreigner."""

    words: Statement = field(default_factory=Statement)
    details: list[str] = field(default_factory=list)
    may_be_answered: bool = False  # by the owner's article on this very matter, which then takes a person's place


@dataclass(frozen=True, kw_only=True)
class Social(Act):
    """Its intent is its kind. A yes or a no that settles nothing is one too."""

    has_facts: bool = False  # a date or a number, which the team may need if it has just been asked something
    name: str | None = None  # with which they introduce themselves


_KINDS: dict[str, type[Act]] = {kind.__name__: kind for kind in (*Act.__subclasses__(), Unknown)}


def as_shown(act: Mapping[str, Any]) -> dict[str, Any]:
    """An act's JSON for people: without the candidates of its words, nor the keys that say nothing."""
    return {
        key: value
        for key, value in act.items()
        if key == "value"
        or not (key == "is_searched" or isinstance(value, dict) or value is False or value in (None, []))
    }
