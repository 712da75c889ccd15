"""How experiences are booked. What is on offer, and its prices, come from iFriend."""

from __future__ import annotations

from pydantic import Field

from balcao.sections import Section
from balcao.skills.config import OwnSection, SkillConfig


class ExperienceSettings(Section):
    payment: str | None = Field(None, max_length=500, description="uma frase que diz como pagar a reserva criada")
    max_party: int = Field(20, ge=1, le=20, description="o máximo de pessoas por reserva, de 1 a 20")
    adult_age: int = Field(12, ge=1, le=21, description="a idade de adulto em passeios sem faixas etárias, de 1 a 21")


CONFIG = SkillConfig(
    switch="true para reservar passeios da iFriend, ou false",
    summary="reserva passeios da iFriend",
    sells=True,
    in_portuguese="passeios",
    env_prefixes=["IFRIEND"],
    section=OwnSection(ExperienceSettings, "opções dos passeios, como max_party: 10", before="confidence_threshold"),
    demo_examples=lambda _: ["quero reservar um passeio"],
    demo_note="Os passeios são simulados. Os seus aparecem com `balcao run`.",
)
