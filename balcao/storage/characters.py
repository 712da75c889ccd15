"""PostgreSQL cannot store NUL, and neither database half of an emoji. Both become U+FFFD, in every statement."""

from __future__ import annotations

import json
import re
from typing import Any

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_ESCAPED_NUL = re.compile(r"(\\\\)|\\u0000")


def storable(parameters: Any) -> Any:
    if isinstance(parameters, str):
        return parameters if parameters.isascii() and "\0" not in parameters else _UNSTORABLE.sub("\ufffd", parameters)
    if isinstance(parameters, dict):
        return {name: storable(value) for name, value in parameters.items()}
    if isinstance(parameters, list | tuple):
        return type(parameters)(map(storable, parameters))
    return parameters


def as_json(value: object) -> str:
    """PostgreSQL would take their escapes, and then fail every query that looks inside the column."""
    return _ESCAPED_NUL.sub(lambda escape: escape[1] or "\ufffd", json.dumps(value, ensure_ascii=False))
