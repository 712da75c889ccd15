"""Try the bot as a customer. The messages go through its REST channel, and come back from the log of turns."""

from __future__ import annotations

import asyncio
import secrets
from typing import Any

import httpx
from aiohttp import web
from sqlalchemy import select

from balcao.desk.pages.conversations import shown_of
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.services.transport import public_tls
from balcao.storage.bookings import Reservation
from balcao.storage.messaging import OutboxMessage
from balcao.try_outs import DRY_RUN, TRY_OUT, is_a_dry_run

_SECONDS_FOR_A_TURN = 60
_LONGEST_SENT = 5000
routes = Routes()


@routes.get("/testar")
def chat(visit: Visit) -> web.StreamResponse:
    return visit.page("chat", **_shown(visit))


@routes.post("/testar")
async def say(visit: Visit) -> web.StreamResponse:
    if text := visit["text"][:_LONGEST_SENT]:
        token = visit.app.settings.desk_token
        headers = {"Authorization": f"Bearer {token.get_secret_value()}"} if token else {}
        message = {"sender": _conversation(visit), "message": text}
        if not await _post(f"{visit.desk.bot_url}/webhooks/rest/webhook", message, headers):
            raise BalcaoError("A assistente não respondeu. Ela pode estar iniciando: tente de novo em instantes.")
    return visit.done(to="/testar")


@routes.post("/testar/pagar")
async def pay(visit: Visit) -> web.StreamResponse:
    reservation = await asyncio.to_thread(_payable, visit)
    if reservation is None:
        raise BalcaoError("Não há Pix em aberto que o banco simulado possa pagar.")
    if not await _post(f"{visit.desk.sandbox_url}/_sandbox/pix/{reservation.charge.txid}/pay", {}, {}):
        raise BalcaoError("O banco simulado recusou o pagamento.")
    return visit.done(to="/testar")


@routes.post("/testar/nova")
def start_over(visit: Visit) -> web.StreamResponse:
    """The old one does not stay in the staff's queue. The new one is real only if that was asked for."""
    visit.app.handoffs.hand_back(_conversation(visit))
    with visit.app.database.writing() as session:
        visit.app.team_questions.close_card(session, _conversation(visit), "dismissed")
    visit.session.try_out = _new_name(visit, is_real=bool(visit["real"]))
    return visit.done(to="/testar")


def _conversation(visit: Visit) -> str:
    visit.session.try_out = visit.session.try_out or _new_name(visit, is_real=False)
    return visit.session.try_out


def _new_name(visit: Visit, is_real: bool) -> str:
    """In the demo every service is a stand-in, so a try goes all the way."""
    return (TRY_OUT if is_real or visit.desk.is_demo else DRY_RUN) + secrets.token_hex(4)


def _shown(visit: Visit) -> dict[str, Any]:
    conversation = _conversation(visit)
    if visit.app.database.find(OutboxMessage, conversation=conversation, delivered_at=None):
        visit.app.outbox.take(conversation)
    reservation = _payable(visit)
    try_out = {"payable": reservation and reservation.charge.code, "is_a_dry_run": is_a_dry_run(conversation)}
    return shown_of(visit, conversation) | {"try_out": try_out}


def _payable(visit: Visit) -> Any:
    held = select(Reservation).filter_by(conversation=_conversation(visit), status="held").order_by("quoted_at")
    with visit.app.database.reading() as session:
        return session.scalar(held) if visit.desk.is_demo else None


async def _post(url: str, body: dict[str, str], headers: dict[str, str]) -> bool:
    async with httpx.AsyncClient(timeout=_SECONDS_FOR_A_TURN, trust_env=False, verify=public_tls()) as http:
        try:
            return (await http.post(url, json=body, headers=headers)).is_success
        except httpx.HTTPError:
            return False
