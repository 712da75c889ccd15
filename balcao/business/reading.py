"""Read business.yml, and explain its mistakes to the owner."""

from __future__ import annotations

import difflib
import logging
import math
import threading
import time
import unicodedata
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from balcao.business.schema import Business
from balcao.errors import ConfigurationError

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_OBJECTIONS = 2.0
_SECONDS_WAITED_FOR_AN_EDIT = 1.0
_READER = "business"


class _TextLoader(yaml.BaseLoader):
    """Leaves every value as text. YAML's own guesses make 14:00 a number and 1.200 a real and twenty."""

    def construct_scalar(self, node: Any) -> str:
        return unicodedata.normalize("NFKC", str(super().construct_scalar(node)))

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise ConfigurationError(f'linha {line}: "{key.value}" aparece duas vezes. Deixe só uma')
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_business(path: Path) -> Business:
    try:
        return Business.parse_obj(_load(path))
    except ValidationError as error:
        problems = "\n".join(f"- {_explain(problem)}." for problem in error.errors())
    except ConfigurationError as error:
        problems = f"- {error}."
    raise ConfigurationError(f"Corrija {path.name}:\n{problems}")


def _load(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), _TextLoader)
    except FileNotFoundError:
        advice = "Rode o comando na pasta do projeto, ou crie um com `balcao init`"
        raise ConfigurationError(f"não consegui abrir {path}, que não existe. {advice}") from None
    except OSError as error:
        raise ConfigurationError(f"não consegui abrir {path} ({error.strerror})") from None
    except yaml.reader.ReaderError:
        raise ConfigurationError("o arquivo não é texto em UTF-8. Salve-o de novo como UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigurationError(
            f"linha {line}: o YAML está malformado. Confira as aspas, os dois-pontos e o recuo (espaços, não tab). "
            "Entre [ ] ou { }, um texto com ? precisa de aspas"
        ) from None
    if not isinstance(content, dict):
        raise ConfigurationError("o arquivo não tem chaves. Comece pelas chaves business e skills")
    return content


def _explain(problem: Mapping[str, Any]) -> str:
    """The key, what is wrong with it, and what to write."""
    steps = [step for step in problem["loc"] if step not in ("__root__", "__key__")]
    if not steps:
        return str(problem["msg"])
    key = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    section: type[BaseModel] = Business
    hint = None
    for step in steps:
        if field := section.__fields__.get(step):
            hint = field.field_info.description
            if isinstance(field.type_, type) and issubclass(field.type_, BaseModel):
                section = field.type_
                section = section.__fields__["__root__"].type_ if section.__custom_root_type__ else section
    if problem["type"] == "value_error.extra":
        known = difflib.get_close_matches(str(steps[-1]), section.__fields__, 1) or list(section.__fields__)
        return f"{key}: essa chave não existe. Escreva {' ou '.join(known)}"
    if "__key__" in problem["loc"]:
        return f"{key}: há um nome desconhecido. Escreva {' ou '.join(problem['ctx']['permitted'])}"
    causes = {"value_error": problem["msg"], "value_error.missing": "está faltando"}
    return f"{key}: {causes.get(problem['type'], 'o valor não serve')}. Escreva {hint}"


class BusinessFile:
    """The file as it is now. While an edit has a mistake, the last good version stays in force.

    `objections` says what an edit would break in the stored records. They change, so it is asked again.
    Coroutines call this too, so an edit is checked in a thread, which is not waited for long if the database is silent.
    """

    def __init__(self, path: Path, objections: Callable[[Business], list[str]] = lambda _: []) -> None:
        self._path, self._objections = path, objections
        self._version = self._current_version()
        self._business = read_business(path)
        self._ask_again_at, self._waited_for_until = math.inf, 0.0
        self._reader: threading.Thread | None = None
        self._starting, self._one_at_a_time = threading.Lock(), threading.Lock()
        self.problem: str | None = None  # why the file is not the version in force

    def __call__(self) -> Business:
        if self._current_version() != self._version or time.monotonic() >= self._ask_again_at:
            self._start_reading()
        if (seconds := self._waited_for_until - time.monotonic()) > 0:
            reader = self._reader
            if reader and threading.current_thread().name != _READER:  # its objections are worded by this file too
                reader.join(seconds)
        return self._business

    def require_no_objection(self, business: Business) -> None:
        if objections := self._objections(business):
            raise ConfigurationError("\n".join([f"Corrija {self._path.name}:", *(f"- {each}." for each in objections)]))

    def _start_reading(self) -> None:
        with self._starting:
            version, now = self._current_version(), time.monotonic()
            if version != self._version or now >= self._ask_again_at:
                self._ask_again_at = math.inf
                reader = threading.Thread(target=self._read_the_edit, name=_READER, daemon=True)
                reader.start()
                self._reader, self._waited_for_until = reader, now + _SECONDS_WAITED_FOR_AN_EDIT
                self._version = version  # last, or another thread would take the old file for the new

    def _read_the_edit(self) -> None:
        with self._one_at_a_time:
            edited = None
            try:
                edited = read_business(self._path)
                self.require_no_objection(edited)
            except ConfigurationError as error:
                if str(error) != self.problem:
                    logger.error("%s\nA versão anterior continua valendo.", error)
                self.problem = str(error)
                self._ask_again_at = time.monotonic() + _SECONDS_BETWEEN_OBJECTIONS if edited else math.inf
            else:
                self._business, self.problem, self._ask_again_at = edited, None, math.inf

    def _current_version(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
