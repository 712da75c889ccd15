"""That nobody is left unanswered, and that the bot keeps quiet while a person has the conversation."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.faults.checks.index import Finding, Index
from benchmarks.faults.reading import STAFF_GREETING, asks_the_team, hands_off, says
from benchmarks.faults.record import Handoff, Sent, Stored, Visit

SECONDS_IN_FLIGHT = 2.0
SECONDS_TO_BE_TAKEN = 30.0  # a reply that has not left is dropped when a person takes over
_NEWS_OF_MONEY = (
    *("payment_confirmed", "pix_expired", "pix_expired_unsent", "pix_withdrawn_at_last"),
    *("paid_wrong_amount", "paid_freed_hold", "paid_no_unit", "paid_before_withdrawal"),
    *("move_paid", "move_expired", "move_withdrawn"),
    *("paid_too_late", "paid_booking_changed", "refund_returned", "refund_failed"),
)
_NEWS = (*_NEWS_OF_MONEY, "registration_completed_later", "request_delivered_late", "request_not_delivered")


def unanswered(index: Index) -> Iterator[Finding]:
    inbox: dict[tuple[str, str], list[Stored]] = defaultdict(list)
    handoffs = index.handoffs_of
    for stored in index.record.books.inbox:
        inbox[stored.conversation, stored.id].append(stored)
    for visit in index.record.visits:
        erased_at = max((told.at for told in visit.received if says(told.text, "privacy_erased")), default=0)
        revised = {each.message: each.text for each in visit.revised}
        for sent in (sent for sent in visit.sent if sent.acknowledged_at):
            copies = inbox[visit.conversation, sent.id]
            if sent.at < erased_at and (sent.at <= _line_of_the_erasure(index, visit, erased_at) or not copies):
                problem = "is still stored after an erasure" if copies else None
            elif revised.get(sent.id, "") is None:
                problem = "was deleted, and is still waiting" if any(not each.done_at for each in copies) else None
            else:
                problem = _problem_of(index, sent, copies, visit)
            if problem:
                yield visit, f"{sent.text!r} {problem}"
        yield from _uncalled(visit, handoffs[visit.conversation])


def _line_of_the_erasure(index: Index, visit: Visit, told_at: float) -> float:
    """What was written between the erasure and the word of it is a new message."""
    first_yes = min((sent.at for sent in visit.sent if sent.accepts), default=told_at)
    return max(first_yes, index.record.books.erasures.get(visit.conversation, told_at))


def _problem_of(index: Index, sent: Sent, copies: list[Stored], visit: Visit) -> str | None:
    if len(copies) != 1:
        return f"was taken in {len(copies)} times"
    [stored] = copies
    if stored.done_at is None:
        return "is still waiting"
    if stored.was_replied_to and any(told.at > sent.at and told.text != STAFF_GREETING for told in visit.received):
        return None
    if stored.is_looped:
        return (
            None if any(says(note.text, "staff_loop") for note in visit.notes) else "was passed over, and nobody told"
        )
    had_a_person = any(
        stored.received_at <= (each.until or math.inf)
        and _seconds_to_send(index, visit, stored.done_at, each.since) <= SECONDS_TO_BE_TAKEN
        for each in index.handoffs_of[visit.conversation]
    )
    return None if had_a_person else "got no reply, and no person"


def _seconds_to_send(index: Index, visit: Visit, since: float, until: float) -> float:
    """Nothing can leave while PostgreSQL or the channel is out."""
    outages = (each for each in index.record.incidents if each.service == visit.channel or "PostgreSQL" in each.name)
    lost = (min(until, each.until or math.inf) - max(since, each.since) for each in outages)
    return until - since - max([0, *lost])


def _uncalled(visit: Visit, handoffs: list[Handoff]) -> Iterator[Finding]:
    """A handoff is one only if the staff heard of it, or came by themselves."""
    moments = [each.since for each in handoffs if each.is_the_bots]
    came = [each.at for each in visit.handoffs] + [each.until or math.inf for each in visit.staffed]
    is_promised = any(hands_off(told.text) for told in visit.received)
    if (is_promised and not came) or any(moment > max(came, default=0) for moment in moments):
        yield visit, "handed off, and the staff never heard of it"
    if any(asks_the_team(told.text) for told in visit.received) and not (came or visit.notes):
        yield visit, "a question was promised to the team, and the staff never heard of it"


def interruptions(index: Index) -> Iterator[Finding]:
    """Chatwoot may get one message that was already on its way. On WhatsApp, news of a payment or a sync goes out."""
    for visit in index.record.visits:
        for span in visit.staffed:
            spoken = [t for t in visit.received if span.since < t.at < (span.until or math.inf)]
            spoken = [told for told in spoken if told.text != STAFF_GREETING]
            if visit.channel == "whatsapp":
                spoken = [told for told in spoken if not says(told.text, *_NEWS)]
            elif spoken and spoken[0].at - span.since <= SECONDS_IN_FLIGHT:
                spoken = spoken[1:]
            for told in spoken:
                yield visit, f"{told.at - span.since:.1f} s after a person took over: {told.text!r}"
