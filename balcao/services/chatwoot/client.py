"""The calls that Chatwoot allows a bot's token. `conversation` is always the display id."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from balcao.pictures import Picture
from balcao.services.chatwoot.events import Conversation
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.messages import Identifier, NotSent, last_look
from balcao.services.pacing import Bucket
from balcao.services.sharing import Account, Shared
from balcao.services.transport import Reply, connect, send

SERVICE = "Chatwoot"
TOKEN_HEADER = "Api-Access-Token"  # Caddy and nginx drop the documented one, which has underscores
CALLS_A_SECOND = 45  # it allows 3,000 a minute


class _Message(BaseModel):
    id: Identifier


class Labels(BaseModel):
    payload: list[str]


class _Status(BaseModel):
    current_status: str


class _Toggled(BaseModel):
    payload: _Status


class ChatwootClient:
    def __init__(self, settings: ChatwootSettings, shared: Shared | None = None) -> None:
        conversations = f"{settings.base_url}/api/v1/accounts/{settings.account_id}/conversations"
        self._http = connect(conversations, settings.timeout_seconds, service="chatwoot")
        self._http.headers[TOKEN_HEADER] = settings.bot_token.get_secret_value()
        self._limit = Bucket(Account(shared, "chatwoot", conversations), "calls", CALLS_A_SECOND, 1)

    async def send(self, conversation: str, content: str, **options: Any) -> str:
        """The message's id, which says only that it was stored."""
        return await self._create(conversation, json={"content": content, "message_type": "outgoing", **options})

    async def send_picture(self, conversation: str, picture: Picture, caption: str) -> str:
        files = {"attachments[]": (picture.name, picture.content, picture.mime_type)}
        fields = {"message_type": "outgoing", **({"content": caption} if caption else {})}
        return await self._create(conversation, data=fields, files=files)

    async def set_typing(self, conversation: str, is_on: bool) -> None:
        await self._post(conversation, "toggle_typing_status", typing_status="on" if is_on else "off")

    async def assign_team(self, conversation: str, team_id: int) -> None:
        """Chatwoot answers 200 to a number that is no team's."""
        if (await self._post(conversation, "assignments", team_id=team_id)).body.strip() == "null":
            raise NotSent(SERVICE, f"não tem o time {team_id}, de channels.chatwoot_teams", "give_up")

    async def set_priority(self, conversation: str, priority: str) -> None:
        await self._post(conversation, "toggle_priority", priority=priority)

    async def add_labels(self, conversation: str, labels: Sequence[str]) -> None:
        """The call replaces them all, so those that are there are read first."""
        reply = await self._call("GET", conversation, "labels")
        if (present := reply.read_as(Labels)) is None:
            raise _refusal(reply)
        await self._post(conversation, "labels", labels=list(dict.fromkeys([*present.payload, *labels])))

    async def state_of(self, conversation: str) -> Conversation:
        """Servers from before June 2026 refuse it to a bot."""
        reply = await self._call("GET", conversation, "")
        if (state := reply.read_as(Conversation)) is None:
            raise _refusal(reply)
        return state

    async def set_status(self, conversation: str, status: str) -> None:
        toggled = (await self._post(conversation, "toggle_status", status=status)).read_as(_Toggled)
        if toggled is None or toggled.payload.current_status != status:
            raise NotSent(SERVICE, "não mudou a situação da conversa", "retry")

    async def _create(self, conversation: str, **content: Any) -> str:
        reply = await self._call("POST", conversation, "messages", **content)
        if message := reply.read_as(_Message):
            return message.id
        if reply.status == 422 and "too many" in reply.body.lower():
            raise NotSent(SERVICE, "recebeu mensagens demais nesta conversa", "slow_down")
        raise NotSent.after(SERVICE, reply)

    async def _post(self, conversation: str, route: str, **body: object) -> Reply:
        reply = await self._call("POST", conversation, route, json=body)
        if not reply.succeeded:
            raise _refusal(reply)
        return reply

    async def _call(self, method: str, conversation: str, route: str, **content: Any) -> Reply:
        await self._limit.wait_for_turn()
        await last_look.get()()
        path = f"/{conversation}/{route}".removesuffix("/")
        return await send(self._http, self._http.build_request(method, path, **content))


def is_not_for_bots(reply: Reply) -> bool:
    """As an older server answers a good token, for the calls that bots were allowed later."""
    return reply.status == 401 and "not authorized for bots" in reply.body


def _refusal(reply: Reply) -> NotSent:
    if is_not_for_bots(reply):
        return NotSent(SERVICE, "é de uma versão que não permite isso a um robô", "give_up")
    return NotSent.after(SERVICE, reply)
