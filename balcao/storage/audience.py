"""The adverts that brought customers, their answers to Chatwoot's survey, and the counts of both for a period."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, Integer, String, Text, select
from sqlalchemy.orm import Session

from balcao.storage.columns import Instant
from balcao.storage.privacy import NOBODY
from balcao.storage.tables import Base

STARS = range(1, 6)


class Advert(Base):
    """One that a customer tapped to write. Any of its texts may be empty."""

    __tablename__ = "adverts"

    message: str = Column(String, primary_key=True)  # its key in the inbox
    conversation: str = Column(String, nullable=False, index=True)
    title: str = Column(Text, nullable=False)
    body: str = Column(Text, nullable=False)
    url: str = Column(Text, nullable=False)
    source_id: str = Column(Text, nullable=False)  # Meta's number for the advert or the post
    came_at: datetime = Column(Instant, nullable=False, index=True)

    @property
    def name(self) -> str:
        return self.title or self.body or self.url or self.source_id


class Rating(Base):
    """A customer may change it, or add the comment later."""

    __tablename__ = "ratings"

    survey: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    stars: int = Column(Integer, nullable=False)
    comment: str = Column(Text, nullable=False)
    rated_at: datetime = Column(Instant, nullable=False, index=True)


@dataclass(frozen=True)
class Reach:
    """An advert, and how many it brought."""

    name: str
    url: str
    customers: int


@dataclass(frozen=True)
class Satisfaction:
    counts: dict[int, int]  # for each number of stars, from 1 to 5
    commented: list[Rating]  # newest first

    @property
    def answers(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float | None:
        return sum(stars * count for stars, count in self.counts.items()) / self.answers if self.answers else None


def adverts_between(session: Session, start: datetime, end: datetime) -> list[Reach]:
    """The one that brought the most customers first. Two with the same title differ by Meta's number, if it came."""
    taps: defaultdict[str, list[Advert]] = defaultdict(list)
    for advert in session.scalars(select(Advert).where(Advert.came_at >= start, Advert.came_at < end)):
        taps[advert.source_id or advert.name].append(advert)
    reaches = (Reach(same[0].name, same[0].url, len(set(map(_whose, same)))) for same in taps.values())
    return sorted(reaches, key=lambda reach: (-reach.customers, reach.name))


def _whose(tap: Advert) -> str:
    return tap.message if tap.conversation == NOBODY else tap.conversation


def satisfaction_between(session: Session, start: datetime, end: datetime) -> Satisfaction:
    given = select(Rating).where(Rating.rated_at >= start, Rating.rated_at < end).order_by(Rating.rated_at)
    ratings = session.scalars(given).all()[::-1]
    counts = {stars: sum(each.stars == stars for each in ratings) for stars in STARS}
    return Satisfaction(counts, [each for each in ratings if each.comment])


def last_advert(session: Session, conversation: str) -> Advert | None:
    own = select(Advert).filter_by(conversation=conversation).order_by(Advert.__table__.c.came_at.desc())
    advert: Advert | None = session.scalar(own.limit(1))
    return advert
