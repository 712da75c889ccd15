"""Asking for something that registration.words names. No model knows them, as an edit needs no training."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.fields.kinds import any_of
from balcao.language.cues import has_cue
from balcao.language.spelling import respell
from balcao.skills.config import sellers
from balcao.skills.registration.config import RegistrationSettings

_WISH = (
    r"quer\w+|precis\w+|gostari\w+|desej\w+|interess\w+|solicit\w+|pe[cd]\w+|fa[zc]\w*|mand[ae]\w*|envi[ae]\w*"
    r"|pass[ae]\w*|mont[ae]\w*|consig\w+|consegu\w+|receber|agendar|marcar|ve|ver|dar|rola|seria|era|vim pel[oa]"
)
_BETWEEN = r"(?: (?:de|d[oa]|em|n[oa]|um|uma|uns|umas|[oa]s?|me|para mim|ai|so|mais|outr[oa]|nov[oa]|voces)){0,4}"
_IS_NO_REQUEST = re.compile(
    r"\b(?:nao|nem|sem|ja|quanto|quantos|qual|quais|quando|quem|cade|porque|cobra\w*|paga\w*|saber(?! se)|duvida)\b"
    r"|^\W*para $"
)
_ALONE = r"(?:\W*$|(?: \w+)? (?:d[eoa]s?|para|por favor|urgente|[0-9]+)\b(?!.*\b(?:e|esta|tem|vale|custa)\b.*\?))"
_WANTS = re.compile(r"\b(?:quero|queria|vou (?:fazer|ficar com)|interessad[oa])\b(?! (?:[oa] )?(?:meu|minha|ver)\b)")
A_WISH = re.compile(  # for something else than the form itself
    r"\b(?:quer(?:o|ia|emos)|qro|vou (?:querer|fazer)|precis(?:o|amos|ando)|gostaria|interess\w+|contratar|comprar"
    r"|orcamento|(?:e|eh|seria) (?:pra|para)|porque|pq|pois)\b(?![^,]*(?:cadastr|inscre|registr|corrig|troc|mud))"
)
_HAS_DECIDED = re.compile(r"\b(?:vou querer|tenho interesse|me or[cs]a)\b")


def offers(settings: RegistrationSettings) -> str:
    """A pattern for the owner's words and their plurals."""
    words = [*settings.words, *map(respell, settings.words)]
    return rf"(?:{any_of([*words, *(re.sub('ao$', 'oes', fold(word)) for word in words)])})s?"


def asks_for(things: str, text: str, alone_too: bool = True) -> bool:
    """As "manda uma cotação" and "cotação p 5 caixas" do. "A cotação é grátis?" only asks about one."""
    plain = fold(respell(text))
    if wished := re.search(rf"\b(?:{_WISH}){_BETWEEN} (?:{things})\b", plain):
        return not _IS_NO_REQUEST.search(plain[: wished.start()])
    alone = re.match(rf"\W*(?:(?:e|um|uma|outr[oa]|nov[oa]) )*(?:{things}){_ALONE}", plain)
    return alone_too and bool(alone) and not _IS_NO_REQUEST.search(plain)


def wants_to_buy(text: str, is_likely: bool) -> bool:
    """ "Quero a foliar" and "quero o endereço" differ only to the classifier, which says if it `is_likely`."""
    plain = fold(respell(text))
    is_a_wish = _HAS_DECIDED.search(plain) or (is_likely and _WANTS.search(plain))
    return bool(is_a_wish) and not (_IS_NO_REQUEST.search(plain) or "?" in plain or has_cue(plain, "price"))


def sells_alone(business: Business) -> bool:
    """No other skill sells, so a price or a wish to buy can only lead here."""
    return not sellers(business)
