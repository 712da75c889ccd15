import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from balcao.clock import FixedClock
from balcao.settings import Settings
from balcao.wiring import App
from tests.support.demo import WEDNESDAY


@pytest.fixture
def open_app(tmp_path, monkeypatch):
    """Each call is another worker's, or the same one's after a restart."""
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    clock = FixedClock(WEDNESDAY)
    return lambda folder="data", **settings: App(Settings(data=tmp_path / folder, **settings), clock)


@pytest.fixture
def app(database_url, open_app):
    return open_app()


@pytest.fixture
def released(tmp_path, open_app):
    """Opens an SQLite database as an earlier release left it."""

    def open_format(version):
        (tmp_path / version).mkdir()
        with closing(sqlite3.connect(tmp_path / version / "balcao.db")) as connection:
            connection.executescript(Path(__file__).with_name(f"format-{version}.sql").read_text())
        return open_app(version, database_url="")

    return open_format
