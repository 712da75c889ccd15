"""Every value that a message holds."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Literal

from rapidfuzz.distance import OSA

from balcao.brazil.money import parse_reais
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.business.suites import OVERNIGHT
from balcao.language import typos
from balcao.language.extremes import CHEAPEST
from balcao.language.guest_names import guest_names
from balcao.language.negation import mark_negated
from balcao.language.party import NUMBER, count_in, parties_after_a_stay, party_entities
from balcao.language.statement import VALUE_KINDS, Entity, Kind, Statement
from balcao.language.when_entities import when_entities
from balcao.understanding.price_list_names import price_list_names, rate_names

_PHRASES: list[tuple[Kind, str, str]] = [
    ("period", OVERNIGHT, r"p(?:er|re|r|e|ar)[ -]?n(?:oi|io|o|ou)t\w*"),
    ("period", OVERNIGHT, r"noite (?:toda|tda?|inteira|todinha)"),
    (
        "period",
        OVERNIGHT,
        r"(?:passar|virar|ficar) a noite|(?:pra|para|quero) dormir|vou dormir (?:ai|la)|vamos dormir",
    ),
    ("period", OVERNIGHT, r"ate (?:de manha(?:zinha)?|(?:o dia )?amanhecer)(?! d[aeo]\b)"),
    ("superlative", "cheapest", rf"{CHEAPEST}|mais (?:simples|basic[ao]s?)"),
    ("superlative", "any", r"qualquer (?:uma|suite|quarto)|tanto faz"),
    ("superlative", "dearest", r"mais (?:car[ao]|top|chique|luxuos[ao])"),
    ("superlative", "shortest", r"menor (?:tempo|periodo)|(?:tempo|periodo) (?:minimo|menor|mais curto)"),
    ("field", "suite", r"suite|quarto"),
    ("field", "day", r"dia|data|entrada|check[ -]?in"),
    ("field", "time", r"horario|hora|mais (?:cedo|tarde)"),
    ("field", "period", r"periodo|duracao|tempo|permanencia"),
    ("field", "checkout", r"saida|check[ -]?out|diarias|noites"),
]
_FIELD_NAMED = {"entrada": "day", "saida": "checkout", "horario": "time", "periodo": "period"}
_AMOUNT = r"\d{1,7}(?:[.,]\d{1,3}){0,2}"
_PRICE = re.compile(rf"r?\$ ?({_AMOUNT})|\b({_AMOUNT}) ?(?:reais|real|contos?|pilas?|paus?)\b|\b(\d{{1,5}},\d\d)\b")
_THOUSANDS = re.compile(r"(?:r?\$ ?|\b)(\d{1,3}(?:,\d)?) ?mil\b(?! e \d)(?: reais)?")
_COUNT = re.compile(
    r"(?:^|(?<=quero )|(?<=queria )|(?<=reserva )|(?<=reservar )|(?<=de )|(?<=sao )|(?<=, )"
    r"|(?<=\bos )|(?<=faz )|(?<=bota )|(?<=coloca )|(?<=prefiro )|(?<=\bfor )|(?<=forem )"
    r"|(?<=fosse )|(?<=pegar ))([1-9]) "
    r"|\b(duas|dois|tres|quatro|cinco) "
)
_ROOMS = re.compile(
    r"\b(?:([2-9]|[1-9]\d|duas|dois|tres|quatro|cinco|seis) (?=suites|quartos|chales|reservas|apartamentos|unidades)"
    r"|(?:so|apenas|somente) (1|uma?) (?=suite|quarto|chale)|(1|uma?) (?:suite|quarto|chale) (?:so|apenas)\b)"
)
_EXTRA_HOURS = re.compile(
    rf"(?:\bmais |\+ ?)(?P<more>{NUMBER}) ?(?:h|hs|hrs?|hor(?:a|inha)s?)\b(?! (?:mais|antes|depois|d[ae]))(?: extras?)?"
    rf"|\b(?:(?P<count>{NUMBER}) ?)?(?:h|hs|hrs?|hor(?:a|inha)s?) "
    r"(?:extras?|adiciona(?:l|is)|excedentes?|(?P<besides>a mais))\b"
    r"|(?<=\bse )(?:eu |a gente )?(?:passar|ultrapassar|exceder|estourar) d?[oa] (?:horario|hora|tempo|periodo)\b(?! d)"
)
_GREETING = re.compile(r"\bbom dia\b")
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]+){2,}h?|(?:ks|ka|sha){2,}k?|lol")
_BESIDE_VALUES = re.compile(
    r"\b(?:a|o|as|os|e|eh|na|no|da|do|de|em|pra|para|pro|por|ate|com|uma?|suite|quarto|dia|opcao|numero|periodo"
    r"|mesmo|msm|entao|umas|la|pelas|volta|das|tipo|favor|pf|pfv|pfvr|quero|qro|queria|pode|ser|prefiro"
    r"|somos|seremos|sao|unidade|suites|quartos)\b"
)
_IDIOM = re.compile(r"^ate \D+$|\bum segundo\b|\bdo zero\b")  # these hold a day or a number, and mean neither
Mark = Literal["another", "same", "change", "keep"]
_MARKS: dict[Mark, re.Pattern[str]] = {
    "another": re.compile(
        r"\b(?:tambem|tbm|tb|mais uma?(?! (?:noite|diaria|dia|hora|vez|pessoa|adulto|crianca|hospede))"
        r"|(?:outr|nov)[ao] (?:reserva|pedido|cadastro))\b"
    ),
    "same": re.compile(r"\b(?:igual|igualzinh[ao]|mesm[ao])\b"),
    "change": re.compile(
        r"\b(?:mud|tro[cq]|alter|remarc|reagend|adi[ae]|na verdade|em vez|ao inves|no lugar|errei|corri[gj])"
    ),
    "keep": re.compile(r"\b(?:(?:sem|nao)(?: \w+)? (?:mud|troc|alter|cancel)|mant[ei]|alem d)"),
}


def extract_entities(text: str, business: Business, now: datetime) -> list[Entity]:
    """In text order. Words that one reader takes are hidden from the next."""
    named = price_list_names(text, business)
    if business.booking.ask_name:
        named += guest_names(_hide(text, named))
    named += [entity for entity in _prices(text) if not _overlaps(entity, named)]
    named += _counts_of_rooms(named, text)
    if business.counts_guests:
        named += party_entities(_hide(text, named))
    if any(suite.extra_hour for suite in business.suites):
        named += _extra_hours(_hide(text, named))
    phrases = [entity for entity in _phrases(text) if not _overlaps(entity, named)]
    named += [entity for entity in phrases if entity.entity != "field"]
    parties = parties_after_a_stay(_hide(text, named))
    entities = named + list(when_entities(_hide(text, named + parties), now.astimezone(business.zone)))
    entities += parties if business.counts_guests else []
    entities = mark_negated(text, sorted(entities, key=lambda entity: entity.start))
    fields = [entity for entity in phrases if entity.entity == "field" and not _overlaps(entity, entities)]
    return sorted([*entities, *fields, *rate_names(text, business)], key=lambda entity: entity.start)


def _counts_of_rooms(names: list[Entity], text: str) -> list[Entity]:
    """The 2 of "quero 2 stilo" and "as duas Stilo", which is neither an hour nor a place in a list."""
    starts, folded = {entity.start for entity in names if entity.entity == "suite"}, fold(text)
    matches = [*_ROOMS.finditer(folded), *(match for match in _COUNT.finditer(folded) if match.end() in starts)]
    matches = [match for match in matches if not text[: match.start()].lower().endswith(("às ", "dia ", "umas "))]
    counts = {
        match.start(): Entity("quantity", *match.span(), count_in(match[match.lastindex or 0])) for match in matches
    }
    return [count for count in counts.values() if not _overlaps(count, names)]


def _extra_hours(text: str) -> Iterator[Entity]:
    for match in _EXTRA_HOURS.finditer(fold(text)):
        detail = {"more": True} if match["more"] or match["besides"] else {}
        yield Entity("extra_hours", *match.span(), count_in(match["more"] or match["count"] or "1"), detail=detail)


def _prices(text: str) -> Iterator[Entity]:
    folded = fold(text)
    for match in _THOUSANDS.finditer(folded):
        yield Entity("price", *match.span(), str(parse_reais(match[1]) * 1000))
    for match in _PRICE.finditer(_THOUSANDS.sub(lambda found: " " * len(found[0]), folded)):
        with suppress(ValueError):
            yield Entity("price", *match.span(), str(parse_reais(match[1] or match[2] or match[3])))


def _phrases(text: str) -> Iterator[Entity]:
    folded = _GREETING.sub(lambda greeting: " " * len(greeting[0]), fold(text))
    for kind, value, pattern in _PHRASES:
        yield from (Entity(kind, *match.span(), value) for match in re.finditer(rf"\b(?:{pattern})\b", folded))
    yield from _mistyped_fields(folded)


def _mistyped_fields(folded: str) -> Iterator[Entity]:
    """Or the date after "a síada será em" would become the check-in."""
    for word in re.finditer("[a-z]+", folded):
        for name, field in _FIELD_NAMED.items() if typos.is_rare(word[0]) else ():
            if OSA.distance(word[0], name, score_cutoff=1) == 1:
                yield Entity("field", *word.span(), field)


def _overlaps(entity: Entity, others: list[Entity]) -> bool:
    return any(map(entity.overlaps, others))


def _hide(text: str, entities: list[Entity]) -> str:
    """An overnight stay keeps its name, which tells the grammar that a bare "9h" is a clock time."""
    letters = list(text)
    for entity in entities:
        size = entity.end - entity.start
        mask = OVERNIGHT if entity.value == OVERNIGHT and size >= len(OVERNIGHT) else "x" * size
        letters[entity.start : entity.end] = mask.ljust(size)
    return "".join(letters)


def has_no_words(text: str) -> bool:
    """Empty, or only emoji, punctuation and laughter."""
    return all(_LAUGHTER.fullmatch(word) for word in re.findall(r"[^\W_]+", fold(text)))


def is_only_values(words: Statement) -> bool:
    values = [entity for entity in words.entities if entity.entity in (*VALUE_KINDS, "tour", "quantity")]
    is_all = not re.search(r"\w", _BESIDE_VALUES.sub("", fold(words.without(values))))
    return bool(values) and is_all and not _IDIOM.search(fold(words.text))


def marks(text: str, kind: Mark) -> bool:
    """Whether a request says, in so many words, how it stands to what was booked before."""
    return bool(_MARKS[kind].search(fold(text)))
