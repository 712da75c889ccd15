"""The one change made to Rasa 3.6.21 itself.

Rasa checks its own constant schema again for each action's reply, which takes a third of a turn.
The replies are still checked against it.
"""

from __future__ import annotations

from typing import Any

from jsonschema.validators import validator_for
from rasa.core.actions.action import RemoteAction


def compile_the_reply_schema_once() -> None:
    schema = RemoteAction.action_response_format_spec()
    validator = validator_for(schema)(schema)

    def validate(action: RemoteAction, result: dict[str, Any]) -> bool:
        validator.validate(result)
        return True

    RemoteAction._validate_action_result = validate


def apply_patches() -> None:
    compile_the_reply_schema_once()
