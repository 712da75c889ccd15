"""The values that have a shape of their own: e-mail, CPF, CNPJ, phone and CEP."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from balcao.brazil import phones
from balcao.brazil.documents import valid_document
from balcao.brazil.emails import ATTEMPT, valid_email
from balcao.brazil.states import valid_cep
from balcao.fields.sheet import Sheet
from balcao.fields.words import CODE_LABELS, LINK, TALK, WRONG, Code

_SLIP = re.compile(r"\.(?:con|cmo|comm|combr|con\.br|com\.b)$|@(?:gmial|gmai|gamil|gmal|gnail|hotmial|hotmal|hotmai)\.")
_CHECKS: dict[Code, Callable[[str], str | None]] = {
    "email": lambda written: None if _SLIP.search(written.lower()) else valid_email(written),
    "document": valid_document,
    "phone": phones.canonical,
    "cep": valid_cep,
}


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9])(?<![0-9][.-])(?:{pattern})(?![a-z0-9]|[.-][0-9])")


_NOT_ASKED_FOR = re.compile(
    rf"\b(?:rg|identidade|crn|inscricao estadual|ie|pedido){LINK}[0-9][0-9.x/-]{{2,18}}"
    rf"|(?:\b(?:data de )?nasc\w{{0,7}}(?: em)?{LINK})?(?<![\w./])[0-3]?[0-9]/[01]?[0-9]/(?:19|20)?[0-9]{{2}}\b"
)
_LETTERED_CNPJ = _whole(r"\w{2}\.\w{3}\.\w{3}[/.]\w{4}[-.]?[0-9]{2}|(?=[a-z]{0,11}[0-9])\w{8}/?\w{4}-?[0-9]{2}")
_FIGURES = r"[+(]{0,2}[0-9](?:[ ().,/-]{0,3}[0-9]){0,30}"
_IN_FIGURES: tuple[Code, ...] = ("document", "cep", "phone")
_LABELLED = {field: re.compile(rf"\b(?:{CODE_LABELS[field]}){LINK}({_FIGURES})") for field in _IN_FIGURES}
_BROKEN_EMAIL = re.compile(
    rf"\b(?:{CODE_LABELS['email']})(?:{LINK}([\w-]+(?:\.[\w-]+)+|\w*mail\w*)"
    rf"|{LINK}(\w+[ (]{{1,2}}arroba)\b| ?: ?([\w.-]+) *$)",
    re.M,
)
_PROVIDERS = {name: f"{name}.com" for name in ("gmail", "hotmail", "outlook", "icloud")}
_OTHER_PROVIDER = re.compile(  # "o e-mail é hotmail", which the summary then shows whole
    rf"\b(?:{CODE_LABELS['email']})(?: (?!nao\b)[a-z]{{1,7}},?){{0,3}} @?({'|'.join(_PROVIDERS)})(?:\.com)?(?![\w.@]\w)"
)
_IN_LETTERS = r" ?: ?([a-z]{1,20}) *(?:$|[\n,])"
_SHORT_CEP = _whole(r"[0-9]{4}-[0-9]{3}|[0-9]{5}-[0-9]{2}|[0-9]{7}")
_COUNTRY = r"(?:\+ ?55 ?|55 )"
_SHAPES: list[tuple[Code | None, re.Pattern[str]]] = [
    ("document", _whole(r"[0-9]{2}[. ][0-9]{3}[. ][0-9]{3}[/ ][0-9]{4}[ -]?[0-9]{1,3}")),
    ("document", _whole(r"[0-9]{3}\.[0-9]{3}\.[0-9]{2,4}(?:[./ -]?[0-9]{1,3})?|[0-9]{9}[/-][0-9]{2}")),
    ("document", _whole(r"[0-9]{3}[ -][0-9]{3}[ -][0-9]{3}[ -][0-9]{2}")),
    ("cep", _whole(r"[0-9]{2}\.?[0-9]{3} ?[.-] ?[0-9]{3}")),
    ("phone", _whole(rf"{_COUNTRY}?\(0?[0-9]{{2}}\) ?(?:9[ .]?)?[0-9]{{4}}[ .-]?[0-9]{{3,5}}")),
    (
        "phone",
        _whole(
            rf"{_COUNTRY}?0?[0-9]{{2}}(?:[ .-]9[ .]?[0-9]{{4}}[ .-]?|9[0-9]{{4}}[ -]"
            r"|[ -]?[2-9][0-9]{3}[ -])[0-9]{4}"
        ),
    ),
    ("phone", _whole(rf"{_COUNTRY}[0-9]{{2}} ?[0-9]{{8,9}}|\+[0-9]{{10,14}}|55[0-9]{{10,11}}|0[0-9]{{2}}9[0-9]{{8}}")),
    ("phone", _whole(r"9?[0-9]{4}-[0-9]{4}|9[0-9]{8}")),
    ("cep", _whole(r"[0-9]{8}|[0-9]{5} [0-9]{3}")),
    (None, _whole(r"[0-9]{9,15}")),
]
_TURNED_DOWN_BEFORE = r"(?:nao(?: e| eh| era| mais| usa| use){0,2}|em vez de|ao inves de|no lugar de|era)(?: o)? "
_TURNED_DOWN_AFTER = rf" (?:(?:ta|esta|e|eh|tava) (?:o )?)?(?:{WRONG})\b"


class Codes:
    def __init__(self, sheet: Sheet, known: Mapping[Code, str | None], missing: Sequence[str]) -> None:
        """Only the codes in `known` are read. `missing` has all that is still to be given, code or not."""
        self._sheet, self._known, self._missing = sheet, known, list(missing)
        self._found: dict[Code, list[str]] = defaultdict(list)
        self.values: dict[Code, str] = {}
        self.invalid: set[Code] = set()
        self.withdrawn: set[Code] = set()  # called wrong
        self.several: set[Code] = set()
        self.set_aside: list[tuple[int, int]] = []  # an RG, an order's number or a date
        self.document_or_phone: str | None = None  # digits that pass for either

    def read(self) -> Codes:
        sheet = self._sheet
        for match in sheet.find(ATTEMPT):
            self._take("email", match.start(), match.start() + len(match[0].rstrip(".-")))
        user = (self._known.get("email") or "").partition("@")[0]
        for match in sheet.find(_OTHER_PROVIDER) if user and not self._found["email"] else ():
            sheet.take(*match.span())
            self._found["email"].append(f"{user}@{_PROVIDERS[match[1]]}")
        for match in sheet.find(_BROKEN_EMAIL):
            self._take("email", *match.span(match.lastindex or 0))
        for match in sheet.find(_NOT_ASKED_FOR):
            self.set_aside.append(match.span())
            sheet.take(*match.span())
        for match in sheet.find(_LETTERED_CNPJ):
            if valid_document(match[0]) or "/" in match[0] or sheet.before(match.start(), f"cnpj{LINK}"):
                self._take("document", *match.span())
        for field in _IN_FIGURES:
            for match in sheet.find(_LABELLED[field]):
                self._take(field, match.start(1), self._end_of_value(field, match))
            for match in sheet.find(re.compile(rf"\b(?:{CODE_LABELS[field]}){_IN_LETTERS}")):
                if match[1] not in TALK:
                    self._take(field, *match.span(1))
        unmarked = []
        for shaped, shape in _SHAPES:
            for match in sheet.find(shape):
                if shaped:
                    self._take(shaped, *match.span())
                else:
                    unmarked.append(match)
        for match in sorted(unmarked, key=lambda each: bool(valid_document(each[0]) and _phone(each[0]))):
            self._take_unmarked(match)
        for match in sheet.find(_SHORT_CEP) if "cep" in self._missing and not self._found["cep"] else ():
            self._take("cep", *match.span())
        self._settle()
        return self

    def _end_of_value(self, field: Code, match: re.Match[str]) -> int:
        """In "cep 80010000 12" the CEP ends where it first is whole."""
        ends = [match.start(1) + group.end() for group in re.finditer("[0-9]+", match[1])]
        whole = [end for end in ends if _CHECKS[field](match.string[match.start(1) : end])]
        pause = re.search(r", | [/-] | (?=[0-9]{5})", match[1])
        return whole[-1] if whole else match.start(1) + pause.start() if pause else match.end()

    def _take(self, field: Code, start: int, end: int) -> None:
        if field not in self._known:
            return
        sheet = self._sheet
        is_turned_down = sheet.before(start, _TURNED_DOWN_BEFORE) or sheet.after(end, _TURNED_DOWN_AFTER)
        value = _CHECKS[field](sheet.take(start, end))
        if is_turned_down and (value is None or value == self._known.get(field)):
            self.withdrawn |= {field} if value else set()
        elif value is None:
            self.invalid.add(field)
        elif value not in self._found[field]:
            self._found[field].append(value)

    def _take_unmarked(self, match: re.Match[str]) -> None:
        """A CPF and a mobile both have eleven digits, and a few numbers pass for either."""
        sheet, phone = self._sheet, _phone(match[0])
        needs_document = "document" in self._missing and not self._found["document"]
        is_the_answer = needs_document and self._missing == ["document"]
        if (
            phone is None
            or match[0] in self._found["document"]
            or (phone != self._known.get("phone") and is_the_answer)
        ):
            self._take("document", *match.span())
        elif not valid_document(match[0]) or phone == self._known.get("phone") or self._found["document"]:
            self._take("phone", *match.span())
        elif (
            self._found["phone"]
            or match[0] == self._known.get("document")
            or (needs_document and self._known.get("phone") and (self._found["email"] or self._known.get("email")))
        ):
            self._take("document", *match.span())
        else:
            self.document_or_phone = sheet.take(*match.span())

    def _settle(self) -> None:
        """Beside the value that it replaces, the new one wins. Of two new ones, neither does, except in phones."""
        for field, found in self._found.items():
            values = [value for value in found if value != self._known.get(field)] or found
            if len(values) == 1 or (values and field == "phone"):
                self.values[field] = values[0]
                self.invalid.discard(field)
            elif values:
                self.several.add(field)


def _phone(digits: str) -> str | None:
    """Unlike a WhatsApp id, a typed mobile has its ninth digit."""
    return phones.canonical(digits) if re.fullmatch("[1-9]{2}(?:9[0-9]{8}|[2-5][0-9]{7})", digits) else None
