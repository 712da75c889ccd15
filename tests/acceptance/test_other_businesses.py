"""The conversations of other businesses than the demo, each against a bot with that business's files."""

from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path

import pytest

from balcao.conversation_tests.playing import Player
from balcao.conversation_tests.reading import read_scripts
from balcao.conversation_tests.stage import Stage
from tests.support.demo import PHONES
from tests.support.in_process import running_bot

FOLDERS = sorted(file.parent for file in Path(__file__).parent.glob("*/business.yml"))
CASES = [
    pytest.param(folder, script, id=f"{folder.name}: {script.conversation.name}")
    for folder in FOLDERS
    for script in read_scripts([folder / "conversations"])
]


@pytest.fixture(scope="module")
def stages(tmp_path_factory, demo_servers):
    """A process holds one bot at a time, so each business's takes the place of the last."""
    with ExitStack() as running:

        @lru_cache(maxsize=1)
        def stage_of(business):
            running.close()
            bot = running_bot(tmp_path_factory.mktemp(business.name), servers=demo_servers(), business=business)
            demo = running.enter_context(bot)
            return Stage(demo.http, demo.bot, demo.sandbox, demo.data)

        yield stage_of


@pytest.mark.parametrize(("business", "script"), CASES)
def test_conversation(stages, business, script):
    outcome = Player(stages(business), next(PHONES), "").play(script)
    assert outcome.differences == [], outcome.transcript
