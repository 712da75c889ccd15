"""The bot says what the manual shows, and passes the manual's conversation tests."""

import re
from types import SimpleNamespace

import pytest

from balcao.conversation_tests.playing import Player
from balcao.conversation_tests.reading import read_scripts
from balcao.conversation_tests.stage import Stage
from tests.support.manual import blocks, chats, first_line


def on_any_wednesday(text):
    return re.sub(r"\(\d\d/\d\d[/\d]*\)", "", " ".join(text.split()))


@pytest.mark.parametrize("chat", chats(), ids=lambda chat: chat[0][0])
def test_a_sample_chat(chat, customer, monkeypatch):
    """Where a response has variants, the manual shows the last."""
    monkeypatch.setattr("balcao.wording.random", SimpleNamespace(choice=lambda variants: variants[-1]))
    for said, shown in chat:
        reply = on_any_wednesday(customer.send(said).text)
        assert [part for part in shown if on_any_wednesday(part) not in reply] == [], reply


@pytest.mark.parametrize("written", [each for each in blocks("yaml") if each.startswith("- name:")], ids=first_line)
def test_a_sample_conversation_test(written, demo, customer, tmp_path):
    (tmp_path / "sample.yml").write_text(written)
    player = Player(Stage(demo.http, demo.bot, demo.sandbox, demo.data), customer.phone, "")
    outcome = player.play(*read_scripts([tmp_path]))
    assert outcome.differences == [], outcome.transcript
