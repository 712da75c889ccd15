"""Files with customers' data are their owner's alone, whatever the umask and the folder allow."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

_OWNER_ONLY = 0o600


def make_private(file: Path) -> None:
    """Creates it empty if it is missing. One that exists is not opened, as closing it would drop SQLite's locks."""
    with suppress(FileExistsError):
        file.touch(_OWNER_ONLY, exist_ok=False)
    close_to_others(file)


def close_to_others(file: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):  # only its owner may, and the bot does so as it starts
        if file.stat().st_mode & 0o077:
            file.chmod(_OWNER_ONLY)
