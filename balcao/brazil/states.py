"""The 27 federative units, and the CEPs that belong to each."""

from __future__ import annotations

import re

from brutils.data.enums import UF

from balcao.brazil.text import fold

STATE_NAMES: dict[str, str] = {fold(state.value): state.name for state in UF}
_SPELLINGS = STATE_NAMES | {code.lower(): code for code in STATE_NAMES.values()} | {"minas": "MG"}
STATE = "|".join(sorted(_SPELLINGS, key=len, reverse=True))  # a pattern for folded text

_CEP_RANGES = """
    SP 01000-19999  RJ 20000-28999  ES 29000-29999  MG 30000-39999  BA 40000-48999  SE 49000-49999
    PE 50000-56999  AL 57000-57999  PB 58000-58999  RN 59000-59999  CE 60000-63999  PI 64000-64999
    MA 65000-65999  PA 66000-68899  AP 68900-68999  AM 69000-69299  RR 69300-69399  AM 69400-69899
    AC 69900-69999  DF 70000-72799  GO 72800-72999  DF 73000-73699  GO 73700-76799  RO 76800-76999
    TO 77000-77999  MT 78000-78899  MS 79000-79999  PR 80000-87999  SC 88000-89999  RS 90000-99999
"""
_RANGES: list[tuple[str, str, str]] = re.findall(r"(\w\w) (\w+)-(\w+)", _CEP_RANGES)


def state_code(written: str) -> str | None:
    """Two letters, from a code or a name."""
    return _SPELLINGS.get(" ".join(fold(written).split()))


def state_of_cep(cep: str) -> str | None:
    return next((state for state, first, last in _RANGES if first <= cep[:5] <= last), None)


def valid_cep(written: str) -> str | None:
    """Eight digits. Nothing lies below 01000-000."""
    digits = re.sub(r"[\s.-]", "", written)
    return digits if re.fullmatch("[0-9]{8}", digits) and digits >= "01" else None


def format_cep(cep: str) -> str:
    return f"{cep[:5]}-{cep[5:]}"
