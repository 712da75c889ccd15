"""Who is coming: "casal e duas crianças de 3 e 9 anos", "eu e minha esposa", "somos 3"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from balcao.brazil.numbers import CARDINALS
from balcao.brazil.text import fold
from balcao.brazil.when.vocabulary import CHANGED
from balcao.language.statement import Entity, Kind

SPELLED = "|".join(word for word, value in CARDINALS.items() if value <= 50)
CHILD = r"cr[ie]a?n[cs]\w*|crias?|filh[oa]s?|bebes?|menor(?:es)?|kids?|chd|infant\w+|net[oa]s?|menin[oa]s?"
RELATIVE = (
    r"espos[oa]|marido|mulher|namorad[oa]|noiv[oa]|companheir[oa]|mae|pai|irma|irmao|amig[oa]|prim[oa]|ti[oa]|avo"
    r"|sogr[oa]|cunhad[oa]|genro|nora|colega|acompanhante"
)
NUMBER = rf"(?:\d{{1,2}}(?!\d)|(?:{SPELLED})\b)"
_COUNT = rf"(?<![\w/:.-])(?<!dia )(?<!\bas )(?P<count>{NUMBER})"
BARE = r"(?![\w/:-]|[.,]\d| ?(?:h|hs|hrs?|horas?|anos?|dias?|noites?|diarias?|de|da|e meia|suites?|quartos?|xx+)\b)"
_MORE = r"(?P<more>(?:\bmais|\+) ?)?"
_ADULT = r"ad[ul]{1,2}t\w*|adts?|idos[oa]s?"
_PERSON = r"pes+oas?|hospedes?|pax|amig[oa]s|acompanhantes"
_YOUNG = rf"{CHILD}|adolescentes?|nenem|nenens"
_YEARS = r"(?:anos?|aninhos?|mes|meses)\b"
_OWN = r"(?:[ao]s? )?(?:meus?|minhas?|noss[oa]s?) "
_NEXT_AGE = rf"(?:, ?| e )(?:(?:[ao] )?(?:outr[ao]|uma?) )?(?:de |tem |com )?{NUMBER}(?![/:h])(?: ?{_YEARS})?"
_AGE_LIST = rf"{NUMBER}(?: ?{_YEARS})?(?:{_NEXT_AGE})*"
_NOT_AN_AGE = (
    rf"(?![/:h]|\w| (?:a|ate) \d| ?(?:de (?:casa|namo)|horas?\b|noites?|diarias?|{_ADULT}|{_PERSON}|{_YOUNG}))"
)
_WITH_ME = r"\beu(?: e| mais| com| ?\+) ?(?:mais )?"
_ARE = r"(?P<are>(?:del[ae]s )?(?:e|eh|sao) )?"
_ONLY = r"(?:(?:so|apenas|somente|agora) )?"
_WE_ARE = rf"\b(?:somos|seremos|nos|(?:vamos|iremos|estamos|somos|vai ser) em|grupo de|familia de) {_ONLY}"
_A_ROOM_FOR = r"(?:(?<=vaga )|(?<=quarto )|(?<=suite )|(?<=xx ))(?:pra|para) (?=[2-6]\b|dois|tres|quatro)"

# The first to match takes the words. Each has its kind, what one of it counts for, and who it adds to the count.
_RULES: list[tuple[Kind, int, int, str]] = [
    ("adults", 1, 1, rf"{_WITH_ME}{_COUNT} ?(?:{_ADULT}|{_PERSON}|{RELATIVE}|{BARE}(?! (?:{_YOUNG}|casa)))"),
    ("adults", 1, 0, rf"\badultos ?[:=] ?{_COUNT}"),
    ("children", 1, 0, rf"\bcriancas ?[:=] ?{_COUNT}"),
    ("adults", 1, 0, rf"{_MORE}{_COUNT} ?(?:sao |pessoas? )?(?:{_ADULT})\b(?P<besides> a mais)?"),
    ("children", 1, 0, rf"{_MORE}(?P<among>sendo )?(?:{_OWN})?{_COUNT} ?{_ARE}(?:{_YOUNG})\b"),
    ("children", 1, 0, r"(?<=adultos )(?:e|mais|com) el[ea]\b(?! (?:vai|quer|tem que|nao|disse|pag))"),
    ("children", 0, 0, rf"\b(?:sem|nenhuma?) (?:{_YOUNG})\b"),
    ("adults", 2, 0, rf"{_MORE}(?:{_COUNT} |\b)(?<!cama de )(?<!camas de )(?<!cama )casa(?:l|is)\b(?! de filhos)"),
    ("people", 1, 0, rf"{_MORE}{_COUNT} ?(?:{_PERSON})\b(?P<besides> a mais| extras?| adiciona\w+)?"),
    ("people", 3, 0, r"\b(?:uma )?terceira pessoa\b"),
    ("people", 1, 0, r"\b(?:pessoa|hospede|adulto)(?P<besides> a mais| extra| adicional)\b"),
    ("people", 1, 0, rf"{_WE_ARE}{_COUNT}{BARE}(?! a \d)"),
    ("people", 1, 0, rf"{_A_ROOM_FOR}{_COUNT}{BARE}"),
    ("people", 1, 0, rf"\b(?:vai|vem) (?P<more>mais ){_COUNT}{BARE}"),
    ("people", 1, 0, r"\b(?:(?:so|somente|apenas) (?:eu|pra mim|para mim)|sozinh[oa])\b(?! e\b|,? m)"),
]  # fmt: skip
_COMPANION = re.compile(
    rf"\b(?:{_OWN}|(?<= e )[ao] |(?<=com )(?:[ao]|uma?) )"
    rf"(?:(?P<child>filh[oa]|net[oa]|sobrinh[oa]|entead[oa]|afilhad[oa]|bebe|crianca|nenem)|(?P<parents>pais)|{RELATIVE})\b"
    r"|(?<=eu e )el[ea]\b"
)
_CONSULTS = re.compile(r"\b(?:ver|vi|fal\w+|convers\w+|confirm\w+|combin\w+|chec\w+|decid\w+)(?: \w+)? com $")
_OWNS = re.compile(r"(?<!junto )(?<!alem )(?<!acompanhad[ao] )\bd[aeo]s? $")  # "o cachorro da minha mãe"
_STAYS_BEHIND = re.compile(r" (?:(?:nao|n) (?:vai|vem|vao|pode (?:ir|vir))|desistiu)\b")
_FOR_EACH = re.compile(r"\b(?:cada|por) $")
_IN_EACH = re.compile(r" (?:em|pra|para|por) cada\b| por (?:quarto|suite|chale)")
_BRINGS = re.compile(r"(?:\b(?:e|com|mais|levar|levo|levando|vai)|\+) ?$")
_ME = re.compile(r"\b(?:eu|mim)(?=,| e | com | mais | ?\+| meu | minha )|(?<=\be )eu\b")
_AGES = re.compile(rf"(?<![\w/.:-])(?:(?:uma? )?(?:de|tem|com) )?(?P<ages>{_AGE_LIST}){_NOT_AN_AGE}")
_AFTER_A_STAY = re.compile(
    r"(?:\w (?:a|ate) (?:o )?(?:dia )?(?:\d[\d/]*(?: de [a-z]+)?|(?:seg|ter|qua|qui|sex|sab|dom)[a-z-]*)"
    r"|\b(?:noites?|diarias?|pernoite)|\b\d ?(?:hs|horas))"
    rf",? (?P<party>(?:pra|para) (?P<count>[1-8]|dois|duas|tres|quatro|cinco|seis)){BARE}(?! (?:a|ate) \d)"
)


def count_in(word: str) -> int:
    return int(word) if word.isdigit() else CARDINALS[word]


def party_entities(text: str) -> list[Entity]:
    """`detail` may say that they are `more` than were told, `among` a total, or `company` of whoever writes."""
    folded, found = fold(text), list[Entity]()

    def add(entities: Iterator[Entity]) -> None:
        for entity in entities:
            if all(entity.end <= other.start or other.end <= entity.start for other in found):
                found.append(entity)

    for kind, each, writer, pattern in _RULES:
        add(_counted(kind, match, each, writer) for match in re.finditer(pattern, folded) if _is_a_total(match))
    add(_companions(folded, is_a_list=bool(found)))
    if any(entity.detail.get("company") or entity.entity == "children" for entity in found):
        add(Entity("adults", *me.span(), 0, detail={"company": True}) for me in _ME.finditer(folded))
    rest = list(folded)
    for entity in found:
        rest[entity.start : entity.end] = ("c" if entity.entity == "children" else "x") * (entity.end - entity.start)
    add(_ages("".join(rest)))
    return found


def parties_after_a_stay(text: str) -> list[Entity]:
    """The "pra 2" of "de 26 a 28 pra 2" is no date, unless something is being changed to it."""
    matches = () if CHANGED.search(fold(text)) else _AFTER_A_STAY.finditer(fold(text))
    return [Entity("people", *match.span("party"), count_in(match["count"])) for match in matches]


def adults_who_gave_up(text: str) -> int:
    """ "Minha irmã não vai mais". One who merely "não vai" may never have been counted."""
    return len(
        re.findall(rf"\b{_OWN}(?:{RELATIVE}) (?:(?:nao|n) (?:vai|vem) mais(?! [a-z]+r\b)|desistiu\b)", fold(text))
    )


def people_in_each_room(text: str) -> int | None:
    folded = fold(text)
    said = re.search(rf"{_COUNT} ?(?:{_PERSON}|{_ADULT})?(?:{_IN_EACH.pattern})", folded)
    couples = re.search(
        r"\bcada casal\b.*\b(?:quarto|suite|chale)|\b(?:quarto|suite|chale) (?:pra|para) cada casal|\bpor casal\b",
        folded,
    )
    return count_in(said["count"]) if said else 2 if couples else None


def _is_a_total(match: re.Match[str]) -> bool:
    """Not so "cada casal no seu quarto", nor "2 pessoas em cada"."""
    return not (_FOR_EACH.search(match.string[: match.start()]) or _IN_EACH.match(match.string, match.end()))


def _counted(kind: Kind, match: re.Match[str], each: int, writer: int) -> Entity:
    said = match.groupdict()
    detail: dict[str, Any] = {
        "more": said.get("more") or said.get("besides"),
        "among": said.get("among") or said.get("are"),
    }
    count = count_in(said.get("count") or "1") * each + writer
    return Entity(kind, *match.span(), count, detail={name: True for name, mark in detail.items() if mark})


def _companions(folded: str, is_a_list: bool) -> Iterator[Entity]:
    """Alone, "minha filha" is a way to address someone, and "meu marido" may only have asked."""
    for match in _COMPANION.finditer(folded):
        before = folded[: match.start()]
        if _CONSULTS.search(before) or _OWNS.search(before) or _STAYS_BEHIND.match(folded, match.end()):
            continue
        comes = _BRINGS.search(before) or re.match(
            r" (?:tambem |tbm? )?(?:vai|vem|ira|vira)(?! [a-z]+r\b)", _without_an_age(folded[match.end() :])
        )
        if comes or ((is_a_list or _ME.search(folded)) and not folded[match.end() :].startswith(".")):
            is_added = re.search(r"\b(?:tambem|tbm?|junto)\b", folded) and not _ME.search(folded)
            detail = {"company": True} | ({"more": True} if is_added else {})
            yield Entity(
                "children" if match["child"] else "adults", *match.span(), 1 + bool(match["parents"]), detail=detail
            )


def _without_an_age(after: str) -> str:
    return re.sub(rf"^,? de {NUMBER}(?: ?{_YEARS})?,?", "", after)


def _ages(rest: str) -> Iterator[Entity]:
    """With no word for years, only straight after the children, which are a run of "c" by now."""
    for match in _AGES.finditer(rest):
        follows_children = re.search(r"ccc[ ,(]+$", rest[: match.start()]) and re.match("(?:uma? )?de ", match[0])
        are_theirs = re.search(rf"\b(?:{CHILD}) $", rest[: match.start()]) and match[0].startswith("tem ")
        if follows_children or are_theirs or re.search(_YEARS, match[0]):
            yield Entity("ages", *match.span(), ages_in(match["ages"]))


def ages_in(folded: str) -> list[int]:
    """The "um" of "um de 3" is no age, and one told in months is under a year or two."""
    found = re.finditer(
        rf"\b({NUMBER})(?! (?:de|tem|com)\b)(?P<months> ?mes)?", re.sub(r"(?<=ano)s? e \w+ mes\w*", "", folded)
    )
    return [count_in(age[1]) // (12 if age["months"] else 1) for age in found]
