import gzip
import json
import os
import tracemalloc
from contextlib import nullcontext
from decimal import Decimal

import pytest
from sqlalchemy import select

from balcao.cli.main import main
from balcao.errors import ConfigurationError
from balcao.skills.forms.tables import Request
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.tables import Lead
from balcao.skills.store.tables import Checkout
from balcao.skills.suites.tables import ExportAddress, FeedCopy
from balcao.storage.accounts import PASSING, Account, record_act
from balcao.storage.audience import Advert, Rating
from balcao.storage.backup import archive, copying
from balcao.storage.bookings import Refund, Reservation
from balcao.storage.customers import Attachment, note_name
from balcao.storage.desk import SavedReply
from balcao.storage.messaging import OutboxMessage
from balcao.storage.schema import all_tables, known_versions, version_of
from balcao.storage.service import enter_service, refuse_if_in_service
from balcao.storage.trackers import Window
from tests.support.demo import WEDNESDAY

HEADER = {"format": "balcao-backup", "version": 1, "migration": "0001", "made_at": "2027-03-10T18:00:00+00:00"}
OUTBOX = {"table": "outbox", "columns": ["id", "key", "conversation", "text", "custom", "created_at"]}
MESSAGE = [7, "A:paid", "ana", "pago", None, "2027-03-10T18:00:00"]
REBUILT = ("egestor_entries", "egestor_scan", "order_misses")  # their unkeyed digests are dropped
END = {"end": "balcao-backup"}


def write(app, conversation, *texts):
    events = [{"event": "user", "text": text, "timestamp": 1804701600.123456} for text in texts]
    app.trackers.append(conversation, events, Window(events[-1:], app.trackers.window(conversation).version))


def everything(app):
    rows = {}
    for engine, tables in ((app.database.engine, all_tables()), (app.trackers.engines.reader, history(app))):
        with engine.connect() as connection:
            rows |= {table.name: sorted(map(repr, connection.execute(select(table)))) for table in tables}
    return {name: found for name, found in rows.items() if found and name != "restores"}


def history(app):
    return app.trackers.metadata.sorted_tables


