"""Column types that keep money exact and times zone-aware."""

from __future__ import annotations

from datetime import datetime, timezone
from decimal import Decimal

from sqlalchemy import BigInteger, DateTime, Integer, TypeDecorator

LONGEST_KEY = 512  # characters, of up to 4 bytes each. PostgreSQL cannot index more than 2,704 bytes.
Wide = BigInteger().with_variant(Integer, "sqlite")  # 64 bits on both. SQLite numbers only the rows of an INTEGER key.


class Money(TypeDecorator):
    """A Decimal in reais, stored as centavos."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: object) -> int | None:
        return None if value is None else int(value.scaleb(2))

    def process_result_value(self, value: int | None, dialect: object) -> Decimal | None:
        return None if value is None else Decimal(value).scaleb(-2)


class Instant(TypeDecorator):
    """A zone-aware datetime, stored in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: object) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise ValueError("a stored time needs a zone")
        return None if value is None else value.astimezone(timezone.utc).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: object) -> datetime | None:
        return None if value is None else value.replace(tzinfo=timezone.utc)
