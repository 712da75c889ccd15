"""Text, numbers, choices, days and yes or no, found by the words that business.yml gives for their fields."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.people import GIVEN_NAMES, SURNAMES
from balcao.brazil.text import fold
from balcao.fields.config import NO, YES, OwnField
from balcao.fields.sheet import TAKEN, Sheet
from balcao.fields.words import CORRECTS, FILLER, LINK, TALK

_SPELLED = "|".join(sorted(CARDINALS, key=len, reverse=True))
_IN_FIGURES = r"[0-9]{1,6}(?:[.,][0-9]{1,3})?(?: mil| a [0-9]{1,6})?(?![0-9])"
_AMOUNT = rf"(?<![\w.])(?<![0-9],)({_IN_FIGURES}|(?:{_SPELLED})(?: (?:e )?(?:{_SPELLED})){{0,5}}\b)"
_ABOUT = (
    r"(?:(?:de|uns|umas|cerca de|em media|media de|mais ou menos|em torno de|por volta de|na faixa de|quase"
    r"|aproximadamente|sao|tem|vem|deu|gira|chega a) |r\$ ?){0,3}"
)
BARE_AMOUNT = re.compile(
    rf"(?:(?:tenho|acho que|(?:ja )?(?:falei|disse)(?: que| q)?) )?{_ABOUT}{_AMOUNT}"
    r"(?: mais ou menos| em media| no total| ao todo| so)?"
)
NEW_AMOUNT = re.compile(
    rf"(?:na (?:verdade|vdd)|(?:mud|troc)\w+ (?:pra|para)|sao|serao) {_ABOUT}{_AMOUNT}(?: (?:pq|porque|pois) .*)?"
)
_ONLY = r"(?:so|apenas|somente) "  # after which "uma" counts
HANDLE = r"[a-z0-9_](?:[a-z0-9_.]{0,28}[a-z0-9_])?"
_PROFILE = rf"(?:(?<![\w.])@|(?:https?://)?(?:www\.)?instagram\.com/)({HANDLE})(?:/?\?\S*|/)?"
_NEW_THOUGHT = r"quero|queria|preciso|gostaria|mas|e (?:tenho|estou|to|vi|ando)"
_LOOSE_END = re.compile(
    r"(?: (?:e|com|mas|na|no|de|da|do|o|a|meu|minha|em|tenho|ta|esta|to|estou|tem|que"
    r"|dando|deu|apareceu|aparecendo|muita|muito|uma?)){1,6}$"
)
IN_A_QUESTION = r"[^\n,.!]{0,60}\?"
_WITH = r"com|quero|queria|preciso|precisamos|vou (?:querer|precisar)|tenho|temos|sou"
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+|(?:h[ae]){2,}")
_CORRECTS = re.compile(r"^\W*nao,|\b(?:na verdade|na vdd|errei|engan\w+|confundi|corri[gj]\w+)\b")
HOW_MANY = re.compile(r"quantidade|qtde?\.?|quant[oa]s\??|unidades")
_ORDERS = r"(?:orcamento|cotacao)(?: pra mim)? (?:de|pra|para)|quero|queria|preciso de"
_CHANGES_TO = rf"(?:{CORRECTS}) (?:pra|para|pro)(?: o)? "
_TURNED_DOWN = re.compile(r"\bnao (?:e|eh|foi|era) (?:(?:n[oa]|de|dia) )*\S+(?: feira)?")
_OF_A_VERB = re.compile(r"(?<=\w{4})(?:[ai]mento|acao|agem|ada)$")
_SOME = r"(?: (?:de|d[oa]|[oa]|uma?))? "

Fields = Mapping[str, OwnField]


def labels_of(key: str, field: OwnField) -> str:
    return any_of([field.label, key.replace("_", " "), key.removesuffix("s"), *field.words])


def read_shaped(sheet: Sheet, fields: Fields) -> None:
    for key, field in fields.items():
        label = rf"(?:{labels_of(key, field)})\b"
        amounts = [
            rf"\b{label} ?[:=] ?{_ABOUT}{_AMOUNT}",
            rf"{_AMOUNT}(?: reais)?(?: de)? ?{label}",
            rf"\b{label}{LINK}{_ABOUT}{_AMOUNT}",
        ]
        patterns = {"number": amounts, "instagram": [_PROFILE, rf"\b{label}{LINK}({HANDLE})\b"]}
        matches = matches_of(sheet, *patterns.get(field.kind, []))
        if match := next((each for each in matches if each[1] not in TALK or sheet.before(each.start(), _ONLY)), None):
            sheet.found[key] = amount(match[1]) if field.kind == "number" else f"@{match[1]}"
            sheet.take(*match.span())


def read_so_many_of(sheet: Sheet, fields: Fields) -> None:
    """ "2 banners" answers the field that asks how many and the one that asks of what."""
    counts = [key for key in of_kind(fields, "number") if HOW_MANY.fullmatch(fold(fields[key].label))]
    things = [key for key in of_kind(fields, "text") if re.match("produto|item|peca", fold(fields[key].label))]
    if len(counts) != 1 or len(things) != 1 or {*counts, *things} & sheet.found.keys():
        return
    examples = (fold(each).partition(" ") for each in fields[things[0]].examples)
    listed = "|".join(
        rf"{re.escape(head.removesuffix('ao'))}(?:ao|oes|e?s)?{re.escape(gap + rest)}" for head, gap, rest in examples
    )
    patterns = [rf"{_AMOUNT} ({listed or '(?!)'})\b", rf"\b(?:{_ORDERS}) {_AMOUNT} ((?!unidades|dias)[a-z]{{3,}}s)\b"]
    if match := next((each for each in matches_of(sheet, *patterns) if each[2] not in TALK), None):
        sheet.found[counts[0]], sheet.found[things[0]] = amount(match[1]), sheet.take(*match.span(2))
        sheet.take(*match.span(1))


def read_labelled_texts(sheet: Sheet, fields: Fields) -> None:
    """Written as "label: value", the value may hold any word."""
    labels = "|".join([sheet.other_labels, *(labels_of(*each) for each in fields.items())])
    for key in of_kind(fields, "text"):
        _take_text(sheet, key, rf"\b(?:{labels_of(key, fields[key])}) ?[:=] ?((?:(?!\b(?:{labels}) ?[:=])[^\n\x00])+)")


def read_worded_texts(sheet: Sheet, fields: Fields, needs_its_words: bool = False) -> None:
    """The value runs from its label, or from one of its examples, to where another field begins.

    With `needs_its_words`, a label is not enough where the owner gave none: "meu carro morreu" names no model.
    """
    for key in of_kind(fields, "text"):
        others = [other for other in of_kind(fields, "text") if other not in (key, *sheet.found)]
        openers = [f"{labels_of(other, fields[other])}|{any_of(fields[other].examples)}" for other in others]
        value = rf"(?:(?!\b(?:{'|'.join([sheet.other_labels, _NEW_THOUGHT, *openers])})\b)[^\n,!?\x00])"
        labelled = rf"\b(?:{labels_of(key, fields[key])})\b{LINK}(?:(?:de|com|que|sao|as?) )?({value}+)"
        by_example = rf"\b((?:{any_of(fields[key].examples)})\b{value}*)"
        _take_text(sheet, key, *[labelled] * bool(fields[key].words or not needs_its_words), by_example)


def read_days(sheet: Sheet, fields: Fields, days: Mapping[str, date]) -> None:
    """Without its label, a day is for the only field that was asked for and could take it."""
    keys = of_kind(fields, "day")
    asked = [key for key in keys if key in sheet.asked]
    asked = [key for key in asked if key not in sheet.known] or asked
    matches = list(matches_of(sheet, rf"(?<![\w@.])(?:{any_of(days)})(?![\w@])")) if keys else []
    meant = {match[0] for match in matches if not _is_no_answer(sheet, match)}
    moved_to = [match for match in matches if sheet.before(match.start(), _CHANGES_TO)]
    if len(moved_to) == 1 and len(keys) == 1:  # "mude para sábado, pois na sexta não posso"
        matches, meant = moved_to, {moved_to[0][0]}
    for match in matches:
        owners = [key for key in keys if _follows_its_label(sheet, match, key, fields[key])]
        if not owners and len(keys) == 1 and re.search("entrega|prazo", fold(fields[keys[0]].label)):
            owners = (
                keys if match[0].startswith("ate ") or sheet.before(match.start(), r"(?:ate|pra|para)(?: o)? ") else []
            )
        if not owners and len(asked) == len(meant) == 1 and _is_a_new_day(sheet, match, asked[0]):
            owners = asked
        if owners and not _is_no_answer(sheet, match):
            sheet.found[owners[0]] = f"{days[match[0]]:%d/%m/%Y}"
            sheet.take(*match.span())


def read_choices(sheet: Sheet, fields: Fields) -> None:
    """An option is named whole, or by a word that no other has. Of two, neither is taken."""
    for key in of_kind(fields, "choice"):
        options = {option: set(re.findall(r"\w+", fold(option))) for option in fields[key].options}
        found: dict[str, list[re.Match[str]]] = {}
        for option, words in options.items():
            others = [other for other in options.values() if other is not words]
            own = (word for word in words.difference(TALK, *others) if len(word) > 2 and not word.isdigit())
            stems = [rf"{re.sub('[oa]s?$', '', word)}[oa]?s?" for word in own]
            for match in matches_of(sheet, rf"(?<!\w)(?:{'|'.join([any_of([option]), *stems])})(?!\w)"):
                is_meant = _follows_its_label(sheet, match, key, fields[key]) or _is_an_answer(sheet, match, key)
                if is_meant and not _is_no_answer(sheet, match):
                    found.setdefault(option, []).append(match)
        named = [option for option in found if not any(options[option] < options[other] for other in found)]
        for match in (match for matches in found.values() for match in matches):
            sheet.take(*match.span())
        if len(named) == 1 and not _names_another_in_part(sheet, options, named[0]):
            sheet.found[key] = named[0]


def _names_another_in_part(sheet: Sheet, options: Mapping[str, set[str]], named: str) -> bool:
    """The "corte" of "corte e escova", among Escova, Corte feminino and Corte masculino."""
    shared = {word for words in options.values() for word in words if len(word) > 2} - options[named] - TALK
    return bool(re.search(rf"\b(?:{any_of(shared)}) e {TAKEN}|{TAKEN} e (?:{any_of(shared)})\b", sheet.open))


def read_yes_or_no(sheet: Sheet, fields: Fields) -> None:
    for key in of_kind(fields, "yes_no"):
        nouns = re.findall(r"[a-z]+", fold(fields[key].label))
        verbs = [_OF_A_VERB.sub("[aei]r", noun) for noun in nouns if _OF_A_VERB.search(noun)]  # "quero parcelar"
        label = rf"(?:{'|'.join([labels_of(key, fields[key]), *verbs])})\b"
        before = rf"\b(?:(sem|nao|n|nem)(?: (?:{_WITH}|precisa))?|{_WITH}){_SOME}{label}(?: pront[oa]| feit[oa])?"
        for match in matches_of(sheet, before, rf"\b{label} ?[:=?]? ?(sim|nao|[sn](?!/))\b"):
            if not sheet.after(match.end(), IN_A_QUESTION):
                sheet.found[key] = YES if match[1] in (None, "sim", "s") else NO
                sheet.take(*match.span())


def _follows_its_label(sheet: Sheet, match: re.Match[str], key: str, field: OwnField) -> bool:
    return bool(sheet.before(match.start(), rf"(?:{labels_of(key, field)}){LINK}(?:(?:de|n[oa]|em|ate) )?"))


def _is_an_answer(sheet: Sheet, match: re.Match[str], key: str) -> bool:
    """A passing mention does not replace a value that stands."""
    start, end = next((span for span in sheet.clauses() if span[0] <= match.start() < span[1]), match.span())
    around = sheet.open[start : match.start()], sheet.open[match.end() : end]
    beside = [word for side in around for word in re.findall(r"[a-z]+", _TURNED_DOWN.sub("", side))]
    beside = [word for word in beside if not _LAUGHTER.fullmatch(word)]
    return not sheet.known.get(key) or set(beside) <= FILLER | {"melhor", "prefiro", "mas", "foi", "era"}


def _is_a_new_day(sheet: Sheet, match: re.Match[str], key: str) -> bool:
    """In a correction, the one day that is named is no passing mention."""
    corrects = _CORRECTS.search(fold(sheet.text[: match.start()])) or sheet.before(match.start(), _CHANGES_TO)
    return _is_an_answer(sheet, match, key) or bool(corrects)


def _is_no_answer(sheet: Sheet, match: re.Match[str]) -> bool:
    """It is turned down, asked about, or part of an address or a name."""
    if match[0] in SURNAMES and (word := sheet.before(match.start(), "([a-z]+) ")) and word[1] in GIVEN_NAMES:
        return True
    denied = rf"(?:nao|nem|sem|em vez de)(?: (?:e|eh|foi|era|quero|posso|da))?(?: n[oa])?{_SOME}"
    before = rf"{denied}|{STREET_TYPE} |nasc\w+(?: em|:)? "
    return bool(
        sheet.before(match.start(), before) or sheet.after(match.end(), rf"{IN_A_QUESTION}| nao (?:posso|da)\b")
    )


def _take_text(sheet: Sheet, key: str, *patterns: str) -> None:
    for match in matches_of(sheet, *patterns):
        answer = _LOOSE_END.sub("", match[1].rstrip())
        is_denied = sheet.before(match.start(), r"(?:nao|sem|nenhum) (?:\w+ ){0,2}")
        if key not in sheet.found and set(answer.split()) - FILLER and not is_denied:
            sheet.found[key] = sheet.take(match.start(1), match.start(1) + len(answer))[: sheet.longest_text]
            sheet.take(*match.span())


def matches_of(sheet: Sheet, *patterns: str) -> Iterator[re.Match[str]]:
    return (match for pattern in patterns for match in sheet.find(re.compile(pattern)))


def of_kind(fields: Fields, kind: str) -> list[str]:
    return [key for key, field in fields.items() if field.kind == kind]


def any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(filter(None, words), key=len, reverse=True)) or "(?!)"


def amount(written: str) -> str:
    spelled = read_cardinal(written.split())
    return str(spelled.value) if spelled else written
