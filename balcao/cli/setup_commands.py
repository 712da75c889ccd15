"""The flags of `init`, `upgrade`, `doctor` and `test`."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from balcao.skills import SKILLS
from balcao.skills.config import doctor_flags


def add_setup_commands(
    command: Callable[[str, str, str], ArgumentParser], port: Callable[[str], int], moment: Callable[[str], datetime]
) -> None:
    init = command("init", "projects:init", "cria o projeto de um novo negócio")
    init.add_argument("folder", type=Path, metavar="DIR", help="a pasta do projeto")
    init.add_argument("--template", metavar="TIPO", help="começa de um exemplo: motel, pousada, loja ou serviço")
    init.add_argument("--skills", metavar="LISTA", help=f"de {', '.join(SKILLS)} e knowledge")
    init.add_argument("--name", metavar="NOME", help="o nome do negócio")
    init.add_argument("--assistant", metavar="NOME", help="o nome da assistente")
    init.add_argument("--demo", action="store_true", help="escreve o negócio de demonstração")

    command("upgrade", "projects:upgrade", "atualiza os arquivos do projeto para a versão instalada")

    doctor = command("doctor", "doctor:doctor", "confere a configuração e os serviços, e diz como corrigir")
    doctor.add_argument("--data", type=Path, metavar="DIR", help="a pasta dos dados")
    for flag in doctor_flags():
        kind: dict[str, Any] = {"metavar": flag.metavar} if flag.metavar else {"action": "store_true"}
        doctor.add_argument(f"--{flag.name.replace('_', '-')}", help=flag.help, **kind)

    test = command("test", "testing:test", "repete as suas conversas de teste, com serviços simulados")
    test.add_argument("files", nargs="*", type=Path, metavar="ARQUIVO", help="arquivos ou pastas (conversations)")
    test.add_argument("-k", dest="only", default="", metavar="TEXTO", help="só as conversas com esse texto no nome")
    test.add_argument("-v", dest="verbose", action="store_true", help="mostra também as conversas que passaram")
    test.add_argument("--check", action="store_true", help="só lê os arquivos e mostra o que entendeu")
    test.add_argument("--now", type=moment, metavar="ISO", help="a hora em que o relógio começa (2027-03-10T15:00)")
    test.add_argument("--port", type=port, help="a primeira de dez portas (quaisquer livres)")
