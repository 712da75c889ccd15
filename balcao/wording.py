"""Fill in the responses of domain.yml.

Rasa's own filler drops a template when a value holds `0[`, prints None as "None", and is out of
reach of the background worker. This one puts each value in as it is, or fails.
"""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times quicker, where PyYAML was built with it


class Wording:
    def __init__(self, responses: Mapping[str, Sequence[str]]) -> None:
        self._responses = responses

    @classmethod
    def load(cls, domain: Path) -> Wording:
        responses = yaml.load(domain.read_bytes(), _LOADER)["responses"]
        return cls({name: [variant["text"] for variant in variants] for name, variants in responses.items()})

    def __call__(self, response: str, /, **values: object) -> str:
        """One of the variants of `utter_<response>`."""

        def value(placeholder: re.Match[str]) -> str:
            if values.get(placeholder[1]) is None:
                raise KeyError(f"utter_{response} needs {placeholder[1]}")
            return str(values[placeholder[1]])

        return _PLACEHOLDER.sub(value, random.choice(self._responses[f"utter_{response}"])).strip()

    def listing(self, items: Sequence[str], last: str = "and") -> str:
        """As in "a, b e c"; with `last="or"`, "a, b ou c"."""
        if len(items) < 2:
            return "".join(items)
        return self(f"list_{last}", first=", ".join(items[:-1]), last=items[-1])

    def has(self, response: str) -> bool:
        return f"utter_{response}" in self._responses
