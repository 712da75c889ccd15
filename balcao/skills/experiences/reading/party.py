"""How many adults and children are going."""

from __future__ import annotations

import re

from balcao.brazil.numbers import CARDINALS
from balcao.language.party import CHILD, RELATIVE, SPELLED
from balcao.skills.experiences.draft import Problem
from balcao.skills.experiences.reading.state import Reading

_COUNT = rf"(?<![\w/:.-])(?<!dia )(?<!\bas )(?P<count>[0-9]{{1,3}}|(?:{SPELLED}|nenhuma?|sem)\b) ?"
_NOT_A_COUNT = r"(?![\w/:.-]*\w| ?(?:h|hs|hrs?|horas?|anos?|dias?|de|da|e meia)\b)"
_AGE = re.compile(r"(?:\bde )?(?<![\w/.-])[0-9]{1,2}(?:(?:, ?| e )[0-9]{1,2}){0,5} ?(?:anos?|aninhos?|meses)\b")
_AGE_OF_EACH = re.compile(
    r"\b(?:uma?|(?:[oa] )?outr[oa]) (?:de|com|tem) [0-9]{1,2}\b(?![/:.-][0-9])(?: ?(?:an(?:inh)?os?|meses)\b)?"
)
_AGE_AFTER_A_CHILD = re.compile(
    rf"\b(?:{CHILD}) (?P<age>de (?:1[0-7]|[0-9])(?:(?:, ?| e )(?:de )?(?:1[0-7]|[0-9])(?! ?[a-z]))*)"
    r"(?![\w/:]|[.-][0-9]| ?(?:an(?:inh)?os?|meses|de)\b)"
)
_AND_OUR_CHILD = re.compile(
    r"(?:\b(?:e|mais|com)|\+) (?:[oa] )?(?:meu|minha|noss[oa]) (?:filh[oa]|net[oa]|bebe)\b(?! de (?:1[89]|[2-9][0-9]))"
)
_ADULTS = re.compile(rf"{_COUNT}(?:e |eh |sao |pessoas? )?(?:ad[ul]{{1,2}}t\w*|adts?|idos[oa]s?)\b")
_CHILDREN = re.compile(rf"{_COUNT}(?:e |eh |sao )?(?:{CHILD})\b")
_LABELLED = re.compile(r"\b(?P<kind>adultos|criancas) ?[:=] ?(?P<count>[0-9]{1,3})\b")
_COUPLES = re.compile(rf"(?:{_COUNT}|\b)casa(?:l|is)\b")
_WITH_ME = re.compile(rf"\beu (?:e|mais|com|\+) (?:mais )?{_COUNT}(?:pessoas?|amig[oa]s?|colegas?|{_NOT_A_COUNT})")
_ME_AND_ADULTS = re.compile(rf"\beu(?: e| mais| com| ?\+) ?(?:mais )?{_COUNT}ad[ul]{{1,2}}t")
_PEOPLE = re.compile(rf"{_COUNT}(?:pes+oas?|pax|viajantes?|passageiros?|lugares|ingressos?|vagas|amig[oa]s)\b")
_WE_ARE = re.compile(
    rf"\b(?:somos|seremos|nos|(?:vamos|estamos|somos|gente (?:e|eh|ta|vai)) em|gente (?:e|eh)|grupo de)"
    rf" {_COUNT.rstrip(' ?')}{_NOT_A_COUNT}"
)
_TWO_OF_US_AND = re.compile(
    rf"\bnos (?:dois|duas|2) (?:e|mais|com|\+)(?: (?:[oa] |meu |minha |noss[oa] )+(?P<child>{CHILD}|pequen[oa])\b)?"
)
_FOR = re.compile(rf"\b(?:pra|para|p/) {_COUNT.rstrip(' ?')}{_NOT_A_COUNT}(?= ?(?:$|[,.;?!\n]|[a-z]))")
_ALONE = re.compile(r"\b(?:(?:so|somente|apenas) (?:eu|pra mim|para mim)|eu mesm[oa]|sozinh[oa]|vou so)\b(?! e\b|,? m)")
_ME = re.compile(r"\b(?:eu|mim)\b")
_COMPANION = re.compile(
    rf"\b(?:(?:meu|minha|noss[oa]) (?:(?P<child>filh[oa]|net[oa]|bebe)|{RELATIVE})|(?<=eu e )el[ea]"
    r"|(?P<pair>meus (?:pais|sogros|avos)))\b"
)
_CORRECTED = re.compile(
    rf"\b(?:nao|n) (?:e|sao|somos|sera|serao) (?:[0-9]{{1,2}}|{SPELLED})\b(?: (?P<kind>adult|pess|crian)\w+)?"
)
_DROP_OUT = re.compile(
    rf"{_COUNT}(?:pessoas? |amig[oa]s? |del[ea]s )?(?:desisti(?:u|ram)|(?:nao|n) (?:vai|vao) mais)\b"
)
_INSTEAD = re.compile(rf"\b(?:e|sao|serao|mas|sim) {_COUNT.rstrip(' ?')}{_NOT_A_COUNT}")


