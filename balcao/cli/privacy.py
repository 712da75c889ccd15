"""`balcao privacy export|erase WHO`."""

from __future__ import annotations

import argparse
import json

from balcao.cli.stored import existing
from balcao.errors import BalcaoError
from balcao.wiring import App


def export(options: argparse.Namespace) -> None:
    app, conversations = _customer(options)
    print(json.dumps([app.privacy.export(each) for each in conversations], ensure_ascii=False, indent=2))


def erase(options: argparse.Namespace) -> None:
    app, conversations = _customer(options)
    for conversation in conversations:
        kept = app.privacy.erase(conversation)
        print(f"Os dados de {conversation} foram apagados.", *kept, sep="\n")


def _customer(options: argparse.Namespace) -> tuple[App, list[str]]:
    """Several conversations are one customer's only if they have one phone."""
    app = App(existing(options.data))
    conversations = app.privacy.find(options.who)
    if not conversations:
        raise BalcaoError("Não achei nenhuma conversa com esse telefone, e-mail ou nome de conversa.")
    if len({app.threads.phone_of(each) or each for each in conversations}) > 1:
        names = "\n".join(conversations)
        raise BalcaoError(f"Isso aparece em conversas de pessoas que podem ser diferentes. Escolha uma:\n{names}")
    return app, conversations
