"""The picture of a message that is one: a Pix's QR code, a photo of the owner's, or a file of the staff's."""

from __future__ import annotations

import asyncio

from sqlalchemy import select

from balcao.messaging.said import Reply
from balcao.pictures import Picture, UnusablePhoto, qr_picture
from balcao.services.messages import NotSent
from balcao.storage.customers import Attachment
from balcao.storage.messaging import OutboxMessage
from balcao.wiring import App


async def picture_of(app: App, message: OutboxMessage, service: str) -> tuple[Picture, str]:
    """With its caption, which may be empty."""
    if message.has_a_file:
        if (file := await asyncio.to_thread(_file_of, app, message)) is None:
            raise NotSent(service, "o arquivo foi apagado", "give_up")
        return file, message.text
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


async def as_rest(app: App, message: OutboxMessage) -> list[Reply]:
    """A file of the staff's is Rasa's `image` or `attachment`, as a `data:` address."""
    if not message.has_a_file:
        return message.parts()
    file = await asyncio.to_thread(_file_of, app, message)
    files = [{"image" if file.is_an_image else "attachment": file.data_url}] if file else []
    return [{"text": message.text}] * bool(message.text) + files


def _file_of(app: App, message: OutboxMessage) -> Picture | None:
    own = select(Attachment).filter_by(conversation=message.conversation, message=message.key)
    with app.database.reading() as session:
        file = session.scalar(own)
        return Picture(file.name, file.content, file.mime_type) if file else None
