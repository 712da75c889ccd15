"""What every table derives from. A change to one needs a migration; a test compares the two."""

from __future__ import annotations

from typing import Any

from sqlalchemy.orm import declarative_base

Base: Any = declarative_base()