def packed(*lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


@pytest.fixture
def file(tmp_path):
    return tmp_path / "copy"


@pytest.fixture
def run(file):
    def command(name, app):
        url = app.settings.database_url
        os.environ["DATABASE_URL"] = url.get_secret_value() if url else ""
        return main([name, str(file), "--data", str(app.settings.data)])

    return command


def test_round_trips_between_the_databases_lose_nothing(released, open_app, postgres, run, file, capsys):
    source = released("0007")
    write(source, "ana", "olá 😀", "a\0b\ud83d")
    source.team_questions.ask("ana", ["tem sauna?"], Case("low_confidence"), "1")
    enter_service(source.database, WEDNESDAY)
    with source.database.writing() as session:
        owed = {"amount": Decimal("10.01"), "reason": "excess", "status": "owed", "owed_at": WEDNESDAY}
        reservation = session.scalars(select(Reservation.id)).first()
        session.add(Refund(id="R1", reservation_id=reservation, txid="t", bank_id="b", **owed))
        session.add(FeedCopy(id="feed", events=[["2027-03-12", "2027-03-14"]], tried_at=WEDNESDAY))
        session.add(Lead(conversation="ana", customer={"name": "Ana"}, heard_at=WEDNESDAY))
        request = {"form": "nota", "title": "Nota", "fields": [], "said": [], "delivery": "waiting"}
        session.add(Request(id="ab", conversation="ana", accepted_at=WEDNESDAY, **request))
        bought = {"terms": {"name": "Ana"}, "total": Decimal("9.90"), "number": 2**33, "sent_at": WEDNESDAY}
        session.add(Checkout(id="c", conversation="ana", status="created", **bought))
        session.add(ExportAddress(secret="s", suite_id="stilo", unit=1))
        session.add(Account(login="bia", name="Bia", role="attendant", password="hash"))
        session.add(SavedReply(title="Wi-Fi", text="A senha está na porta."))
        record_act(session, "Bia", WEDNESDAY, "refund", "Aprovou R$ 10,01.", "ana")
        texts = dict.fromkeys(("title", "body", "url", "source_id"), "")
        session.add(Advert(message="whatsapp/1", conversation="ana", came_at=WEDNESDAY, **texts))
        session.add(Rating(survey="chatwoot/1/2", conversation="ana", stars=5, comment="", rated_at=WEDNESDAY))
        note_name(session, "ana", "profile", "Ana")
        photo = {"kind": "image", "name": "", "state": "kept", "content": bytes(range(256)), "created_at": WEDNESDAY}
        session.add(Attachment(conversation="ana", message="whatsapp/1", **photo))
    source.attendances.catch_up()
    before = everything(source)
    assert before.keys() == {table.name for table in (*all_tables(), *history(source))} - {
        "claims",
        "call_counts",
        "restores",
        *(table.name for table in PASSING),
        *REBUILT,
    }
    for number, url in enumerate(["", postgres.new_database(), postgres.new_database(), ""]):
        target = open_app(f"target{number}", database_url=url)
        assert [run("backup", source), run("restore", target), file.stat().st_mode & 0o777] == [0, 0, 0o600]
        assert everything(target) == before
        with target.database.reading() as session:
            assert session.scalars(select(OutboxMessage).where(OutboxMessage.menu.is_not(None))).all() == []
        with pytest.raises(ConfigurationError) if url else nullcontext():
            refuse_if_in_service(target.database)
        source = target
    told = capsys.readouterr().out
    assert [part in told for part in ("business.yml", "knowledge/", ".env", "privacy erase")] == [True] * 4


def test_new_rows_are_numbered_after_the_restored_ones(released, app, run):
    source = released("0007")
    write(source, "ana", "um", "dois")
    assert [run("backup", source), run("restore", app)] == [0, 0]
    write(app, "ana", "três")
    app.waiting_handoffs.holds("rui", "alguém?")
    assert [event["text"] for event in app.trackers.events("ana", ())] == ["um", "dois", "três"]
    assert [held for handoff, held in app.handoffs.waiting() if handoff.conversation == "rui"] == [["oi?", "alguém?"]]


async def test_a_backup_is_of_one_moment_while_the_bot_goes_on(app, open_app, run, monkeypatch):
    write(app, "ana", "antes")
    before, write_archive = everything(app), archive.write

    def after_a_turn(*arguments):
        write(app, "ana", "depois")
        app.memory.visits.note("ana", None)
        write_archive(*arguments)

    monkeypatch.setattr(archive, "write", after_a_turn)
    target = open_app("target", database_url="")
    async with app.claims.trying("job"):
        assert [run("backup", app), run("restore", target)] == [0, 0]
    assert everything(target) == before != everything(app)


def test_a_backup_of_an_older_format_is_migrated(app, run, file):
    file.write_bytes(packed(HEADER, OUTBOX, MESSAGE, None, END))
    assert run("restore", app) == 0
    with app.database.writing() as session:
        app.outbox.add(session, "B:paid", "ana", "outro")
    taken = [(each.id, each.text, each.kind, each.created_at) for each in app.outbox.take("ana")]
    assert taken == [(7, "pago", "announcement", WEDNESDAY), (8, "outro", "announcement", WEDNESDAY)]


def test_a_bad_file_is_refused_and_changes_nothing(app, run, file, capsys):
    events = {"table": "events", "columns": ["sender_id", "type_name"]}, ["ana", "user"], None
    whole = packed(HEADER, *events, OUTBOX, MESSAGE, None, END)
    for content, cause in [
        (b"", "não é uma cópia"),
        (b"SQLite format 3\0", "não é uma cópia"),
        (packed({"format": "outro"}), "não é uma cópia"),
        (whole[:-1], "danificado"),
        (whole[: len(whole) * 3 // 4], "danificado"),
        (whole[:-8] + bytes(8), "danificado"),
        (packed(HEADER | {"version": 2}, END), "mais novo"),
        (packed(HEADER | {"migration": "9999"}, END), "mais novo"),
        (packed(HEADER, *events, OUTBOX, MESSAGE), "danificado"),
        (packed(HEADER, *events, OUTBOX, MESSAGE, MESSAGE, None, END), "danificado"),
        (packed(HEADER, *events, {"table": "outra", "columns": []}, None, END), "danificado"),
    ]:
        file.write_bytes(content)
        assert (run("restore", app), cause in capsys.readouterr().err) == (1, True)
        with app.database.engine.connect() as connection:
            assert (everything(app), version_of(connection)) == ({}, known_versions()[0])
    file.unlink()
    assert (run("restore", app), str(file) in capsys.readouterr().err) == (1, True)


@pytest.mark.parametrize("use", [lambda app: write(app, "rui", "oi"), lambda app: app.memory.visits.note("rui", None)])
def test_a_database_with_data_is_not_restored_over(app, run, file, capsys, use):
    file.write_bytes(packed(HEADER, OUTBOX, MESSAGE, None, END))
    use(app)
    before = everything(app)
    assert (run("restore", app), "já foi usado" in capsys.readouterr().err, everything(app)) == (1, True, before)


def test_only_a_whole_backup_replaces_a_file_and_only_a_backup(open_app, run, file, tmp_path):
    def full_disk():
        yield archive.Section("outbox", [], [])
        raise OSError("no room")

    app = open_app()
    file.write_text("notas")
    assert (run("backup", app), file.read_text()) == (1, "notas")
    file.write_bytes(earlier := packed(HEADER, END))
    with pytest.raises(OSError, match="no room"):
        archive.write(file, archive.Header(**HEADER), full_disk())
    assert main(["backup", str(file), "--data", str(tmp_path / "mistyped")]) == 1
    assert (file.read_bytes(), sorted(each.name for each in tmp_path.iterdir())) == (earlier, ["copy", "data"])


def test_the_history_is_not_loaded_in_memory(app, open_app, file):
    """The lesser of two, since the whole process is traced, with whatever it imports or resizes only once."""
    write(app, "ana", *["x" * 2000] * 10_000)
    peaks = []
    for name in ("first", "second"):
        target, copy = open_app(name, database_url=""), file.with_name(f"{name}.copy")
        tracemalloc.start()
        try:
            copying.back_up(app.database, app.trackers, copy, WEDNESDAY)
            copied = copying.restore(target.database, target.trackers, copy, archive.check(copy))
            peaks.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
        assert copied["events"] == 10_000
    assert min(peaks) < 10_000_000
