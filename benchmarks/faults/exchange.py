"""Follow the sandbox's log as it is written: keep it, and pass each message to its phone or to the staff."""

from __future__ import annotations

import asyncio
import re
import time
from collections import defaultdict
from typing import Any

from balcao.sandbox.chatwoot import markdown
from balcao.sandbox.chatwoot.delivery import is_delivered
from balcao.sandbox.chatwoot.drafts import Draft
from balcao.sandbox.inter.codes import code_for
from benchmarks.faults.line import Line
from benchmarks.faults.reading import says
from benchmarks.faults.record import Call, Record
from benchmarks.phones import ChatwootPhone, WhatsAppPhone, chatwoot_bubble, whatsapp_bubble

_IN_A_CONVERSATION = re.compile(r"/conversations/(\d+)/(messages|toggle_status)$")


def is_a_new_charge(call: Call) -> bool:
    return (call.service, call.method, call.status) == ("inter", "PUT", 201) and "/cob/" in call.path


def true_code(call: Call) -> str:
    """What the bank would take, whatever a fault made of the code in its reply."""
    return code_for(call.response["location"], call.response["valor"]["original"])


def _matters(call: Call) -> bool:
    """A code's fault does when the code is made, and a refund's once there is a refund."""
    if any(fault.endswith("_refund") for fault in call.faults):
        return "devolucoes" in (call.response or ())
    return call.method == "PUT" or "garbled_code" not in call.faults


class Exchange:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._lines: dict[str, Line] = {}
        self._notices: set[int] = set()
        self._noted: set[str] = set()  # Chatwoot conversations with a handoff's note that are yet to be opened
        self.txids: dict[str, str] = {}  # by Pix code
        self.hits: dict[str, asyncio.Event] = defaultdict(asyncio.Event)  # by service, when a fault meets a call
        self.charged = asyncio.Event()

    def connect(self, line: Line) -> None:
        self._lines[line.visit.conversation] = line

    def observe(self, entry: dict[str, Any], faults: set[str]) -> None:
        call = Call.construct(at=time.time(), faults=sorted(faults), **{k: v for k, v in entry.items() if k != "query"})
        self._record.calls.append(call)
        if faults and _matters(call):
            self.hits[call.service].set()
        if is_a_new_charge(call):
            self.txids[true_code(call)] = call.response["txid"]
            self.charged.set()
        elif call.status == 200 and call.method == "POST":
            routes = {"whatsapp": self._on_whatsapp, "chatwoot": self._on_chatwoot, "staff": self._to_the_staff}
            routes.get(call.service, lambda _: None)(call)

    def _on_whatsapp(self, call: Call) -> None:
        if line := self._lines.get(f"whatsapp/{call.body.get('to', '').lstrip('+')}"):
            phone, message_id = line.phone, call.response["messages"][0]["id"]
            assert isinstance(phone, WhatsAppPhone)
            tag = call.body["biz_opaque_callback_data"]
            status = {"id": message_id, "status": "delivered", "biz_opaque_callback_data": tag}
            status["recipient_id"] = phone.number
            line.receive(whatsapp_bubble({**call.body, "id": message_id}), lambda: phone.holding(statuses=[status]))

    def _to_the_staff(self, call: Call) -> None:
        line = self._lines.get(call.body["conversation"])
        if line and call.body["id"] not in self._notices:
            self._notices.add(call.body["id"])
            line.tell_the_staff(call.body["summary"])
            if call.body["event"] == "handoff":
                line.call_the_staff()

    def _on_chatwoot(self, call: Call) -> None:
        match = _IN_A_CONVERSATION.search(call.path)
        if not (match and (line := self._lines.get(f"chatwoot/1/{match[1]}"))):
            return
        phone = line.phone
        assert isinstance(phone, ChatwootPhone)
        if match[2] == "toggle_status":
            phone.conversation["status"] = call.response["payload"]["current_status"]
            if phone.conversation["status"] == "resolved":  # the customer's next message makes it pending again
                line.network.in_background(line.post({"event": "conversation_resolved", **phone.conversation}))
                phone.conversation["status"] = "pending"
            line.wake()
        elif call.response["private"]:
            self._note(line, call.response["content"])
        else:
            self._show(line, phone, call)
        if match[1] in self._noted and phone.conversation["status"] == "open":
            self._noted.remove(match[1])
            line.call_the_staff()

    def _note(self, line: Line, text: str) -> None:
        before = line.visit.notes[-1:]
        line.tell_the_staff(text)
        is_repeated = before and before[0].text == line.visit.notes[-1].text
        if says(text, "summary") and not is_repeated:
            self._noted.add(str(line.visit.serial))

    def _show(self, line: Line, phone: ChatwootPhone, call: Call) -> None:
        shown = markdown.for_whatsapp(call.response["content"])
        if is_delivered(Draft.parse_obj(call.body), shown, file=None, can_reply=True):
            echo = {"id": call.response["id"], "message_type": "outgoing", "sender": call.response["sender"]}
            line.receive(
                chatwoot_bubble({**call.response, "shown": shown}),
                lambda: phone.message(call.response["content"]) | echo,
            )
