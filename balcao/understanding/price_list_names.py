"""The candidates that business.yml names: suites, periods, branches, extras and rates. A new one needs no training."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from balcao.brazil.text import fold
from balcao.business import Branch, Business, Extra, Rate, Suite
from balcao.business.suites import OVERNIGHT, minutes_in
from balcao.language.names import Found, find_names
from balcao.language.party import count_in
from balcao.language.statement import Entity
from balcao.language.takers import takers_of

_CHOOSES = re.compile(
    r"(?:^|[^\w\s]|\n|\d|\b(?:nao|quero|queria|prefiro|reservar?|ser|e|eh|era|ou|tem|pra|para|pro|em|no|o|disse|falei"
    r"|hoje|amanha|pernoite|h|horas))\s*(?:d[aeo] )?$"
)
_ENDS_A_NAME = re.compile(
    r"\s*(?:$|[^\w\s]|\n|\d|(?:nao|mesmo|msm|entao|ou|pra|para|por|pf|pfv|as|na|no|dia|hoje|hj|amanha|agora|depois"
    r"|segunda|terca|quarta|quinta|sexta|sabado|domingo|pernoite)\b)"
)
_IS_ONLY_A_PLACE = re.compile(
    r"\b(?:mor[oa]\w*|perto|longe|proximo|distancia|estou|to|saindo|venho|vindo|bairro) (?:\w+ )?$"
)
_BETWEEN = (
    r"(?: (?:[ao]s?|uma?|meus?|minhas?|noss[oa]s?|d[aeo]s?|ess[ae]"
    r"|algum|alguma|mais|tambem|tbm?|ai|junto|taxas?|garrafas?|pra mim|\d|dois|duas|tres))* $"
)
_REMOVES = re.compile(
    r"\b(?:sem|tir[ae]r?|retir[ae]r?|remov[ae]r?|exclu[ia]r?|cancel[ae]r?|esquece|desist\w+|dispens\w+"
    rf"|(?:nao|n) (?:\w+ )?(?:quer\w+|precis\w+|lev\w+|inclu\w+|coloc\w+)){_BETWEEN}"
)
_STAYS_BEHIND = re.compile(r" (?:nao (?:vai|vem|precisa)|pode tirar|fica em casa)\b")
_COMES_ALONG = re.compile(
    r" (?:(?:tambem|tbm?) (?:vai|vem)|(?:vai|vem) (?:junto|tambem|tbm?|comigo|conosco|com a gente))\b"
)
_ORDERS = re.compile(
    r"\b(?:quer(?:o|ia|emos|er)|gostaria|coloc[ae]r?|coloque|poe|bot[ae]r?|adicion[ae]r?|acrescent[ae]r?|incluir|inclua"
    r"|(?:pra|para|como|pode|podem) por"
    rf"|(?:vou|vamos|irei|iremos|viajo|viajamos) (?:levar|com)|levarei|levamos|levo|levando|levaremos){_BETWEEN}"
)
_MAY_ORDER = re.compile(rf"(?:\b(?:com|inclui|mais|e)|\+){_BETWEEN}")
_A_COUNT_BEFORE = re.compile(
    r"(?P<more>\bmais )?(?<![\w/:.,-])(?<!dia )(?P<count>[1-9]|uma?|dois|duas|tres|quatro|cinco)"
    r"(?P<units> (?:garrafas?|taxas?|kits?|unidades?) de)? $"
)
_ASKS_IF_SOLD = re.compile(
    rf"\b(?:tem|teria|aceit\w+|faz\w*|oferec\w+|levar|permit\w+|inclui|(?<!junto )com|funciona|como e){_BETWEEN}"
)
_ASKS_THE_PRICE = re.compile(r"\b(?:quanto(?! tempo)|qn?to?|valor|preco|custa|cobra\w*|paga)\b")
_PETS = (("cachorro", "cachorra", "cadela", "cão", "dog"), ("gato", "gata"))
_ANY_PET = ("pet", "animal")
_SOMEONES = re.compile(r"\b(?:d?[ao]s?|uma?|meus?|minhas?|noss[oa]s?|\d|dois|duas) $")
_IN_ANY_RATE = re.compile(r"(?:(?:dias?|fim|final|semana|tarifa|noites?|diarias?|especial|preco|d[aeo]s?)\b ?)+")


def price_list_names(text: str, business: Business) -> list[Entity]:
    """A suite's whole name comes before the others, and these before a part of one: "Master Centro", "no centro"."""
    suites = list(_suites_and_periods(text, business))
    others = [*_branches(text, business), *_extras(text, business)]
    spans = {(each.start, each.end) for each in others}
    suites = [each for each in suites if each.value or (each.start, each.end) not in spans]
    others = [
        each for each in others if not any(each.overlaps(suite) and not _is_within(suite, each) for suite in suites)
    ]
    return [*(suite for suite in suites if not any(map(suite.overlaps, others))), *others]


def rate_names(text: str, business: Business) -> Iterator[Entity]:
    """They hide nothing, as the same words may be a date: "dia dos namorados"."""
    rates = _spellings(rate for rate in business.rates if not rate.closed)
    for found in find_names(text, rates, with_parts=True) if rates else ():
        is_telling = not _IN_ANY_RATE.fullmatch(fold(text[found.start : found.end]))
        if found.name or (is_telling and len(found.fits) == 1):
            yield Entity("rate", found.start, found.end, found.name or found.fits[0])


def _is_within(inner: Entity, outer: Entity) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and inner.end - inner.start < outer.end - outer.start


