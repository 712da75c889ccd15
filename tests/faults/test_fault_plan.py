"""The simulator's plan, phrase banks, guards and report, with no bot."""

import re
from collections import Counter
from datetime import date
from string import Formatter

import pytest

from balcao.brazil.documents import is_cpf
from balcao.business import read_business
from benchmarks.faults.checks import violations
from benchmarks.faults.customers import CUSTOMERS
from benchmarks.faults.edits import SCARCE
from benchmarks.faults.guards import GUARDS, project_without
from benchmarks.faults.misses import why_missed
from benchmarks.faults.plan import MIX, MOST_CONVERSATIONS, Planner
from benchmarks.faults.reading import ROOT, says
from benchmarks.faults.record import Call, Incident, Notice
from benchmarks.faults.report import report
from benchmarks.faults.voice import BANKS, bank

TODAY = date(2027, 3, 10)
FORMS = {"month": "day", "weekday": "day", "name_lower": "name", "cpf_digits": "cpf", "cep_digits": "cep"}


def test_a_seed_gives_one_plan_with_every_goal_in_four_wordings_and_no_shared_data():
    visits = Planner(0, TODAY).visits(200)
    assert visits == Planner(0, TODAY).visits(200) != Planner(1, TODAY).visits(200)
    assert Counter((each.goal.skill, each.goal.kind) for each in visits) == {k: share * 8 for k, share in MIX.items()}
    assert len({(each.goal.group, each.wording) for each in visits}) == 200
    people = [person for each in visits for person in (each.person, *each.companions)]
    for field in ("name", "email", "document", "phone"):
        assert len({getattr(person, field) for person in people}) == len(people)
    assert all(is_cpf(person.document) for person in people)


@pytest.mark.parametrize("today", [date(2026, 12, 31), TODAY])
def test_the_longest_run_fills_no_suite_but_the_one_raced_for_and_stays_within_half_a_year(today):
    visits = Planner(3, today).visits(MOST_CONVERSATIONS)
    stays = [each.goal.values for each in visits if "suite" in each.goal.values]
    units = {suite.name: suite.units for suite in read_business(ROOT / "business.yml").suites} | {SCARCE: 8}
    assert all(count <= units[suite] for (suite, _), count in Counter((s["suite"], s["day"]) for s in stays).items())
    assert all(0 < (date.fromisoformat(stay["day"]) - today).days < 180 for stay in stays)
    assert {each.goal.skill for each in visits} == CUSTOMERS.keys()


def placeholders(phrases):
    """Another form of a value counts as that value, and a phrase that cannot be filled in as "?"."""
    try:
        names = {name for phrase in phrases for _, name, _, _ in Formatter().parse(phrase) if name is not None}
    except ValueError:
        return {"?"}
    names = {re.sub(r"^(day|leaving|birthday)\.(day|month|year)$", r"\1", name) for name in names}
    return {FORMS.get(name, name) for name in names}


@pytest.mark.parametrize("banks", BANKS)
def test_each_bank_has_the_same_keys_and_only_known_placeholders(banks):
    """It shows keys, and never a phrase: the unseen ones must stay so."""
    names = ["0", "1", "2", "3", "again"]
    usual = {
        key: {p for n in names for p in placeholders(bank("tuning", n).get(key, []))} for key in bank("tuning", "0")
    }
    usual["registration_data"] |= usual["address"] | usual["city"] | usual["cep"]
    for name in names:
        keys, expected = set(bank(banks, name)), set(bank("tuning", "again") if name == "again" else usual)
        assert keys == expected
        found = {key: placeholders(phrases) for key, phrases in bank(banks, name).items()}
        unknown = {key: sorted(found[key] - usual[key]) for key in keys if found[key] - usual[key]}
        assert not unknown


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
    for visit in record.visits[1:4]:
        visit.goal.group = record.visits[0].goal.group
    record.calls.append(record.calls[1])
    printed = "\n".join(report(record, violations(record)))
    assert re.search(r"all +4/5 +80.0% +0/1 +0.0%", printed)
    assert "iFriend booking, 2 times\nwhatsapp/5531980000002" in printed


def test_the_report_tells_a_service_s_own_429s_from_injected_ones_and_those_with_redis_away(record):
    refusal = {"service": "hubspot", "method": "GET", "path": "/", "status": 429}
    record.calls += [Call(at=5, **refusal), Call(at=105, **refusal), Call(at=106, faults=["throttle"], **refusal)]
    record.incidents.append(Incident(name="crash of Redis", since=100, until=103))
    assert re.search(r"hubspot +\d+ +2 +1\n", "\n".join(report(record, [])))
