"""A customer's way of writing: one of four phrase banks, with slips of the thumb."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from benchmarks.typos import mistyped

WORDINGS = 4
BANKS = ("tuning", "unseen")  # the second must never be read by whoever mends the bot
TOPICS = {  # each with what its answer holds
    "parking": "gratuito e coberto",
    "pets": "10 kg",
    "breakfast": "7h às 10h",
    "wifi": "Wi-Fi é gratuito",
    "address": "Gaivotas",
    "instalments": "6 vezes",
    "exchanges": "30 dias",
    "rain": "remarcado",
}
_TYPOS = 0.12  # of messages
_WORDS = re.compile(r"\{[^}]*\}|([a-zà-ú]{5,})")


@cache
def bank(banks: str, name: str) -> dict[str, list[str]]:
    phrases = yaml.load((Path(__file__).parent / "wordings" / banks / f"{name}.yml").read_bytes(), yaml.BaseLoader)
    return {key: [each] if isinstance(each, str) else each for key, each in phrases.items()}


@dataclass(frozen=True)
class Voice:
    banks: str
    wording: int
    dice: random.Random

    def template(self, key: str, is_retold: bool = False) -> str:
        """A `|` in it parts the messages of a burst. Whoever was not understood writes more carefully."""
        if is_retold:
            return self.dice.choice(bank(self.banks, "again").get(key) or bank(self.banks, str(self.wording))[key])
        template = self.term(key)
        return mistyped(template, self.dice, _WORDS) if self.dice.random() < _TYPOS else template

    def term(self, key: str) -> str:
        return self.dice.choice(bank(self.banks, str(self.wording))[key])
