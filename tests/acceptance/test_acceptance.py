"""The acceptance conversations, played by their own runner against a demo of their own.

Unlike `balcao test`, it shares no code with the bot, checks a Pix code's CRC, and takes a link only if it is exact.
"""

import re
from pathlib import Path

import pytest
import yaml

from balcao.brazil.text import fold
from tests.acceptance.conversations import run
from tests.support.demo import ROOT, Demo, free_ports

FILES = sorted(Path(run.__file__).parent.glob("*.yml"))
CASES = [case for file in FILES for case in yaml.safe_load(file.read_bytes())]


@pytest.fixture(scope="module")
def demo(model, tmp_path_factory, demo_servers):
    with Demo(tmp_path_factory.mktemp("acceptance"), free_ports(), demo_servers()).running() as running:
        yield run.Demo(running.port)


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_conversation(demo, case):
    assert run.play_all(demo, [case]) == 0


def words(text):
    return tuple(re.findall(r"\w+", fold(re.sub(r"\]\(\w+\)", "", text))))


def test_no_acceptance_sentence_is_in_the_training_data():
    blocks = [block for file in ROOT.glob("data/nlu/*.yml") for block in yaml.safe_load(file.read_bytes())["nlu"]]
    trained = {words(line) for block in blocks for line in block["examples"].splitlines()}
    trained |= {words(line) for file in ROOT.glob("knowledge/*.md") for line in file.read_text().splitlines()}
    sentences = {words(step["say"]) for case in CASES for step in case["steps"] if "say" in step}
    assert {sentence for sentence in sentences & trained if len(sentence) > 2} == set()
