"""Whether a message asks for what only a health professional may give. Rules only, so it is always on."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language import health_words as words
from balcao.language.spelling import respell

MAX_CHARACTERS = 2000
CLIPPED = {"ta": "esta", "to": "estou", "oq": "o que"}


def asks_for_health_advice(text: str) -> bool:
    """A diagnosis, a symptom, the reading of a result, or advice on medicine. Logistics are not advice."""
    spelled = " ".join(CLIPPED.get(word, word) for word in fold(respell(text[:MAX_CHARACTERS])).split())
    message = words.IDIOM.sub(" ", spelled)

    def has(*patterns: re.Pattern[str]) -> bool:
        return any(pattern.search(message) for pattern in patterns)

    if has(words.NOT_A_PATIENT) and not has(words.A_PERSON, words.BODY, words.DRUG):
        return False
    logistics = has(words.LOGISTICS)
    if has(words.DRUG, words.MEDICINE) and has(words.MEDICINE_ADVICE):
        return True
    if has(words.DRUG, words.MEDICINE) and has(words.TAKING) and not logistics:
        return True
    if has(words.EXAM, words.MARKER) and has(words.INTERPRETATION):
        return True
    if has(words.EXAM, words.MARKER) and has(words.FINDING) and not logistics:
        return True
    if has(words.SYMPTOM, words.CONDITION, words.BODY) and has(words.DIAGNOSIS):
        return True
    if has(words.SYMPTOM, words.CONDITION) and has(words.WHAT_TO_DO) and not logistics:
        return True
    if has(words.CONDITION) and has(words.DRUG, words.MEDICINE, words.MARKER) and not logistics:
        return True
    return (
        has(words.SYMPTOM, words.BODY_COMPLAINT, words.NAMES_A_CONDITION, words.MARKER_READING, words.ALWAYS_MEDICAL)
        and not logistics
    )
