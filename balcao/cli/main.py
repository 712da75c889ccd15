"""The command line. Each command imports what it needs when it runs, because Rasa is slow to import."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from datetime import datetime
from pathlib import Path

from balcao.cli.setup_commands import add_setup_commands
from balcao.errors import BalcaoError
from balcao.gc_tuning import collect_garbage_seldom

DEFAULT_PORT = 5005


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that is not UTF-8 lacks some marks
    collect_garbage_seldom()
    options = _parser().parse_args(arguments)
    module, function = options.command.split(":")
    try:
        getattr(importlib.import_module(f"balcao.cli.{module}"), function)(options)
    except BalcaoError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `balcao parse | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("balcao", description="Atendente de WhatsApp para negócios brasileiros.")
    commands = parser.add_subparsers(required=True, metavar="COMANDO")

    def command(name: str, target: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose)
        subparser.set_defaults(command=target)
        return subparser

    add_setup_commands(command, _port, _moment)
    demo = command("demo", "demo:demo", "conversa com a assistente, com serviços simulados e sem chaves")
    demo.add_argument("--no-chat", action="store_true", help="só serve as rotas, sem abrir a conversa")
    run = command("run", "serving:run", "atende de verdade, com as chaves do .env")
    run.add_argument("--host", default="127.0.0.1", help="o endereço em que os webhooks escutam")
    run.add_argument("--checked-model", type=Path, help=argparse.SUPPRESS)
    sandbox = command("sandbox", "demo:sandbox", "serve só os serviços simulados")
    sandbox.add_argument("--port", type=_port, default=DEFAULT_PORT + 1, help="a porta (5006)")
    sandbox.add_argument("--callback", metavar="URL", help="para onde o banco avisa dos pagamentos")
    command("train", "training:train", "treina o modelo, se faltar ou estiver desatualizado")
    parse = command("parse", "understanding:parse", "mostra o que entende de cada linha da entrada")
    ask = command("ask", "asking:ask", "responde cada linha da entrada com a base de conhecimento")
    wording = command("wording", "sentences:sentences", "lista as frases que o business.yml pode trocar")
    wording.add_argument("words", nargs="*", metavar="TRECHO", help="só as que têm esse trecho")
    articles = commands.add_parser("knowledge", help="cuida da base de conhecimento")
    purpose = "importa os artigos de uma central de ajuda do Chatwoot"
    sync = articles.add_subparsers(required=True, metavar="AÇÃO").add_parser("sync", help=purpose, description=purpose)
    sync.add_argument("--url", help="o endereço do Chatwoot (CHATWOOT_BASE_URL)")
    sync.add_argument("--portal", metavar="SLUG", help="o portal da central de ajuda (CHATWOOT_PORTAL)")
    sync.add_argument("--locale", metavar="IDIOMA", help="o idioma dos artigos (CHATWOOT_LOCALE, ou pt_BR)")
    sync.set_defaults(command="syncing:sync")
    handoffs = command("handoffs", "handoffs:handoffs", "lista as conversas que esperam a equipe")
    handoffs.add_argument("--back", metavar="CONVERSA", help="devolve essa conversa à assistente")
    handoffs.add_argument("--dismiss", metavar="CONVERSA", help="dispensa as perguntas dessa conversa")
    handoffs.add_argument("--done", metavar="NÚMERO", help="marca essa pendência como feita")
    privacy = commands.add_parser("privacy", help="exporta ou apaga os dados de um cliente (LGPD)")
    rights = privacy.add_subparsers(required=True, metavar="AÇÃO")
    for name, purpose in (("export", "escreve em JSON tudo o que está guardado"), ("erase", "apaga, sem volta")):
        right = rights.add_parser(name, help=purpose, description=purpose)
        right.add_argument("who", metavar="QUEM", help="um telefone, um e-mail ou o nome de uma conversa")
        right.add_argument("--data", type=Path, metavar="DIR", help="a pasta dos dados")
        right.set_defaults(command=f"privacy:{name}")
    backup = command("backup", "backups:backup", "copia tudo o que está guardado para um arquivo, sem parar")
    restore = command("restore", "backups:restore", "restaura uma cópia de segurança em um banco de dados vazio")

    purpose = "outra pasta de dados que pode saber de exclusões feitas depois da cópia; repita para cada uma"
    restore.add_argument("--erasures-from", type=Path, action="append", default=[], metavar="DIR", help=purpose)
    for each in (backup, restore):
        each.add_argument("file", type=Path, metavar="ARQUIVO", help="a cópia de segurança")
    for each in (demo, run):
        each.add_argument("--port", type=_port, default=DEFAULT_PORT, help="a primeira de dez portas (5005)")
    for each in (demo, run, sandbox, handoffs, backup, restore):
        each.add_argument("--data", type=Path, metavar="DIR", help="a pasta dos dados")
    for each in (demo, sandbox):
        purpose = "o CSV exportado da sua loja virtual, no lugar dos produtos de exemplo"
        each.add_argument("--products", type=Path, metavar="ARQUIVO", help=purpose)
    for each in (demo, parse):
        each.add_argument("--now", type=_moment, metavar="ISO", help="a hora em que o relógio começa")
    for each in (ask, sync):
        each.add_argument("--knowledge", type=Path, metavar="DIR", help="a pasta dos artigos (knowledge)")
    for each in (parse, ask):
        each.add_argument("--json", action="store_true", help="um objeto JSON por linha")

    measures = commands.add_parser("eval", help="mede a qualidade").add_subparsers(required=True, metavar="O_QUÊ")
    nlu = measures.add_parser("nlu", help="intenções e sentimento")
    nlu.add_argument("file", nargs="?", type=Path, default=Path("tests/data/nlu-test.jsonl"))
    nlu.set_defaults(command="understanding:evaluate")
    dates = measures.add_parser("dates", help="dias e horários")
    dates.add_argument("file", type=Path)
    dates.set_defaults(command="measuring:dates")
    knowledge = measures.add_parser("knowledge", help="respostas e abstenções")
    knowledge.add_argument("documents", type=Path)
    knowledge.add_argument("questions", type=Path)
    knowledge.add_argument("--missing", type=float, default=0.3, help="a parte dos documentos retirada (0.3)")
    knowledge.add_argument("--seed", type=int, default=0)
    knowledge.set_defaults(command="measuring:knowledge")
    return parser


def _port(written: str) -> int:
    if not written.isdecimal() or not 1 <= int(written) <= 65526:
        raise argparse.ArgumentTypeError("escreva uma porta de 1 a 65526")
    return int(written)


def _moment(written: str) -> datetime:
    """Without an offset it is a time in the business's zone, which the command adds."""
    try:
        return datetime.fromisoformat(written.replace("Z", "+00:00"))
    except ValueError:
        raise argparse.ArgumentTypeError("escreva data e hora como 2027-03-10T15:00:00-03:00") from None
