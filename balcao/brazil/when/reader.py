"""The grammar's passes, in order."""

from __future__ import annotations

from datetime import datetime

from balcao.brazil.when.mentions import Mention


def read_when(text: str, now: datetime) -> list[Mention]:
    return []
