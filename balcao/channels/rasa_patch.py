"""All the changes made to Rasa 3.6.21 itself. None changes what it answers.

`python -m benchmarks.speed patches` measures what each saves. Rasa is imported inside the functions, because
`leave_tensorflow_out` must come before it.
"""

from __future__ import annotations

import sys
from copy import copy as shallow_copy
from functools import cache, wraps
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import yaml
from jsonschema.validators import validator_for

Replacements = dict[tuple[object, str], object]  # by the class or module, and the name in it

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


def read_the_models_domain_once() -> Replacements:
    """Rasa parses the domain of a trained model four times, and validates again what it wrote itself."""
    from rasa.graph_components.providers.domain_provider import DomainProvider
    from rasa.shared.core.domain import Domain
    from rasa.shared.utils.io import read_yaml_file

    def load(provider: Any, /, config: Any, model_storage: Any, resource: Any, **_: Any) -> Any:
        with model_storage.read_from(resource) as folder:
            return provider(model_storage, resource, Domain.from_dict(read_yaml_file(folder / "domain.yml")))

    return {(DomainProvider, "load"): classmethod(load)}


def compile_the_reply_schema_once() -> Replacements:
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

    return {(RemoteAction, "_validate_action_result"): validate}


def remember_the_classes_of_events() -> Replacements:
    """Rasa walks the whole tree of event classes for each event that it reads."""
    from rasa.shared.core.events import Event

    return {(Event, "resolve_by_type"): staticmethod(cache(Event.resolve_by_type))}


def copy_a_slot_only_to_change_it() -> Replacements:
    """Rasa makes a dozen trackers in a turn, and copies every slot for each. These two methods alone change one."""
    from rasa.shared.core import trackers

    stock = trackers.DialogueStateTracker._set_slot

    def own(tracker: Any, name: str) -> Any:
        shared = tracker.slots[name]
        slot = tracker.slots[name] = object.__new__(type(shared))
        vars(slot).update(vars(shared))
        return slot

    @wraps(stock)
    def set_slot(tracker: Any, name: str, value: object) -> None:
        if name in tracker.slots:
            own(tracker, name)
        stock(tracker, name, value)

    def reset_slots(tracker: Any) -> None:
        for name in [name for name, slot in tracker.slots.items() if slot._has_been_set]:
            own(tracker, name).reset()

    return {
        (trackers, "copy"): SimpleNamespace(copy=lambda slot: slot),
        (trackers.DialogueStateTracker, "_set_slot"): set_slot,
        (trackers.DialogueStateTracker, "_reset_slots"): reset_slots,
    }


def keep_each_action() -> Replacements:
    """To find one action, Rasa makes a dozen and searches all the responses' names. None keeps anything of a turn."""
    from rasa.core.actions import action

    stock, kept = action.action_for_name_or_text, dict[tuple[str, int, int], tuple[object, ...]]()

    @wraps(stock)
    def for_name(name: str, domain: Any, endpoint: Any) -> Any:
        if (key := (name, id(domain), id(endpoint))) not in kept:  # a domain is slow to hash
            kept[key] = stock(name, domain, endpoint), domain, endpoint  # which keeps their ids from being used again
        return kept[key][0]

    return {(action, "action_for_name_or_text"): for_name}


def copy_nothing_for_the_log() -> Replacements:
    """Rasa deep-copies events and prints every slot for debug lines, whether or not they are written."""
    from rasa.core import processor
    from rasa.core.actions import forms
    from rasa.core.policies import rule_policy

    as_it_is = SimpleNamespace(deepcopy=lambda value: value)
    no_line: Replacements = {(processor.MessageProcessor, "_log_slots"): staticmethod(lambda _tracker: None)}
    return no_line | {(module, "copy"): as_it_is for module in (processor, forms, rule_policy)}


def try_only_the_rules_that_may_apply() -> Replacements:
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

    return {(RulePolicy, "_get_possible_keys"): possible_keys}


def extract_only_the_slots_that_can_be() -> Replacements:
    """For each message Rasa weighs every slot's mappings, though nearly all say only that some action sets the slot."""
    from rasa.core.actions.action import ActionExtractSlots

    stock = ActionExtractSlots.run

    @wraps(stock)
    async def run(action: ActionExtractSlots, channel: Any, nlg: Any, tracker: Any, domain: Any) -> Any:
        if "action_validate_slot_mappings" not in domain.user_actions:  # which is shown them all
            domain = shallow_copy(domain)
            domain.slots = [slot for slot in domain.slots if slot.mappings != [{"type": "custom"}]]
        return await stock(action, channel, nlg, tracker, domain)

    return {(ActionExtractSlots, "run"): run}


PATCHES = (
    read_the_models_domain_once,
    compile_the_reply_schema_once,
    remember_the_classes_of_events,
    copy_a_slot_only_to_change_it,
    keep_each_action,
    copy_nothing_for_the_log,
    try_only_the_rules_that_may_apply,
    extract_only_the_slots_that_can_be,
)


@cache
def apply_patches() -> None:
    for patch in PATCHES:
        for (owner, name), replacement in patch().items():
            setattr(owner, name, replacement)
