"""business.yml as a JSON Schema, for editors.

Pydantic's own schema describes values once they are read. This one describes them as they are written: a price or an
hour is text, a list of one may go without brackets, and a blank key is absent. Rules that span keys are left to the
reader.
"""

from __future__ import annotations

from datetime import time
from decimal import Decimal
from types import UnionType
from typing import Any, Literal, get_origin

from pydantic import BaseModel, SecretStr
from pydantic.fields import ModelField

from balcao.business import Business
from balcao.business.rates import DateRange
from balcao.business.suites import Window
from balcao.business.wording import OwnersWords
from balcao.sections import Section

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number"]}  # an editor takes the name 101 for a number
_PLAIN: dict[Any, Schema] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": ["number", "string"], "pattern": r"^\d+([.,]\d+)?$"},
    Decimal: {"type": ["string", "number"], "pattern": r"\d", "minimum": 0},
    time: {"type": "string", "pattern": r"^\d{1,2}[:h]"},
    Window: {"type": "string"},
    DateRange: {"type": "string", "pattern": r"^\d{1,2}/\d{1,2}"},
    SecretStr: {"type": "string"},
    str: _TEXT,
}
_BOUNDS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
    "max_length": "maxLength",
}


def business_schema() -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "business.yml do Balcão", **_of(Business)}


def explained(field: ModelField) -> str:
    """A section's title or else what to write, and then the field's `note`."""
    what, note = field.field_info.title or field.field_info.description or "", field.field_info.extra.get("note", "")
    return f"{what}{'' if what.endswith(('.', '?')) else '.'} {note}".strip()


def _of(kind: Any) -> Schema:
    origin: Any = get_origin(kind) or getattr(kind, "__origin__", None)  # the second is of a constrained list
    inner: Any = getattr(kind, "__args__", ())
    if origin is Literal:
        return {"enum": list(inner)}
    if origin is UnionType:
        return {"anyOf": [_of(each) for each in inner]}
    if origin is list:
        return {"type": "array", "items": _of(inner[0])}
    if origin is dict and get_origin(inner[0]) is Literal:
        return {"type": "object", "propertyNames": _of(inner[0]), "additionalProperties": _of(inner[1])}
    if origin is dict:
        return {"type": "object", "additionalProperties": _of(inner[1])}
    if issubclass(kind, Section):
        return _of_section(kind)
    plain = next(schema for base, schema in _PLAIN.items() if issubclass(kind, base))
    return plain | {word: bound for name, word in _BOUNDS.items() if (bound := getattr(kind, name, None)) is not None}


def _of_section(section: type[Section]) -> Schema:
    if section.__custom_root_type__:
        return _of(section.__fields__["__root__"].outer_type_)
    keys = {name: _of_field(field) for name, field in section.__fields__.items()}
    schema: Schema = {"type": "object", "properties": keys, "additionalProperties": False}
    if required := [name for name, field in section.__fields__.items() if is_required(field)]:
        schema["required"] = required
    if section is OwnersWords:
        del schema["properties"]["sentences"]
        schema["additionalProperties"] = _of(str | list[str])
    return schema


def is_required(field: ModelField) -> bool:
    return bool(field.field_info.extra.get("required_of_the_owner", field.required))


def _of_field(field: ModelField) -> Schema:
    schema = _of(field.field_info.extra.get("written_as", field.outer_type_))
    if schema.get("type") == "array" and any(each.pre for each in field.class_validators.values()):
        schema = {"anyOf": [schema, schema["items"]]}
    if not is_required(field):
        schema = {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
    default = written_default(field)
    return {"description": explained(field), **({} if default is None else {"default": default}), **schema}


def written_default(field: ModelField) -> Any:
    """None where leaving the key out means nothing more than that."""
    default = field.default
    if isinstance(default, BaseModel) or default in (None, "", [], {}):
        return None
    if isinstance(default, time):
        return f"{default:%H:%M}"
    return default if isinstance(default, bool | int | float | list) else str(default)
