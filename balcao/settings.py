"""Where the files are, from the environment and `.env`."""

from __future__ import annotations

import os
from pathlib import Path

from dotenv import load_dotenv
from pydantic import BaseSettings, Field, SecretStr, ValidationError

from balcao.clock import Clock, SharedClock, SystemClock
from balcao.errors import ConfigurationError


class Settings(BaseSettings):
    business: Path = Path("business.yml")
    domain: Path = Path("domain.yml")
    knowledge: Path = Path("knowledge")
    data: Path = Path("var")
    clock_file: Path | None = None
    rest_token: SecretStr | None = None
    rest_open: bool = False
    desk_token: SecretStr | None = None  # made up at each start, for the desk's chat
    database_url: SecretStr | None = Field(default=None, env="DATABASE_URL")
    redis_url: SecretStr | None = Field(default=None, env="REDIS_URL")

    class Config:
        env_prefix = "BALCAO_"

    @classmethod
    def load(cls) -> Settings:
        """Variables that are already set win over those in `.env`."""
        if file := os.environ.get("BALCAO_ENV_FILE", ".env"):
            load_dotenv(file, encoding="utf-8-sig", interpolate=False)
        try:
            return cls()
        except ValidationError as error:
            names = ", ".join(f"BALCAO_{problem['loc'][0]}".upper() for problem in error.errors())
            raise ConfigurationError(f"Corrija {names} no .env, como em .env.example.") from None

    def clock(self) -> Clock:
        return SharedClock(self.clock_file) if self.clock_file else SystemClock()
