from __future__ import annotations

from collections.abc import Callable
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import pytest

from balcao.business import Business
from balcao.clock import FixedClock
from balcao.knowledge.base import KnowledgeBase
from balcao.services.llm import LanguageModel

DEMO = Path(__file__).parents[2] / "knowledge"
LATE_ON_TUESDAY_IN_BRAZIL = datetime(2027, 3, 10, 1, 30, tzinfo=timezone.utc)


@pytest.fixture(scope="session")
def clock() -> FixedClock:
    return FixedClock(LATE_ON_TUESDAY_IN_BRAZIL)


@pytest.fixture(scope="session")
def business_with() -> Callable[..., Business]:
    def build(threshold: float = 0.7, **knowledge: Any) -> Business:
        return Business.parse_obj(
            {
                "business": {"name": "Maré Alta", "assistant": "Marina"},
                "skills": {},
                "suites": [{"name": "Stilo", "units": 1, "prices": {"2 horas": "60,00"}}],
                "confidence_threshold": threshold,
                "knowledge": knowledge,
            }
        )

    return build


@pytest.fixture(scope="session")
def base_of(business_with: Callable[..., Business], clock: FixedClock) -> Callable[..., KnowledgeBase]:
    def build(
        folder: Path, llm: LanguageModel | None = None, cache: Path | None = None, **settings: Any
    ) -> KnowledgeBase:
        business = business_with(**settings)
        return KnowledgeBase(folder, lambda: business, clock, llm, cache)

    return build


@pytest.fixture(scope="session")
def demo(base_of: Callable[..., KnowledgeBase]) -> KnowledgeBase:
    return base_of(DEMO)
