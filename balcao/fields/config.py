"""A field as the owner writes it. Each skill says which kinds it takes."""

from __future__ import annotations

from typing import Any

from pydantic import Field, validator

from balcao.brazil.text import fold
from balcao.sections import Section

YES, NO = "Sim", "Não"


def not_blank(word: str) -> str:
    if not any(map(str.isalnum, word)):
        raise ValueError("há uma palavra vazia")
    return word


class OwnField(Section):
    label: str = Field(max_length=60, description="como o dado aparece para o cliente, como Área em hectares")
    kind: str = "text"
    options: list[str] = Field([], description="de 2 a 10 opções diferentes, como [Solo, Água], junto de kind: choice")
    required: bool = Field(False, description="true para exigir o dado, ou false para só perguntar")
    words: list[str] = Field([], description="as palavras que anunciam o dado, como [hectares, ha]")
    examples: list[str] = Field([], description="palavras que já são uma resposta, como [soja, milho]")

    _options = validator("options", each_item=True, allow_reuse=True)(not_blank)

    @validator("label")
    def _without_a_final_mark(cls, label: str) -> str:
        return not_blank(label).rstrip("?: ")

    @validator("options", always=True)
    def _only_of_a_choice(cls, options: list[str], values: dict[str, Any]) -> list[str]:
        if values.get("kind") == "choice" and not 2 <= len(set(map(fold, options))) == len(options) <= 10:
            raise ValueError("as opções não servem" if options else "está faltando")
        if options and values.get("kind", "choice") != "choice":
            raise ValueError("só um dado de escolha tem opções")
        return options

    @property
    def answers(self) -> list[str]:
        """All that it can be, if they are few."""
        return [YES, NO] if self.kind == "yes_no" else self.options
