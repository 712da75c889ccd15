"""The values that have a shape: figures, codes and days."""

from __future__ import annotations

import re
from datetime import date, timedelta

from rapidfuzz.distance import OSA

from balcao.brazil.documents import is_cpf
from balcao.brazil.text import fold
from balcao.fields import kinds
from balcao.fields.codes import Codes
from balcao.fields.config import NO, YES
from balcao.fields.kinds import any_of, matches_of
from balcao.fields.words import LINK, Code
from balcao.language.statement import Entity, Statement
from balcao.skills.forms.reading.sheet import CODE_OF, Sheet
from balcao.skills.forms.reading.texts import is_a_name

_ENDS = r"(?![\w@]|[/.-]\w)"
_FIGURES = rf"[0-9](?:[0-9/.,-]{{0,28}}[0-9])?{_ENDS}"
_SHAPES = {"number": _FIGURES, "text": rf"(?=[\w/.-]*[0-9])[a-z0-9](?:[a-z0-9/.,-]{{0,28}}[a-z0-9])?{_ENDS}"}
_LEAD = r"(?:(?:e|eh|foi|era|n?[ao]|de) ){0,3}(?:(?:numero|num|n[o°]?\.?) ?|#|r\$ ?)?"
_GOES_ON = r" (?:mil|a [0-9]|de (?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez))"
_BARE_FIGURES = re.compile(rf"{_LEAD}({_FIGURES})")
_NEW_FIGURES = re.compile(
    rf"(?=[a-z])(?:(?:nao|ops|errei|na (?:verdade|vdd)|(?:mud|troc)\w+ (?:pra|para)) )*{_LEAD}({_FIGURES})"
)
_THIS_PHONE = re.compile(r"\b(?:n?es[st]e|o mesmo|aqui mesmo)\b(?! (?:nao|e o))")
_PACKS = (
    r"(?<![\w.,])([0-9]{1,3}|uma?|dois|duas|tres|quatro|cinco) "
    r"(?:sac|pacot|unidad|caix|lat|garraf|gal|botij|pec|fard|pot|frasc|rol)(?:[aeo]s?|ao|oes)\b(?: de\b)?"
)
_PART_NAMED = {"morning": "manha", "afternoon": "tarde", "night": "noite"}
_MORNING, _NOON, _EVENING = 7, 12, 18
_DAYS_IN_A_YEAR = 366


def read_figures(sheet: Sheet) -> None:
    """Before all else, as a report's number may look like a CEP or a day. A text may be one too, such as a plate."""
    for key in (key for key in sheet.unfound("number", "text") if not is_a_name(sheet.fields[key])):
        kind, label = sheet.fields[key].kind, rf"\b(?:{sheet.labels[key]})\b"
        value, is_awaited = rf"{_LEAD}({_SHAPES[kind]})", key == sheet.awaited
        patterns = [rf"^{value}\W*$"] * is_awaited + [rf"{label}{LINK}{value}(?= ?(?:$|[\n,!]))"]
        if kind == "number" or not is_awaited:
            patterns.append(rf"{label}(?! ?[:=]){LINK}{value}(?!{_GOES_ON})")
        match = next(matches_of(sheet, *patterns), None)
        if match and not (is_cpf(match[1]) and sheet.unfound("cpf", "cpf_cnpj")):
            sheet.keep(key, match)


def read_codes(sheet: Sheet) -> None:
    keys, reading = _field_of_each_code(sheet), sheet.reading
    asked = [sheet.awaited] if sheet.awaited else sheet.draft.missing
    missing = [CODE_OF.get(sheet.fields[key].kind, "other") for key in asked]
    codes = Codes(sheet, {code: sheet.known.get(key) for code, key in keys.items()}, missing).read()
    for span in codes.set_aside:
        sheet.give_back(*span)
    if digits := codes.document_or_phone:
        is_a_phone = "document" not in keys or sheet.awaited_kind == "phone"
        codes.values |= {"phone": f"55{digits}"} if is_a_phone else {"document": digits}
    for code, key in keys.items():
        value, kind = codes.values.get(code), sheet.fields[key].kind
        if value and (kind != "cpf" or is_cpf(value)):
            sheet.found[key] = value
        elif value or code in codes.invalid | codes.several:
            reading.invalid[key] = "several" if code in codes.several else kind
        elif code in codes.withdrawn:
            reading.cleared.add(key)


