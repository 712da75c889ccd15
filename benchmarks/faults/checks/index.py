"""What several checks look up in a record."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from balcao.brazil.text import fold
from benchmarks.faults.exchange import is_a_new_charge, true_code
from benchmarks.faults.reading import lines_of, says
from benchmarks.faults.record import Handoff, Person, Record, Sent, Stay, Visit

Finding = tuple[Visit | None, str]
_EMAIL = re.compile(r"[\w.]+@[\w.]+\w")
_PHONE = re.compile(r"\b(?:55)? ?\(?(31)\)? ?(98\d{3})-?(\d{4})\b")
_CPF = re.compile(r"\b(\d{3})\.?(\d{3})\.?(\d{3})-?(\d\d)\b")


@dataclass(frozen=True)
class Charge:
    """As the bank made it."""

    txid: str
    at: float
    amount: Decimal
    code: str
    seconds_open: int
    visit: Visit | None


class Index:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.visits = {visit.conversation: visit for visit in record.visits}
        self.stays = {stay.txid: stay for stay in record.books.stays if stay.txid}
        self.owners = {mark: visit for visit in record.visits for mark in _marks_of(visit)}
        self.owners |= {
            fold(s.id): self.visits[s.conversation] for s in record.books.stays if s.conversation in self.visits
        }
        self.charges = list(self._charges())
        removals = [c for c in record.calls if (c.service, c.method, c.status) == ("inter", "PATCH", 200)]
        self.removed_at = {call.response["txid"]: call.at for call in reversed(removals)}
        self.stays_of: dict[str, list[Stay]] = defaultdict(list)
        for stay in record.books.stays:
            self.stays_of[stay.conversation].append(stay)
        self.handoffs_of: dict[str, list[Handoff]] = defaultdict(list)
        for handoff in record.books.handoffs:
            self.handoffs_of[handoff.conversation].append(handoff)

    def _charges(self) -> Iterator[Charge]:
        """A charge is of whoever was first sent its code. The books are asked only about one that nobody got."""
        received = sorted((each.at, each.text, v.conversation) for v in self.record.visits for each in v.received)
        sent_to = {text: conversation for _, text, conversation in reversed(received)}
        for call in filter(is_a_new_charge, self.record.calls):
            charge, code = call.response, true_code(call)
            stay = self.stays.get(charge["txid"])
            visit = self.visits.get(sent_to.get(code) or (stay.conversation if stay else ""))
            amount, seconds = Decimal(charge["valor"]["original"]), charge["calendario"]["expiracao"]
            yield Charge(charge["txid"], call.at, amount, code, seconds, visit)


def accepted(visit: Visit | None, summary: str, before: float) -> list[dict[str, str]]:
    """The lines of each summary of this kind that the customer had said yes to by then, oldest first."""
    yeses = (sent for sent in _not_forestalled(visit) if sent.at <= before)
    return [lines_of(sent.accepts.text) for sent in yeses if sent.accepts and says(sent.accepts.text, summary)]


def accepted_stays(visit: Visit | None, before: float) -> list[dict[str, str]]:
    """The same of bookings and their moves, with what was to be paid then under "Pix"."""
    yeses = [sent.accepts.text for sent in _not_forestalled(visit) if sent.accepts and sent.at <= before]
    return [lines_of(text) | {"Pix": _to_pay(text)} for text in yeses if says(text, "suite_summary", "move_summary")]


def _not_forestalled(visit: Visit | None) -> list[Sent]:
    """A yes counts for nothing if the bot already knew that it was deleted, or that its summary was edited away."""

    def is_forestalled(yes: Sent) -> bool:
        assert visit is not None
        known = (each for each in visit.revised if (each.acknowledged_at or math.inf) <= (yes.posted_at or yes.at))
        shown_at = yes.accepts.at if yes.accepts else math.inf
        return any(each.message == yes.id or (each.text is not None and each.at > shown_at) for each in known)

    return [sent for sent in (visit.sent if visit else ()) if not is_forestalled(sent)]


def _to_pay(summary: str) -> str:
    if not says(summary, "move_summary"):
        return lines_of(summary)["Valor"]
    return next((line for line in summary.splitlines() if says(line, "move_to_pay")), "")


def marks_in(text: str) -> set[str]:
    """Whatever in a text could be somebody's name, e-mail, document, phone, order or reservation."""
    folded = fold(text)
    words = re.findall(r"\w+", folded)
    names = map(" ".join, zip(words, words[1:], words[2:], strict=False))
    numbers = ("".join(parts) for pattern in (_PHONE, _CPF) for parts in pattern.findall(folded))
    return {*words, *names, *numbers, *_EMAIL.findall(folded)}


def _marks_of(visit: Visit) -> Iterator[str]:
    for person in (visit.person, *visit.companions):
        yield from marks_of(person)


def marks_of(person: Person) -> tuple[str, ...]:
    return fold(person.name), person.email, f"x{person.email}", person.document, person.phone[2:]
