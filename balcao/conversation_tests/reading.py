"""Find and read conversation files. All their mistakes are told at once, each with its file and line."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from balcao.conversation_tests.document import Document
from balcao.conversation_tests.script import Conversation
from balcao.errors import ConfigurationError
from balcao.knowledge.reading.fields import decode

LARGEST_FILE = 1024 * 1024


@dataclass(frozen=True)
class Script:
    conversation: Conversation
    file: Path
    step_lines: list[int]


def read_scripts(places: Iterable[Path]) -> list[Script]:
    scripts, problems = [], []
    for file in dict.fromkeys(file for place in places for file in _files_in(place)):
        try:
            scripts += _read(file)
        except ConfigurationError as error:
            problems += [f"- {file}, {problem}." for problem in str(error).splitlines()]
    if problems:
        raise ConfigurationError("\n".join(["Corrija as conversas:", *problems]))
    return scripts


def _files_in(place: Path) -> list[Path]:
    """Notepad adds .txt to a name."""
    if not place.is_dir():
        return [place]
    files = (file for file in sorted(place.rglob("[!.~]*")) if file.is_file())
    return [file for file in files if file.name.lower().removesuffix(".txt").endswith((".yml", ".yaml"))]


def _read(file: Path) -> list[Script]:
    try:
        with file.open("rb") as opened:
            content = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = "não existe" if isinstance(error, FileNotFoundError) else f"não consegui abrir ({error.strerror})"
        raise ConfigurationError(cause) from None
    if len(content) > LARGEST_FILE:
        raise ConfigurationError("tem mais de 1 MB. Divida-o em arquivos menores")
    document, scripts, problems = Document(decode(content)), [], []
    for number, item in enumerate(document.items):
        if not isinstance(item, dict):
            problems.append(f"linha {document.line_of((number,))}: não é uma conversa. Comece por - name: e steps:")
            continue
        try:
            conversation = Conversation.parse_obj(item)
        except ValidationError as error:
            told = (f"linha {document.line_of((number, *e['loc']))}: {_explain(e)}" for e in error.errors())
            problems += dict.fromkeys(told)
        else:
            lines = [document.line_of((number, "steps", step)) for step in range(len(conversation.steps))]
            scripts.append(Script(conversation, file, lines))
    if problems:
        raise ConfigurationError("\n".join(problems))
    return scripts


def _explain(problem: Mapping[str, Any]) -> str:
    if problem["loc"][-1] == "__root__":
        return str(problem["msg"])
    *outer, key = [step for step in problem["loc"] if isinstance(step, str)]
    part: type[BaseModel] = Conversation
    for step in outer:
        part = part.__fields__[step].type_
    if key not in part.__fields__:
        known = difflib.get_close_matches(key, part.__fields__, 1) or list(part.__fields__)
        return f'a chave "{key}" não existe aqui. Escreva {" ou ".join(known)}'
    causes = {"value_error": problem["msg"], "value_error.missing": "está faltando"}
    cause = causes.get(problem["type"], "o valor não serve")
    return f"{key}: {cause}. Escreva {part.__fields__[key].field_info.description}"
