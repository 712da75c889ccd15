"""That each request of the owner's form reaches its webhook and its team, as one request."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.faults.checks.index import Finding, Index, accepted
from benchmarks.faults.reading import REQUEST_TAKEN, says
from benchmarks.faults.record import Call, Visit

_PROTOCOL = re.compile(r"protocolo (?:é )?([0-9A-F]{8})\b")


def lost_or_doubled(index: Index) -> Iterator[Finding]:
    """A call may repeat, with the same key and the same body. Two keys for one customer are two requests."""
    taken: dict[str, list[Call]] = defaultdict(list)
    for call in index.record.calls:
        if call.service == "forms" and call.status in (200, 201):
            taken[call.body["conversation"]].append(call)
    for visit in index.record.visits:
        calls = taken[visit.conversation]
        if len(bodies := {json.dumps(call.body, sort_keys=True) for call in calls}) > 1:
            yield visit, f"the webhook got {len(bodies)} requests"
        if calls and not any(says(told.text, *REQUEST_TAKEN) for told in visit.received) and not visit.staffed:
            yield visit, "a request was sent, and the customer was never told"
        yield from ((visit, problem) for problem in dict.fromkeys(_broken_promises(visit, calls)))


def _broken_promises(visit: Visit, calls: list[Call]) -> Iterator[str]:
    for told in (each for each in visit.received if says(each.text, *REQUEST_TAKEN)):
        [protocol, *_] = _PROTOCOL.findall(told.text)
        arrivals = [call.at for call in calls if call.body["protocol"] == protocol]
        if not accepted(visit, "request_summary", told.at):
            yield f"request {protocol} was taken with no acceptance"
        if not arrivals:
            yield f"request {protocol} never reached the webhook"
        elif says(told.text, "request_sent", "request_delivered_late") and told.at < min(arrivals):
            yield f"request {protocol} was said to have arrived before it had"
        if not any(protocol in note.text for note in visit.notes):
            yield f"request {protocol} never reached the team"
