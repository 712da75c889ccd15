"""Pieces of pattern that several passes share. They match a sheet's respelled text."""

from __future__ import annotations

import re

from balcao.brazil.when.spelling import MONTHS

MONTH_NAME = "|".join(MONTHS)
MONTH = MONTH_NAME + "|" + "|".join(name[:3] for name in MONTHS)
PART = "madrugada|manha|tarde|noite"
COUNT = r"\d{1,3}|uma?"
NOT_MEASURE = r"(?![\dºª]|[:h]\d| ?(?:h|horas|horinhas|min|[ap]m|noites|diarias|dias|semanas?|meses)\b)"
NOT_CLOCK = rf"{NOT_MEASURE}(?! e meia| da (?:{PART}))"
CHANGE = (
    r"\b(?:mud[aeo]|tro(?:c|qu)|alter[aeo]|remar[cq]|reagend|transf[ei]r|adi[aeo]r?\b|antecip|corrig"
    r"|pass(?:a|ar|e)(?= d[eao]s?\b| a reserva))"
)
CHANGED = re.compile(CHANGE)
BETWEEN = re.compile(r"\bentre (?:as )?$")


def count_of(word: str) -> int:
    return 1 if word.startswith("um") else int(word.rstrip("ºª"))


def month_of(word: str) -> int:
    return int(word) if word.isdigit() else [name[:3] for name in MONTHS].index(word[:3]) + 1
