"""That what a customer is told of their money is what the bank's own log shows."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.faults.checks.index import Charge, Finding, Index, accepted
from benchmarks.faults.reading import amount_in, is_a_code, says
from benchmarks.faults.record import Received, Visit

SECONDS_ON_THE_WAY = 15.0  # a call that hangs was checked before it began
_CALLS_IT_UNPAID = (
    "pix_expired",
    "pix_expired_unsent",
    "pix_had_expired",
    "move_expired",
    "move_withdrawn",
    "not_paid_and_expired",
    "pix_withdrawn_at_last",
)
_CALLS_IT_ENDED = (*_CALLS_IT_UNPAID, "old_pix_withdrawn")
_INVITES_TO_PAY = ("pix", "pix_for_a_move", "pix_again", "pix_again_unanswered", "pix_same_booking", "not_paid_yet")


def falsehoods(index: Index) -> Iterator[Finding]:
    charges: dict[int, list[Charge]] = defaultdict(list)
    for charge in index.charges:
        if charge.visit:
            charges[charge.visit.serial].append(charge)
    for visit in index.record.visits:
        if len(visit.payments) > 1 + bool(accepted(visit, "move_summary", math.inf)):
            yield visit, f"paid {len(visit.payments)} times for one booking"
        for told in visit.received:
            about = _spoken_of(told, charges[visit.serial])
            if about and (why := _why_false(told, about, visit, index.removed_at.get(about.txid, math.inf))):
                yield visit, f"told {told.text!r}, {why}"


def _spoken_of(told: Received, charges: list[Charge]) -> Charge | None:
    earlier = [charge for charge in charges if charge.at <= told.at]
    return next((charge for charge in earlier if charge.code == told.text), earlier[-1] if earlier else None)


def _why_false(told: Received, charge: Charge, visit: Visit, removed_at: float) -> str | None:
    paid_at = min((each.at for each in visit.payments if each.txid == charge.txid), default=math.inf)
    ended_at = min(charge.at + charge.seconds_open, removed_at)
    if says(told.text, *_CALLS_IT_ENDED) and paid_at < told.at:
        return "and it was paid"
    if says(told.text, *_CALLS_IT_ENDED) and told.at < ended_at - 1:  # the bank's clock counts from just before its log
        return "and it could still be paid"
    if (is_a_code(told.text) or says(told.text, *_INVITES_TO_PAY)) and told.at > ended_at + SECONDS_ON_THE_WAY:
        return f"{told.at - ended_at:.0f} s after the Pix ended"
    asked = [sent.at for sent in visit.sent if charge.at < sent.at < told.at]
    if says(told.text, "not_paid_yet", "pix_again") and paid_at < min(asked, default=-math.inf):
        return "and it was paid before they asked"
    if says(told.text, "paid_freed_hold", "paid_no_unit", "paid_too_late") and paid_at <= ended_at:
        return "and it was paid in time"
    if (
        says(told.text, "payment_confirmed", "move_paid", "paid_wrong_amount")
        and _amount_received(told) != charge.amount
    ):
        return f"and {charge.amount} was paid"
    return None


def _amount_received(told: Received) -> object:
    return amount_in(told.text[told.text.find("Pix de ") :])
