"""What the databases hold: SQLite's files byte for byte, and every row of PostgreSQL."""

import json
import os
import subprocess
from contextlib import closing

import psycopg2

FILES = ("balcao.db", "balcao.db-wal", "trackers.db", "trackers.db-wal")


def traces(data, *needles, url=None):
    """Each file or table that has a needle, as it is or as JSON writes it."""
    url = url or os.environ["DATABASE_URL"]
    spellings = {needle: (needle, json.dumps(needle)[1:-1]) for needle in needles}
    return [
        (needle, place)
        for needle in needles
        for place in (_tables_with(url, spellings[needle]) if url else _files_with(data, spellings[needle]))
    ]


def _files_with(data, spellings):
    """Another process reads them, since closing a file drops the locks that this one's SQLite has on it."""
    files = [name for name in FILES if (data / name).exists()]
    search = ["grep", "-alF", *(f"--regexp={each}" for each in spellings), *files]
    return subprocess.run(search, cwd=data, capture_output=True, text=True, check=False).stdout.split()


def _tables_with(url, spellings):
    with closing(psycopg2.connect(url)) as connection, connection.cursor() as cursor:
        cursor.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        for (table,) in cursor.fetchall():
            cursor.execute(f"SELECT * FROM {table}")
            if any(each in str(value) for row in cursor for value in row for each in spellings):
                yield table
