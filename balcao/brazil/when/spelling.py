"""One spelling for each word that the grammar knows."""

from __future__ import annotations

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

MONTHS = (
    "janeiro", "fevereiro", "marco", "abril", "maio", "junho",
    "julho", "agosto", "setembro", "outubro", "novembro", "dezembro",
)  # fmt: skip
WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")

_VARIANTS = {
    "hoje": "hj hje hoj oje hoji hoej",
    "amanha": "amn amnh amnha amnhan amanhan amanham amanya amh amha",
    "ontem": "ont ontm onti",
    "anteontem": "antiontem antontem",
    "depois": "dps dpois dpis depoi",
    "agora": "agr agra agorinha",
    "daqui": "daki dqui daq",
    "terca": "tersa terc",
    "sexta": "sexat sxta sesta",
    "quinta": "qinta quita qunta",
    "quarta": "qarta qurta quata",
    "sabado": "sabadao sabadu sbd sbdo",
    "domingo": "domingao domingu dmg",
    "setembro": "setenbro",
    "novembro": "novenbro",
    "dezembro": "dezenbro desembro",
    "proxima": "proximo prox prx",
    "ultima": "ultimo",
    "passada": "passado",
    "essa": "esta esse este nessa nesta nesse neste",
    "dessa": "desta desse deste",
    "fds": "findi finde",
    "h": "hs hr hrs hras",
    "horas": "hora oras hroas",
    "horinhas": "horinha",
    "min": "mins minuto minutos minutinho minutinhos",
    "noite": "noitinha noit noiti nte",
    "a noite": "anoite",
    "tarde": "tardinha tardezinha tard",
    "a tarde": "atarde",
    "manha": "manhazinha",
    "de manha": "demanha",
    "madrugada": "madruga",
    "diarias": "diaria",
    "para": "pra p",
    "para o": "pro",
    "para as": "pras",
    "que": "q",
    "nao": "n naum",
    "e": "eh",
    "a partir": "apartir",
    "reveillon": "reveion revellion reveilon revelion",
    "opcao": "opc op opicao",
}
_SPELLINGS = {variant: word for word, variants in _VARIANTS.items() for variant in variants.split()}
_MISTYPED = (
    "amanha", "sabado", "domingo", "segunda", "janeiro", "fevereiro", "agosto", "setembro", "outubro",
    "novembro", "dezembro", "madrugada", "pernoite", "reveillon", "carnaval", "semana", "proxima",
)  # fmt: skip
_LOOKALIKES = {"sabao", "domino", "semanal", "pernoitei", "aproxima"}
_KNOWN = {*_VARIANTS, *_SPELLINGS, *_MISTYPED, *MONTHS, *WEEKDAYS}
_STRETCHED = re.compile(r"(.)\1+")


@lru_cache(maxsize=4096)
def respell(word: str) -> str:
    for candidate in (word, _STRETCHED.sub(r"\1", word) if len(word) > 3 else word):
        if candidate in _KNOWN:
            return _SPELLINGS.get(candidate, candidate)
    if word in _LOOKALIKES or word.endswith("s"):
        return word
    return next((known for known in _MISTYPED if _is_slip(word, known)), word)


def _is_slip(word: str, known: str) -> bool:
    """One letter missing, added or swapped. A changed letter is often another word: Amanda, safado."""
    if word[0] != known[0] or OSA.distance(word, known, score_cutoff=1) > 1:
        return False
    return len(word) != len(known) or sorted(word) == sorted(known)
