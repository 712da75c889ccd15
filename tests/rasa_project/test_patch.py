import ast
import inspect
import itertools
import json
import sys
from unittest import mock

import pytest
import rasa
from jsonschema import ValidationError
from rasa.core import processor
from rasa.core.actions import action, forms
from rasa.core.actions.action import ActionExtractSlots, RemoteAction
from rasa.core.agent import Agent
from rasa.core.policies import rule_policy
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.graph_components.providers.domain_provider import DomainProvider
from rasa.shared.core import events
from rasa.shared.core.domain import ActionNotFoundException, Domain
from rasa.shared.core.events import Event
from rasa.shared.core.slots import CategoricalSlot
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from balcao.channels.rasa_patch import (
    compile_the_reply_schema_once,
    copy_a_slot_only_to_change_it,
    extract_only_the_slots_that_can_be,
    keep_each_action,
    leave_tensorflow_out,
    read_the_models_domain_once,
    remember_the_classes_of_events,
    try_only_the_rules_that_may_apply,
)
from tests.support.demo import ROOT


def apply(monkeypatch, patch):
    for (owner, name), replacement in patch().items():
        monkeypatch.setattr(owner, name, replacement, raising=False)


def test_replies_are_judged_as_the_pinned_rasa_judges_them(monkeypatch):
    assert rasa.__version__ == "3.6.21"
    stock = RemoteAction._validate_action_result
    apply(monkeypatch, compile_the_reply_schema_once)
    action = RemoteAction("action_greet", None)
    for validate in (stock, RemoteAction._validate_action_result):
        assert validate(action, {"events": [{"event": "slot", "name": "suite", "value": None}], "responses": []})
        for wrong in ({"event": "slot"}, {"event": "made_up"}, {"event": "restart", "timestamp": "now"}, {}, 3):
            with pytest.raises(ValidationError):
                validate(action, {"events": [wrong]})


def test_events_are_read_as_the_pinned_rasa_reads_them(monkeypatch):
    stock = inspect.unwrap(Event.resolve_by_type)
    monkeypatch.setattr(Event, "resolve_by_type", staticmethod(stock))
    apply(monkeypatch, remember_the_classes_of_events)
    for name in ("user", "slot", "active_loop", "topic"):
        assert Event.resolve_by_type(name) is stock(name)
    with pytest.raises(ValueError, match="Unknown event"):
        Event.resolve_by_type("made_up")


def test_the_rules_that_fit_are_those_that_the_pinned_rasa_finds(model, monkeypatch):
    nodes = Agent.load(str(model)).processor.graph_runner._instantiated_nodes.values()
    [policy] = [node._component for node in nodes if isinstance(node._component, rule_policy.RulePolicy)]
    stock = inspect.unwrap(rule_policy.RulePolicy._get_possible_keys)
    monkeypatch.setattr(rule_policy.RulePolicy, "_get_possible_keys", stock)
    apply(monkeypatch, try_only_the_rules_that_may_apply)
    lookups = [policy.lookup[rule_policy.RULES], policy.lookup[rule_policy.RULES_FOR_LOOP_UNHAPPY_PATH]]
    histories = [json.loads(rule, object_hook=with_tuples) for lookup in lookups for rule in lookup]
    histories += [[*states[:-1], states[-1] | {"user": {"text": "oi"}}] for states in histories] + [[], [{}]]
    found = [(policy._get_possible_keys(*case), stock(policy, *case)) for case in itertools.product(lookups, histories)]
    assert all(ours == theirs for ours, theirs in found)
    assert sum(bool(ours) for ours, _ in found) > 50


def with_tuples(state):
    return {key: tuple(value) if isinstance(value, list) else value for key, value in state.items()}


