"""The picture of a message that is one: a Pix's QR code, or a photo of the owner's."""

from __future__ import annotations

import asyncio

from balcao.messaging.said import Reply
from balcao.pictures import Picture, UnusablePhoto, qr_picture
from balcao.services.messages import NotSent
from balcao.storage.tables import OutboxMessage
from balcao.wiring import App


async def picture_of(app: App, message: OutboxMessage, service: str) -> tuple[Picture, str]:
    """With its caption, which may be empty."""
    if message.kind == "qr":
        return await asyncio.to_thread(qr_picture, message.text), ""
    assert message.custom is not None
    try:
        return await asyncio.to_thread(app.photos.open, message.custom["photo"]), message.text
    except UnusablePhoto as error:
        raise NotSent(service, str(error), "simplify") from None


async def with_its_photo(app: App, reply: Reply) -> Reply:
    """For REST. A `data:` address needs no public server, and no token that an <img> could not send."""
    if not reply.get("image"):
        return reply
    try:
        return {**reply, "image": (await asyncio.to_thread(app.photos.open, reply["image"])).data_url}
    except UnusablePhoto:
        return {"text": app.say("photo_not_sent")}
