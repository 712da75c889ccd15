"""Whether a cancellation is of the booking. A Pix is not withdrawn for a message about anything else."""

from __future__ import annotations

import re

from actions.core.turn import Turn
from actions.suites.state import FORM
from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.spelling import respell

_THE_BOOKING = re.compile(
    r"\b(?:reservas?|suites?|quartos?|pix|pagamento|cobranca|codigo|agendamento|estadia|hospedagem|diarias?|pernoite"
    r"|horario|vaga|ida)\b"
)
_CANCELLED = re.compile(
    r"\b(?:(?:can[cs]el|desmarc|desist|estorn|reembols|esquec)\w*|nao (?:\w+ ){1,2}mais)"
    r"(?: (?:ai|aqui|so|logo|tambem|por favor|para mim|de))*"
    r"(?: (?:d?[oa]s?|d?(?:ess[ae]|est[ae]|aquel[ae])s?|meus?|minhas?|noss[oa]s?|uma?))+ (?P<what>[a-z]+)"
)
_NAMES_NOTHING = frozenset({"por", "ai", "aqui", "para", "e", "que", "mesmo", "mesma", "nao", "entao", "de", "porque"})


def is_about_something_else(turn: Turn) -> bool:
    """It names another thing, or names none and the conversation has moved on to another skill."""
    message = turn.message
    if message.intent != "cancel":
        return False
    suites, own = [each for each in message.entities if each.entity == "suite"], turn.slots.get("suite")
    if own and message.refused("suite") and not any(own in each.readings for each in suites):
        return True
    rest = message.text
    for entity in reversed(suites):
        rest = f"{rest[: entity.start]}reserva{rest[entity.end :]}"
    plain = fold(respell(rest))
    if has_cue(plain, "parcel", "goods", "outing", "sign_up"):
        return True
    if (named := _CANCELLED.search(plain)) and named["what"] not in _NAMES_NOTHING:
        return not _THE_BOOKING.fullmatch(named["what"])
    opened = [event["name"] for event in turn.history("active_loop") if event["name"]]
    return opened[-1:] not in ([], [FORM]) and not _THE_BOOKING.search(plain)
