"""What opens a registration, the fields that it asks for, and where its deal goes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, get_args

from pydantic import Field, validator

from balcao.fields.config import OwnField, not_blank
from balcao.sections import Section
from balcao.skills.config import DoctorFlag, OwnSection, SkillConfig

if TYPE_CHECKING:
    from balcao.business import Business

Basic = Literal["name", "email", "document", "phone", "address", "city", "state", "cep"]
FIELDS: tuple[Basic, ...] = get_args(Basic)
_EXTRAS = "os dados a mais, cada um com label, como hectares: {label: Área}"


def _not_basic(extras: dict[str, Extra]) -> dict[str, Extra]:
    if taken := [key for key in extras if key in FIELDS]:
        raise ValueError(f"{taken[0]} já é um dado do cadastro, e quem o exige é registration.required")
    return extras


class Extra(OwnField):
    kind: Literal["text", "number", "choice", "day", "yes_no", "instagram"] = Field(
        "text", description="text, number, choice, day, yes_no ou instagram"
    )


class Segment(Section):
    label: str = Field(max_length=60, description="o nome do segmento, como Produtor rural")
    words: list[str] = Field(min_items=1, description="as palavras que o identificam, como [agricultor, lavoura]")
    health: bool = Field(
        False,
        description="true se for da área da saúde, ou false",
        note="A assistente avisa que não dá orientação de saúde nem recebe dados de pacientes.",
    )
    extra: dict[str, Extra] = Field({}, description=_EXTRAS)

    _words = validator("words", each_item=True, allow_reuse=True)(not_blank)
    _extra = validator("extra", allow_reuse=True)(_not_basic)


class RegistrationSettings(Section):
    words: list[str] = Field([], description="as palavras que também começam o cadastro, como [orçamento, proposta]")
    required: list[Basic] = Field(
        list(FIELDS),
        description=f"uma lista como [name, email], com name e o que mais exigir: {', '.join(FIELDS[1:])}",
        note="O HubSpot precisa de email; o eGestor, de document, address e cep.",
    )
    extra: dict[str, Extra] = Field({}, description=_EXTRAS)
    segments: dict[str, Segment] = Field({}, description="os segmentos, cada um com label, words e extra")
    deal_pipeline: str = Field("default", description="o nome ou o id do pipeline de negócios no HubSpot")
    deal_stage: str | None = Field(
        None, description="o nome ou o id da etapa em que o negócio entra", note="Sem isto, a primeira."
    )

    _words = validator("words", each_item=True, allow_reuse=True)(not_blank)
    _extra = validator("extra", allow_reuse=True)(_not_basic)

    @validator("required")
    def _has_the_name(cls, required: list[Basic]) -> list[Basic]:
        if "name" not in required:
            raise ValueError("falta name")
        return required

    def extras(self, segment: str | None) -> dict[str, Extra]:
        """Everyone's, and then the segment's."""
        return self.extra | (self.segments[segment].extra if segment in self.segments and segment else {})


def _examples(business: Business) -> list[str]:
    words = business.section(RegistrationSettings).words
    return [f"preciso de {words[0]}" if words else "quero fazer meu cadastro"]


CONFIG = SkillConfig(
    switch="true para cadastrar clientes no HubSpot, no eGestor ou nos dois, ou false",
    summary="cadastra clientes no HubSpot e no eGestor",
    in_portuguese="cadastro",
    env_prefixes=["HUBSPOT", "EGESTOR"],
    section=OwnSection(RegistrationSettings, "opções do cadastro, como required e extra, com recuo"),
    demo_examples=_examples,
    doctor_flags=[DoctorFlag("hubspot_properties", "cria as propriedades que faltam no HubSpot")],
)
