"""A correction of only a part of an e-mail address: "é gmail, não gmial", "faltou o .br"."""

from __future__ import annotations

import re

from balcao.brazil.emails import valid_email
from balcao.brazil.text import fold

_LONGEST = 80
_ONLY_ENDING = {"gmail": ".com", "icloud": ".com", "hotmail": None, "outlook": None, "yahoo": None}
_PIECE = r"[@.]?[a-z0-9]+(?:[._-][a-z0-9]+)*"
_TALK = """
    e eh era o a os meu no na do de so que ta esta ali ai mas entao sim nao tem com certo correto errado errei mesmo
    email final fim depois faltou falta faltando esqueci coloca poe bota acrescenta corrige corrigindo arruma troca muda
    por pra para digitei escrevi quis dizer alias verdade ops opa ah ih desculpa foi mal favor pf pfv
    sem tira sobrou
"""
_LEADS_IN = frozenset(_TALK.split())
_TURNED_DOWN = re.compile(
    rf"\b(?:nao(?: e| eh| era| tem)?|sem|tira|sobrou|(?:em vez|ao inves|no lugar) d[eo]|troca(?= \S+ por ))(?: o)? "
    rf"(?P<piece>{_PIECE})"
)


def amended(address: str, message: str) -> str | None:
    """None unless the message says nothing else, and gives another valid address.

    The part before the @ changes only if the e-mail is named: "é Souza, não Sousa" is about a name.
    """
    if len(message) > _LONGEST or "?" in message or re.search(r"\w@", message):
        return None
    user, _, domain = address.lower().partition("@")
    text = re.sub(r"\be-?mail\b", "email", fold(message)).replace("arroba ", "@").replace(" ponto ", " .")
    text = re.sub(r"(?<=\w) (?=\.(?:com|br)\b)", lambda gap: " " * _is_talk(text[: gap.start()].split()[-1]), text)
    refusals = [each for each in _TURNED_DOWN.finditer(text) if not _is_talk(each["piece"])]
    wrong = refusals[0]["piece"] if refusals else ""
    rest = text[: refusals[0].start()] + " " + text[refusals[0].end() :] if refusals else text
    pieces = [piece for piece in re.findall(_PIECE, rest) if not _is_talk(piece)]
    if len(refusals) > 1 or len(pieces) > 1 or wrong not in address.lower():
        return None
    right = "".join(pieces)
    if wrong and right and "email" in text.split() and user.count(wrong) == 1:
        user = user.replace(wrong, right)
    else:
        domain = _domain_after(domain, wrong, right) or domain
    result = valid_email(f"{user}@{domain}")
    return result if result != address.lower() else None


def _is_talk(word: str) -> bool:
    return word.strip(",") in _LEADS_IN


def _domain_after(domain: str, wrong: str, right: str) -> str | None:
    name, dot, ending = domain.partition(".")
    provider, its_dot, its_ending = right.lstrip("@").partition(".")
    if provider in _ONLY_ENDING:
        return provider + (its_dot + its_ending or _ONLY_ENDING[provider] or dot + ending or ".com")
    if right.startswith("@") and its_ending:
        return right[1:]
    if right in ("br", ".br"):
        return f"{domain.removesuffix('.br')}.br" if ending else None
    if re.fullmatch(r"\.(?:com|net|org|edu|gov)(?:\.br)?|com\.br", right):
        return f"{name}.{right.lstrip('.')}"
    if not right:
        return domain.removesuffix(".br") if wrong in ("br", ".br") else None
    return right.lstrip("@") + ("" if its_dot else dot + ending) if wrong.lstrip("@") in (name, domain) else None
