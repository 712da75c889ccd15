"""A PostgreSQL connection that makes few trips to the server.

On a busy machine each trip waits for a core at both ends, and a lock is held for all that time. So what needs no
answer, such as BEGIN and a lock, is put off, and goes in the same trip as the next statement or the COMMIT.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from psycopg2 import Error, extensions


class Driver(extensions.connection):
    """In psycopg2's autocommit, it ends a transaction that a BEGIN of ours began."""

    before_each = b""  # until the transaction ends
    _put_off = b""

    def put_off(self, statement: str, values: object = None) -> None:
        self._put_off += super().cursor().mogrify(statement, values) + b"; "

    def take_what_goes_first(self) -> bytes:
        first, self._put_off = self._put_off + self.before_each, b""
        return first

    def cursor(self, *name: str, **options: Any) -> Any:
        return super().cursor(*name, **options | {"cursor_factory": _Cursor})

    def commit(self) -> None:
        try:
            self._end("COMMIT") if self.autocommit else super().commit()
        except Error:
            with suppress(Error):  # what was put off has failed, and SQLAlchemy takes the transaction for ended
                self.rollback()
            raise

    def rollback(self) -> None:
        self._put_off = b""
        self._end("ROLLBACK") if self.autocommit else super().rollback()

    def _end(self, how: str) -> None:
        self.before_each = b""
        if self._put_off or self.get_transaction_status() != extensions.TRANSACTION_STATUS_IDLE:
            self.cursor().execute(how)


class _Cursor(extensions.cursor):
    def execute(self, statement: str | bytes, values: object = None) -> None:
        if first := self.connection.take_what_goes_first():
            statement, values = first + self.mogrify(statement, values), None
        super().execute(statement, values)

    def executemany(self, statement: str, rows: Any) -> None:
        if first := self.connection.take_what_goes_first():
            super().execute(first)
        super().executemany(statement, rows)
