"""The version of the tables, and the migrations between versions."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Table
from sqlalchemy.engine import Connection

import balcao.storage
from balcao.skills import parts
from balcao.storage.tables import Base

MIGRATIONS = Path(__file__).parent / "migrations"


@cache
def all_tables() -> list[Table]:
    """Parents first, whether or not this process has imported their modules yet."""
    for module in pkgutil.iter_modules(balcao.storage.__path__, "balcao.storage."):
        importlib.import_module(module.name)
    parts("tables")
    return list(Base.metadata.sorted_tables)


@cache
def known_versions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]


def version_of(connection: Connection) -> str | None:
    """None for a database without tables."""
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection, version: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, version)
