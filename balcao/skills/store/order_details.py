"""The e-mail and the order number in a message."""

from __future__ import annotations

import re
from dataclasses import dataclass

from balcao.brazil import emails
from balcao.brazil.text import fold
from balcao.dialogue.question import Question
from balcao.language.statement import Statement
from balcao.skills.store.slots import NUMBER

_DIGITS = r"(?<![\w/-])(?<!\d[.,:])([0-9]{1,3}\.[0-9]{3}|[0-9]{3,9})(?![\w/]|[.,:-]\d)"
_MARKED = re.compile(
    rf"(?:#|\b(?:pedido|compra|encomenda|numero|num|no?)\b[.:]?(?: (?:e|eh|o|de)\b){{0,2}}) ?{_DIGITS}"
)
_BARE = re.compile(_DIGITS)
_OTHER_FIGURES = re.compile(
    r"r\$ ?[\d.,]+|\b\d{1,9} ?(?:reais|dias|horas)\b|\b(?:cpf|cep|cnpj|telefone|celular)\b\D{0,12}[\d ./()-]+"
    r"|\(\d\d\) ?[\d -]+|\b(?:em|desde|(?<!numero )de) 20[23]\d\b"
)
_BESIDE_THEM = re.compile(
    r"\b(?:o|a|e|eh|meu|e-?mail|mail|pedido|numero|num|n|no|do|da|de|foi|esse|este|aqui|ai|ta|ok|sim|nao|segue|tenta"
    r"|com|usei|errei|ops|opa|entao|acho|que|na|verdade|desculpa|certo|correto|compra|pf|pfv|por|favor)\b"
)
_THE_LATEST = re.compile(r"\bmais (?:recente|novo)\b")
_OTHER_PROOF = re.compile(r"\b(?:cpf|cnpj|telefone|celular|whatsapp)\b\D{0,12}\d")


@dataclass(frozen=True)
class Details:
    emails: list[str]  # the valid ones
    has_bad_email: bool
    number: int | None
    rest: str  # the message without its addresses

    @classmethod
    def read(cls, text: str) -> Details:
        typed = [emails.valid_email(attempt) for attempt in emails.attempts_in(text)]
        rest = emails.ATTEMPT.sub(" ", text)
        figures = _OTHER_FIGURES.sub(" ", re.sub(r"\b(pedido|no?)(?=\d)", r"\1 ", fold(rest)))
        bare = set(_BARE.findall(figures))
        numbers = _MARKED.findall(figures) or (list(bare) if len(bare) == 1 else [])
        number = int(numbers[-1].replace(".", "")) if numbers else None
        return cls(list(dict.fromkeys(filter(None, typed))), None in typed, number or None, rest)

    @property
    def offers_other_proof(self) -> bool:
        return bool(_OTHER_PROOF.search(fold(self.rest)))

    @property
    def has_email(self) -> bool:
        return bool(self.emails or self.has_bad_email)

    @property
    def are_the_whole_message(self) -> bool:
        return (self.has_email or bool(self.number)) and not re.search("[a-z]", _BESIDE_THEM.sub("", fold(self.rest)))


def number_given(details: Details, statement: Statement, question: Question | None) -> int | None:
    """Written out, or picked from the list of a customer's orders."""
    if details.number or not (question and question.choices):
        return details.number
    choice = question.choices[-1] if _THE_LATEST.search(fold(statement.text)) else question.picked(statement)
    return choice.values.get(NUMBER.name) if choice else None