def _spellings(named: Iterable[Branch | Extra | Rate | Suite]) -> dict[str, str]:
    return {spelling: each.name for each in named for spelling in (each.name, *each.aliases)}


def _suites_and_periods(text: str, business: Business) -> Iterator[Entity]:
    """An alias that suites share stands for itself, and has them as its options."""
    owners = defaultdict[str, dict[str, None]](dict)
    for suite in business.suites:
        for spelling in (suite.name, *suite.aliases):
            owners[fold(spelling)][suite.name] = None
    suites = {spelling: spelling if len(names) > 1 else next(iter(names)) for spelling, names in owners.items()}
    periods = {name: name for name in business.period_names() if not minutes_in(name) and fold(name) != OVERNIGHT}
    for found in find_names(text, periods | suites, with_parts=True):
        meant = list(owners.get(fold(found.name), ()))
        meant = [found.name] if found.name in meant else meant
        fits = list(dict.fromkeys(name for each in found.fits for name in owners.get(fold(each), ())))
        if found.name in periods and not meant:
            yield Entity("period", found.start, found.end, found.name)
        elif meant or (fits and _stands_for_a_suite(fold(text), found)):
            name = meant[0] if len(meant) == 1 else None
            yield Entity("suite", found.start, found.end, name, fits if fits != [name] else [])


def _stands_for_a_suite(folded: str, part: Found) -> bool:
    """A part of a name may be an everyday word, as in "super obrigado" and "fica perto do centro?"."""
    before, after = folded[: part.start], folded[part.end :]
    is_called_one = re.search(r"\b(?:suite|quarto|unidade|a|na|pela)(?: d[aeo])? $", before)
    is_chosen = _CHOOSES.search(before) and _ENDS_A_NAME.match(after)
    return bool(is_called_one or is_chosen or " " in folded[part.start : part.end])


def _branches(text: str, business: Business) -> Iterator[Entity]:
    for found in find_names(text, _spellings(business.branches)) if len(business.branches) > 1 else ():
        if not _IS_ONLY_A_PLACE.search(fold(text[: found.start])):
            yield Entity("branch", found.start, found.end, found.name)


def _extras(text: str, business: Business) -> Iterator[Entity]:
    """A name that is an everyday word is not always a purchase, so `detail` has what the words before it do."""
    folded, spellings = fold(text), _spellings(business.extras)
    names = find_names(text, spellings, with_parts=True) if spellings else []
    for found in [*names, *_pets_by_other_words(text, spellings, names)]:
        before, written = folded[: found.start], folded[found.start : found.end]
        is_removed = bool(_REMOVES.search(before) or _STAYS_BEHIND.match(folded, found.end))
        start, counted = _how_many(before, written)
        name = found.name or (found.fits[0] if len(found.fits) == 1 and _is_the_gist(written, found.fits[0]) else None)
        if (extra := business.extra(name) if name else None) is None:
            continue
        count = counted.get("count", 0)
        takers = takers_of(folded, start, found.end, count) if extra.per == "guest" and not is_removed else None
        are_counted = takers or count > 1
        may_be_ordered = _MAY_ORDER.search(before) or _COMES_ALONG.match(folded, found.end) or are_counted
        is_ordered = is_removed or _ORDERS.search(before) or (may_be_ordered and "?" not in folded[found.end :])
        marks = {
            "is_ordered": is_ordered,
            "is_priced": _ASKS_THE_PRICE.search(folded),
            "is_asked_for": _ASKS_IF_SOLD.search(before),
        }
        detail: dict[str, object] = {**{key: True for key, mark in marks.items() if mark}, **counted}
        detail |= {"takers": takers.who, "are_only_some": takers.are_only_some} if takers else {}
        span = (takers.start, takers.end) if takers else (start, found.end)
        yield Entity("extra", *span, extra.name, [], is_removed, detail)


def _how_many(before: str, written: str) -> tuple[int, dict[str, int]]:
    """With where the count starts. More than one needs a plural, or the 9 of "às 9 espumante" would be bottles."""
    said = _A_COUNT_BEFORE.search(before)
    count = count_in(said["count"]) if said else 0
    if said is None or (count > 1 and not (said["units"] or written.split()[0].endswith("s"))):
        return len(before), {}
    return said.start("count"), {"count": count} | ({"more": True} if said["more"] else {})


def _pets_by_other_words(text: str, spellings: dict[str, str], named: list[Found]) -> Iterator[Found]:
    """An owner who lists "cachorro" or "pet" charges for "minha cadela" too. A bare "gata" is a way to address."""
    listed, others = {fold(spelling): name for spelling, name in spellings.items()}, dict[str, str]()
    for words in _PETS:
        if name := next((listed[each] for each in (*map(fold, words), *_ANY_PET) if each in listed), None):
            others |= dict.fromkeys(words, name)
    for found in find_names(text, others) if others else ():
        is_new = all(found.end <= other.start or other.end <= found.start for other in named)
        if is_new and _SOMEONES.search(fold(text[: found.start])):
            yield found


def _is_the_gist(part: str, name: str) -> bool:
    """The "café" of "Café da manhã" and the "pet" of "Taxa de pet", but neither "manhã" nor "taxa"."""
    gist = re.sub(r"^(?:taxa|kit|servico|pacote|adicional)(?: d[aeo])? ", "", fold(name))
    return gist.startswith(part) and not re.fullmatch(r"hora|cama|check|noite|diaria|dia", part)
