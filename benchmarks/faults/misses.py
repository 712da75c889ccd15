"""Why a customer did not reach their goal."""

from __future__ import annotations

import math

from benchmarks.faults.customers import CUSTOMERS
from benchmarks.faults.reading import says
from benchmarks.faults.record import Incident, Visit

OUTAGE = "handed off in an injected outage of a service that it needed"
_SECONDS_OF_AFTERMATH = 2


def why_missed(visit: Visit, incidents: list[Incident]) -> str:
    """A handoff is put down to an incident only if its reason is technical and the two overlap."""
    if visit.endings[0] != "handed off":
        return "misunderstood, and gave up" if visit.endings[0] == "gave up" else visit.endings[0]
    if not visit.handoffs:
        return "handed off, and nobody came"
    handoff = visit.handoffs[0]
    if not says(handoff.text.partition("\n")[0], "summary_why_api_failure"):
        return "misunderstood, and handed off"
    asked_at = max((sent.at for sent in visit.sent if sent.at < handoff.at), default=handoff.at)
    meanwhile = [
        each
        for each in incidents
        if each.since <= handoff.at and asked_at <= (each.until or math.inf) + _SECONDS_OF_AFTERMATH
    ]
    if any(each.calls_hit and each.service in CUSTOMERS[visit.goal.skill].needs for each in meanwhile):
        return OUTAGE
    if crashes := [each.name for each in meanwhile if each.service is None]:
        return f"handed off after a {crashes[-1]}"
    return "handed off for a failure that was not injected"
