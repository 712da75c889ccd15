"""Edits, deletions and reactions. A yes that one of them forestalled is no acceptance, which `effects` checks."""

from __future__ import annotations

import math
from collections.abc import Iterator

from benchmarks.faults.checks.index import Finding, Index
from benchmarks.faults.reading import says
from benchmarks.faults.record import Revised, Visit

_DEALT_WITH = ("yes_taken_back", "yes_taken_back_too_late")


def unheeded(index: Index) -> Iterator[Finding]:
    stored = {(each.conversation, each.id) for each in index.record.books.inbox}
    for visit in index.record.visits:
        for reaction in (each for each in visit.reactions if (visit.conversation, each.id) in stored):
            yield visit, f"the reaction {reaction.text} was taken for a message"
        for revised in (
            each for each in visit.revised if each.acknowledged_at and not _had_a_person(index, visit, each)
        ):
            answers = [told.text for told in visit.received if told.at > revised.at]
            if revised.text is not None and not answers:
                yield visit, f"the edit to {revised.text!r} got no reply"
            elif revised.text is None and not any(says(text, *_DEALT_WITH) for text in answers):
                yield from (
                    (visit, f"charge {txid} stands, and its yes was deleted")
                    for txid in _made_by(index, visit, revised)
                )


def _had_a_person(index: Index, visit: Visit, revised: Revised) -> bool:
    """Before the customer wrote again."""
    next_at = min((sent.at for sent in visit.sent if sent.at > revised.at), default=math.inf)
    handoffs = index.handoffs_of[visit.conversation]
    return any(each.since <= next_at and revised.at <= (each.until or math.inf) for each in handoffs)


def _made_by(index: Index, visit: Visit, deletion: Revised) -> set[str]:
    """The charges between that yes and the next, which the bank was never told to remove.

    One that was made while an earlier yes was still being answered is of that one, if it was not deleted too.
    """
    yes = next(sent for sent in visit.sent if sent.id == deletion.message)
    next_at = min((sent.at for sent in visit.sent if sent.accepts and sent.at > yes.at), default=math.inf)
    revised = {each.message for each in visit.revised}
    standing = {sent.id for sent in visit.sent if sent.accepts and sent.at < yes.at and sent.id not in revised}
    own = (each for each in index.record.books.inbox if each.conversation == visit.conversation)
    since = max([yes.at, *(each.done_at or 0 for each in own if each.id in standing)])
    made = {each.txid for each in index.charges if each.visit is visit and yes.accepts and since < each.at < next_at}
    return made - index.removed_at.keys()
