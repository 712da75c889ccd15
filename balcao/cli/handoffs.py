"""See the conversations that wait for a person, and hand one back."""

from __future__ import annotations

import argparse

from balcao.errors import BalcaoError, ConfigurationError
from balcao.settings import Settings
from balcao.wiring import App


def handoffs(options: argparse.Namespace) -> None:
    settings = Settings.load().copy(update={"data": options.data} if options.data else {})
    if not settings.data.is_dir():
        raise ConfigurationError(f"A pasta de dados {settings.data} não existe. Informe-a com --data.")
    app = App(settings)
    if options.back:
        if not app.handoffs.hand_back(options.back):
            raise BalcaoError(f"A conversa {options.back} não está com a equipe.")
        print(f"A conversa {options.back} voltou para a assistente.")
        return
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