def test_trackers_that_share_their_slots_never_change_each_others(monkeypatch):
    apply(monkeypatch, copy_a_slot_only_to_change_it)
    slot = CategoricalSlot("offer", [], values=["none", "human", "form"], initial_value="none")
    ana, bia = (DialogueStateTracker(name, [slot]) for name in ("ana", "bia"))
    ana.update(events.SlotSet("offer", "human"))
    copied, fresh, reset = ana.copy(), ana.init_copy(), ana.copy()
    copied.update(events.SlotSet("offer", "form"))
    reset.update(events.AllSlotsReset())
    slots = [slot, *(tracker.slots["offer"] for tracker in (ana, bia, copied, fresh, reset))]
    assert [each.value for each in slots] == ["none", "human", "none", "form", "none", "none"]
    assert [each.has_been_set for each in slots] == [False, True, False, True, False, False]


def test_an_action_is_kept_for_its_own_domain_and_endpoint(monkeypatch):
    apply(monkeypatch, keep_each_action)
    with_a_form, plain = (
        Domain.from_dict({"forms": {"ask": {"required_slots": []}}}),
        Domain.from_dict({"actions": ["ask"]}),
    )
    here, there = EndpointConfig("http://127.0.0.1:1"), EndpointConfig("http://127.0.0.1:2")
    found = action.action_for_name_or_text
    assert found("ask", plain, here) is found("ask", plain, here)
    assert [type(found("ask", domain, here)) for domain in (plain, with_a_form)] == [RemoteAction, forms.FormAction]
    assert found("ask", plain, there).action_endpoint is there
    with pytest.raises(ActionNotFoundException):
        found("made_up", plain, here)


def test_a_models_domain_is_the_one_that_the_pinned_rasa_reads(monkeypatch, tmp_path):
    storage, resource = LocalModelStorage(tmp_path), Resource("domain_provider")
    with storage.write_to(resource) as folder:
        Domain.load(ROOT / "domain.yml").persist(folder / "domain.yml")
        theirs = Domain.from_path(folder)
    apply(monkeypatch, read_the_models_domain_once)
    ours = DomainProvider.load({}, storage, resource, execution_context=None).provide_inference()
    assert (ours.as_dict(), ours.action_names_or_texts) == (theirs.as_dict(), theirs.action_names_or_texts)


@pytest.mark.parametrize("module", [processor, forms, rule_policy])
def test_the_modules_whose_copying_is_skipped_copy_only_for_a_debug_line(module):
    tree = ast.parse(inspect.getsource(module))
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    lines = [ast.unparse(call) for call in calls if ast.unparse(call.func) == "structlogger.debug"]
    uses = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "copy"]
    assert len(uses) == "".join(lines).count("copy.deepcopy(") > 0


@pytest.mark.parametrize(
    ("config", "is_left_out"),
    [
        ((ROOT / "config.yml").read_text(), True),
        ((ROOT / "config.yml").read_text() + "  - name: TEDPolicy\n", False),
        ("pipeline:\npolicies:\n", False),
    ],
    ids=["ours", "with TED", "Rasa's defaults"],
)
def test_tensorflow_is_left_out_only_if_no_component_needs_it(config, is_left_out, tmp_path):
    (tmp_path / "config.yml").write_text(config)
    with mock.patch.dict(sys.modules):
        sys.modules["tensorflow"] = mock.sentinel.tensorflow
        leave_tensorflow_out(tmp_path / "config.yml")
        assert (sys.modules["tensorflow"] is None) is is_left_out


@pytest.mark.parametrize(("intent", "extracted"), [("greet", [events.SlotSet("offer", "none")]), ("affirm", [])])
async def test_slots_are_extracted_as_the_pinned_rasa_extracts_them(monkeypatch, intent, extracted):
    stock, domain = inspect.unwrap(ActionExtractSlots.run), Domain.load(ROOT / "domain.yml")
    apply(monkeypatch, extract_only_the_slots_that_can_be)
    said = [events.SlotSet("offer", "human"), events.UserUttered("oi", {"name": intent})]
    tracker, slots = DialogueStateTracker.from_events("ana", said, domain.slots), list(domain.slots)
    for run in (stock, ActionExtractSlots.run):
        assert await run(ActionExtractSlots(None), None, None, tracker, domain) == extracted
    assert domain.slots == slots
