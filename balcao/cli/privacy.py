"""`balcao privacy export|erase WHO`."""

from __future__ import annotations

import argparse
import json
import sys

from balcao.cli.stored import existing
from balcao.errors import BalcaoError
from balcao.skills.privacy.finding import Match
from balcao.storage.accounts import ActKind, record_act
from balcao.wiring import App

_WHY_NOT_THEIRS = {
    "conversation": "é uma conversa com esse telefone ou nome",
    "record": "tem um cadastro ou passeio com esse dado, mas a conversa pode ser de outra pessoa",
    "typed": "esse e-mail só foi digitado nela, e a conversa pode ser de outra pessoa",
}


def export(options: argparse.Namespace) -> None:
    app, theirs, others = _customer(options)
    kept = [app.privacy.export(each.conversation) | {"matched_by": each.by} for each in theirs]
    kept += [app.privacy.export_records(each.conversation, options.who) for each in others if each.by == "record"]
    for match in theirs:
        _record(app, "export", "Exportou os dados de um cliente.", match.conversation)
    print(json.dumps(kept, ensure_ascii=False, indent=2))
    _tell_of(others, "não foram exportadas por inteiro")


def erase(options: argparse.Namespace) -> None:
    app, theirs, others = _customer(options)
    for match in theirs:
        kept = app.privacy.erase(match.conversation)
        _record(app, "erasure", "Apagou os dados de um cliente.")
        print(f"Os dados de {match.conversation} foram apagados.", *kept, sep="\n")
    _tell_of(others, "não foram apagadas")


def _record(app: App, kind: ActKind, summary: str, conversation: str | None = None) -> None:
    with app.database.writing() as session:
        record_act(session, "Linha de comando", app.clock.now(), kind, summary, conversation)


def _customer(options: argparse.Namespace) -> tuple[App, list[Match], list[Match]]:
    """The customer's conversations, which have one phone, and the others that have something of theirs."""
    app = App(existing(options.data))
    matches = app.privacy.find(options.who)
    if not matches:
        raise BalcaoError("Não achei nenhuma conversa com esse telefone, e-mail ou nome de conversa.")
    theirs = [each for each in matches if each.by == matches[0].by != "typed"]
    if len({app.threads.phone_of(each.conversation) or each.conversation for each in theirs}) != 1:
        raise BalcaoError(f"Não sei de quem é esse dado, e nada foi feito. Escolha uma conversa:\n{_listed(matches)}")
    return app, theirs, [each for each in matches if each not in theirs]


def _tell_of(others: list[Match], what: str) -> None:
    if others:
        print(f"Estas conversas {what}. Confira, e repita com o nome dela:\n{_listed(others)}", file=sys.stderr)


def _listed(matches: list[Match]) -> str:
    return "\n".join(f"{each.conversation}: {_WHY_NOT_THEIRS[each.by]}" for each in matches)
