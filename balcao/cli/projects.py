"""`balcao init` and `balcao upgrade`."""

from __future__ import annotations

import argparse
import re
import shlex
from pathlib import Path

from pydantic import ValidationError

from balcao.brazil.text import fold
from balcao.business.schema import Identity
from balcao.cli.terminal import answer_to
from balcao.errors import ConfigurationError
from balcao.project import upgrading
from balcao.project.creating import SKILLS, STARTING_POINTS, create, demo_business, from_starting_point, own_business
from balcao.project.shipped import Files
from balcao.skills.config import skill_configs

_SKILL_CALLED = {config.in_portuguese: skill for skill, config in skill_configs().items()}
_IN_PORTUGUESE = _SKILL_CALLED | {"duvidas": "knowledge", "faq": "knowledge"}
_NAMED = [name if name == skill else f"{name} ({skill})" for name, skill in _SKILL_CALLED.items()]
_CHOICES = f"{', '.join(_NAMED)} ou dúvidas (knowledge)"
_KINDS = "motel, pousada, loja ou serviço"
_KIND_CALLED = {"servicos": "servico", "service": "servico"} | {skill: name for name, skill in _SKILL_CALLED.items()}
_STEPS = {
    **{skill: config.init_step for skill, config in skill_configs().items() if config.init_step},
    "knowledge": "Ponha na pasta knowledge uma planilha com as colunas Pergunta e Resposta, ou os seus textos.",
}


def init(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    files, to_fill_in = _project(options)
    try:
        create(folder, files)
    except OSError as error:
        raise ConfigurationError(f"Não consegui gravar em {folder} ({error.strerror}). Use outra pasta.") from None
    print(f"Projeto criado em {folder}. Próximos passos:\n")
    for number, step in enumerate(_next_steps(folder, to_fill_in), 1):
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


def _project(options: argparse.Namespace) -> tuple[Files, list[str]]:
    """Its files, and what the owner has to fill in."""
    if options.demo:
        if options.template or options.skills or options.name or options.assistant:
            others = "--skills, --template, --name e --assistant"
            raise ConfigurationError(f"--demo escreve o negócio de demonstração. Use-o sem {others}.")
        return demo_business(), []
    kind, written = options.template, options.skills
    if kind is not None and written is not None:
        raise ConfigurationError("--template já escolhe as habilidades. Use-o sem --skills.")
    if kind is None and written is None:
        question = f"O seu negócio é {_KINDS}?\nSe for outro, diga o que a assistente faz: um ou mais de {_CHOICES}"
        written = answer_to(question, "dúvidas")
        kind = written if fold(written) in STARTING_POINTS else None
    if kind is None:
        skills = _skills(written)
        return own_business(_identity(options), skills), [step for skill, step in _STEPS.items() if skill in skills]
    if (name := _KIND_CALLED.get(fold(kind), fold(kind))) not in STARTING_POINTS:
        raise ConfigurationError(f'--template: não conheço "{kind}". Escreva {_KINDS}.')
    to_fill_in = "Os dados do business.yml e as respostas da pasta knowledge são inventados. Troque-os pelos seus."
    return from_starting_point(_identity(options), name), [to_fill_in]


def _skills(written: str) -> list[str]:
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


def _next_steps(folder: Path, to_fill_in: list[str]) -> list[str]:
    return [
        f"cd {shlex.quote(str(folder))}",
        *to_fill_in,
        "balcao demo     conversa com a assistente, sem precisar de chaves",
        "balcao test     repete as conversas da pasta conversations",
        "Preencha as chaves no .env, que já tem a senha do painel.",
        "balcao doctor   confere tudo e diz o que falta",
        "balcao run      atende de verdade",
    ]
