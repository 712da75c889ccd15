"""A turn's replies as the fewest messages that WhatsApp allows, and how long a person would take over them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import timedelta

from balcao.messaging.menus import LONGEST_BODY, cut, length
from balcao.messaging.said import Reply
from balcao.storage.messaging import OutboxMessage

LONGEST_TEXT = 4000  # Meta's 4,096, less room for what Chatwoot's text needs added
LONGEST_CAPTION = 1000  # likewise, of 1,024
_THINKING_SECONDS, _LONGEST_READING, _LONGEST_PAUSE = 1.0, 1.0, 6.0
_LETTERS_READ_A_SECOND, _LETTERS_TYPED_A_SECOND = 80, 60


def bubbles_of(replies: Sequence[Reply], with_qr: bool) -> list[OutboxMessage]:
    """Texts that follow each other are joined. A Pix code is always alone, and its image comes last.

    What invites to pay is kept apart from the rest, as it is dropped if the Pix has ended before it can leave.
    """
    bubbles: list[OutboxMessage] = []
    for reply in (reply for reply in replies if reply.get("text") or reply.get("image")):
        pix, to_pay = reply.get("pix"), reply.get("invites_to_pay")
        if photo := reply.get("image"):
            caption = cut(reply.get("text") or "", LONGEST_CAPTION)
            bubbles.append(OutboxMessage(kind="photo", text=caption, custom={"photo": photo}))
        elif pix and "code" in pix:
            bubbles.append(OutboxMessage(kind="pix", text=pix["code"], pix=pix))
        elif bubbles and bubbles[-1].reservation_id == to_pay and _has_room(bubbles[-1], reply):
            last = bubbles[-1]
            last.text, last.menu, last.pix = f"{last.text}\n\n{reply['text']}", reply.get("menu") or last.menu, pix
        else:
            bubbles += [OutboxMessage(kind="reply", text=part, reservation_id=to_pay) for part in _parts(reply["text"])]
            bubbles[-1].menu, bubbles[-1].pix = reply.get("menu"), pix
        if pix:
            bubbles[-1].reservation_id = pix["reference"]
    codes = [bubble for bubble in bubbles if bubble.kind == "pix" and with_qr]
    return bubbles + [OutboxMessage(kind="qr", text=each.text, reservation_id=each.reservation_id) for each in codes]


def as_one_message(replies: Sequence[Reply]) -> list[Reply]:
    """For REST, which has no limit: texts are joined, but for a code or a caption. The staff's last note follows."""
    joined: list[Reply] = []
    for reply in (reply for reply in replies if reply.get("text") or not reply.get("custom")):
        if joined and _is_plain_text(joined[-1]) and _is_plain_text(reply):
            joined[-1] = {**reply, "text": f"{joined[-1]['text']}\n{reply['text']}"}
        else:
            joined.append(reply)
    return joined + [reply for reply in replies if reply.get("custom") and not reply.get("text")][-1:]


def pause_before(reply: str, heard: str) -> timedelta:
    """Reading, thinking and typing: under 2 s for a few words, and 4 to 6 s from 180 letters on."""
    reading = min(len(heard) / _LETTERS_READ_A_SECOND, _LONGEST_READING)
    return timedelta(seconds=min(reading + _THINKING_SECONDS + len(reply) / _LETTERS_TYPED_A_SECOND, _LONGEST_PAUSE))


def _is_plain_text(reply: Reply) -> bool:
    return bool(reply.get("text")) and not reply.get("image") and "code" not in reply.get("pix", {})


def _has_room(bubble: OutboxMessage, reply: Reply) -> bool:
    has_buttons = any(menu and menu["options"] for menu in (bubble.menu, reply.get("menu")))
    room = (LONGEST_BODY if has_buttons else LONGEST_TEXT) - length(bubble.text) - 2
    return bubble.kind == "reply" and not bubble.pix and length(reply["text"]) <= room


def _parts(text: str) -> Iterator[str]:
    while length(text) > LONGEST_TEXT:
        most = cut(text, LONGEST_TEXT)
        part = most.rpartition("\n")[0] or most.rpartition(" ")[0] or most
        yield part
        text = text[len(part) :].lstrip()
    yield text
