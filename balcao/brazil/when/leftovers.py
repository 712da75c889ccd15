"""Numbers and ordinals that no other pass wanted: most often a choice from a list."""

from __future__ import annotations

import re

from balcao.brazil.when.mentions import Number
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import CHANGED, count_of

_FROM_THE_END = {"ultima": -1, "penultima": -2, "penultimo": -2}
_CARDINAL = re.compile(r"(?<![\d$])(?<!\d[.,:/-])\b\d{1,3}\b(?![.,:/-]\d)|^uma?(?=[.!? ]*$)|(?<=opcao |umero )um\b")
_ORDINAL = re.compile(r"\b(?:\d\d?[ºª]|ultima|penultim[ao])\b")
_MEASURED = re.compile(r" ?(?:h|horas|min|(?!(?:mas|mais|pois|depois|antes|apenas|vamos|vcs|voces)\b)[a-z]{3,}s)\b")
_PRICE = re.compile(r"\b(?:por|custa|pago|paguei|valor de) $")
_PARTY = re.compile(r"[a-z@#,] (?:para|em) $")
_POINTED_AT = re.compile(r"\b(?:[dn]?[ao]|essa|pel[ao]|opcao) $")
_ENDS_CHOICE = re.compile(r"$|[.,!?]| (?:opcao|suite|alternativa|mesm[ao]|por favor|pf|pfv|[@#])")
LARGEST_PARTY = 6


def read_leftovers(sheet: Sheet) -> None:
    for match in sheet.matches(_CARDINAL):
        value, before = count_of(match[0]), sheet.before(match.start())
        party = value <= LARGEST_PARTY and _PARTY.search(before) and not CHANGED.search(before)
        if not (party or _PRICE.search(before) or _MEASURED.match(sheet.after(match.end()))):
            sheet.add(Number(*match.span(), value))
    for match in sheet.matches(_ORDINAL):
        before, after = sheet.before(match.start()), sheet.after(match.end())
        if re.match(r" (?:vez|horas|andar|dia|noite|diarias|reserva|compra|pedido)\b", after):
            continue
        if _POINTED_AT.search(before) or (not before and _ENDS_CHOICE.match(after)) or after.startswith(" opcao"):
            sheet.add(Number(*match.span(), _FROM_THE_END.get(match[0]) or count_of(match[0]), ordinal=True))
