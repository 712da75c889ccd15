import pytest
import rasa
from jsonschema import ValidationError
from rasa.core.actions.action import RemoteAction

from balcao.channels.rasa_patch import compile_the_reply_schema_once


def test_replies_are_judged_as_the_pinned_rasa_judges_them(monkeypatch):
    assert rasa.__version__ == "3.6.21"
    stock = RemoteAction._validate_action_result
    monkeypatch.setattr(RemoteAction, "_validate_action_result", stock)
    compile_the_reply_schema_once()
    action = RemoteAction("action_greet", None)
    for validate in (stock, RemoteAction._validate_action_result):
        assert validate(action, {"events": [{"event": "slot", "name": "suite", "value": None}], "responses": []})
        with pytest.raises(ValidationError):
            validate(action, {"events": [{"event": "slot"}]})