def _field_of_each_code(sheet: Sheet) -> dict[Code, str]:
    """Of two phones, the one that is named."""

    def is_named(key: str) -> bool:
        return bool(re.search(rf"\b(?:{any_of(sheet.fields[key].words)})\b", sheet.open))

    likeliest_first = sorted(sheet.unfound(*CODE_OF), key=lambda key: not is_named(key))
    return {CODE_OF[sheet.fields[key].kind]: key for key in reversed(likeliest_first)}


def read_days(sheet: Sheet, statement: Statement, today: date) -> None:
    keys, text = sheet.unfound("day"), fold(statement.text)
    found = [(text[each.start : each.end], each) for each in statement.wanted("day", "checkout")]
    found = [(words, each) for words, each in found if words in sheet.open]
    if not (keys and found):
        return
    is_past = sheet.fields[keys[0]].past or bool(re.search(rf"\bfoi (?:n[oa] )?{re.escape(found[0][0])}", text))
    days = [(words, _day_of(each, words, is_past, today)) for words, each in found]
    if len(days) == len(keys) > 1 and len(dict(days)) == 1:  # "de 3 a 5 de março"
        in_order = [key for key in sheet.fields if key in keys]
        sheet.found.update({key: f"{day:%d/%m/%Y}" for key, (_, day) in zip(in_order, days, strict=True) if day})
        sheet.skip(any_of(dict(days)))
    elif len(dict(days)) == len(days):
        kinds.read_days(sheet, sheet.fields, {words: day for words, day in days if day})
    if sheet.awaited and sheet.awaited_kind == "day" and not sheet.found:
        sheet.reading.invalid[sheet.awaited] = "several" if len(days) > 1 else "day"
        sheet.skip(any_of(dict(days)))


def _day_of(entity: Entity, written: str, is_past: bool, today: date) -> date | None:
    """The grammar looks ahead, as a booking does."""
    if entity.value is None:
        return None
    day = date.fromisoformat(entity.value)
    if not is_past or day <= today:
        return day
    earlier = (today - timedelta(days=back) for back in range(_DAYS_IN_A_YEAR))
    if "weekday" in entity.detail:
        return next(each for each in earlier if each.weekday() == day.weekday())
    if "bare_day" in entity.detail:
        return next(each for each in earlier if each.day == day.day)
    has_no_year = re.search("[0-9]", written) and not re.search(r"[0-9]{4}|/.+/", written)
    return next((each for each in earlier if has_no_year and (each.month, each.day) == (day.month, day.day)), None)


def read_bare_numbers(sheet: Sheet) -> None:
    """In the order of the fields that lack one. With all given, a new one is for the only such field."""
    may_be_one = sheet.found or sheet.awaited_kind not in ("text", *CODE_OF)
    for span in sheet.clauses():
        numbers = sheet.unfound("number")
        if numbers and numbers[0] not in sheet.known:
            shapes = [kinds.BARE_AMOUNT, _BARE_FIGURES] if may_be_one else []
        else:
            shapes = [kinds.NEW_AMOUNT, _NEW_FIGURES] if len(numbers) == 1 and not sheet.awaited else []
        if match := next(filter(None, (shape.fullmatch(sheet.open, *span) for shape in shapes)), None):
            sheet.found[numbers[0]] = kinds.amount(match[1])
            sheet.take(*span)


