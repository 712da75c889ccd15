"""Open the database, bring it up to date, and hand out transactions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import bindparam, inspect, select
from sqlalchemy.engine import Engine
from sqlalchemy.orm import Session

from balcao.errors import ConfigurationError
from balcao.settings import Settings
from balcao.storage import prepared
from balcao.storage.address import explaining_failures, require_utf8
from balcao.storage.engines import open_engines
from balcao.storage.locks import keep_to
from balcao.storage.schema import MIGRATIONS, known_versions, migrate, version_of

__all__ = ["MIGRATIONS", "Database", "transaction"]

Row = TypeVar("Row")


class Database:
    """The SQLite `file`, or PostgreSQL if there is a `url`."""

    def __init__(self, file: Path, url: str | None = None) -> None:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.file, self.is_shared = file, bool(url)
        self.engines = open_engines(file, url)
        self.engine = self.engines.reader
        if url:
            with explaining_failures():
                require_utf8(self.engine)
                self._migrate()
        else:
            self._migrate()

    @classmethod
    def of(cls, settings: Settings) -> Database:
        url = settings.database_url
        return cls(settings.data / "balcao.db", url.get_secret_value() if url else None)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with Session(self.engine, future=True) as session:
            yield session

    def rows(self, query: Any, **values: object) -> list[Mapping[str, Any]]:
        """For a query that is made once and run very often, such as a job's look for work."""
        return prepared.run(self.engines.autocommit, query, values)

    def find(self, model: type[Row], **equal: object) -> list[Row]:
        """For what every turn looks up: a session takes several times as long. Relationships are not loaded."""
        query = _matching(inspect(model).local_table, tuple((name, value is None) for name, value in equal.items()))
        return [model(**row) for row in self.rows(query, **equal)]

    def first(self, model: type[Row], **equal: object) -> Row | None:
        return next(iter(self.find(model, **equal)), None)

    def writing(self) -> AbstractContextManager[Session]:
        """Holds the write lock from its first read, so a check and the write that follows are one step.

        Never await inside it.
        """
        return transaction(self.engines.writer)

    @contextmanager
    def recording(self, conversation: str | None = None) -> Iterator[Session]:
        """As `writing`, for what touches the messages of one conversation at most, and so stops no other's.

        If it is not known yet, call `locks.keep_to` once it is.
        """
        with transaction(self.engines.recorder) as session:
            if conversation is not None:
                keep_to(session, conversation)
            yield session

    def _migrate(self) -> None:
        """Workers that start together take turns, and the later ones find nothing to do."""
        with self.engine.connect() as connection:
            version = version_of(connection)
        if version and version not in known_versions():
            raise ConfigurationError("O banco de dados é de um Balcão mais novo que este. Instale a versão mais nova.")
        if version != known_versions()[0]:
            with self.engines.writer.begin() as connection:
                migrate(connection)


@contextmanager
def transaction(engine: Engine) -> Iterator[Session]:
    with Session(engine, future=True, expire_on_commit=False) as session, session.begin():
        yield session


@cache
def _matching(table: Any, columns: tuple[tuple[str, bool], ...]) -> Any:
    return select(table).filter_by(**{name: None if is_null else bindparam(name) for name, is_null in columns})
