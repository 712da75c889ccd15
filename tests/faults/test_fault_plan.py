"""The simulator's plan, phrase banks, guards and report, with no bot."""

import re
from collections import Counter
from datetime import date

import pytest
import yaml

from balcao.brazil.documents import is_cpf
from benchmarks.faults.checks import violations
from benchmarks.faults.customers import CUSTOMERS
from benchmarks.faults.guards import GUARDS, project_without
from benchmarks.faults.misses import why_missed
from benchmarks.faults.plan import MIX, Planner
from benchmarks.faults.reading import ROOT, says
from benchmarks.faults.record import Incident, Notice
from benchmarks.faults.report import report

TODAY = date(2027, 3, 10)


def test_a_seed_gives_one_plan_with_every_goal_in_four_wordings_and_no_shared_data():
    visits = Planner(0, TODAY).visits(200)
    assert visits == Planner(0, TODAY).visits(200) != Planner(1, TODAY).visits(200)
    assert Counter((each.goal.skill, each.goal.kind) for each in visits) == {k: share * 8 for k, share in MIX.items()}
    assert len({(each.goal.group, each.wording) for each in visits}) == 200
    people = [person for each in visits for person in (each.person, *each.companions)]
    for field in ("name", "email", "document", "phone"):
        assert len({getattr(person, field) for person in people}) == len(people)
    assert all(is_cpf(person.document) for person in people)


def test_the_four_banks_have_the_same_phrases_to_say():
    folder = ROOT / "benchmarks/faults/wordings"
    first, *others = (set(yaml.safe_load((folder / f"{number}.yml").read_bytes())) for number in range(4))
    assert all(other == first for other in others)
    assert set(yaml.safe_load((folder / "again.yml").read_bytes())) <= first


def test_customers_answer_questions_that_the_bot_has():
    for customer in CUSTOMERS.values():
        assert not says("", *customer.answers, *filter(None, [customer.form]))


@pytest.mark.parametrize("name", GUARDS)
def test_a_guard_is_cut_out_of_the_copy_alone(name, tmp_path):
    project = project_without(name, tmp_path)
    for cut in GUARDS[name]:
        changed = (project / cut.file).read_text()
        assert cut.source not in changed
        assert cut.source in (ROOT / cut.file).read_text()
        compile(changed, cut.file, "exec")


@pytest.mark.parametrize(
    ("reason", "service", "since", "why"),
    [
        ("falha técnica", "inter", 2, "injected outage"),
        ("falha técnica", "hubspot", 2, "not injected"),
        ("falha técnica", "inter", 7, "not injected"),
        ("falha técnica", None, 2, "after a kill"),
        ("não houve resposta segura para a mensagem", "inter", 2, "misunderstood"),
    ],
)
def test_a_handoff_is_put_down_only_to_an_outage_that_could_have_caused_it(record, reason, service, since, why):
    guest = record.visits[0]
    guest.endings, guest.handoffs = ["handed off"], [Notice(at=5, text=f"Motivo: {reason}")]
    assert why in why_missed(guest, [Incident(name="kill", service=service, since=since, until=9, calls_hit=1)])


def test_the_report_counts_a_goal_served_after_a_handoff_as_missed_and_prints_a_violation(record):
    record.visits[0].endings = ["handed off", "reached"]
    record.visits[1].goal.group = record.visits[0].goal.group
    record.calls.append(record.calls[1])
    printed = "\n".join(report(record, violations(record)))
    assert re.search(r"all +4/5 +80.0% +3/4 +75.0%", printed)
    assert "iFriend booking, 2 times\nwhatsapp/5531980000002" in printed
