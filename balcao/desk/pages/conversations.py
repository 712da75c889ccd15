"""One conversation: reading it, opening its files, answering, taking it and handing it back."""

from __future__ import annotations

import mimetypes
from typing import Any

from aiohttp import web
from sqlalchemy import select

from balcao.desk.contacts import Contact
from balcao.desk.inbox import rows_of
from balcao.desk.skills import skill_desks
from balcao.desk.staff import LARGEST_UPLOAD, NOTHING_KEPT, Staff, is_kept
from balcao.desk.transcript import transcript
from balcao.desk.visit import Routes, Visit, saved_as
from balcao.errors import BalcaoError
from balcao.file_types import UNKNOWN
from balcao.skills.handoff.summary import one_line
from balcao.storage.customers import Attachment
from balcao.storage.desk import SavedReply

_MOST_QUOTED, _LONGEST_QUOTE = 5, 200
_INERT = {"Content-Security-Policy": "default-src 'none'; media-src 'self'; sandbox", "Accept-Ranges": "bytes"}
routes = Routes()


@routes.get("/conversa")
def conversation(visit: Visit) -> web.StreamResponse:
    shown = shown_of(visit, visit["c"])
    with visit.app.database.reading() as session:
        desks = skill_desks().values()
        records = [record for desk in desks if desk.records for record in desk.records(visit, session, visit["c"])]
        if not (shown["lines"] or records or visit.page_number > 1):
            raise BalcaoError(NOTHING_KEPT)
        replies = session.scalars(select(SavedReply).order_by(SavedReply.title)).all()
        values = {"is_kept": is_kept(session, visit["c"]), "largest_upload": LARGEST_UPLOAD}
    return visit.page("conversation", records=records, saved_replies=replies, **values, **shown)


@routes.get("/foto")
def photo(visit: Visit) -> web.StreamResponse:
    picture = visit.app.photos.open(visit["nome"])
    return web.Response(body=picture.content, content_type=picture.mime_type)


@routes.get("/anexo")
def attachment(visit: Visit) -> web.StreamResponse:
    """Only what is a picture, a sound or a video by its own bytes is shown. Anything else is a download."""
    with visit.app.database.reading() as session:
        file = session.get(Attachment, visit.number("id") or 0)
        if file is None or file.content is None:
            return visit.page("problem", 404, text="Esse arquivo não está guardado.", lost="")
        content, kind = file.content, file.mime_type
    headers = _INERT if kind.startswith(("image/", "audio/", "video/")) else _INERT | saved_as(_file_name(file))
    try:
        start, end, _ = visit.request.http_range.indices(len(content))  # a phone plays a sound only in ranges
    except ValueError:
        start, end = 0, len(content)
    if "Range" in visit.request.headers and start < end:
        headers = headers | {"Content-Range": f"bytes {start}-{end - 1}/{len(content)}"}
        return web.Response(status=206, body=content[start:end], content_type=kind, headers=headers)
    return web.Response(body=content, content_type=kind, headers=headers)


@routes.post("/conversa/responder", file=True)
def answer(visit: Visit) -> web.StreamResponse:
    _staff(visit).answer(visit["text"], visit["nonce"] or visit.nonce, visit.upload)
    return visit.done()


@routes.post("/conversa/assumir")
def take_over(visit: Visit) -> web.StreamResponse:
    _staff(visit).take_over(seen_with=visit["seen_with"])
    return visit.done("A conversa é sua. A assistente fica em silêncio até você devolvê-la.")


@routes.post("/conversa/devolver")
def hand_back(visit: Visit) -> web.StreamResponse:
    staff = _staff(visit)
    if unanswered := staff.unanswered():
        quotes = [f"“{one_line(text, _LONGEST_QUOTE)}”" for text in unanswered[-_MOST_QUOTED:]]
        to_the_bot = {"bot": "Deixar a assistente responder"} if staff.can_leave_them_to_the_bot() else {}
        visit.confirm("O cliente escreveu e ainda está sem resposta:", quotes, "Devolver sem responder", **to_the_bot)
    staff.hand_back(for_an_answer=visit["choice"] == "bot")
    return visit.done("A conversa voltou para a assistente.")


def shown_of(visit: Visit, conversation: str) -> dict[str, Any]:
    with visit.app.database.reading() as session:
        lines, (row,) = transcript(session, conversation, visit.page_number), rows_of(session, [conversation])
    shown = {"contact": Contact.of(visit.app, conversation), "lines": lines, "row": row, "try_out": None}
    return shown | {"handoff": row.handoff, "asked": row.asked}


def _staff(visit: Visit) -> Staff:
    return Staff(visit.app, visit["c"], visit.me.name)


def _file_name(file: Attachment) -> str:
    """It ends in the extension of what it is, if that is known. Nothing in it turns the text around, or is a folder."""
    name = "".join(c if c.isalnum() or c in " .-()" else "_" for c in file.name).strip(". ") or "arquivo"
    extension = "" if file.mime_type == UNKNOWN else mimetypes.guess_extension(file.mime_type or "") or ""
    return name if name.lower().endswith(extension) else name + extension
