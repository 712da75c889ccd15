"""The owner's forms: what opens each, what it asks for, and where it goes."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any, Literal

from pydantic import Field, root_validator, validator

from balcao.brazil.text import fold
from balcao.fields.config import OwnField, not_blank
from balcao.sections import Section, listed
from balcao.services.settings import SECURE_ADDRESS, require_secure
from balcao.skills.config import DoctorFlag, OwnSection, SkillConfig

MOST_FORMS, MOST_FIELDS, MOST_EXAMPLES = 20, 12, 20
TEST_FLAG = "test_forms"
_KEY = re.compile(r"\w[\w-]{0,39}")


def _named(written: object, most: int) -> object:
    """The names are the keys of the webhook's JSON."""
    if not isinstance(written, dict):
        raise ValueError("o formato não é esse")
    if odd := [key for key in written if not _KEY.fullmatch(key)]:
        raise ValueError(f'o nome "{odd[0]}" só pode ter letras, números e _, até 40')
    if len(written) > most:
        raise ValueError(f"são mais de {most}")
    return written


def _repeated(texts: list[str]) -> str | None:
    plain = [" ".join(re.findall(r"\w+", fold(text))) for text in texts]
    counts = Counter(plain)
    return next((text for text, same in zip(texts, plain, strict=True) if counts[same] > 1), None)


class FormField(OwnField):
    kind: Literal["text", "number", "choice", "day", "yes_no", "cpf", "cpf_cnpj", "email", "phone", "cep"] = Field(
        "text", description="text, number, choice, day, yes_no, cpf, cpf_cnpj, email, phone ou cep"
    )
    required: bool = Field(True, description="true para exigir o dado, ou false para deixar pular")
    ask: str | None = Field(None, max_length=200, description="a pergunta, em até 200 letras, como Qual é a placa?")
    past: bool = Field(False, description="true, junto de kind: day, se o dia é um que já passou")

    _lists = validator("words", "examples", pre=True, allow_reuse=True)(listed)

    @validator("past")
    def _only_of_a_day(cls, past: bool, values: dict[str, Any]) -> bool:
        if past and values.get("kind", "day") != "day":
            raise ValueError("só um dia pode ter passado")
        return past


class OwnForm(Section):
    title: str = Field(max_length=60, description="o nome que o cliente vê, em até 60 letras, como Achados e perdidos")
    examples: list[str] = Field(
        description=f"de 1 a {MOST_EXAMPLES} frases que abrem o formulário, como [esqueci uma coisa aí, perdi a chave]"
    )
    fields: dict[str, FormField] = Field(
        description=f"de 1 a {MOST_FIELDS} dados, cada um com label e kind, como dia: {{label: Dia, kind: day}}"
    )
    team: str | None = Field(None, max_length=60, description="o nome da equipe que recebe o pedido, como recepção")
    webhook: str | None = Field(
        None,
        description=f"o endereço que recebe o pedido, {SECURE_ADDRESS}",
        note="É preciso team, webhook ou os dois.",
    )
    confirmation: str | None = Field(
        None, max_length=300, description="o que dizer depois do envio, em até 300 letras, como Ligamos ainda hoje."
    )
    menu: bool = Field(True, description="true para aparecer no menu, ou false")

    _title = validator("title", allow_reuse=True)(not_blank)

    @validator("examples", pre=True)
    def _a_few_phrases(cls, written: object) -> list[str]:
        examples = listed(written)
        if not 1 <= len(examples) <= MOST_EXAMPLES:
            raise ValueError("há frases demais" if examples else "a lista está vazia")
        if not all(isinstance(each, str) for each in examples):
            raise ValueError("uma frase com dois-pontos precisa de aspas")
        if not all(any(map(str.isalpha, each)) and len(each) <= 200 for each in examples):
            raise ValueError("há uma frase vazia, ou com mais de 200 letras")
        return examples

    @validator("fields", pre=True)
    def _a_few_fields(cls, written: object) -> object:
        if not written:
            raise ValueError("a lista está vazia")
        return _named(written, MOST_FIELDS)

    @validator("fields")
    def _labels_differ(cls, fields: dict[str, FormField]) -> dict[str, FormField]:
        if label := _repeated([field.label for field in fields.values()]):
            raise ValueError(f'dois dados se chamam "{label}"')
        return fields

    @validator("webhook", always=True)
    def _has_a_destination(cls, url: str | None, values: dict[str, Any]) -> str | None:
        if url is None:
            if "team" in values and not values["team"]:
                raise ValueError("o formulário precisa de team, de webhook ou dos dois")
            return None
        try:
            require_secure(url)
        except ValueError:
            raise ValueError("o endereço não serve, ou tem usuário e senha") from None
        return url


class FormsSettings(Section):
    __root__: dict[str, OwnForm] = Field({})

    @root_validator(pre=True)
    def _a_few_forms(cls, values: dict[str, Any]) -> dict[str, Any]:
        _named(values.get("__root__", {}), MOST_FORMS)
        return values

    @validator("__root__")
    def _can_be_told_apart(cls, forms: dict[str, OwnForm]) -> dict[str, OwnForm]:
        if title := _repeated([form.title for form in forms.values()]):
            raise ValueError(f'dois formulários se chamam "{title}"')
        if example := _repeated([each for form in forms.values() for each in form.examples]):
            raise ValueError(f'a frase "{example}" aparece duas vezes')
        return forms

    @property
    def forms(self) -> dict[str, OwnForm]:
        return self.__root__


CONFIG = SkillConfig(
    switch="true para receber as solicitações descritas em forms, ou false",
    summary="recebe as solicitações descritas em forms",
    in_portuguese="formularios",
    env_prefixes=["FORMS"],
    section=OwnSection(
        FormsSettings,
        "um nome para cada formulário, como retorno:, e abaixo dele title, examples, fields e team ou webhook",
        switches_it_on=True,
    ),
    demo_examples=lambda business: [form.examples[0] for form in business.section(FormsSettings).forms.values()][:1],
    doctor_flags=[DoctorFlag(TEST_FLAG, "manda um teste assinado ao webhook de cada formulário")],
)
