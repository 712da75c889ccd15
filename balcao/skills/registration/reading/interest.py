"""Asking for something that registration.words names. No model knows them, as an edit needs no training."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.reading.extras import any_of

_WISH = (
    r"quer\w+|precis\w+|gostari\w+|desej\w+|interess\w+|solicit\w+|pe[cd]\w+|fa[zc]\w*|mand[ae]\w*|envi[ae]\w*"
    r"|pass[ae]\w*|mont[ae]\w*|consig\w+|consegu\w+|receber|agendar|marcar|ve|ver|da|dar|rola|sobre|seria|era|e para"
)
_BETWEEN = r"(?: (?:de|d[oa]|em|n[oa]|um|uma|uns|umas|[oa]s?|me|para mim|ai|so|mais|outr[oa]|nov[oa]|voces)){0,4}"
_ASKS_ABOUT_IT = (
    r"\b(?:nao|nem|sem|ja|quanto|quantos|qual|quais|quando|quem|cade|porque|cobra\w*|saber|duvida|pergunta)\b"
)
_ALONE = r"(?:\W*$|(?: \w+)? (?:d[eoa]s?|para|por favor|urgente|[0-9]+)\b(?!.*\b(?:e|esta|tem|vale|custa)\b.*\?))"


def offers(settings: RegistrationSettings) -> str:
    """A pattern for the owner's words and their plurals."""
    words = [*settings.words, *map(respell, settings.words)]
    return rf"(?:{any_of([*words, *(re.sub('ao$', 'oes', fold(word)) for word in words)])})s?"


def asks_for(things: str, text: str) -> bool:
    """As "manda uma cotação" and "cotação p 5 caixas" do. "A cotação é grátis?" only asks about one."""
    plain = fold(respell(text))
    wished = re.search(rf"\b(?:{_WISH}){_BETWEEN} (?:{things})\b", plain)
    alone = re.match(rf"\W*(?:(?:e|um|uma|outr[oa]|nov[oa]) )*(?:{things}){_ALONE}", plain)
    return bool(wished or alone) and not re.search(_ASKS_ABOUT_IT, re.sub(things, "", plain))
