"""The owner's own words. Whether a sentence's name and placeholders exist is checked by `balcao.wording`."""

from __future__ import annotations

from typing import Any

from pydantic import Field, root_validator

from balcao.sections import Section

_LONGEST_SENTENCE = 1000
_A_NOUN = r"[^\W\d_]+(?:[ -][^\W\d_]+)*$"


class OwnersWords(Section):
    room: str = Field("suíte", regex=_A_NOUN, max_length=30, description="uma palavra, como quarto ou a cabana")
    rooms: str | None = Field(None, regex=_A_NOUN, max_length=30, description="o plural de room, como quartos")
    sentences: dict[str, list[str]] = Field({})  # every other key, each with its variants

    @root_validator(pre=True)
    def _the_rest_are_sentences(cls, values: dict[str, Any]) -> dict[str, Any]:
        nouns = {key: value for key, value in values.items() if key in ("room", "rooms")}
        sentences = {name: _variants(name, value) for name, value in values.items() if name not in nouns}
        return nouns | {"sentences": sentences}


def _variants(name: str, written: Any) -> list[str]:
    variants = written if isinstance(written, list) else [written]
    if not variants or not all(isinstance(each, str) and each.strip() for each in variants):
        raise ValueError(f'"{name}" não é uma frase entre aspas, nem uma lista delas')
    if any(len(each) > _LONGEST_SENTENCE for each in variants):
        raise ValueError(f'"{name}" passa de {_LONGEST_SENTENCE} caracteres')
    return variants
