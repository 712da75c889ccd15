"""The names of the conversations that the owner has at the desk."""

from __future__ import annotations

TRY_OUT = "balcao-teste-"
DRY_RUN = f"{TRY_OUT}simulado-"


def is_a_dry_run(conversation: str) -> bool:
    """It stops short of every outside effect, and holds no unit."""
    return conversation.startswith(DRY_RUN)
