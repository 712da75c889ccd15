"""After the gates, nothing looks at a message's text to choose a route."""

import ast
from dataclasses import fields

import pytest

from balcao.understanding.message import Message
from tests.support.demo import ROOT

ACTIONS = sorted(file.relative_to(ROOT).as_posix() for file in (ROOT / "actions").rglob("*.py"))
TEXT_TOOLS = ("re", "rapidfuzz", "balcao.brazil.text", "balcao.language", "balcao.understanding")
TYPES = {
    *("balcao.language.statement", "balcao.language.danger"),
    *(f"balcao.understanding.{name}" for name in ("acts", "intents", "message")),
}
HOLD_THE_CUSTOMERS_WORDS = {"statement", "words", "setting", "request"}
TAKE_WORDS = {  # each looks something up, reads a value or quotes, and none gives a route
    *("answer_from_articles", "consult", "Request", "Asked.of", "Details.read", "read"),
    "' '.join",
}


def tree(file):
    return ast.parse((ROOT / file).read_text())


def test_an_action_is_given_acts_and_no_text():
    assert {field.name for field in fields(Message)} == {"intent", "acts", "statement", "is_upset"}


@pytest.mark.parametrize("file", ACTIONS)
def test_an_action_imports_nothing_that_reads_text(file):
    nodes = list(ast.walk(tree(file)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    tools = {name for name in imported for tool in TEXT_TOOLS if f"{name}.".startswith(f"{tool}.")}
    assert tools - TYPES == set()


@pytest.mark.parametrize("file", ACTIONS)
def test_words_are_only_handed_to_a_search_or_a_values_grammar(file):
    module = tree(file)
    handed_over = {
        id(part)
        for call in ast.walk(module)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in TAKE_WORDS
        for argument in call.args
        for part in ast.walk(argument)
    }
    looks = [
        ast.unparse(node)
        for node in ast.walk(module)
        if isinstance(node, ast.Attribute) and node.attr == "text" and id(node) not in handed_over
        if ast.unparse(node.value).rpartition(".")[2] in HOLD_THE_CUSTOMERS_WORDS
    ]
    assert looks == []


def test_only_the_situation_and_the_trace_open_rasas_parse_data():
    readers = [file for file in ACTIONS if "latest_message" in (ROOT / file).read_text()]
    assert readers == ["actions/core/situation.py", "actions/core/tracing.py"]
