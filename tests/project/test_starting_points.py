"""Each starting point passes its own tests, and answers what its demo suggests."""

import shutil

import pytest

from balcao.business import read_business
from balcao.cli.main import main
from balcao.cli.testing import play_all
from balcao.cli.training import model_path
from balcao.cli.welcome import welcome
from balcao.conversation_tests import playing
from balcao.conversation_tests.reading import read_scripts
from balcao.conversation_tests.stage import Stage
from balcao.project.creating import STARTING_POINTS
from tests.support.demo import Customer
from tests.support.in_process import running_bot


def assert_its_stories_are_predicted(demo, project):
    from rasa.core.test import test as play_stories

    options = {"e2e": True, "fail_on_prediction_errors": True, "disable_plotting": True}
    stories = play_stories(str(project / "tests/stories"), demo.agent, **options)
    result = demo.run(stories)
    assert result["accuracy"] == 1
    assert len(result["actions"]) >= 10


@pytest.mark.parametrize("name", STARTING_POINTS)
def test_it_works_at_once(name, tmp_path, model, monkeypatch, capsys):
    monkeypatch.setattr(playing, "SECONDS_FOR_A_DUPLICATE", 0)
    project, served = tmp_path / name, tmp_path / "served"
    assert main(["init", str(project), "--template", name]) == 0
    monkeypatch.chdir(project)
    assert model_path().name == model.name
    shutil.copytree(project / "knowledge", served / "knowledge")
    shutil.copy(project / "business.yml", served)
    said = welcome(read_business(project / "business.yml"), project / "knowledge").partition("Comandos:")[0]
    suggestions = [line.strip() for line in said.splitlines() if line.startswith("  ")]
    assert len(suggestions) >= 2

    with running_bot(business=served) as demo:
        stage, scripts = Stage(demo.http, demo.bot, demo.sandbox, demo.data), read_scripts([project / "conversations"])
        assert play_all(stage, scripts, "") == 0, capsys.readouterr().out
        assert [text for text in suggestions if Customer(demo).send(text).handoff] == []
        assert_its_stories_are_predicted(demo, project)


def test_the_stories_of_each_skill_are_predicted(tmp_path):
    assert main(["init", str(tmp_path), "--demo"]) == 0
    with running_bot() as demo:
        assert_its_stories_are_predicted(demo, tmp_path)
