import ast
import copy
import inspect
import sys
from unittest import mock

import pytest
import rasa
from jsonschema import ValidationError
from rasa.core import processor
from rasa.core.actions import forms
from rasa.core.actions.action import RemoteAction
from rasa.core.policies import rule_policy
from rasa.shared.core.events import Event
from rasa.shared.core.slots import CategoricalSlot

from balcao.channels.rasa_patch import (
    compile_the_reply_schema_once,
    copy_slots_directly,
    leave_tensorflow_out,
    remember_the_classes_of_events,
)
from tests.support.demo import ROOT


def test_replies_are_judged_as_the_pinned_rasa_judges_them(monkeypatch):
    assert rasa.__version__ == "3.6.21"
    stock = RemoteAction._validate_action_result
    monkeypatch.setattr(RemoteAction, "_validate_action_result", stock)
    compile_the_reply_schema_once()
    action = RemoteAction("action_greet", None)
    for validate in (stock, RemoteAction._validate_action_result):
        assert validate(action, {"events": [{"event": "slot", "name": "suite", "value": None}], "responses": []})
        for wrong in ({"event": "slot"}, {"event": "made_up"}, {"event": "restart", "timestamp": "now"}, {}, 3):
            with pytest.raises(ValidationError):
                validate(action, {"events": [wrong]})


def test_events_are_read_as_the_pinned_rasa_reads_them(monkeypatch):
    stock = inspect.unwrap(Event.resolve_by_type)
    monkeypatch.setattr(Event, "resolve_by_type", staticmethod(stock))
    remember_the_classes_of_events()
    for name in ("user", "slot", "active_loop", "topic"):
        assert Event.resolve_by_type(name) is stock(name)
    with pytest.raises(ValueError, match="Unknown event"):
        Event.resolve_by_type("made_up")


def test_a_copied_slot_is_equal_and_independent():
    copy_slots_directly()
    slot = CategoricalSlot("offer", [], values=["none", "human"], initial_value="none")
    twin = copy.copy(slot)
    assert (type(twin), vars(twin)) == (CategoricalSlot, vars(slot))
    twin.value = "human"
    assert slot.value == "none"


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
        leave_tensorflow_out(tmp_path / "config.yml")
        assert (sys.modules["tensorflow"] is None) is is_left_out
