"""Open the database, bring it up to date, and hand out transactions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy.orm import Session

from balcao.storage.engines import open_engines

MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    """The SQLite `file`, or PostgreSQL if there is a `url`."""

    def __init__(self, file: Path, url: str | None = None) -> None:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.is_shared = bool(url)
        self.engines = open_engines(file, url)
        self.engine = self.engines.reader
        self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with Session(self.engine, future=True) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Holds the write lock from its first read, so a check and the write that follows are one step.

        Never await inside it.
        """
        with Session(self.engines.writer, future=True, expire_on_commit=False) as session, session.begin():
            yield session

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.engines.writer.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
