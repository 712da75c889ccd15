"""The oddities that products and orders share."""

from __future__ import annotations

import re
from typing import Any

from pydantic import BaseModel, root_validator

_LINK = re.compile(r"https?://\S+")


class Resource(BaseModel):
    """Only the declared fields are kept, so costs, notes, documents and addresses go no further."""

    @root_validator(pre=True)
    def _blank_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value not in (None, "")}


def in_portuguese(texts: object) -> str:
    """A text on one line, from an object keyed by language. Any language will do when Portuguese is missing."""
    if isinstance(texts, dict):
        texts = texts.get("pt") or next(filter(None, texts.values()), "")
    return " ".join(str(texts or "").split())


def link(written: object) -> str | None:
    return written if isinstance(written, str) and _LINK.fullmatch(written) else None
