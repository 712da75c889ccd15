"""The bot with an LLM set, which is the sandbox's, and with articles that the owner edits."""

import json
import sqlite3
from contextlib import closing

import pytest

from balcao.sandbox import llm
from tests.support.demo import Customer, eventually
from tests.support.in_process import running_bot


@pytest.fixture(scope="module")
def running_demo(tmp_path_factory):
    with running_bot(tmp_path_factory.mktemp("llm"), also=[llm]) as demo:
        yield demo


def prompts(demo):
    return [json.dumps(call["body"], ensure_ascii=False) for call in demo.calls("POST", "/chat/completions")]


def test_only_a_confident_answer_reaches_the_llm_and_its_sources_are_stored(demo, customer):
    customer.book("stilo sábado 20h pernoite")
    Customer(demo).is_handed_off("vocês têm quadra de tênis?", "low_confidence")
    assert prompts(demo) == []
    customer.say("a garagem é coberta?").has("coberto")
    with closing(sqlite3.connect(demo.data / "trackers.db")) as trackers:
        query = "select data from events where sender_id = ? and action_name = 'last_answer'"
        [(stored,)] = trackers.execute(query, [customer.phone])
    assert json.loads(stored)["value"].items() >= {"sources": ["estacionamento"], "how": "llm"}.items()


@pytest.mark.parametrize(
    ("before", "tone"),
    [
        (["oi"], "Acolhedor e paciente"),
        (["stilo sábado 20h pernoite", "sim"], "Firme e educado"),
        (["não volto mais aí, vou pro concorrente", "não"], "Empático, sem insistir"),
    ],
)
def test_the_tone_follows_the_stage(demo, customer, before, tone):
    customer.say(*before, "a garagem é coberta?")
    assert tone in prompts(demo)[0]


def test_with_the_llm_down_the_passage_is_sent(demo, customer):
    demo.fault("down", service="llm")
    assert customer.say("a garagem é coberta?").text == "O estacionamento é gratuito e coberto, com uma vaga por suíte."


def test_a_new_article_answers_with_no_restart(demo):
    (demo.articles / "sauna.md").write_text("# Sauna\n\nA sauna funciona das 16h às 22h.\n")
    eventually(lambda: "16h às 22h" in Customer(demo).send("que horas funciona a sauna?").text, seconds=10)


def test_an_articles_link_survives_beside_a_registrations_data(demo, customer):
    link = "https://marealta.example/manual-do-parceiro"
    (demo.articles / "manual.md").write_text(f"# Manual do parceiro\n\nO manual do parceiro fica em {link}\n")
    eventually(lambda: link in Customer(demo).send("tem manual do parceiro?").text, seconds=10)
    customer.say("me cadastra aí", "noemi@caixademo.com.br, tem manual do parceiro?").has(link)
