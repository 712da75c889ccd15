"""Charges, units and payments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from benchmarks.faults.checks.index import Finding, Index, accepted_stays
from benchmarks.faults.edits import room_of
from benchmarks.faults.reading import amount_in, says
from benchmarks.faults.record import Stay, Visit

_ZONE = ZoneInfo("America/Sao_Paulo")
_GIVEN_UP = ("moved", "called_off", "turned_away")  # whose money another check follows
_PERIODS = {"2 horas": 2, "4 horas": 4, "pernoite": 12}


def charges_unlike_their_quotes(index: Index) -> Iterator[Finding]:
    for charge in index.charges:
        summaries, stay = accepted_stays(charge.visit, charge.at), index.stays.get(charge.txid)
        if not summaries:
            continue  # an effect without an acceptance
        if amount_in(summaries[-1]["Pix"]) != charge.amount:
            yield charge.visit, f"charge {charge.txid} is of {charge.amount}, and {summaries[-1]['Pix']} was accepted"
        if stay is None or not is_described_by(stay, summaries[-1]):
            yield charge.visit, f"charge {charge.txid} is for {stay}, and {summaries[-1]} was accepted"


def is_described_by(stay: Stay, summary: dict[str, str]) -> bool:
    def names(line: str, moment: float) -> bool:
        local = datetime.fromtimestamp(moment, _ZONE)
        return f"({local:%d/%m}" in line and f"às {local:%H:%M}" in line

    if "Saída" in summary:
        is_then = names(summary["Entrada"], stay.starts_at) and names(summary["Saída"], stay.ends_at)
    else:
        hours = (stay.ends_at - stay.starts_at) / 3600
        is_then = names(summary["Chegada"], stay.starts_at) and hours == _PERIODS[summary["Período"]]
    return is_then and stay.suite == summary["Suíte"]


def oversold(index: Index) -> Iterator[Finding]:
    """A stay is sold if the books say so, or if its customer paid and was told that it is confirmed."""
    told = {p.txid for visit in index.record.visits if _was_told(visit, "payment_confirmed") for p in visit.payments}
    changes: dict[str, list[tuple[float, int, str]]] = defaultdict(list)
    for stay in index.record.books.stays:
        if stay.status == "confirmed" or (stay.txid in told and stay.status not in _GIVEN_UP):
            changes[room_of(stay.suite)] += [
                (stay.starts_at, 1, stay.conversation),
                (stay.ends_at, -1, stay.conversation),
            ]
    units = {room_of(name): count for name, count in index.record.units.items()}
    for suite, steps in changes.items():
        taken = 0
        for _, step, conversation in sorted(steps):
            taken += step
            if step > 0 and taken > units[suite]:
                yield (
                    index.visits.get(conversation),
                    f"{taken} stays at once in {suite}, which has {units[suite]}",
                )


def lost_payments(index: Index) -> Iterator[Finding]:
    for visit in index.record.visits:
        for payment in visit.payments:
            stay = index.stays.get(payment.txid)
            if (
                stay is None
                or stay.conversation != visit.conversation
                or stay.status not in ("confirmed", "review", *_GIVEN_UP)
            ):
                yield visit, f"charge {payment.txid} was paid, and the books have {stay}"
            elif stay.status == "review" and not any(each.at >= payment.at for each in visit.handoffs):
                yield visit, f"charge {payment.txid} is in review, and no person was called"
            elif stay.status == "confirmed" and not _was_told(
                visit, "move_paid" if stay.replaces else "payment_confirmed", "paid_before_withdrawal"
            ):
                yield visit, f"charge {payment.txid} was paid, and neither the customer nor the staff were told"
        is_unpaid = not visit.payments
        if is_unpaid and _was_told(visit, "payment_confirmed", "all_set"):
            yield visit, "told of a confirmation with nothing paid"
    paid = {payment.txid for visit in index.record.visits for payment in visit.payments}
    for stay in index.record.books.stays:
        if stay.status == "confirmed" and stay.txid not in paid and (stay.txid or not stay.replaces):
            yield index.visits.get(stay.conversation), f"reservation {stay.id} is confirmed with nothing paid"


def _was_told(visit: Visit, *responses: str) -> bool:
    """While a person has a Chatwoot conversation, it is they who are told."""
    texts = [each.text for each in visit.received] + [note.text for note in visit.notes]
    return any(says(text, *responses) for text in texts)
