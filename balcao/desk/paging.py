"""One page of a long list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy.orm import Session

Item = TypeVar("Item")
PAGE, USUAL_SIZE = "pagina", 30


@dataclass(frozen=True)
class Paged(Generic[Item]):
    """A template loops over it, and `paging.links` leads to the pages around it."""

    items: Sequence[Item]
    number: int
    has_more: bool

    @classmethod
    def of(cls, items: Sequence[Item], number: int, size: int = USUAL_SIZE) -> Paged[Item]:
        return cls(items[(number - 1) * size : number * size], number, len(items) > number * size)

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)


def paged(session: Session, query: Any, number: int, size: int = USUAL_SIZE) -> Paged[Any]:
    """A query for one thing gives those things, and any other its rows."""
    result = session.execute(query.offset((number - 1) * size).limit(size + 1))
    rows = (result.scalars() if len(query.column_descriptions) == 1 else result).all()
    return Paged(rows[:size], number, len(rows) > size)
