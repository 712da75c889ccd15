"""A new project's .env: the paragraphs of .env.example that its skills need."""

from __future__ import annotations

import re
import secrets
from collections.abc import Collection

from balcao.skills.config import skill_configs

SKILL_OF = {"LLM": "knowledge"} | {
    prefix: skill for skill, config in skill_configs().items() for prefix in config.env_prefixes
}
DESK_PASSWORD = "BALCAO_DESK_PASSWORD"
_HEADING = "# As chaves deste negócio. Não compartilhe este arquivo. `balcao doctor` confere o que você preencher."
_PREFIX = re.compile(r"^(?:# )?([A-Z]+)_\w+=", re.MULTILINE)


def env_file(example: str, skills: Collection[str]) -> str:
    kept = [paragraph for paragraph in example.strip().split("\n\n") if _is_needed(paragraph, skills)]
    password = f"# Senha do painel, criada só para este projeto.\n{DESK_PASSWORD}={secrets.token_urlsafe(15)}"
    return "\n\n".join([_HEADING, password, *(each for each in kept if f"{DESK_PASSWORD}=" not in each)]) + "\n"


def _is_needed(paragraph: str, skills: Collection[str]) -> bool:
    return any(prefix not in SKILL_OF or SKILL_OF[prefix] in skills for prefix in _PREFIX.findall(paragraph))
