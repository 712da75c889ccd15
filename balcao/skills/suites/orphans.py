"""An edit of business.yml may not leave a future booking, an open Pix or a block without its suite."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from balcao.business import Business
from balcao.skills.suites.availability import TAKES_A_UNIT
from balcao.storage.bookings import UNKNOWN_SUITE, Reservation
from balcao.storage.database import Database
from balcao.storage.desk import Block


def orphans(business: Business, database: Database, now: datetime) -> list[str]:
    """For the owner: each suite that is missing, and what to write."""
    if not business.suites:  # nothing is on sale, so nothing can be sold again
        return []
    missing: dict[str, tuple[datetime, str]] = {}
    try:
        with database.reading() as session:
            is_the_staffs = Block.__table__.c.imported_unit.is_(None)
            for table, is_in_force in ((Reservation, TAKES_A_UNIT), (Block, is_the_staffs)):
                future = select(table.suite_id, func.max(table.ends_at), func.max(table.suite))
                future = future.where(table.ends_at > now, table.suite_id != UNKNOWN_SUITE, is_in_force)
                for suite_id, until, name in session.execute(future.group_by(table.suite_id)):
                    if business.suite_with_id(suite_id) is None:
                        missing[suite_id] = max((until, name), missing.get(suite_id, (until, name)))
    except DBAPIError:
        return ["suites: o banco de dados não respondeu, e a lista será conferida com as reservas quando ele voltar"]
    return [
        f'suites: "{name}" saiu da lista, mas tem reserva, Pix ou bloqueio até '
        f'{until.astimezone(business.zone):%d/%m/%Y}. Se ela mudou de nome, escreva nela id: "{suite_id}" '
        "(se já tem id, ponha o nome antigo em aliases). Se deixou de existir, mantenha-a com units: 0"
        for suite_id, (until, name) in missing.items()
    ]
