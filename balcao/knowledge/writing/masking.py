"""Names, streets, documents, e-mails and phones leave as placeholders, and come back only on this side."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.personal import GIVES_A_NAME, GIVES_A_STREET, MAY_GIVE_A_NAME, Identity, personal_spans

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
PLACEHOLDER = re.compile(r"\[(?:e-mail|documento|telefone|nome|endereço) \d+\]")

_PERSONAL = re.compile(
    rf"(?P<email>{EMAIL})|(?P<document>{CARD}|{CNPJ}|{CPF}|{RG})|(?P<phone>(?! ){PHONE})|{OTHER_LONG_NUMBER}"
)
_LABELS = {"email": "e-mail", "phone": "telefone", "name": "nome", "street": "endereço"}
_WITH_WHAT_INTRODUCES_IT = re.compile(
    rf"(?:\b(?:{GIVES_A_NAME}|{MAY_GIVE_A_NAME}|{GIVES_A_STREET}|e|[dn]?[ao]|de|em|pra|para|pro|ate)\s+)*"
    r"\[(?:e-mail|documento|telefone|nome|endereco) \d+\]"
)


class Masks:
    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}

    def hide(self, text: str) -> str:
        return _PERSONAL.sub(self._placeholder, text)

    def hide_customer(self, text: str, known: Identity, public: str = "") -> str:
        """For a customer's words. The owner's own, the `public` text, may name people and streets."""
        text = self.hide(text)
        blanked = PLACEHOLDER.sub(lambda placeholder: "#" * len(placeholder[0]), text)
        for start, end, kind in reversed(personal_spans(blanked, known, public)):
            text = f"{text[:start]}{self._placeholder_of(text[start:end], kind)}{text[end:]}"
        return text

    def restore(self, text: str) -> str:
        values = {placeholder: value for value, placeholder in self._placeholders.items()}
        return PLACEHOLDER.sub(lambda match: values.get(match[0], match[0]), text)

    def _placeholder(self, match: re.Match[str]) -> str:
        return self._placeholder_of(match[0], match.lastgroup or "")

    def _placeholder_of(self, value: str, kind: str) -> str:
        return self._placeholders.setdefault(value, f"[{_LABELS.get(kind, 'documento')} {len(self._placeholders) + 1}]")


def impersonal(text: str, known: Identity, public: str = "") -> str:
    """With no trace of what would be hidden, for text that is kept."""
    text = Masks().hide_customer(text, known, public)
    for match in reversed(list(_WITH_WHAT_INTRODUCES_IT.finditer(fold(text)))):
        text = text[: match.start()].rstrip() + text[match.end() :]
    return re.sub(r"([,.;])[\s,.;]*(?=[,.;?])", "", text).strip(" ,.;")
