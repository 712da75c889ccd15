"""An upgrade reminds nobody, and the bot speaks in no conversation that a person may have."""

from datetime import timedelta

import pytest
from sqlalchemy import MetaData, Table

from balcao.cli.main import main
from balcao.skills.handoff.summary import Case
from balcao.storage.backup.copying import back_up
from balcao.storage.engines import open_engines
from balcao.storage.messaging import StaffNotice
from balcao.storage.schema import migrate
from tests.support.demo import WEDNESDAY

LONG_AGO = (WEDNESDAY - timedelta(days=10)).replace(tzinfo=None)
SUMMARIES = dict.fromkeys(("untouched", "written to", "chatwoot/1/1"), "Motivo") | {"taken": "Uma pessoa assumiu a"}


@pytest.mark.parametrize("is_shared", [False, True])
def test_long_open_handoffs(tmp_path, open_app, request, is_shared):
    url = request.getfixturevalue("postgres").new_database() if is_shared else None
    (tmp_path / "data").mkdir()
    with open_engines(tmp_path / "data/balcao.db", url).writer.begin() as connection:

        def add(table, **row):
            connection.execute(Table(table, MetaData(), autoload_with=connection).insert().values(**row))

        migrate(connection, "0011")
        card = {"reason": "requested", "team": "recepção", "priority": "medium", "opened_at": LONG_AGO}
        for conversation, summary in SUMMARIES.items():
            add("handoffs", conversation=conversation, summary=summary, **card)
        add("outbox", key="a", conversation="written to", kind="staff", text="Oi", created_at=LONG_AGO)
        state = {"is_staffed": True, "status": "open", "can_reply": True, "labels": []}
        add("threads", conversation="chatwoot/1/1", channel="chatwoot", address="1", **state)
    app = open_app(database_url=url)
    app.waiting_handoffs.remind()
    assert (app.database.find(StaffNotice), app.outbox.take("untouched")) == ([], [])
    assert [name for name in SUMMARIES if not app.waiting_handoffs.holds(name, "oi")] == ["untouched"]
    assert len(app.handoffs.waiting()) == len(SUMMARIES)


def test_a_backup_keeps_the_questions_and_the_wait(tmp_path, open_app, database_url):
    old = open_app("old", database_url="")
    old.team_questions.ask("ana", ["tem sauna?"], Case("low_confidence"), "1")
    with old.database.writing() as session:
        old.handoffs.open(session, "rui", Case("requested"))
    back_up(old.database, old.trackers, tmp_path / "copy", WEDNESDAY)
    assert main(["restore", str(tmp_path / "copy"), "--data", str(tmp_path / "new")]) == 0
    app = open_app("new")
    app.team_questions.ask("ana", ["e academia?"], Case("low_confidence"), "2")
    app.clock.advance(timedelta(minutes=15))
    app.waiting_handoffs.remind()
    assert [list(card.wordings) for card in app.team_questions.cards()] == [["tem sauna?", "e academia?"]]
    assert len(app.outbox.take("rui")) == 1
