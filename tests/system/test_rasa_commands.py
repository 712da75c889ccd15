"""Rasa's own commands work from the project's root."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

from dotenv import dotenv_values

from balcao.cli.processes import QUIET_RASA
from balcao.ports import is_listening
from balcao.sandbox.app import environment
from tests.support.demo import BALCAO, ROOT, eventually, free_ports

RASA = [sys.executable, "-m", "rasa"]


def rasa(*arguments):
    command = [*RASA, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, env=os.environ | QUIET_RASA, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]


def test_the_data_is_valid():
    rasa("data", "validate")


def test_the_test_stories_are_predicted(model, tmp_path):
    """By the README's command, which names no folder."""
    assert "`uv run rasa test`" in (ROOT / "README.md").read_text()
    rasa("test", "--model", model, "--fail-on-prediction-errors", "--no-plot", "--out", tmp_path)
    report = json.loads((tmp_path / "story_report.json").read_text())
    assert report["conversation_accuracy"]["accuracy"] == 1
    assert report["conversation_accuracy"]["total"] >= 30


def test_sandbox_env_matches_the_sandbox():
    assert environment("http://127.0.0.1:5006").items() <= dotenv_values(ROOT / "sandbox.env").items()


def test_rasa_shell_books_beside_rasa_run_actions(model, tmp_path):
    port = free_ports()
    variables = os.environ | QUIET_RASA | environment(f"http://127.0.0.1:{port + 1}")
    variables["BALCAO_DATA"] = str(tmp_path)
    endpoints = tmp_path / "endpoints.yml"
    endpoints.write_text((ROOT / "endpoints.yml").read_text().replace("5055", str(port + 2)))
    with ExitStack() as servers:
        for command in (
            [*BALCAO, "sandbox", "--port", port + 1],
            [*RASA, "run", "actions", "--port", port + 2],
        ):
            server = servers.enter_context(subprocess.Popen(list(map(str, command)), cwd=ROOT, env=variables))
            servers.callback(server.terminate)
        eventually(lambda: is_listening("127.0.0.1", port + 2), seconds=120)
        shell = [*RASA, "shell", "-m", model, "--endpoints", endpoints, "-p", str(port)]
        typed = "alexa amanhã 20h pernoite\nsim\n/stop\n"
        shown = subprocess.run(shell, cwd=ROOT, env=variables, input=typed, capture_output=True, text=True, timeout=180)
    assert "R$ 165,00" in shown.stdout
    assert "00020101" in shown.stdout
