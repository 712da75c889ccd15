"""A request to register that the classifier may lose among the data and the story that come with it."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.spelling import respell

_REQUEST = re.compile(
    r"\b(?:quero|queria|preciso|gostaria de|vim|como (?:eu )?faco (?:para|pra|p)) "
    r"(?:me cadastra|(?:fazer|realizar) (?:o |um )?(?:meu )?cadastro)"
)
_CALLED_OFF = re.compile(r"\b(?:nao|n|nem|se|quando) (?:\w+ )?(?:quero|queria|preciso)\b|\bpreciso\b.*\?")
_AS_A_PROFESSIONAL = re.compile(r"\b(?:pacientes|atendo|atendemos|nutricionista|nutri|consultorio)\b")
_ASKS_FOR_ADVICE = re.compile(r"\?|\b(?:qual|quanto|quanta|posso|devo|o que|oq)\b")


def asks_to_register(text: str) -> bool:
    words = fold(respell(text))
    return bool(_REQUEST.search(words)) and not _CALLED_OFF.search(words)


def describes_a_practice(text: str) -> bool:
    """A health professional names illnesses and medicines without asking for any advice."""
    return bool(_AS_A_PROFESSIONAL.search(fold(text))) and not _ASKS_FOR_ADVICE.search(fold(text))
