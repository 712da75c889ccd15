"""Tell a customer's own words from what Chatwoot or a gateway wrote into a message's `content`.

The shapes are those of Evolution API's `chatwoot.service.ts`, in its three languages.
"""

from __future__ import annotations

import html
import re
import unicodedata
from dataclasses import dataclass

from balcao.services.messages import Attached, Referral

_LONGEST_READ = 20_000
_EDITED = r"(?:mensagem editada|edited message|mensaje editado|editada|edited)"
_EDIT = re.compile(rf"\A[^\w\n]*?[`*_]+{_EDITED}[:.`*_]+[ ]*\n+|\n+[`*_]+{_EDITED}[:.`*_]+\Z", re.I)
_CARD = re.compile(r"^[^\w\n*]*\*+(?:contato|contact|contacto):?\*+:?[ ]*\n+(?=[*_])|^BEGIN:VCARD$", re.I | re.M)
_PLACE = re.compile(r"\A[^\w\n*]*\*+(?:localização|location|ubicación|localización):?\*+:?[ ]*\n+(?=[*_])", re.I)
_LIST_REPLY = re.compile(r"\A\*+List Response:\*+\n+[*_]Title[*_]: (.+)")
_FIELD = re.compile(r"^[*_]+([^\n:*_]+):?[*_]+:?[ ]*(.*?)[ ]*$", re.M)
_VCARD_FIELD = re.compile(r"^(?:item[0-9]+\.)?(FN|TEL|EMAIL)[^:\n]*:(.*)$", re.M)
_ADVERT = re.compile(r"(?:\A|\n\n\n)\*\*([^\n]{0,200})\*\*\n(.{0,500}?)\n?(https?://\S+|undefined|null)\Z", re.S)
_ABSENT = ("undefined", "null")  # as JavaScript writes what a message did not have
_HTML = re.compile(r"\A<p>.*</p>\Z", re.S)
_LINE_END, _TAG = re.compile(r"<br\s*/?>\n?|</p>\s*(?=<)"), re.compile(r"<[^<>]*>")
_PART_OF_AN_EMOJI = ("So", "Sk", "Mn", "Me", "Cf", "Cn")
_LONGEST_EMOJI = 12


@dataclass(frozen=True)
class Content:
    words: str = ""
    attached: tuple[Attached, ...] = ()
    referral: Referral | None = None
    is_an_edit: bool = False

    @classmethod
    def read(cls, written: str, has_a_picture: bool) -> Content:
        text = written[:_LONGEST_READ].replace("\r\n", "\n").strip()
        if _HTML.match(text):  # the widget's, on releases just before 4.12.1
            return cls(html.unescape(_TAG.sub("", _LINE_END.sub("\n", text))))
        if _EDIT.search(text):
            return cls(_EDIT.sub("", text), is_an_edit=True)
        if _CARD.match(text):
            return cls(attached=tuple(map(_contact, _CARD.split(text)[1:])))
        if _PLACE.match(text):
            return cls(attached=(_place(_PLACE.sub("", text)),))
        if chosen := _LIST_REPLY.match(text):
            return cls(chosen[1])
        if (advert := _ADVERT.search(text)) and (advert.start() or has_a_picture):
            words, *about = ("" if part in _ABSENT else part for part in (text[: advert.start()], *advert.groups()))
            return cls(words, referral=Referral(*about))
        return cls(text)

    @property
    def is_an_emoji(self) -> bool:
        is_short = 0 < len(self.words) <= _LONGEST_EMOJI
        return is_short and all(unicodedata.category(each) in _PART_OF_AN_EMOJI for each in self.words)


def _contact(card: str) -> Attached:
    vcard = sorted(_VCARD_FIELD.findall(card), key=lambda field: field[0] != "FN")
    name, *ways = [value for _, value in vcard or _FIELD.findall(card)] or [""]
    return Attached.contact(name, *ways)


def _place(lines: str) -> Attached:
    values = [value for _, value in _FIELD.findall(lines) if not value.startswith("http")]
    try:
        return Attached.place(float(values[0]), float(values[1]), *values[2:])
    except (ValueError, IndexError):
        return Attached("location", ", ".join(values))
