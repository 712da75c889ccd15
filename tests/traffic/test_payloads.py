"""What the dialogue gets of each kind of real webhook. The payloads are model-written, after public reports.

A file is a list of steps. Each has the `events` that come together, what is then `read` in each turn, and perhaps
what is `logged`, `held` for the staff, `kept` as attachments, or counted in `adverts` and `ratings`.
"""

import json
import logging
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from balcao.storage.audience import adverts_between, satisfaction_between
from balcao.storage.customers import Attachment
from tests.support.demo import WEDNESDAY

FILES = sorted((Path(__file__).parent / "payloads").glob("*/*.json"))
CONVERSATIONS = {"whatsapp": "whatsapp/5531988880000", "chatwoot": "chatwoot/1/42"}


def as_read(said):
    facts = {"attachments": said.metadata["attachments"], "intent": said.intent, "takes_back": bool(said.takes_back)}
    return {"text": said.text} | {name: fact for name, fact in facts.items() if fact}


def records(app):
    day = (WEDNESDAY, WEDNESDAY + timedelta(days=1))
    with app.database.reading() as session:
        return {
            "held": [text for _, held in app.handoffs.waiting() for text in held],
            "kept": [each.name for each in app.database.find(Attachment, state="kept")],
            "adverts": [reach.name for reach in adverts_between(session, *day)],
            "ratings": [[each.stars, each.comment] for each in satisfaction_between(session, *day).commented],
        }


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
async def test_a_payload(app, whatsapp, chatwoot, file, caplog):
    caplog.set_level(logging.INFO, "balcao")
    line, read = {"whatsapp": whatsapp, "chatwoot": chatwoot}[file.parent.name], []

    async def dialogue(_, said):
        read.append(as_read(said))
        return [{"text": f"re: {said.text}"}]

    line.conversation, line.turns = CONVERSATIONS[file.parent.name], replace(line.turns, dialogue=dialogue)
    for step in json.loads(file.read_text()):
        read.clear()
        for event in step["events"]:
            line.receive(event)
        assert [text for text in await line.hears() if text.startswith("re:")] == [
            f"re: {each['text']}" for each in read
        ]
        assert read == step["read"]
        assert step.get("logged", "") in caplog.text
        assert {name: found for name, found in records(app).items() if name in step}.items() <= step.items()
    assert "98888" not in caplog.text
