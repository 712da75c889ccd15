"""Read a registration as people send it. The surest readers go first, and a value that is unsure is left unread."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date

from balcao.brazil import emails
from balcao.brazil.addresses import STREET_TYPE
from balcao.fields import kinds
from balcao.fields.words import FILLER
from balcao.language import typos
from balcao.skills.registration.config import Extra, RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import (
    areas,
    cities,
    companies,
    extras,
    interest,
    names,
    parts,
    states,
    streets,
    talk,
)
from balcao.skills.registration.reading.sheet import Reading, Sheet
from balcao.skills.registration.reading.words import LABELS

__all__ = ["Reading", "read"]

_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-zà-ú]{5,12}(?=[,:]?(?:\s|$))")
_MOST_MENDED = 40
_WORDS_OF_THE_FORM = {"número", "cadastro", "cadastrar", "endereço", "telefone", "celular", "cidade", "bairro"}
_LABELLED_STREET = re.compile(rf"(?i)\b(rua|avenida|av)[ *]{{0,3}}:[ *]{{0,3}}(?![ *]|{STREET_TYPE})")


def read(text: str, draft: Draft, settings: RegistrationSettings, days: Mapping[str, date] | None = None) -> Reading:
    """`days` are those that the date grammar found, by their words."""
    text = _LABELLED_STREET.sub(r"\1 ", emails.written_out(text))
    sheet = Sheet(_LOWER_CASE_WORD.sub(_if_a_mistyped_label, text, _MOST_MENDED), draft, settings.required)
    reading = sheet.reading
    reading.segment = extras.segment_in(sheet, settings.segments)
    if reading.segment is None and draft.segment is None:
        reading.segment = areas.segment_of_an_area(sheet, settings.segments)
    fields = settings.extras(draft.segment if reading.segment is None else reading.segment)
    labels = {str(field): label for field, label in LABELS.items()}
    labels |= {key: kinds.labels_of(key, extra) for key, extra in fields.items()}

    kinds.read_days(sheet, fields, days or {})
    companies.read_contact(sheet)
    sheet.read_codes()
    areas.read_area(sheet, fields)
    talk.read_need(sheet)
    kinds.read_so_many_of(sheet, fields)
    extras.read_counts_by_kind(sheet, fields)
    kinds.read_labelled_texts(sheet, fields)
    kinds.read_shaped(sheet, fields)
    kinds.read_yes_or_no(sheet, fields)
    talk.read_refusals(sheet, labels)
    names.read_announced_name(sheet)
    states.read_labelled_state(sheet)
    cities.read_city_with_state(sheet)
    companies.set_the_company_aside(sheet)
    companies.read_announced_company(sheet)
    companies.read_estate_as_company(sheet)
    streets.read_street(sheet)
    parts.read_landmark(sheet)
    parts.read_parts(sheet)
    kinds.read_choices(sheet, fields)
    _skip(sheet, extras.segment_words(settings.segments, fields))
    reading.names_an_offer = _skip(sheet, interest.offers(settings))
    cities.read_lone_city(sheet)
    states.read_lone_state(sheet)
    names.read_introduced_name(sheet)
    kinds.read_worded_texts(sheet, fields)
    parts.read_district(sheet)
    names.read_bare_name(sheet)
    companies.read_bare_company(sheet)
    companies.choose_the_name(sheet)
    if "address" in settings.required or draft.address or draft.cep or reading.address or "cep" in reading.values:
        streets.read_bare_address(
            sheet, may_be_a_number=bool(draft.place or draft.address) or not _awaits_amount(sheet, fields)
        )
    extras.read_bare_extras(sheet, fields)
    talk.read_complaints(sheet)
    talk.read_stray_figure(sheet)

    _skip(sheet, "|".join(labels.values()))
    reading.unread = [word for word in re.findall(r"[a-z0-9]+", sheet.open) if word not in FILLER]
    return reading


def _if_a_mistyped_label(word: re.Match[str]) -> str:
    """Or "númreo" would become a district, and "cadstro" a surname."""
    return meant if (meant := typos.mended(word[0])) in _WORDS_OF_THE_FORM else word[0]


def _awaits_amount(sheet: Sheet, fields: Mapping[str, Extra]) -> bool:
    answered = {*sheet.draft.extras, *sheet.reading.extras}
    return any(extra.kind == "number" and key not in answered for key, extra in fields.items())


def _skip(sheet: Sheet, words: str) -> bool:
    return bool([sheet.take(*match.span()) for match in sheet.find(re.compile(rf"\b(?:{words})\b"))])
