"""How long conversations are kept."""

from __future__ import annotations

from pydantic import Field

from balcao.sections import Section


class PrivacySettings(Section):
    retention_days: int | None = Field(
        None,
        ge=1,
        le=36500,
        description="depois de quantos dias parada uma conversa é apagada, como 365",
        note="Sem isto, nada é apagado sozinho.",
    )