def read_party(reading: Reading) -> None:
    text = reading.rest
    if reading.draft.children or re.search(rf"\b(?:{CHILD})\b", text):
        list(reading.take(_AGE_OF_EACH))
    has_their_child = bool(_AND_OUR_CHILD.search(text)) and not _ME.search(text)
    list(reading.take(_AGE))
    for match in _AGE_AFTER_A_CHILD.finditer(reading.rest):
        reading.hide(*match.span("age"))
    fewer = _sum(reading, _DROP_OUT)
    corrected = (
        [match["kind"] for match in reading.take(_CORRECTED)] if re.search("adult|pess|crian|somos", text) else []
    )
    labelled = {match["kind"]: int(match["count"]) for match in reading.take(_LABELLED)}
    adults, children = _sum(reading, _ADULTS), _sum(reading, _CHILDREN)
    if adults and _ME_AND_ADULTS.search(text):
        adults += 1
    adults, children = labelled.get("adultos", adults), labelled.get("criancas", children)
    if couples := _sum(reading, _COUPLES):
        adults = adults or 2 * couples
    for match in reading.take(_TWO_OF_US_AND) if adults or children or _is_with_a_child(reading) else ():
        adults, children = 2 + (adults or 0), (children or 0) + bool(match["child"])
    if adults and has_their_child:
        children = (children or 0) + len(list(reading.take(_AND_OUR_CHILD))) or children
    companions = _sum(reading, _WITH_ME)
    total = companions + 1 if companions else _sum(reading, _PEOPLE)
    total = total if total is not None else _sum(reading, _WE_ARE)
    if corrected and (total, adults, children) == (None, None, None):  # "não são 2 adultos, são 3"
        instead = {corrected[0]: _sum(reading, _INSTEAD)}
        total, adults, children = instead.get("pess"), instead.get("adult"), instead.get("crian")
    if fewer and reading.draft.party and (total, adults, children) == (None, None, None):
        total = max(0, reading.draft.party - fewer)
    is_naming_people = reading.scene.asked == "travellers" or re.search(r"[0-9][0-9.-]{8}|/[0-9]+/", text)
    if total is None and not is_naming_people:
        if adults is None and children is None and not re.search(r"\b(?:mud|troc|pra uma? \w)", text):
            total = _sum(reading, _FOR)
        if total is None:
            adults, children = _counting_me(reading, adults, children)
    if total is None and adults is None and list(reading.take(_ALONE)):
        adults, children = 1, children or 0
    if (total, adults, children) != (None, None, None):
        _put(reading, total, adults, children, text)


def put_size(reading: Reading, count: int) -> None:
    """A bare number counts everyone, or the adults when only the children were told."""
    waiting = reading.draft.children if reading.draft.party is None else None
    _put(reading, count + (waiting or 0), None, waiting, "")


def _sum(reading: Reading, pattern: re.Pattern[str]) -> int | None:
    counts = [match["count"] or "1" for match in reading.take(pattern)]
    return sum(int(count) if count.isdigit() else CARDINALS.get(count, 0) for count in counts) if counts else None


def _is_with_a_child(reading: Reading) -> bool:
    return any(match["child"] for match in _TWO_OF_US_AND.finditer(reading.rest))


def _counting_me(reading: Reading, adults: int | None, children: int | None) -> tuple[int | None, int | None]:
    """As in "eu, minha esposa e 2 crianças". "Eu quero" counts nobody."""
    is_listed = re.search(
        r"\b(?:eu|mim)(?:,| e | com | mais | ?\+| meu | minha )|\be eu\b|\bcom (?:meu|minha)", reading.rest
    )
    companions = list(reading.take(_COMPANION)) if is_listed else []
    is_only_me = reading.scene.asked == "party" and _ME.fullmatch(reading.rest.strip(" .!"))
    if adults is not None or not (companions or is_only_me or (is_listed and children)):
        return adults, children
    young = sum(bool(companion["child"]) for companion in companions)
    return 1 + sum(2 if each["pair"] else 1 for each in companions) - young, (children or 0) + young


def _put(reading: Reading, total: int | None, adults: int | None, children: int | None, text: str) -> None:
    draft = reading.draft
    size, known = draft.party, draft.children
    if (
        size
        and not _WE_ARE.search(text)
        and re.search(r"\b(?:(?<!eu )(?<!eu e )(?<!nao vai )mais (?:[0-9]|uma?\b|dois|duas)|acrescent|adicion)", text)
    ):
        total = size + (total or (adults or 0) + (children or 0))
        children = None if known is None or (adults, children) == (None, None) else known + (children or 0)
    elif total is not None:
        children = total - adults if children is None and adults is not None else children
    elif adults is not None:
        if children is None:
            children = 0 if re.search(r"\b(?:so|somente|apenas)\b", text) else known or 0
        total = adults + children
    elif size and children is not None:
        total = size if known is None else size - known + children
    if total == 0 or (total is not None and children is not None and not 0 <= children <= total):
        reading.put(party=None, children=None)
        reading.refuse(Problem("party"))
    else:
        reading.put(party=total, children=children)
