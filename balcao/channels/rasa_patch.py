"""All the changes made to Rasa 3.6.21 itself. None changes what it answers.

Rasa is imported inside the functions, because `leave_tensorflow_out` must come before it.
"""

from __future__ import annotations

import sys
from functools import cache, wraps
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import yaml
from jsonschema.validators import validator_for

_ONLY_FOR_TRAINING = {
    "rasa.graph_components.validators.default_recipe_validator": ("DefaultV1RecipeValidator",),
    "rasa.utils.tensorflow.callback": ("RasaTrainingLogger", "RasaModelCheckpoint"),
    "rasa.utils.tensorflow.data_generator": ("RasaBatchDataGenerator",),
}


def leave_tensorflow_out(config: Path) -> None:
    """Three modules that serving never calls import it, for 350 MB. It stays if config.yml has a component not ours."""
    settings = yaml.safe_load(config.read_bytes())
    pipeline, policies = settings.get("pipeline"), settings.get("policies")
    if (
        pipeline
        and policies
        and all(each["name"].startswith(("balcao.", "RulePolicy")) for each in pipeline + policies)
    ):
        sys.modules["tensorflow"] = None  # type: ignore[assignment]  # spaCy would import it too
        for name, classes in _ONLY_FOR_TRAINING.items():
            sys.modules[name] = ModuleType(name)
            vars(sys.modules[name]).update(dict.fromkeys(classes, object))


@cache
def apply_patches() -> None:
    compile_the_reply_schema_once()
    remember_the_classes_of_events()
    copy_slots_directly()
    copy_nothing_for_the_log()
    try_only_the_rules_that_may_apply()


def compile_the_reply_schema_once() -> None:
    """For each reply Rasa checks its own constant schema again, then tries each event against every kind of event."""
    from rasa.core.actions.action import RemoteAction

    schema = RemoteAction.action_response_format_spec()
    compiled, of_events = validator_for(schema), schema["properties"]["events"]["items"]
    whole = compiled(schema)
    any_events = {"events": {"type": "array", "items": {"type": "object"}}}
    outline = compiled(schema | {"properties": schema["properties"] | any_events})
    kinds = {
        kind["properties"]["event"]["const"]: compiled(of_events | {"oneOf": [kind]}) for kind in of_events["oneOf"]
    }

    def is_valid(event: dict[str, Any]) -> bool:
        return (kind := kinds.get(str(event.get("event")))) is not None and kind.is_valid(event)

    def validate(action: RemoteAction, result: dict[str, Any]) -> bool:
        if not (outline.is_valid(result) and all(map(is_valid, result.get("events", ())))):
            whole.validate(result)
        return True

    RemoteAction._validate_action_result = validate


def remember_the_classes_of_events() -> None:
    """Rasa walks the whole tree of event classes for each event that it reads."""
    from rasa.shared.core.events import Event

    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))


def copy_slots_directly() -> None:
    """Rasa copies every slot a dozen times in a turn, by Python's slow general way."""
    from rasa.shared.core.slots import Slot

    def copy(slot: Slot) -> Slot:
        twin = object.__new__(type(slot))
        twin.__dict__.update(vars(slot))
        return twin

    Slot.__copy__ = copy


def copy_nothing_for_the_log() -> None:
    """These modules use `copy` only to deep-copy what they pass to a debug line, whether or not it is written."""
    from rasa.core import processor
    from rasa.core.actions import forms
    from rasa.core.policies import rule_policy

    processor.copy = forms.copy = rule_policy.copy = SimpleNamespace(deepcopy=lambda value: value)


def try_only_the_rules_that_may_apply() -> None:
    """For each prediction Rasa tries every rule, though most follow another action or intent."""
    from rasa.core.policies.rule_policy import RulePolicy

    stock = RulePolicy._get_possible_keys

    def situation(state: dict[str, Any]) -> tuple[str | None, str | None]:
        return state.get("prev_action", {}).get("action_name"), state.get("user", {}).get("intent")

    @cache
    def candidates(rules: tuple[str, ...], action: str | None, intent: str | None) -> dict[str, None]:
        needs = {rule: situation(RulePolicy._rule_key_to_state(rule)[-1]) for rule in rules}
        return {rule: None for rule in rules if needs[rule][0] in (None, action) and needs[rule][1] in (None, intent)}

    @wraps(stock)
    def possible_keys(policy: RulePolicy, lookup: dict[str, str], states: list[dict[str, Any]]) -> Any:
        return stock(policy, candidates(tuple(lookup), *situation(states[-1])) if states else lookup, states)

    RulePolicy._get_possible_keys = possible_keys
