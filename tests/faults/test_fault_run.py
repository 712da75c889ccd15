"""A short run of `benchmarks.faults`, on two workers."""

import asyncio

import pytest

from benchmarks.faults.checks import violations
from benchmarks.faults.report import happened, report
from benchmarks.faults.run import simulate
from benchmarks.faults.stage import Options
from tests.support.demo import free_ports

CRASHES = ("crash of Redis", "crash of PostgreSQL", "kill -9 of a worker")


@pytest.mark.usefixtures("model", "redis")  # the run starts servers of its own, and is skipped where this one is
def test_nothing_is_violated_while_a_worker_the_databases_and_services_fail(tmp_path):
    options = Options(conversations=76, a_minute=200, crashes=CRASHES, port=free_ports())
    record = asyncio.run(simulate(options, tmp_path))
    found, counts = violations(record), happened(record)
    assert not found + record.errors, "\n".join(report(record, found))
    assert {each.name for each in record.incidents if each.service is None} == set(CRASHES)
    assert len(record.edits) == 4
    assert any(each.calls_hit for each in record.incidents)
    effects = (
        "charges",
        "payments",
        "moves",
        "refunds",
        "iFriend bookings",
        "Nuvemshop drafts",
        "eGestor contacts",
        "times that a person had a conversation",
    )
    assert all(counts.get(name) for name in (*effects, "webhooks retried", "webhooks acknowledged again")), counts
    assert counts["edits"] + counts["deletions"] + counts["reactions"], counts
    assert any(visit.is_reached for visit in record.visits if visit.goal.kind == "own")
    assert sum(visit.is_reached for visit in record.visits) > len(record.visits) / 2
