"""A run's figures, and the conversations that went wrong."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from benchmarks.faults.chaos import FAULTS, LONG_OUTAGES, STOP_WEBHOOKS
from benchmarks.faults.checks import CHECKS, Violation
from benchmarks.faults.checks.effects import effects
from benchmarks.faults.checks.index import Index
from benchmarks.faults.checks.refunds import refunds_in
from benchmarks.faults.misses import OUTAGE, why_missed
from benchmarks.faults.reading import says
from benchmarks.faults.record import Record, Visit
from benchmarks.faults.voice import WORDINGS

_TRANSCRIPTS_FOR_A_CHECK = 5


def report(record: Record, found: Sequence[Violation], with_misses: bool = False) -> Iterator[str]:
    missed = [visit for visit in record.visits if not visit.is_reached]
    for visit in missed if with_misses else ():
        yield from ("", f"MISSED: {why_missed(visit, record.incidents)}", *transcript(visit))
    for check in CHECKS:
        for violation in [each for each in found if each.check == check][:_TRANSCRIPTS_FOR_A_CHECK]:
            yield from ("", f"VIOLATION of “{check}”: {violation.detail}")
            yield from transcript(violation.visit) if violation.visit else ()
    for error in record.errors:
        yield from ("", "ERROR of the simulator:", error)
    yield from ("", f"{len(record.visits)} of {record.planned} customers came, with the {record.wordings} wordings")
    yield from _section("What happened", happened(record))
    yield from _refusals(record)
    yield from _section("Crashes", Counter(each.name for each in record.incidents if each.service is None))
    yield from _section("Edits of business.yml", Counter(record.edits))
    outages = {
        f"{each.name} ({each.service})": each.calls_hit for each in record.incidents if each.name in LONG_OUTAGES
    }
    yield from _section("Calls that met a long outage", outages)
    yield from _faults(record)
    yield from _goals(record)
    reasons = Counter(f"{why_missed(visit, record.incidents)} ({visit.goal.skill})" for visit in missed)
    yield from _section("Misses", dict(sorted(reasons.items())))
    yield f"  {sum('reached' in visit.endings for visit in missed):6}  of these were served once handed back"
    yield from _section("Violations", {check: sum(each.check == check for each in found) for check in CHECKS})


def happened(record: Record) -> dict[str, int]:
    index, visits = Index(record), record.visits
    return {
        "seconds": round(record.seconds),
        "conversations": len(visits),
        "messages sent": sum(len(visit.sent) for visit in visits),
        "edits": sum(each.text is not None for visit in visits for each in visit.revised),
        "deletions": sum(each.text is None for visit in visits for each in visit.revised),
        "reactions": sum(len(visit.reactions) for visit in visits),
        "messages taken for automatic answers": sum(each.is_looped for each in record.books.inbox),
        "messages never acknowledged": sum(not sent.acknowledged_at for visit in visits for sent in visit.sent),
        **_acknowledgements(record),
        "webhooks retried": record.webhooks_retried,
        "webhooks acknowledged again": record.webhooks_repeated,
        "replies": sum(len(visit.received) for visit in visits),
        "replies equal to the one before": sum(a.text == b.text for v in visits for a, b in pairwise(v.received)),
        "times that a person had a conversation": sum(len(visit.staffed) for visit in visits),
        "customers whom the bot took up when the bank was back": sum(visit.waited_for_the_bank for visit in visits),
        "charges": len({charge.txid for charge in index.charges}),
        "payments": sum(len(visit.payments) for visit in visits),
        "moves": sum(stay.status == "moved" for stay in record.books.stays),
        "cancellations": sum(stay.status == "called_off" for stay in record.books.stays),
        "refunds": sum(refund.status == "DEVOLVIDO" for refund in refunds_in(index)),
        "customers told that the bank had not answered": sum(
            any(says(told.text, "pix_unanswered", "withdrawal_unanswered") for told in visit.received)
            for visit in visits
        ),
        **Counter(f"{effect.name}s" for _, effect, _ in effects(index) if effect.is_a_creation),
    }


def _acknowledgements(record: Record) -> dict[str, int]:
    """From a message's first post to its 200, retries included."""
    outages = [each for each in record.incidents if each.name in STOP_WEBHOOKS]
    usual, apart = "while all were up", "while a worker or PostgreSQL was down or frozen"
    waits: dict[str, list[float]] = defaultdict(list)
    for sent in (sent for visit in record.visits for sent in visit.sent):
        if end := sent.acknowledged_at:
            start = sent.posted_at or sent.at
            met_one = any(each.since <= end and start <= (each.until or math.inf) for each in outages)
            waits[apart if met_one else usual].append(end - start)
    figures = {}
    for when in filter(waits.__contains__, (usual, apart)):
        ms = sorted(round(seconds * 1000) for seconds in waits[when])
        figures[f"messages posted {when}"] = len(ms)
        figures[f"ms until acknowledged {when}: median"] = ms[len(ms) // 2]
        figures[f"ms until acknowledged {when}: 99th percentile"] = ms[len(ms) * 99 // 100]
    return figures


def transcript(visit: Visit) -> Iterator[str]:
    goal = visit.goal
    yield f"{visit.conversation}, wording {visit.wording}, {goal.skill}/{goal.kind} {goal.values}: {visit.endings}"
    events = [(each.at, "accepts" if each.accepts else "customer", each.text) for each in visit.sent]
    events += [(each.at, "edits" if each.text else "deletes", each.text or "") for each in visit.revised]
    events += [(each.at, "reacts", each.text) for each in visit.reactions]
    events += [(each.at, "bot", f"{each.text} {each.buttons or ''}") for each in visit.received]
    events += [(each.at, "to staff", each.text) for each in visit.notes]
    events += [(each.at, "pays", each.txid) for each in visit.payments]
    events += [(each.since, "staff", "has it") for each in visit.staffed]
    events += [(each.until, "staff", "hands back") for each in visit.staffed if each.until]
    for at, who, text in sorted(events):
        yield f"  {at - min(events)[0]:6.1f} {who:>8}: {' / '.join(filter(None, text.splitlines()))}"


def _section(title: str, counts: dict[str, int]) -> Iterator[str]:
    yield from ("", title, *(f"  {count:6}  {name}" for name, count in counts.items()))


def _refusals(record: Record) -> Iterator[str]:
    """A limit looks back over a minute, so a call too many may be refused that much later."""
    away = [(each.since, (each.until or math.inf) + 60) for each in record.incidents if "Redis" in each.name]
    yield from ("", f"{'Own limits':14}{'calls':>10}{'429s':>10}  of which with Redis away, or in the minute after")
    for service in sorted({call.service for call in record.calls}):
        calls = [call for call in record.calls if call.service == service and not call.faults]
        refused = [call.at for call in calls if call.status == 429]
        meanwhile = sum(any(since <= at <= until for since, until in away) for at in refused)
        yield f"  {service:13}{len(calls):9}{len(refused):10}{meanwhile:10}"


def _faults(record: Record) -> Iterator[str]:
    faults = [each for each in record.incidents if each.service and each.name not in LONG_OUTAGES]
    yield from ("", f"Sandbox faults: {sum(each.calls_hit > 0 for each in faults)} of {len(FAULTS)} met a call")
    for service in sorted({each.service for each in faults if each.service}):
        hits = (f"{each.name.partition(' ')[2]} {each.calls_hit}" for each in faults if each.service == service)
        yield f"  {service}: {', '.join(sorted(hits))}"


def _goals(record: Record) -> Iterator[str]:
    """Four of four is over the goals whose four customers all came."""
    skills: dict[str, list[Visit]] = defaultdict(list)
    for visit in sorted(record.visits, key=lambda visit: visit.goal.skill):
        skills[visit.goal.skill].append(visit)
    yield from ("", f"{'Goals':14}{'reached':>22}{'in 4 wordings of 4':>22}{'with nothing retold':>22}")
    for skill, visits in {**skills, "all": record.visits}.items():
        groups = {group for group, count in Counter(v.goal.group for v in visits).items() if count == WORDINGS}
        whole = groups - {visit.goal.group for visit in visits if not visit.is_reached}
        reached = [visit for visit in visits if visit.is_reached]
        smooth = sum(not any(sent.is_retold for sent in visit.sent) for visit in reached)
        shares = (len(reached), len(visits)), (len(whole), len(groups)), (smooth, len(visits))
        yield f"  {skill:12}" + "".join(f"{_share(part, total):>22}" for part, total in shares)
    at_once = whole - {visit.goal.group for visit in visits if visit.waited_for_the_bank}
    yield f"  In 4 wordings of 4, if a wait for the bank counts as a miss: {_share(len(at_once), len(groups))}"
    spared = groups - {v.goal.group for v in visits if not v.is_reached and why_missed(v, record.incidents) == OUTAGE}
    yield f"  In 4 wordings of 4, of the goals that no injected outage handed off: {_share(len(whole), len(spared))}"


def _share(part: int, total: int) -> str:
    return f"{part}/{total} {part / total:6.1%}" if total else "-"
