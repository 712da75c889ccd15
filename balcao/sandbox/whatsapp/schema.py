"""Short ways to write JSON Schema."""

from __future__ import annotations

from typing import Any

Schema = dict[str, Any]


def units(value: str) -> int:
    return len(value.encode("utf-16-le", errors="surrogatepass")) // 2


def text(most: int = 4096) -> Schema:
    return {"type": "string", "pattern": r"\S", "maxLength": most}


def one_of(*values: object) -> Schema:
    return {"enum": list(values)}


def listing(item: Schema, most: int = 999) -> Schema:
    return {"type": "array", "items": item, "minItems": 1, "maxItems": most}


def fields(required: dict[str, Schema], /, **optional: Schema) -> Schema:
    return {"type": "object", "required": list(required), "properties": required | optional}


def by_type(**kinds: Schema) -> Schema:
    """An object whose `type` names the key that holds its content."""
    cases = [{"if": fields({"type": one_of(kind)}), "then": fields({kind: shape})} for kind, shape in kinds.items()]
    return {**fields({"type": one_of(*kinds)}), "allOf": cases}
