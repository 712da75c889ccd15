"""What `rasa_plus` makes of Rasa's command line."""

import argparse

import pytest
from rasa.cli import shell
from rasa.cli import test as rasa_test
from rasa.plugin import plugin_manager

from tests.support.demo import ROOT


def parsed(command):
    parser = argparse.ArgumentParser()
    subparsers = parser.add_subparsers()
    for module in (shell, rasa_test):
        module.add_subparser(subparsers, parents=[])
    plugin_manager().hook.refine_cli(subparsers=subparsers, parent_parsers=[])
    options = parser.parse_args(command.split())
    plugin_manager().hook.configure_commandline(cmdline_arguments=options)
    return vars(options)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("test", {"stories": "tests/stories", "nlu": "tests/stories"}),
        ("test --stories mine --nlu data", {"stories": "mine", "nlu": "data"}),
        ("test --cross-validation", {"nlu": "data"}),
        ("test --cross-validation --nlu tests/stories", {"nlu": "tests/stories"}),
        ("test nlu", {"nlu": "data"}),
        ("shell", {"interface": "127.0.0.1"}),
    ],
)
def test_in_a_project(command, expected, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert expected.items() <= parsed(command).items()


def test_a_folder_without_those_stories_keeps_rasas_defaults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert {"stories": ".", "nlu": "data"}.items() <= parsed("test").items()