def read_a_year(sheet: Sheet) -> None:
    """The 2019 of "Corolla 2019", for the one field that asks for a year."""
    keys = [key for key in sheet.unfound("number") if re.match(r"ano\b", fold(sheet.fields[key].label))]
    years = list(matches_of(sheet, rf"(?<![\w/.,-])((?:19[5-9]|20[0-4])[0-9]){_ENDS}"))
    if len(keys) == len(years) == 1 and (keys[0] not in sheet.known or sheet.awaited_kind != "number"):
        sheet.keep(keys[0], years[0])


def read_a_count_of_packs(sheet: Sheet) -> None:
    """The 2 of "2 sacos", for the one field that asks how many."""
    keys = [key for key in sheet.unfound("number") if kinds.HOW_MANY.fullmatch(fold(sheet.fields[key].label))]
    if len(keys) == 1 and (match := next(matches_of(sheet, _PACKS), None)):
        sheet.found[keys[0]] = kinds.amount(match[1])
        sheet.take(*match.span())


def read_a_part_of_the_day(sheet: Sheet, statement: Statement) -> None:
    """ "Cedo" and "depois das 14h" choose among options such as Manhã and Tarde."""
    said = [each for each in statement.wanted("day_part", "time", "hours") if sheet.words(each.start, each.end)]
    parts = set(map(_part_of_the_day, said))
    for key in (key for key in sheet.unfound("choice") if key not in sheet.known and len(parts) == 1):
        if option := next((each for each in sheet.fields[key].options if fold(each) in parts), None):
            sheet.found[key] = option
            sheet.skip(any_of(statement.text[each.start : each.end] for each in said))


def _part_of_the_day(said: Entity) -> str | None:
    """A bare "10h" is in working hours."""
    if said.entity == "day_part":
        return _PART_NAMED.get(said.value)
    hours = [int(clock[:2]) for clock in said.options or said.readings if isinstance(clock, str)]
    hour = next((each for each in hours if each >= _MORNING), None)
    return None if hour is None else "manha" if hour < _NOON else "tarde" if hour < _EVENING else "noite"


def read_a_leading_yes_or_no(sheet: Sheet) -> None:
    """To the question that was asked, with more words after it: "sim, podem buscar"."""
    said = re.match(r"\W*(sim|nao)[,.!]", sheet.open)
    if said and sheet.awaited and sheet.awaited_kind == "yes_no" and not sheet.reading.says_something:
        sheet.found[sheet.awaited] = YES if said[1] == "sim" else NO
        sheet.take(*said.span())


def read_a_listed_yes_or_no(sheet: Sheet) -> None:
    """A line of its own, after other answers."""
    lacking = [key for key in sheet.unfound("yes_no") if key not in sheet.known]
    said = [span for span in sheet.clauses() if span[0] and sheet.open[slice(*span)] in ("sim", "nao")]
    for key, span in zip(lacking, said, strict=True) if sheet.found and len(lacking) == len(said) else ():
        sheet.found[key] = YES if fold(sheet.take(*span)) == "sim" else NO


def read_a_rough_answer(sheet: Sheet, key: str, statement: Statement) -> None:
    """Of a message that gave nothing else: a number in a sentence, a mistyped option or a broken code."""
    kind, reading, typed = sheet.fields[key].kind, sheet.reading, sheet.open.strip(" .!")
    figures = re.findall(rf"(?<![\w/.-]){_FIGURES}", sheet.open)
    near = [each for each in sheet.fields[key].options if len(typed) > 3 and OSA.distance(fold(each), typed) == 1]
    if kind == "number" and len(figures) == 1 and not statement.wanted("time", "day", "checkout"):
        sheet.found[key], reading.is_a_guess = figures[0], True
    elif len(near) == 1:
        sheet.found[key] = near[0]
    elif kind == "phone" and not figures and _THIS_PHONE.search(sheet.open):
        reading.means_this_phone = True
    elif kind in CODE_OF and re.fullmatch(r"[0-9 ().-]+|\S+\.\w+", typed):
        reading.invalid[key] = kind
    if reading.says_something and not reading.is_a_guess:
        sheet.take(0, len(sheet.open))
