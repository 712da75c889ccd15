"""Sample questions that the owner accepted at the desk. They have a file of their own, as a PDF cannot take them."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import yaml
from pydantic import ValidationError, parse_obj_as

from balcao.errors import ConfigurationError
from balcao.knowledge.search.terms import words
from balcao.owner_files import reporting, save, version_of

SAMPLES_FILE = "perguntas-de-exemplo.yml"
_HEADER = "# Outros jeitos de perguntar por cada artigo. O painel escreve aqui, e você pode editar.\n"

Samples = dict[str, list[str]]  # by the reference of an article or of its section


def read_samples(folder: Path) -> Samples:
    return _parsed(_content(folder))


def assign_samples(folder: Path, reference: str | None, wordings: Collection[str]) -> None:
    """Each stops being a sample of any other article. With no `reference`, it is nobody's here."""
    content, moved = _content(folder), set(map(plain, wordings))
    before = _parsed(content)
    samples = {other: [each for each in listed if plain(each) not in moved] for other, listed in before.items()}
    if reference:
        samples[reference] = [*samples.get(reference, []), *wordings]
    if (samples := {other: listed for other, listed in samples.items() if listed}) == before:
        return
    text = _HEADER + yaml.safe_dump(samples, allow_unicode=True, width=10**6)
    save(folder / SAMPLES_FILE, text.encode(), None if content is None else version_of(content), check=Path.read_bytes)


def plain(wording: str) -> str:
    """The same for wordings that differ only in case, accents and punctuation."""
    return " ".join(words(wording))


def _content(folder: Path) -> bytes | None:
    file = folder / SAMPLES_FILE
    with reporting(file):
        return file.read_bytes() if file.exists() else None


def _parsed(content: bytes | None) -> Samples:
    try:
        return parse_obj_as(Samples, yaml.load(content or b"", yaml.BaseLoader) or {})
    except (yaml.YAMLError, ValidationError):
        raise ConfigurationError(
            f"{SAMPLES_FILE}: escreva em UTF-8 o id de cada artigo e, abaixo dele, cada pergunta depois de um traço."
        ) from None
