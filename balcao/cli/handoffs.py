"""See what waits for the staff, hand a conversation back, dismiss its questions, or mark a task as done."""

from __future__ import annotations

import argparse

from balcao.brazil.phones import canonical
from balcao.cli.stored import existing
from balcao.errors import BalcaoError
from balcao.skills.handoff.questions import Card
from balcao.wiring import App


def handoffs(options: argparse.Namespace) -> None:
    app = App(existing(options.data))
    if options.back:
        _hand_back(app, options.back)
    elif options.dismiss:
        _dismiss(app, options.dismiss)
    elif options.done:
        _finish_task(app, options.done)
    else:
        _list_waiting(app)
        _list_notices(app)


def _hand_back(app: App, name: str) -> None:
    """A WhatsApp customer can also be named by their phone."""
    thread = app.threads.get(name)
    if thread and thread.is_staffed:
        raise BalcaoError("Essa conversa é do Chatwoot. Para devolvê-la, marque-a lá como Pendente.")
    if not (app.handoffs.hand_back(name) or app.handoffs.hand_back(f"whatsapp/{canonical(name) or name}")):
        raise BalcaoError(f"A conversa {name} não está com a equipe.")
    print(f"A conversa {name} voltou para a assistente.")


def _dismiss(app: App, name: str) -> None:
    if not (app.team_questions.dismiss(name) or app.team_questions.dismiss(f"whatsapp/{canonical(name) or name}")):
        raise BalcaoError(f"A conversa {name} não tem perguntas à espera da equipe.")
    print(f"As perguntas da conversa {name} foram dispensadas.")


def _finish_task(app: App, number: str) -> None:
    if not app.handoffs.finish_task(number):
        raise BalcaoError(f"Não há pendência de número {number} em aberto.")
    print(f"A pendência {number} foi marcada como feita.")


def _list_notices(app: App) -> None:
    carded = {handoff.conversation for handoff, _ in app.handoffs.waiting()}
    for payment in app.in_review():
        if payment.conversation not in carded:
            print(f"{payment.conversation} · em análise", payment.summary, "", sep="\n")
    for decision in app.decisions():
        print(f"{decision.conversation} · no painel, em {decision.page}", decision.summary, "", sep="\n")
    for notice in (*app.handoffs.tasks(), *reversed(app.handoffs.notices())):
        kind = f"pendência {notice.id}" if notice.is_to_do else "aviso"
        moment = notice.created_at.astimezone(app.business().zone)
        whose = "calendário" if notice.kind == "calendar" else notice.conversation
        print(f"{whose} · {kind} · {moment:%d/%m %H:%M}", notice.note["summary"], "", sep="\n")


def _list_waiting(app: App) -> None:
    waiting, cards = app.handoffs.waiting(), {card.conversation: card for card in app.team_questions.cards()}
    for handoff, messages in waiting:
        since = handoff.opened_at.astimezone(app.business().zone)
        state = " · a assistente voltou a atender" if handoff.resumed_at else ""
        print(f"{handoff.conversation} · {handoff.team} · {handoff.priority} · desde {since:%d/%m %H:%M}{state}")
        print(
            handoff.summary,
            *_questions_on(cards.pop(handoff.conversation, None)),
            *(f"Escreveu depois: “{' '.join(text.split())}”" for text in messages),
            "",
            sep="\n",
        )
    for card in cards.values():
        since = card.questions[0].asked_at.astimezone(app.business().zone)
        print(f"{card.conversation} · {card.latest.team} · perguntas · desde {since:%d/%m %H:%M}")
        print(*_questions_on(card), "", sep="\n")
    if not (waiting or cards):
        print("Nenhuma conversa espera a equipe.")


def _questions_on(card: Card | None) -> list[str]:
    return [f"Perguntou: “{text}”" for text in card.wordings] if card else []
