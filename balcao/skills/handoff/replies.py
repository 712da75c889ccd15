"""The little that is read of a message that the dialogue does not get."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.statement import Statement
from balcao.understanding.assent import Assent, assent

_LONGEST_READ = 200
_GO_ON = re.compile(
    r"(?:(?:sim|quero|pode|podemos|vamos|bora|prefiro) )*continuar?"
    r"(?: com (?:voce|vc|a assistente)| por aqui| aqui| sim| entao| por favor)*"
)
_THANKS = re.compile(r"(?:(?:muito|mto|obrigad[oa]|brigad[oa]|obg|vlw|valeu|grat[oa]|tchau|ate (?:mais|logo)) ?)*")


def yes_in(text: str) -> Assent | None:
    """A plain yes, or "continuar". A mild one, such as "ok", may only acknowledge."""
    if len(text) > _LONGEST_READ:
        return None
    return "firm" if _GO_ON.fullmatch(_words(text)) else assent(Statement(text), chance_of_a_yes=0.0)


def expects_an_answer(text: str) -> bool:
    """Thanks, an "ok" and an emoji do not."""
    return "?" in text or not (yes_in(text) or _THANKS.fullmatch(_words(text[:_LONGEST_READ])))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))
