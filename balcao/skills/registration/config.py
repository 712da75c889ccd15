"""The segments that add fields to a registration, and where its deal goes."""

from __future__ import annotations

from typing import Literal

from pydantic import Field, validator

from balcao.sections import Section
from balcao.skills.config import DoctorFlag, OwnSection, SkillConfig


class Extra(Section):
    label: str = Field(max_length=60, description="como o dado aparece para o cliente, como Área em hectares")
    kind: Literal["text", "number", "instagram"] = Field("text", description="text, number ou instagram")
    required: bool = Field(False, description="true para exigir o dado, ou false para só perguntar")
    words: list[str] = Field([], description="as palavras que anunciam o dado, como [hectares, ha]")
    examples: list[str] = Field([], description="palavras que já são uma resposta, como [soja, milho]")


class Segment(Section):
    label: str = Field(max_length=60, description="o nome do segmento, como Produtor rural")
    words: list[str] = Field(min_items=1, description="as palavras que o identificam, como [agricultor, lavoura]")
    health: bool = Field(False, description="true se for da área da saúde, ou false")
    extra: dict[str, Extra] = Field({}, description="os dados a mais, cada um com label, como hectares: {label: Área}")

    @validator("words", each_item=True)
    def _not_blank(cls, word: str) -> str:
        if not word:
            raise ValueError("há uma palavra vazia")
        return word


class RegistrationSettings(Section):
    segments: dict[str, Segment] = Field({}, description="os segmentos, cada um com label, words e extra")
    deal_pipeline: str = Field("default", description="o nome ou o id do pipeline de negócios no HubSpot")
    deal_stage: str | None = Field(None, description="o nome ou o id da etapa em que o negócio entra")

    def extras(self, segment: str | None) -> dict[str, Extra]:
        return self.segments[segment].extra if segment in self.segments and segment else {}


CONFIG = SkillConfig(
    switch="true para cadastrar clientes no HubSpot e no eGestor, ou false",
    summary="cadastra clientes no HubSpot e no eGestor",
    in_portuguese="cadastro",
    env_prefixes=["HUBSPOT", "EGESTOR"],
    section=OwnSection(RegistrationSettings, "opções do cadastro, como segments, com recuo"),
    demo_examples=lambda _: ["quero fazer meu cadastro"],
    doctor_flags=[DoctorFlag("hubspot_properties", "cria as propriedades que faltam no HubSpot")],
)
