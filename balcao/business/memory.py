"""When a conversation counts as ended, and the phrases that are worth remembering."""

from __future__ import annotations

import re

from pydantic import Field, validator

from balcao.sections import Section

_PHRASE = re.compile(r"(?:[^\W_]+[ -])*[^\W_]+(?: \*)?")
_LONGEST_PHRASE = 80


class MemorySettings(Section):
    enabled: bool = Field(True, description="true para lembrar dos clientes, ou false")
    idle_minutes: int = Field(60, ge=5, le=10080, description="os minutos de silêncio que encerram a conversa, como 60")
    patterns: dict[str, list[str]] = Field(
        {},
        description="cada assunto com as suas frases, como Veículo: [meu carro é *]",
        note="Saúde, religião, política, etnia, vida sexual, senhas e documentos são descartados por listas de "
        "palavras, que podem falhar: evite frases largas como tenho *.",
    )

    @validator("patterns")
    def _are_phrases(cls, patterns: dict[str, list[str]]) -> dict[str, list[str]]:
        for phrase in (phrase for phrases in patterns.values() for phrase in phrases):
            if len(phrase) > _LONGEST_PHRASE or not _PHRASE.fullmatch(phrase):
                raise ValueError(f'"{phrase[:_LONGEST_PHRASE]}" deve ter só algumas palavras e, se quiser, um * no fim')
        return patterns
