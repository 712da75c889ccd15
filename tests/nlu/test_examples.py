"""The training data itself."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from balcao.language.spelling import respell
from balcao.language.words import MASKS
from balcao.understanding.intents import SHARED_ROUTES

FILES = sorted((Path(__file__).parents[2] / "data" / "nlu").glob("*.yml"))
EXAMPLES = [
    (line.removeprefix("- "), block["intent"])
    for file in FILES
    for block in yaml.safe_load(file.read_text(encoding="utf-8"))["nlu"]
    for line in block["examples"].splitlines()
]


def test_no_sentence_teaches_two_intents() -> None:
    intents = defaultdict(set)
    for text, intent in EXAMPLES:
        intents[respell(re.sub(r"\[[^]]+]\((suite|tour)\)", lambda name: MASKS[name[1]], text))].add(intent)
    assert {text: found for text, found in intents.items() if len(found) > 1} == {}


def test_every_intent_has_enough_examples() -> None:
    counts = Counter(intent for _, intent in EXAMPLES)
    assert {intent: count for intent, count in counts.items() if count < 30} == {}
    assert set().union(*SHARED_ROUTES) <= counts.keys()
