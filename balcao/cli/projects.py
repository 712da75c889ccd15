"""`balcao init` and `balcao upgrade`."""

from __future__ import annotations

import argparse
import re
import shlex
from collections.abc import Collection
from pathlib import Path

from pydantic import ValidationError

from balcao.brazil.text import fold
from balcao.business.schema import Identity
from balcao.cli.terminal import answer_to
from balcao.errors import ConfigurationError
from balcao.project import upgrading
from balcao.project.creating import SKILLS, create, demo_business, own_business
from balcao.skills.config import skill_configs

_SKILL_CALLED = {config.in_portuguese: skill for skill, config in skill_configs().items()}
_IN_PORTUGUESE = _SKILL_CALLED | {"duvidas": "knowledge", "faq": "knowledge"}
_NAMED = [name if name == skill else f"{name} ({skill})" for name, skill in _SKILL_CALLED.items()]
_CHOICES = f"{', '.join(_NAMED)} ou dúvidas (knowledge)"


def init(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    if options.demo and (options.skills or options.name or options.assistant):
        raise ConfigurationError("--demo escreve o negócio de demonstração. Use-o sem --skills, --name e --assistant.")
    skills: Collection[str] = SKILLS if options.demo else _skills(options.skills)
    files = demo_business() if options.demo else own_business(_identity(options), skills)
    try:
        create(folder, files)
    except OSError as error:
        raise ConfigurationError(f"Não consegui gravar em {folder} ({error.strerror}). Use outra pasta.") from None
    print(f"Projeto criado em {folder}. Próximos passos:\n")
    for number, step in enumerate(_next_steps(folder, () if options.demo else skills), 1):
        print(f"  {number}. {step}")


def upgrade(options: argparse.Namespace) -> None:
    try:
        done = upgrading.upgrade(Path())
    except OSError as error:
        raise ConfigurationError(f"Não consegui atualizar {error.filename} ({error.strerror}).") from None
    if not (done.written or done.removed):
        print("O projeto já está em dia.")
        return
    print(f"Arquivos atualizados: {len(done.written)}. Removidos: {len(done.removed)}.")
    if done.copies:
        print(f"Você tinha alterado {', '.join(done.edited)}. Guardei a sua versão em {done.copies.name}.")
    print("Rode `balcao test` e reinicie o `balcao run`.")


def _skills(written: str | None) -> list[str]:
    if written is None:
        written = answer_to(f"O que a assistente faz? Um ou mais de {_CHOICES}", "dúvidas")
    names = [_IN_PORTUGUESE.get(name, name) for name in re.findall(r"[^\s,;+]+", fold(written)) if name != "e"]
    if unknown := [name for name in names if name not in SKILLS]:
        raise ConfigurationError(f'--skills: não conheço "{unknown[0]}". Escreva {_CHOICES}, com vírgulas.')
    if not names:
        raise ConfigurationError(f"--skills: está vazio. Escreva {_CHOICES}, com vírgulas.")
    return names


def _identity(options: argparse.Namespace) -> Identity:
    usual = re.sub(r"[\W_]+", " ", options.folder.resolve().name).title()[:60].strip() or "Meu Negócio"
    written = {
        "name": options.name or answer_to("Qual é o nome do negócio?", usual),
        "assistant": options.assistant or answer_to("Qual é o nome da assistente?", "Ana"),
    }
    tidy = {key: " ".join(name.split()) for key, name in written.items()}
    try:
        return Identity.parse_obj({key: name for key, name in tidy.items() if name.isprintable()})
    except ValidationError as error:
        field = Identity.__fields__[str(error.errors()[0]["loc"][0])]
        what, limit = field.field_info.description, field.field_info.max_length
        raise ConfigurationError(f"--{field.name}: escreva {what}, com 1 a {limit} caracteres.") from None


def _next_steps(folder: Path, skills_to_fill_in: Collection[str]) -> list[str]:
    to_fill_in = {
        **{skill: config.init_step for skill, config in skill_configs().items() if config.init_step},
        "knowledge": "Ponha na pasta knowledge uma planilha com as colunas Pergunta e Resposta, ou os seus textos.",
    }
    return [
        f"cd {shlex.quote(str(folder))}",
        *(step for skill, step in to_fill_in.items() if skill in skills_to_fill_in),
        "balcao demo     conversa com a assistente, sem precisar de chaves",
        "balcao test     repete as conversas da pasta conversations",
        "Preencha as chaves no .env, que já tem a senha do painel.",
        "balcao doctor   confere tudo e diz o que falta",
        "balcao run      atende de verdade",
    ]
