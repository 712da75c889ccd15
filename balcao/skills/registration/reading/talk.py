"""What a message says besides its values: a need, and that a field is wrong or will not be given."""

from __future__ import annotations

import re
from collections.abc import Mapping

from balcao.fields.words import CORRECTS, WRONG
from balcao.skills.registration.config import FIELDS
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import LABELS

_NEED = re.compile(r"\b(?:descricao|motivo|interesse|assunto|solicitacao|obs|observacao) ?[:=] ?([^\n\x00]{2,300})")
_LACKS = r"(?:nao|n) (?:tenho|uso|possuo|sei|lembro|vi|notei|(?:quero|vou) (?:passar|informar|dar))|sem|nenhuma?"
_CHANGE = rf"{CORRECTS}|outro|nao (?:e|eh)"
_IS_WRONG = rf"(?: \w+){{0,2}} (?:{WRONG}|nao (?:e|eh|ta|esta)|e outro)"
_ARTICLES = r"(?: (?:o|a|meu|minha|de|um|nenhum|qual|quant[oa]s|esse))*"


def read_need(sheet: Sheet) -> None:
    for match in sheet.find(_NEED):
        sheet.reading.need = sheet.take(*match.span(1))
        sheet.take(*match.span())


def read_refusals(sheet: Sheet, labels: Mapping[str, str]) -> None:
    for key, label in labels.items():
        pattern = rf"\b(?:(?:{_LACKS}){_ARTICLES} (?:{label})|(?:{label}):? (?:eu )?(?:{_LACKS}))\b"
        for match in sheet.find(re.compile(pattern)):
            sheet.reading.refused.add(key)
            sheet.take(*match.span())


def read_complaints(sheet: Sheet) -> None:
    """As "o e-mail está errado", with no other in its place."""
    reading = sheet.reading
    for field in FIELDS:
        label = LABELS[field] + ("|(?<=outro )numero" if field == "phone" else "")
        for match in sheet.find(re.compile(rf"\b(?:(?:{label}){_IS_WRONG}|(?:{_CHANGE}){_ARTICLES} (?:{label}))\b")):
            sheet.take(*match.span())
            reading.withdrawn.add(field)
    reading.withdrawn -= {*reading.values, *(["address"] if reading.address else [])}


def read_stray_figure(sheet: Sheet) -> None:
    """When only one field could be meant, it is a bad value for that one."""
    figures = [field for field in sheet.missing if field in ("document", "phone", "cep")]
    if len(figures) == 1 and not sheet.reading.count and re.fullmatch(r"[0-9][0-9 .-]{2,20}", sheet.open.strip()):
        sheet.reading.invalid.add(figures[0])
        sheet.take(0, len(sheet.open))
