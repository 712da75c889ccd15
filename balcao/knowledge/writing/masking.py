"""Documents, e-mails and phones leave as placeholders, and come back only on this side."""

from __future__ import annotations

import re

EMAIL = r"[\w.+-]{1,64} ?@ ?[\w-]+(?:\.[\w-]+)*"
PHONE = (
    r"(?<![\w,.])(?:0[38]00[ .-]?\d{3}[ .-]?\d{4}"
    r"|(?:\+?55[ .-]?)?(?:\(0?\d\d\)|0?\d\d)?[ .-]?(?:9[ .]?)?\d{4}[ .-]?\d{4})(?!\d)"
)
CNPJ = r"\b(?=\w*\d)[0-9A-Z]{2}\.?[0-9A-Z]{3}\.?[0-9A-Z]{3}/?[0-9A-Z]{4}-?\d\d\b"
CPF = r"\b\d{3}[. ]\d{3}[. ]\d{3}[-. ]?\d\d\b|\b\d{9}-\d\d\b"
RG = r"\b\d{1,2}\.\d{3}\.\d{3}(?:-?[\dxX])?\b(?!,\d)"
CARD = r"\b\d{4}(?:[ .-]\d{4}){3}\b"
OTHER_LONG_NUMBER = r"\+?\d(?:[ .-]?\d){6,}"
PLACEHOLDER = re.compile(r"\[(?:e-mail|documento|telefone) \d+\]")

_PERSONAL = re.compile(
    rf"(?P<email>{EMAIL})|(?P<document>{CARD}|{CNPJ}|{CPF}|{RG})|(?P<phone>(?! ){PHONE})|{OTHER_LONG_NUMBER}"
)
_LABELS = {"email": "e-mail", "phone": "telefone"}


class Masks:
    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}

    def hide(self, text: str) -> str:
        return _PERSONAL.sub(self._placeholder, text)

    def restore(self, text: str) -> str:
        values = {placeholder: value for value, placeholder in self._placeholders.items()}
        return PLACEHOLDER.sub(lambda match: values.get(match[0], match[0]), text)

    def _placeholder(self, match: re.Match[str]) -> str:
        label = _LABELS.get(match.lastgroup or "", "documento")
        return self._placeholders.setdefault(match[0], f"[{label} {len(self._placeholders) + 1}]")
