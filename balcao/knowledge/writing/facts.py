"""The checkable values in a text, each with its kind, so that "10 kg" does not vouch for "R$ 10"."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from balcao.brazil.numbers import CARDINALS
from balcao.brazil.text import fold
from balcao.knowledge.writing.masking import PHONE

NUMBER_WORDS = CARDINALS
UNITS = {
    "kg": "kg|quilos?|kilos?",
    "g": "g|gramas?",
    "%": "%|por cento",
    "x": "x|vezes|parcelas?",
    "h": "h|hs|horas?",
    "min": "min|minutos?",
    "km": "km|quilometros?",
    **{unit: f"{unit}(?:s|es)?" for unit in ("dia", "semana", "mes", "ano", "noite", "pessoa", "vaga", "metro")},
}
NAMED_DAYS = (
    "janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|segunda|terca|quarta|"
    "quinta|sexta|sabado|domingo|feriado|hoje|ontem|amanha|meio-dia|meia-noite"
)

_WORD = "|".join(NUMBER_WORDS)
_UNIT = "|".join(UNITS.values())
_SPELLED = re.compile(rf"\b(?!uma?\b(?! (?:{_UNIT}|real)\b))(?<!por )(?:{_WORD})(?: e (?:{_WORD}))*\b")
_NUMBER = r"\d+(?:\.\d{3})*(?:[.,]\d+)?"


class Fact(NamedTuple):
    kind: str
    value: str


def _amount(written: str) -> str:
    digits = re.sub(r"\.(?=\d{3}(?!\d))", "", written).replace(",", ".")
    return f"{Decimal(digits).normalize():f}"


def _measure(match: re.Match[str]) -> str:
    unit = next((unit for unit, names in UNITS.items() if re.fullmatch(names, match[2] or "")), "")
    return f"{_amount(match[1])} {unit}".strip()


_READERS: list[tuple[str, str, Callable[[re.Match[str]], str]]] = [
    ("email", r"[\w.+-]*@[\w-]+(?:\.[\w-]+)*", lambda m: m[0]),
    (
        "link",
        r"(?:https?://)?(?:www\.)?((?:[\w-]+\.)+[a-z]{2,}\b(?:[/?#]\S*[\w=])?)|https?://\S+",
        lambda m: m[1] or m[0],
    ),
    ("phone", PHONE, lambda m: re.sub(r"\D", "", m[0])),
    ("price", rf"(?:r?\$|€) ?({_NUMBER})|({_NUMBER}) ?(?:reais|real)\b", lambda m: _amount(m[1] or m[2])),
    ("price", r"\b(?:gratis|gratuit\w+|de graca|cortesia|sem (?:custo|taxa|cobranca))\b", lambda _: "0"),
    ("date", r"\b\d{1,2}/\d{1,2}(?:/\d{2,4})?\b", lambda m: "/".join(str(int(n)) for n in m[0].split("/"))),
    ("date", rf"\b(?:(\d{{1,2}}) de )?({NAMED_DAYS})s?\b", lambda m: f"{m[1] or ''} {m[2]}".strip()),
    ("number", r"\b(\d{1,2})[:h](\d\d)h?\b", lambda m: f"{int(m[1])}{'' if m[2] == '00' else ':' + m[2]} h"),
    ("number", rf"({_NUMBER}) ?(?:({_UNIT})(?!\w))?", _measure),
]


def facts(text: str) -> list[Fact]:
    rest = _SPELLED.sub(lambda m: str(sum(NUMBER_WORDS[word] for word in m[0].split(" e "))), fold(text))
    found: list[Fact] = []
    for kind, pattern, value in _READERS:
        found += [Fact(kind, value(match)) for match in re.finditer(pattern, rest)]
        rest = re.sub(pattern, " ", rest)
    return found


def unsupported_kind(answer: str, cited: str) -> str | None:
    """The kind of the answer's first value that the cited text lacks."""
    known = set(facts(cited))
    known |= {Fact("number", fact.value.split()[0]) for fact in known if fact.kind == "number"}
    missing = next((fact.kind for fact in facts(answer) if fact not in known), None)
    paths_differing_in_case = (path not in cited for path in re.findall(r"\.[a-z]{2,}(/\S*[\w=])", answer))
    return missing or ("link" if any(paths_differing_in_case) else None)
