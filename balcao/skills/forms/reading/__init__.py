"""The values that a message gives a form. Those with a shape or a label go first, and free text takes what is left."""

from __future__ import annotations

import re
from datetime import date

from balcao.brazil.text import fold
from balcao.dialogue.question import Question
from balcao.fields import kinds
from balcao.fields.kinds import any_of, matches_of
from balcao.fields.words import CORRECTS, WRONG
from balcao.language.statement import Statement
from balcao.skills.forms.draft import CHANGE, Draft
from balcao.skills.forms.reading import shapes, texts
from balcao.skills.forms.reading.sheet import CODE_OF, LEADS_IN, Reading, Sheet

__all__ = ["LONGEST_TEXT", "Reading", "read"]

LONGEST_TEXT = 600
_STEM = 5  # letters
_A_PICK = re.compile(r"(?:(?:[ao]|e|eh|opcao|numero|quero|pode ser) )*\w+(?: opcao| mesmo| pfv| por favor)?\W*")
_GREETING = r"\b(?:bom dia|boa (?:tarde|noite))\b"
_LACKS = r"(?:nao|n) (?:tenho|sei|lembro|quero (?:passar|informar))|sem"
_ARTICLES = r"(?: (?:[oa]|meu|minha|d[aoe]|qual))*"
_ANY_OPTION = re.compile(r"\W*(?:(?:pra mim|pode ser) )?(?:tanto faz|qualquer \w+|indiferente|sem preferencia)\W*")
_SKIPS = re.compile(r"\W*(?:pode )?(?:pul[aeo]r?|nada|nenhuma?|deixa em branco|prefiro nao \w+)(?: ess[ae])?\W*")


def read(statement: Statement, draft: Draft, question: Question | None, today: date) -> Reading:
    if question and (picked := _picked(statement, question, draft)):
        return picked
    sheet = Sheet(statement.text, draft, draft.awaited(question))
    reading = sheet.reading
    if sheet.awaited and _SKIPS.fullmatch(sheet.open):
        return Reading(lacking={sheet.awaited})
    if sheet.awaited and sheet.awaited_kind == "choice" and _ANY_OPTION.fullmatch(sheet.open):
        is_needed = draft.fields[sheet.awaited].required
        return Reading(invalid={sheet.awaited: "any"}) if is_needed else Reading(lacking={sheet.awaited})

    sheet.skip(_GREETING)
    shapes.read_figures(sheet)
    shapes.read_codes(sheet)
    kinds.read_labelled_texts(sheet, sheet.fields)
    shapes.read_days(sheet, statement, today)
    kinds.read_shaped(sheet, {key: sheet.fields[key] for key in sheet.unfound("number")})
    shapes.read_a_year(sheet)
    shapes.read_a_count_of_packs(sheet)
    kinds.read_so_many_of(sheet, sheet.fields)
    _read_what_is_lacking(sheet)
    kinds.read_yes_or_no(sheet, sheet.fields)
    texts.read_a_replacement(sheet)
    texts.read_name(sheet)
    _read_choices(sheet)
    shapes.read_a_part_of_the_day(sheet, statement)
    texts.read_announced_texts(sheet)
    texts.read_an_amendment(sheet)
    _read_what_is_wrong(sheet, was_asked=question is not None and question.kind == CHANGE)
    shapes.read_bare_numbers(sheet)
    shapes.read_a_listed_yes_or_no(sheet)
    shapes.read_a_leading_yes_or_no(sheet)
    if sheet.awaited and not reading.says_something:
        shapes.read_a_rough_answer(sheet, sheet.awaited, statement)
    texts.read_free_text(sheet)

    sheet.skip(rf"\b(?:{sheet.other_labels})\b")
    reading.unread = [word for word in sheet.words() if word not in LEADS_IN]
    reading.invalid |= {key: "long" for key, value in reading.values.items() if len(value) > LONGEST_TEXT}
    reading.values = {key: value for key, value in reading.values.items() if key not in reading.invalid}
    return reading


def _picked(statement: Statement, question: Question, draft: Draft) -> Reading | None:
    """Among "2 dias" and "7 dias", a bare 2 is the first."""
    text = fold(statement.text).strip(" .!")
    named = [each for each in question.choices if text in (fold(each.label), *re.findall("[0-9]+", each.label))]
    choice = named[0] if len(named) == 1 else question.picked(statement) if _A_PICK.fullmatch(text) else None
    if choice is None or (key := choice.values.get("field")) not in draft.fields:
        return None
    if question.kind == CHANGE:
        return Reading(cleared={key})
    return Reading(values={key: choice.label}) if choice.label in draft.fields[key].answers else None


def _read_choices(sheet: Sheet) -> None:
    before, found = sheet.open, len(sheet.found)
    kinds.read_choices(sheet, sheet.fields)
    if sheet.awaited and sheet.awaited_kind == "choice" and sheet.open != before and len(sheet.found) == found:
        sheet.reading.invalid[sheet.awaited] = "several"


def _read_what_is_lacking(sheet: Sheet) -> None:
    for key in sheet.unfound("text", "number", "day", "choice", *CODE_OF):
        if key == sheet.awaited or sheet.awaited_kind != "text":
            for match in matches_of(sheet, rf"\b(?:{_LACKS}){_ARTICLES} (?:{sheet.labels[key]})\b"):
                sheet.reading.lacking.add(key)
                sheet.take(*match.span())


def _read_what_is_wrong(sheet: Sheet, was_asked: bool) -> None:
    """As "o dia está errado", or a field's name alone when asked what to change."""
    for key in [key for key in sheet.fields if key not in (*sheet.found, *sheet.draft.missing)]:
        label = rf"(?:{sheet.labels[key]})\b"
        patterns = [rf"\b{label}(?: \w+){{0,2}} (?:{WRONG}|e outr[ao])\b", rf"\b(?:{CORRECTS}){_ARTICLES} {label}"]
        stems = any_of(word[:_STEM] for word in sheet.fields[key].words if len(word) > _STEM)
        patterns += [rf"\b(?:{label}|(?:{stems})\w*)"] * (was_asked and not sheet.found)
        for match in matches_of(sheet, *patterns):
            sheet.reading.cleared.add(key)
            sheet.take(*match.span())
