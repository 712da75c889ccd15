"""Whether real customers have been served from this database, which the demo must then leave alone."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Column, select

from balcao.errors import ConfigurationError
from balcao.storage.columns import Instant
from balcao.storage.database import Database
from balcao.storage.tables import Base


class InService(Base):
    """One row, from the first `balcao run`."""

    __tablename__ = "in_service"

    since: datetime = Column(Instant, primary_key=True)


def enter_service(database: Database, now: datetime) -> None:
    with database.writing() as session:
        if session.scalar(select(InService)) is None:
            session.add(InService(since=now))


def refuse_if_in_service(database: Database) -> None:
    """A folder is named on purpose, with `--data`. DATABASE_URL may only have been left in the environment."""
    with database.reading() as session:
        if not database.is_shared or session.scalar(select(InService)) is None:
            return
    raise ConfigurationError(
        "Esse banco de dados já atendeu com `balcao run`, e a demonstração mexeria em conversas e cobranças reais. "
        "Tire DATABASE_URL do ambiente, ou aponte-a para outro."
    )
