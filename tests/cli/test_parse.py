import json
import subprocess

import pytest

from tests.support.demo import BALCAO, ROOT

pytestmark = pytest.mark.system


def run(*arguments, lines):
    output = subprocess.check_output([*BALCAO, *arguments, "--json"], cwd=ROOT, input=lines.encode("utf-8-sig"))
    return [json.loads(line) for line in output.splitlines()]


def test_parse_prints_one_object_for_each_line(model):
    lines = "qro a banheira dps de amanha as 9 da noite\r\n\r\n/affirm\r\n"
    booking, empty, command = run("parse", "--now", "2027-03-10T23:30:00", lines=lines)
    assert booking["intent"] in ("book_suite", "inform")
    assert booking["confidence"] >= 0.7
    values = [(entity["entity"], entity["value"]) for entity in booking["entities"]]
    assert values == [("suite", "Hidromassagem"), ("day", "2027-03-12"), ("time", "21:00")]
    assert (empty["intent"], command["intent"]) == ("chatter", "nlu_fallback")


def test_ask_prints_an_answer_or_null(tmp_path):
    (tmp_path / "banho.md").write_text("# Banho e tosa\n\nO banho e a tosa são feitos de terça a sábado.\n")
    (tmp_path / "entrega.txt").write_text("Entrega de ração\n\nEntregamos ração no mesmo dia.\n")
    found, missing = run("ask", "--knowledge", tmp_path, lines="que dias tem banho e tosa?\nvendem pneus?\n")
    assert (found["source"], found["answer"]) == ("banho", "O banho e a tosa são feitos de terça a sábado.")
    assert missing["answer"] is None
    assert missing["confidence"] < 0.7 <= found["confidence"]
