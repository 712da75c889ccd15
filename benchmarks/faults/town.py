"""What is around a customer besides the bot: their bank's app, the staff, and the other customers."""

from __future__ import annotations

import asyncio
import json
import random
import time
import uuid
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy.exc import DBAPIError

from balcao.business import Business
from balcao.desk.staff import Staff
from balcao.errors import BalcaoError
from balcao.skills.suites.skill import Suites
from balcao.wiring import App
from benchmarks.faults.exchange import Exchange
from benchmarks.faults.line import Line
from benchmarks.faults.network import PATIENCE, Network
from benchmarks.faults.reading import STAFF_GREETING
from benchmarks.faults.record import Payment, Staffed
from benchmarks.phones import ChatwootPhone, Json, WhatsAppPhone


@dataclass
class Town:
    sandbox: str
    network: Network
    exchange: Exchange
    app: App  # for the desk's own actions, which is how the staff answer on WhatsApp
    price_lists: list[Business]  # each version of business.yml so far
    at_the_line: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))  # the racers of each goal

    async def control(self, method: str, path: str, body: Json | None = None) -> Json:
        async with self.network.http.request(method, f"{self.sandbox}/_sandbox/{path}", json=body) as reply:
            reply.raise_for_status()
            answer: Json = await reply.json()
            return answer

    async def pay(self, line: Line, code: str, dice: random.Random) -> bool:
        """The bank's callback is sent once, and reaches one worker, all of them or none."""
        url = f"{self.sandbox}/_sandbox/pix/{self.exchange.txids.get(code, 'unknown')}/pay"
        async with self.network.http.post(url, json={"callback": False}) as reply:
            if not reply.ok:
                return False
            pix = await reply.json()
        line.visit.payments.append(Payment(txid=pix["txid"], at=time.time(), end_to_end_id=pix["endToEndId"]))
        workers, callback = self.network.workers, json.dumps({"pix": [pix]}).encode()
        for worker in dice.sample(workers, dice.choice([0, 1, 1, 1, len(workers)])):
            self.network.in_background(self.network.post(f"{worker}/webhooks/inter/webhook", callback, {}))
        return True

    async def retry_refunds(self) -> None:
        """As the staff do at the desk, for those that the bank did not make."""
        refunds = self.app.skill(Suites).refunds
        for refund in await asyncio.to_thread(refunds.listed):
            if refund.needs_the_staff:
                await asyncio.to_thread(refunds.approve, refund.id)

    async def voice_note(self, phone: WhatsAppPhone, text: str) -> Json:
        media, audio = str(uuid.uuid4().int)[:15], {"Content-Type": "audio/ogg"}
        url = f"{self.sandbox}/_sandbox/whatsapp/media/{media}"
        async with self.network.http.put(url, data=text.encode(), headers=audio, raise_for_status=True):
            return phone.of_type("audio", {"id": media})

    async def take(self, line: Line) -> None:
        """A person writes in the conversation, asked or not."""
        phone, visit = line.phone, line.visit
        if isinstance(phone, ChatwootPhone):
            written = {"message_type": "outgoing", "sender": {"id": 9, "type": "user"}}
            await line.post(phone.message(STAFF_GREETING) | written)
            visit.staffed.append(Staffed(since=time.time()))
            return
        staff, nonce, before = Staff(self.app, visit.conversation), uuid.uuid4().hex, len(visit.received)
        await _at_the_desk(staff.take_over)
        await _at_the_desk(lambda: staff.answer(STAFF_GREETING, nonce))

        def greeted_at() -> float | None:
            return next((each.at for each in visit.received[before:] if each.text == STAFF_GREETING), None)

        await line.until(greeted_at, PATIENCE)
        visit.staffed.append(Staffed(since=greeted_at() or time.time()))

    async def hand_back(self, line: Line) -> None:
        phone, visit = line.phone, line.visit
        if not isinstance(phone, ChatwootPhone):
            visit.staffed[-1].until = time.time()
            with suppress(BalcaoError):  # done already, by a try whose reply the database's crash cut off
                await _at_the_desk(Staff(self.app, visit.conversation).hand_back)
            return
        await line.until(lambda: phone.conversation["status"] == "open", PATIENCE)
        await self._move(line, phone, "pending", "open")
        visit.staffed[-1].until = time.time()
        await self._move(line, phone, "open", "pending")

    async def _move(self, line: Line, phone: ChatwootPhone, before: str, status: str) -> None:
        phone.conversation["status"] = status
        await self.control("PUT", f"chatwoot/conversations/{phone.serial}", {"status": status})
        change = {"status": {"previous_value": before, "current_value": status}}
        await line.post({"event": "conversation_status_changed", **phone.conversation, "changed_attributes": [change]})


async def _at_the_desk(act: Callable[[], None]) -> None:
    """While the database is down, the person presses the button again."""
    while True:
        try:
            return await asyncio.to_thread(act)
        except DBAPIError:
            await asyncio.sleep(1)
