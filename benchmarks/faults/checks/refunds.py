"""That the money which stays with the business is what each customer agreed to, by the bank's own log."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from benchmarks.faults.checks.index import Finding, Index, accepted_stays
from benchmarks.faults.checks.money import is_described_by
from benchmarks.faults.reading import amount_in, amounts_in, says
from benchmarks.faults.record import Received, Sent, Stay, Visit


@dataclass
class Refund:
    """As the bank made it."""

    payment: str
    amount: Decimal
    status: str = "EM_PROCESSAMENTO"
    returned_at: float = math.inf


def refunds_in(index: Index) -> list[Refund]:
    """The PUT makes one, and any later reply that has it says how it stands."""
    made: dict[str, Refund] = {}
    for call in index.record.calls:
        if call.service != "inter" or not call.path.startswith("/pix/v2/pix/") or call.status not in (200, 201):
            continue
        if call.method == "PUT":
            made[call.response["id"]] = Refund(call.path.split("/")[4], Decimal(call.response["valor"]))
        for shown in [call.response] if "/devolucao/" in call.path else call.response.get("devolucoes", []):
            refund = made[shown["id"]]
            refund.status = shown["status"]
            refund.returned_at = min(refund.returned_at, call.at if refund.status == "DEVOLVIDO" else math.inf)
    return list(made.values())


def unlike_what_was_agreed(index: Index) -> Iterator[Finding]:
    """A booking in review is a person's, and one that was only paid is for the checks of charges and payments."""
    refunds, amounts = refunds_in(index), {charge.txid: charge.amount for charge in index.charges}
    for visit in index.record.visits:
        stays = index.stays_of[visit.conversation]
        own = [each for payment in visit.payments for each in refunds if each.payment == payment.end_to_end_id]
        statuses = {stay.status for stay in stays}
        if "review" in statuses or not (own or statuses & {"moved", "called_off", "turned_away"}):
            continue
        paid = sum(amounts[payment.txid] for payment in visit.payments)
        refunded = sum(each.amount for each in own if each.status != "NAO_REALIZADO")
        if paid - refunded != (agreed := _agreed(visit, stays)):
            yield visit, f"paid {paid} and got {refunded} back, and what was agreed is {agreed}"
        yield from ((visit, problem) for problem in _mistold(visit, own))


def _agreed(visit: Visit, stays: list[Stay]) -> Decimal | None:
    """The price of the booking that stands, or what its cancellation said would be kept. None if no yes covers it."""
    kept = [stay for stay in stays if stay.status in ("confirmed", "called_off")]
    if len(kept) != 1:
        return None if kept else Decimal(0)
    summaries = [each for each in accepted_stays(visit, math.inf) if is_described_by(kept[0], each)]
    price = amount_in(summaries[-1]["Valor"]) if summaries else None
    if price is None or kept[0].status == "confirmed":
        return price
    answered = filter(None, (sent.accepts or _asked_again_after(visit, sent) for sent in visit.sent))
    yeses = [each.text for each in answered if says(each.text, "cancellation_summary")]
    return price - amounts_in(yeses[-1])[0] if yeses else None


def _asked_again_after(visit: Visit, sent: Sent) -> Received | None:
    """To ask for a cancellation once more, as the first thing after its terms, is to accept them."""
    if visit.goal.kind != "cancel" or not sent.is_retold:
        return None
    since = max((each.at for each in visit.sent if each.at < sent.at), default=0)
    meanwhile = (each for each in visit.received if since < each.at < sent.at)
    return next((each for each in meanwhile if says(each.text, "cancellation_summary")), None)


def _mistold(visit: Visit, refunds: list[Refund]) -> Iterator[str]:
    """While a person has a Chatwoot conversation, it is they who are told."""
    heard = [(each.at, each.text) for each in visit.received] + [(note.at, note.text) for note in visit.notes]
    told = [(at, amount_in(text)) for at, text in heard if says(text, "refund_returned")]
    for at, amount in told:
        if not any(each.amount == amount and each.returned_at <= at for each in refunds):
            yield f"told that {amount} had gone back, and the bank had not said so"
    for refund in refunds:
        if refund.status == "EM_PROCESSAMENTO":
            yield f"a refund of {refund.amount} was not followed to its end"
        elif refund.status == "DEVOLVIDO" and all(amount != refund.amount for _, amount in told):
            yield f"{refund.amount} went back, and nobody was told"
