"""Every value that a message holds. Names come from business.yml, so new ones need no training."""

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
from balcao.business.suites import OVERNIGHT, minutes_in
from balcao.language import typos
from balcao.language.names import Found, find_names
from balcao.language.negation import mark_negated
from balcao.language.statement import VALUE_KINDS, Entity, Kind, Statement
from balcao.language.when_entities import when_entities

_PHRASES: list[tuple[Kind, str, str]] = [
    ("period", OVERNIGHT, r"p(?:er|re|r|e|ar)[ -]?n(?:oi|io|o|ou)t\w*"),
    ("period", OVERNIGHT, r"noite (?:toda|tda?|inteira|todinha)"),
    ("period", OVERNIGHT, r"(?:passar|virar|ficar) a noite|(?:pra|para|quero) dormir"),
    ("superlative", "cheapest", r"mais (?:barat|economic|simples|basic)\w*|mais em conta|menor (?:preco|valor)"),
    ("superlative", "any", r"qualquer (?:uma|suite|quarto)|tanto faz"),
    ("superlative", "dearest", r"mais (?:car[ao]|top|chique|luxuos[ao])"),
    ("superlative", "shortest", r"menor (?:tempo|periodo)|(?:tempo|periodo) (?:minimo|menor|mais curto)"),
    ("quantity", "several", r"(?:[2-9]|\d\d|duas|dois|tres|quatro|cinco|seis) (?=suites|quartos|chales|reservas)"),
    ("field", "suite", r"suite|quarto"),
    ("field", "day", r"dia|data|entrada|check[ -]?in"),
    ("field", "time", r"horario|hora|mais (?:cedo|tarde)"),
    ("field", "period", r"periodo|duracao|tempo|permanencia"),
    ("field", "checkout", r"saida|check[ -]?out|diarias|noites"),
]
_FIELD_NAMED = {"entrada": "day", "saida": "checkout", "horario": "time", "periodo": "period"}
_AMOUNT = r"\d{1,7}(?:[.,]\d{1,3}){0,2}"
_PRICE = re.compile(rf"r?\$ ?({_AMOUNT})|\b({_AMOUNT}) ?(?:reais|real|contos?|pilas?|paus?)\b|\b(\d{{1,5}},\d\d)\b")
_COUNT = re.compile(r"(?:^|(?<=quero )|(?<=queria )|(?<=reserva )|(?<=reservar ))[2-9] |\b(?:duas|dois|tres) ")
_CHOOSES = re.compile(
    r"(?:^|[^\w\s]|\n|\d|\b(?:nao|quero|queria|prefiro|reservar?|ser|e|eh|era|ou|tem|pra|para|pro|em|no|o|disse|falei"
    r"|hoje|amanha|pernoite|h|horas))\s*(?:d[aeo] )?$"
)
_ENDS_A_NAME = re.compile(
    r"\s*(?:$|[^\w\s]|\n|\d|(?:nao|mesmo|msm|entao|ou|pra|para|por|pf|pfv|as|na|no|dia|hoje|hj|amanha|agora|depois"
    r"|segunda|terca|quarta|quinta|sexta|sabado|domingo|pernoite)\b)"
)
_GREETING = re.compile(r"\bbom dia\b")
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]+){2,}h?|(?:ks|ka|sha){2,}k?|lol")
_BESIDE_VALUES = re.compile(
    r"\b(?:a|o|as|os|e|eh|na|no|da|do|de|em|pra|para|pro|por|ate|com|uma?|suite|quarto|dia|opcao|numero|periodo"
    r"|mesmo|msm|entao|umas|la|pelas|volta|das|tipo|favor|pf|pfv|pfvr|quero|qro|queria|pode|ser|prefiro)\b"
)
_IDIOM = re.compile(r"^ate \D+$|\bum segundo\b|\bdo zero\b")  # these hold a day or a number, and mean neither
Mark = Literal["another", "same", "change", "keep"]
_MARKS: dict[Mark, re.Pattern[str]] = {
    "another": re.compile(
        r"\b(?:tambem|tbm|tb|mais uma?(?! (?:noite|diaria|dia|hora|vez))"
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
    named = list(_names(text, business))
    named += [entity for entity in _prices(text) if not _overlaps(entity, named)]
    named += _counts_of(named, text)
    phrases = [entity for entity in _phrases(text) if not _overlaps(entity, named)]
    named += [entity for entity in phrases if entity.entity != "field"]
    entities = named + list(when_entities(_hide(text, named), now.astimezone(business.zone)))
    entities = mark_negated(text, sorted(entities, key=lambda entity: entity.start))
    fields = [entity for entity in phrases if entity.entity == "field" and not _overlaps(entity, entities)]
    return sorted(entities + fields, key=lambda entity: entity.start)


def _names(text: str, business: Business) -> Iterator[Entity]:
    suites = {spelling: suite.name for suite in business.suites for spelling in (suite.name, *suite.aliases)}
    periods = {name: name for name in business.period_names() if not minutes_in(name) and fold(name) != OVERNIGHT}
    for found in find_names(text, periods | suites, with_parts=True):
        fits = [name for name in found.fits if name in suites]
        if found.name in periods and found.name not in suites:
            yield Entity("period", found.start, found.end, found.name)
        elif found.name or (fits and _stands_for_a_suite(fold(text), found)):
            yield Entity("suite", found.start, found.end, found.name or None, fits if fits != [found.name] else [])


def _stands_for_a_suite(folded: str, part: Found) -> bool:
    """A part of a name may be an everyday word, as in "super obrigado" and "fica perto do centro?"."""
    before, after = folded[: part.start], folded[part.end :]
    is_called_one = re.search(r"\b(?:suite|quarto|unidade|a|na|pela)(?: d[aeo])? $", before)
    is_chosen = _CHOOSES.search(before) and _ENDS_A_NAME.match(after)
    return bool(is_called_one or is_chosen or " " in folded[part.start : part.end])


def _counts_of(names: list[Entity], text: str) -> list[Entity]:
    """The 2 of "quero 2 stilo" and "as duas Stilo", which is neither an hour nor a place in a list."""
    starts = {entity.start for entity in names if entity.entity == "suite"}
    counts = (match for match in _COUNT.finditer(fold(text)) if match.end() in starts)
    counts = (match for match in counts if not text[: match.start()].lower().endswith(("às ", "dia ", "umas ")))
    return [Entity("quantity", *match.span(), "several") for match in counts]


def _prices(text: str) -> Iterator[Entity]:
    for match in _PRICE.finditer(fold(text)):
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
    return any(entity.start < other.end and other.start < entity.end for other in others)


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
    values = [entity for entity in words.entities if entity.entity in (*VALUE_KINDS, "tour")]
    letters = list(fold(words.text))
    for entity in values:
        letters[entity.start : entity.end] = " " * (entity.end - entity.start)
    is_all = not re.search(r"\w", _BESIDE_VALUES.sub("", "".join(letters)))
    return bool(values) and is_all and not _IDIOM.search(fold(words.text))


def marks(text: str, kind: Mark) -> bool:
    """Whether a request says, in so many words, how it stands to what was booked before."""
    return bool(_MARKS[kind].search(fold(text)))
