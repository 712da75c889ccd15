"""The manual's links lead somewhere, and its commands and examples work."""

import argparse
import json
import re
import shlex
from pathlib import Path

import pytest
import yaml

from balcao.cli.main import _parser, main
from balcao.conversation_tests.script import Step
from balcao.knowledge.reading import read_articles
from balcao.storage.database import Database
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.manual import PAGES, blocks, first_line, prose, spans

LINES = [line for block in blocks("sh") for line in block.splitlines()]
COMMANDS = [shlex.split(found[1], comments=True) for line in LINES if (found := re.search(r"\bbalcao (.+)", line))]
OF_OTHER_PROGRAMS = {"--stories", "--nlu", "--without"}


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def flags_by_command(parser=None, words=()):
    actions = [action for action in (parser or _parser())._actions if action.help != argparse.SUPPRESS]
    found = {words: {flag for action in actions for flag in action.option_strings} - {"-h", "--help"}}
    for action in actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= flags_by_command(inner, (*words, name))
    return found


FLAGS = flags_by_command()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_anchors_exist(page):
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_paths_that_it_names_exist():
    paths = [span for span in spans() if re.fullmatch(r"(balcao|actions|benchmarks|scripts|tests|data)/[\w./]*", span)]
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_other_files_name_exist():
    patterns = ("balcao/**/*.py", "balcao/**/*.jinja", "actions/**/*.py", "benchmarks/**/*.py", "*.yml", ".env.example")
    source = "".join(file.read_text() for pattern in patterns for file in ROOT.glob(pattern))
    assert {name for name in re.findall(r"\bdocs/[\w-]+\.md", source) if not (ROOT / name).exists()} == set()


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_a_command_in_a_block_parses(command):
    assert _parser().parse_args(command).command


def test_the_commands_and_flags_in_the_text_exist():
    for first, *rest in map(str.split, spans()):
        flags = {word for word in (first, *rest) if re.fullmatch(r"--?[a-z][a-z-]*", word)}
        if first == "balcao" and rest:
            command = tuple(rest[:2]) if tuple(rest[:2]) in FLAGS else tuple(rest[:1])
            assert flags <= FLAGS[command], rest
        elif first in flags:
            assert first in OF_OTHER_PROGRAMS.union(*FLAGS.values())


def test_the_modules_that_it_runs_exist_and_have_those_flags():
    runs = [found for text in (*spans(), *LINES) if (found := re.search(r"python -m ([\w.]+)(.*)", text))]
    assert runs
    for run in runs:
        path = ROOT / run[1].replace(".", "/")
        source = (path / "__main__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
        assert [flag for flag in re.findall(r"--[\w-]+", run[2]) if f'"{flag}"' not in source] == []


def test_every_command_flag_and_key_of_a_test_is_documented():
    text = "".join((ROOT / "docs" / name).read_text() for name in ("operations.md", "measurements.md"))
    names = [f"balcao {' '.join(command)}" for command in FLAGS]
    names += [*set().union(*FLAGS.values()), *(f"`{key}`" for key in Step.__fields__)]
    assert [name for name in names if name not in text] == []


def test_the_commands_that_need_no_model_run_in_the_manuals_order(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ran = []
    for command in COMMANDS:
        if command[0] == "init":
            project = tmp_path / str(len(ran)) / Path(command[1]).name
            assert main(["init", str(project), *command[2:]]) == 0
            monkeypatch.chdir(project)
            Database(project / "var/balcao.db").engine.dispose()  # as its first start would
        elif command[0] in ("wording", "backup", "restore") or "--check" in command:
            assert main(command) == 0, capsys.readouterr().err
        else:
            continue
        ran.append(command[0])
    assert set(ran) == {"init", "wording", "test", "backup", "restore"}


def test_the_sample_article_is_read(tmp_path):
    (written,) = blocks("markdown")
    (tmp_path / "animais.md").write_text(written)
    (article,) = read_articles(tmp_path / "animais.md")
    assert (article.id, article.title) == ("animais", "Animais de estimação")


def test_the_sample_of_training_data_names_a_real_intent():
    (written,) = (block for block in blocks("yaml") if block.startswith("nlu:"))
    intent = yaml.safe_load(written)["nlu"][0]["intent"]
    assert f"intent: {intent}\n" in (ROOT / "data/nlu/handoff.yml").read_text()


@pytest.mark.parametrize("written", blocks("json"), ids=first_line)
def test_a_sample_webhook_is_json(written):
    assert {"id", "event", "conversation", "phone"} < json.loads(written).keys()


def test_the_python_examples_do_what_they_say():
    names = {"now": WEDNESDAY}
    for block in blocks("python"):
        exec(block, names)
    assert [type(each).__name__ for each in names["mentions"]] == ["Day", "Time", "Duration"]
    rfc_4231 = "sha256=5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    assert names["is_genuine"](b"what do ya want for nothing?", rfc_4231, "Jefe")
    assert not names["is_genuine"](b"anything else", rfc_4231, "Jefe")
