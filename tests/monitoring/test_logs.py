"""Each test is a process of its own, since setting up the log takes over every logger."""

import json
import os
import subprocess
import sys
import textwrap
from datetime import datetime

import pytest

from balcao.monitoring.logs import LARGEST_FILE, readable
from tests.support.demo import ROOT

START = """
import logging, os
from balcao.monitoring.logs import current_turn, log_as_json
log_as_json("rasa")
private, ours = os.environ["PRIVATE"], logging.getLogger("balcao.test")
"""
PRIVATE = "5521987654321"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "rasa.log"


@pytest.fixture
def run(tmp_path, log):
    def run(code, **variables):
        (tmp_path / "server.py").write_text(START + textwrap.dedent(code))
        variables = {**os.environ, "PYTHONPATH": str(ROOT), "BALCAO_LOG_FILE": str(log), **variables}
        with log.open("ab") as file:
            command = [sys.executable, tmp_path / "server.py"]
            return subprocess.run(command, env=variables | {"PRIVATE": PRIVATE}, stdout=subprocess.PIPE, stderr=file)

    return run


def test_no_value_gets_in_through_a_library_or_an_exception(run, log):
    run("""
        import structlog, threading
        theirs = logging.getLogger("rasa.core.processor")
        current_turn.set("abc")
        theirs.warning(f"No tracker for '{private}'.")
        theirs.error("Exception occurred while handling uri: %s", private)
        theirs.error(ValueError(private))
        structlog.get_logger().error("processor.actions.failed", text=private)
        structlog.get_logger().error(f"bad text {private}")
        ours.warning("Notice %d failed: %s", 7, KeyError(private))
        ours.warning("%d", private)
        try:
            int(private + "x")
        except ValueError:
            ours.exception("The poller failed")
        threading.Thread(target=lambda: {}[private]).run()
    """)
    assert PRIVATE not in log.read_text()
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [line["message"] for line in lines] == [
        *("No tracker for '…'.", "Exception occurred while handling uri: %s", "…", "processor.actions.failed", "…"),
        *("Notice 7 failed: KeyError", "The poller failed", "The process failed"),
    ]
    assert {(line["process"], line["turn"]) for line in lines} == {("rasa", "abc")}
    assert datetime.fromisoformat(lines[0]["time"]).tzinfo
    assert lines[-2]["error"].endswith("in <module>\nValueError")


def test_an_owner_can_read_why_a_process_stopped(run, log):
    run("""
        from balcao.errors import ConfigurationError
        os.write(2, b"not ours\\n")
        raise ConfigurationError("Corrija o business.yml.")
    """)
    first, *_, last = readable(log.read_text())
    assert (first, last) == ("not ours", "Corrija o business.yml.")


def test_a_full_file_is_set_aside_and_replaces_the_one_before(run, log):
    for word in ("first", "second"):
        log.write_bytes(b"x" * (LARGEST_FILE + 1))
        run(f"ours.info('{word}'); print('stray')")
    assert [line.split(": ")[-1] for line in readable(log.read_text())] == ["second", "stray"]
    assert sorted(file.name for file in log.parent.glob("rasa.*")) == ["rasa.log", "rasa.log.1"]


def test_one_variable_copies_the_lines_to_standard_output(run, log):
    assert run("ours.info('olá')", BALCAO_LOG_STDOUT="true").stdout == log.read_bytes() != b""
    assert run("ours.info('olá')").stdout == b""
