"""See the conversations that wait for a person, and hand one back."""

from __future__ import annotations

import argparse
from datetime import timedelta

from balcao.brazil.phones import canonical
from balcao.cli.stored import existing
from balcao.errors import BalcaoError
from balcao.wiring import App

_LISTED_FOR = timedelta(days=7)


def handoffs(options: argparse.Namespace) -> None:
    app = App(existing(options.data))
    if options.back:
        _hand_back(app, options.back)
    else:
        _list_waiting(app)
        _list_undelivered(app)


def _hand_back(app: App, name: str) -> None:
    """A WhatsApp customer can also be named by their phone."""
    thread = app.threads.get(name)
    if thread and thread.is_staffed:
        raise BalcaoError("Essa conversa é do Chatwoot. Para devolvê-la, marque-a lá como Pendente.")
    if not (app.handoffs.hand_back(name) or app.handoffs.hand_back(f"whatsapp/{canonical(name) or name}")):
        raise BalcaoError(f"A conversa {name} não está com a equipe.")
    print(f"A conversa {name} voltou para a assistente.")


def _list_undelivered(app: App) -> None:
    for notice in app.handoffs.undelivered(since=app.clock.now() - _LISTED_FOR):
        moment = notice.created_at.astimezone(app.business().zone)
        print(f"{notice.conversation} · aviso · {moment:%d/%m %H:%M}", notice.note["summary"], "", sep="\n")


def _list_waiting(app: App) -> None:
    waiting = app.handoffs.waiting()
    for handoff, messages in waiting:
        since = handoff.opened_at.astimezone(app.business().zone)
        print(f"{handoff.conversation} · {handoff.team} · {handoff.priority} · desde {since:%d/%m %H:%M}")
        print(
            handoff.summary,
            *(f"Escreveu depois: “{' '.join(text.split())}”" for text in messages),
            "",
            sep="\n",
        )
    if not waiting:
        print("Nenhuma conversa espera a equipe.")
