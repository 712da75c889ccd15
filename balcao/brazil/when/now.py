"""Reads "agora" as the time of arrival, and not as a turn in the conversation."""

from __future__ import annotations

import re

from balcao.brazil.when.drafts import Clock
from balcao.brazil.when.mentions import Day, Moment
from balcao.brazil.when.sheet import Sheet

SOONEST = r"o quanto antes|assim que (?:possivel|der|puder)|o mais (?:rapido|cedo|breve) possivel"
_NOW = re.compile(
    r"\b(?:(?P<plain>agora)(?! mesmo)|agora mesmo|para ja|ja ja|imediatamente|essa (?:momento|instante)"
    rf"|(?P<soonest>{SOONEST}))\b"
)
_OTHER_BUSINESS = re.compile(
    r"^e $|\b(?:ate|por) $|\b(?:somos|seremos|sao|estamos em) (?:so )?\d\d?(?: [a-z]+s)? $"
    r"|\b(?:pag\w+|pix|fiz|mand\w+|envi\w+|respond\w+|fal\w+|atendente|cancel\w+|vi|caiu|entendi|(?:es)?tava|tinha|acabei"
    r"|nao (?:quero|posso|vou|da|consigo))\b[a-z ]*$"
)
_ASKED_FOR = re.compile(r"\b(?:para|p|ir|indo|vagas?|livres?|disponivel|disponiveis|chegar|chegando|entrar|tem) $")
_CLOSES = re.compile(
    r"[.!?, ]*$|[.!?]|,? (?:#|\d|(?:ue|uai|ne|po|oxe|por)\b|pernoite|para pernoit"
    r"|tem (?:vaga|suite|quarto)|pode ser|se\b)"
)
_REFUSED = re.compile(r",? (?:nao|sim)\b(?! tem)")


def read_now(sheet: Sheet) -> None:
    clocks = sheet.found(Clock)
    if sheet.has(Day, Moment) or any(clock.nature == "clock" for clock in clocks):
        return
    for match in sheet.matches(_NOW):
        before, after = sheet.before(match.start()), sheet.after(match.end())
        if _OTHER_BUSINESS.search(before) or _REFUSED.match(after):
            continue
        is_bare = bool(match["plain"]) and not _ASKED_FOR.search(before)
        if not is_bare or _CLOSES.match(after) or (before and after[0] == ","):
            sheet.add(Moment(*match.span(), sheet.now, is_bare, bool(match["soonest"])))
            return
