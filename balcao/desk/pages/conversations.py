"""The handoff queue, and one conversation."""

from __future__ import annotations

import asyncio
from typing import Any

from aiohttp import web
from sqlalchemy import func, select

from balcao.desk.contacts import Contact
from balcao.desk.staff import Staff
from balcao.desk.transcript import recent_conversations, transcript
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.storage.tables import Handoff, HeldMessage, OutboxMessage

_RECENT = 20
routes = Routes()


@routes.get("/")
async def queue(visit: Visit) -> web.StreamResponse:
    return visit.page("queue", **_queue(visit))


@routes.get("/fila")
async def queue_alone(visit: Visit) -> web.StreamResponse:
    return visit.part("parts/queue", **_queue(visit))


@routes.get("/conversa")
async def conversation(visit: Visit) -> web.StreamResponse:
    shown = shown_of(visit, visit["c"])
    if not shown["lines"]:
        raise BalcaoError("Não há nada guardado dessa conversa.")
    return visit.page("conversation", **shown)


@routes.get("/conversa/linhas")
async def lines(visit: Visit) -> web.StreamResponse:
    return visit.part("parts/lines", **shown_of(visit, visit["c"]))


@routes.get("/foto")
async def photo(visit: Visit) -> web.StreamResponse:
    picture = await asyncio.to_thread(visit.app.photos.open, visit["nome"])
    return web.Response(body=picture.content, content_type=picture.mime_type)


@routes.post("/conversa/responder")
async def answer(visit: Visit) -> web.StreamResponse:
    Staff(visit.app, visit["c"]).answer(visit["text"], visit["nonce"])
    return visit.done()


@routes.post("/conversa/assumir")
async def take_over(visit: Visit) -> web.StreamResponse:
    Staff(visit.app, visit["c"]).take_over()
    return visit.done("A conversa é da equipe. A assistente fica em silêncio até você devolvê-la.")


@routes.post("/conversa/devolver")
async def hand_back(visit: Visit) -> web.StreamResponse:
    Staff(visit.app, visit["c"]).hand_back()
    return visit.done("A conversa voltou para a assistente.")


@routes.post("/pendencias/feita")
async def finish_task(visit: Visit) -> web.StreamResponse:
    if not visit.app.handoffs.finish_task(visit["id"]):
        raise BalcaoError("Alguém já marcou essa pendência como feita.")
    return visit.done("Pendência marcada como feita.")


def shown_of(visit: Visit, conversation: str) -> dict[str, Any]:
    with visit.app.database.reading() as session:
        lines = transcript(session, conversation)
        handoff = session.scalar(select(Handoff).filter_by(conversation=conversation, returned_at=None))
        asked = visit.app.team_questions.card_of(session, conversation)
    contact = Contact.of(visit.app, conversation)
    return {"contact": contact, "lines": lines, "handoff": handoff, "asked": asked, "try_out": None}


def _queue(visit: Visit) -> dict[str, Any]:
    app, waiting = visit.app, visit.app.handoffs.waiting()
    answered = set()
    with app.database.reading() as session:
        for handoff, _ in waiting:
            heard_at = session.scalar(select(func.max(HeldMessage.received_at)).filter_by(handoff_id=handoff.id))
            replies = select(OutboxMessage).filter_by(conversation=handoff.conversation, kind="staff")
            since = session.scalars(replies.where(OutboxMessage.created_at >= (heard_at or handoff.opened_at)))
            if any(reply.outcome != "failed" for reply in since):
                answered.add(handoff.id)
        recent = recent_conversations(session, _RECENT)
    carded = {handoff.conversation for handoff, _ in waiting}
    cards = app.team_questions.cards()
    return {
        "asked": [card for card in cards if card.conversation not in carded],
        "asked_in": {card.conversation: card for card in cards},
        "waiting": waiting,
        "answered": answered,
        "tasks": app.handoffs.tasks(),
        "in_review": [each for each in app.in_review() if each.conversation not in carded],
        "decisions": app.decisions(),
        "notices": app.handoffs.notices(),
        "recent": recent,
    }
