"""Read a registration as people send it. The surest readers go first, and a value that is unsure is left unread."""

from __future__ import annotations

import re
from collections.abc import Mapping

from balcao.brazil.text import fold
from balcao.business.registration import Extra, RegistrationSettings
from balcao.skills.registration.draft import FIELDS, Draft
from balcao.skills.registration.reading import extras, names, places, streets
from balcao.skills.registration.reading.codes import Codes
from balcao.skills.registration.reading.sheet import Reading, Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, FILLER, LABELS, WRONG

__all__ = ["Reading", "read"]

_SPACED_EMAIL = re.compile(
    r"(?i)(?<=\w)(?: @ | arroba |@ (?=\w+ ?\.com)| @(?=(?:gmail|hotmail|outlook|yahoo)\b))(?=\w)"
)
_SPACED_DOMAIN = re.compile(r"(?i)(@[\w-]{1,60})(?: \. ?|\. | ponto )(?=com\b)")
_QUESTION = re.compile(r"[^\n,!?\x00]{1,300}\?+")
_QUESTION_WORD = re.compile(
    r"\b(?:qual|quais|quanto|quando|como|onde|por ?que|pq|pra que|voces|vcs|tem|posso|aceita\w?)\b"
)
_NEED = re.compile(r"\b(?:descricao|motivo|interesse|assunto|solicitacao|obs|observacao) ?[:=] ?([^\n\x00]{2,300})")
_LACKS = r"(?:nao|n) (?:tenho|uso|possuo|sei|lembro|vi|notei|(?:quero|vou) (?:passar|informar|dar))|sem|nenhuma?"
_CHANGE = r"troc\w+|mud\w+|corrig\w+|corrij\w|alter\w+|arrum\w+|errei|outro"
_ARTICLES = r"(?: (?:o|a|meu|minha|de|um|nenhum|qual|esse))*"


def read(text: str, draft: Draft, settings: RegistrationSettings) -> Reading:
    sheet = Sheet(_SPACED_DOMAIN.sub(r"\1.", _SPACED_EMAIL.sub("@", text)), draft)
    reading = sheet.reading
    reading.segment = extras.segment_in(sheet, settings.segments)
    fields = settings.extras(draft.segment if reading.segment is None else reading.segment)
    Codes(sheet).read()
    for match in sheet.find(_NEED):
        reading.need = sheet.take(*match.span(1))
        sheet.take(*match.span())
    extras.read_worded_extras(sheet, fields, only_fields=True)
    extras.read_shaped_extras(sheet, fields)
    _set_the_question_aside(sheet)
    _read_refusals(sheet, fields)
    names.read_announced_name(sheet)
    places.read_labelled_state(sheet)
    places.read_city_with_state(sheet)
    end_of_street = streets.read_street(sheet)
    streets.read_parts(sheet)
    _skip(
        sheet,
        extras.any_of(
            word for each in settings.segments.values() for word in each.words if word not in _announcers(fields)
        ),
    )
    places.read_lone_places(sheet)
    names.read_introduced_name(sheet)
    extras.read_worded_extras(sheet, fields, only_fields=False)
    streets.read_district(sheet, end_of_street)
    names.read_bare_name(sheet)
    awaits_an_amount = any(
        fields[key].kind == "number" for key in draft.missing_extras(fields) if key not in reading.extras
    )
    streets.read_bare_address(sheet, may_be_a_number=not awaits_an_amount or bool(draft.place or draft.address))
    extras.read_bare_extras(sheet, fields)
    _read_complaints(sheet)
    _skip(sheet, "|".join([ANY_LABEL, *(extras.labels_of(key, extra) for key, extra in fields.items())]))
    reading.unread = [word for word in re.findall(r"[a-z0-9]+", sheet.open) if word not in FILLER]
    return reading


def _announcers(fields: Mapping[str, Extra]) -> set[str]:
    return {word for extra in fields.values() for word in (*extra.words, *extra.examples)}


def _skip(sheet: Sheet, words: str) -> None:
    for match in sheet.find(re.compile(rf"\b(?:{words})\b")):
        sheet.take(*match.span())


def _set_the_question_aside(sheet: Sheet) -> None:
    """Nothing is read from a question, but "rua das flores 10, pode ser?" asks nothing."""
    for match in sheet.find(_QUESTION) if "?" in sheet.open else ():
        opening = _QUESTION_WORD.search(match[0])
        start = match.start() + (opening.start() if opening and re.search("[0-9]", match[0][: opening.start()]) else 0)
        asks_something = set(re.findall(r"[a-z]+", sheet.open[start : match.end()])) - FILLER
        question = sheet.take(start, match.end())
        if asks_something and not re.fullmatch(rf"(?:\w+ ){{0,4}}(?:{ANY_LABEL})\W*", fold(question)):
            sheet.reading.question = question


def _read_refusals(sheet: Sheet, fields: Mapping[str, Extra]) -> None:
    labels = {
        **{str(field): LABELS[field] for field in FIELDS},
        **{key: extras.labels_of(key, extra) for key, extra in fields.items()},
    }
    for key, label in labels.items():
        for match in sheet.find(
            re.compile(rf"\b(?:(?:{_LACKS}){_ARTICLES} (?:{label})|(?:{label}):? (?:eu )?(?:{_LACKS}))\b")
        ):
            sheet.reading.refused.add(key)
            sheet.take(*match.span())


def _read_complaints(sheet: Sheet) -> None:
    """ "O e-mail está errado", with no other in its place; or a stray figure when only one could be meant."""
    reading = sheet.reading
    for field in FIELDS:
        label = LABELS[field] + ("|numero" if field == "phone" and not sheet.draft.address else "")
        pattern = rf"\b(?:(?:{label})(?: \w+){{0,2}} (?:{WRONG}|nao (?:e|eh|ta|esta)\b|e outro)|(?:{_CHANGE}|nao (?:e|eh)){_ARTICLES} (?:{label}))\b"
        for match in sheet.find(re.compile(pattern)):
            sheet.take(*match.span())
            reading.withdrawn.add(field)
    reading.withdrawn -= {*reading.values, *(["address"] if reading.address else [])}
    figures = [field for field in sheet.missing if field in ("document", "phone", "cep")]
    if len(figures) == 1 and not reading.count and re.fullmatch(r"[0-9][0-9 .-]{2,20}", sheet.open.strip()):
        reading.invalid.add(figures[0])
        sheet.take(0, len(sheet.open))
