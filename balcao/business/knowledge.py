"""Which packages of articles are in use, and how an LLM should word its answers."""

from __future__ import annotations

from pydantic import Field, validator

from balcao.sections import Section


def _as_list(written: object) -> object:
    return [name for name in written.split(",") if name.strip()] if isinstance(written, str) else written


class Playbook(Section):
    onboarding: str = Field(
        default="Acolhedor e paciente.", max_length=500, description="o tom com quem está chegando, como acolhedor"
    )
    payment_due: str = Field(
        default="Firme e educado.",
        max_length=500,
        description="o tom com um pagamento pendente, como firme e educado",
    )
    retention: str = Field(
        default="Empático, sem insistir.", max_length=500, description="o tom com quem pensa em sair, como empático"
    )


class ExampleReply(Section):
    question: str = Field(max_length=500, description="a pergunta de um cliente, como Tem estacionamento?")
    reply: str = Field(max_length=1000, description="a resposta que você daria, com as suas palavras")


class KnowledgeSettings(Section):
    disabled_packages: list[str] = Field(default=[], description="a lista dos pacotes desligados, como [contratos]")
    preferred_packages: dict[str, list[str]] = Field(
        default={},
        description="os pacotes preferidos de cada habilidade ou segmento, como agro: [amostras]",
        note="Só desempatam.",
        written_as=dict[str, str | list[str]],
    )
    persona: str = Field(
        default="Cordial e direta, escreve frases curtas.",
        max_length=1000,
        description="o jeito da assistente em poucas frases, como Simpática e direta",
    )
    playbook: Playbook = Field(
        default=Playbook(), description="o tom de onboarding, payment_due e retention, um por linha, com recuo"
    )
    example_replies: list[ExampleReply] = Field(
        default=[], description="uma lista de respostas suas, cada uma com question e reply"
    )

    @validator("disabled_packages", pre=True)
    def _one_name_is_a_list(cls, written: object) -> object:
        return _as_list(written)

    @validator("preferred_packages", pre=True)
    def _each_one_name_is_a_list(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError("o formato não é esse")
        return {context: _as_list(names) for context, names in written.items()}
