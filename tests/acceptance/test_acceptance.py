"""The acceptance conversations, played by `balcao test`'s player against a bot of their own."""

import re
from pathlib import Path

import pytest
import yaml

from balcao.brazil.text import fold
from balcao.conversation_tests.playing import Player
from balcao.conversation_tests.reading import read_scripts
from balcao.conversation_tests.stage import Stage
from tests.support.demo import PHONES, ROOT
from tests.support.in_process import running_bot

SCRIPTS = read_scripts([Path(__file__).with_name("conversations")])
ALL_SCRIPTS = read_scripts(sorted(Path(__file__).parent.glob("**/conversations")))


@pytest.fixture(scope="module")
def stage(tmp_path_factory, demo_servers):
    with running_bot(tmp_path_factory.mktemp("acceptance"), servers=demo_servers()) as demo:
        yield Stage(demo.http, demo.bot, demo.sandbox, demo.data)


@pytest.mark.parametrize("script", SCRIPTS, ids=[script.conversation.name for script in SCRIPTS])
def test_conversation(stage, script):
    outcome = Player(stage, next(PHONES), "").play(script)
    assert outcome.differences == [], outcome.transcript


def words(text):
    return tuple(re.findall(r"\w+", fold(re.sub(r"\]\(\w+\)", "", text))))


def test_no_acceptance_sentence_is_in_the_training_data():
    blocks = [block for file in ROOT.glob("data/nlu/*.yml") for block in yaml.safe_load(file.read_bytes())["nlu"]]
    trained = {words(line) for block in blocks for line in block["examples"].splitlines()}
    cut = [line.split(" | ") for file in ROOT.glob("data/*/*.txt") for line in file.read_text().splitlines()]
    clauses = [[words(clause.partition(":")[2]) for clause in line] for line in cut]
    trained |= {clause for line in clauses for clause in (*line, sum(line, ()))}
    trained |= {words(line) for file in ROOT.glob("knowledge/*.md") for line in file.read_text().splitlines()}
    sentences = {words(step.say) for script in ALL_SCRIPTS for step in script.conversation.steps if step.say}
    assert {sentence for sentence in sentences & trained if len(sentence) > 2} == set()
