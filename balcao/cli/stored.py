"""Open what a bot has stored, for a command that works beside it."""

from __future__ import annotations

from pathlib import Path

from balcao.errors import ConfigurationError
from balcao.settings import Settings


def settings_for(data: Path | None) -> Settings:
    return Settings.load().copy(update={"data": data} if data else {})


def existing(data: Path | None) -> Settings:
    """A mistyped folder must not be taken for a bot that has stored nothing."""
    settings = settings_for(data)
    if not (settings.database_url or settings.data.is_dir()):
        raise ConfigurationError(f"A pasta de dados {settings.data} não existe. Informe-a com --data.")
    return settings
