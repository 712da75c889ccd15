"""The guide and the variation, by their names."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.extremes import INDIFFERENT
from balcao.language.names import find_names
from balcao.language.negation import mark_negated
from balcao.language.statement import Entity
from balcao.services.ifriend import Guide, Variation
from balcao.skills.experiences.draft import Problem
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.reading.topics import without_topics
from balcao.skills.experiences.words import CHANGE, THAT_ONE, is_telling, telling_words

_LANGUAGES = {"ingles": "en", "espanhol": "es", "portugues": "pt", "frances": "fr", "italiano": "it", "alemao": "de"}
_WITHOUT = re.compile(
    r"\b(?:sem|s/|dispenso|tira|(?:nao|n)(?: (?:quero|precisa|preciso|vou|querer))+)(?: (?:de|do|da|o|a))? ?$"
)
_ANY_WILL_DO = re.compile(rf"\b(?:{INDIFFERENT}|recomenda|indica|sugere|(?:melhor|bem) avaliad\w+)")
_FROM = re.compile(r"^(?:(?:quero|prefiro|pode ser) )?[oa] (?:guia )?d[eoa] ([a-z ]+)\W*$")
_NAMED_GUIDE = re.compile(r"\b(?:com |quero |prefiro )(?:o |a )guia (?P<name>[a-z]+)")
_GUIDE_ID = re.compile(r"\b(?:guia|ifriend|id)\W{0,2}(?:id\W{0,2})?(?P<id>[0-9]{1,9})\b")


def read_guide(reading: Reading) -> None:
    tour = reading.scene.tour
    if tour is None or not tour.guides:
        return
    named = _named(reading, tour.guides)
    wanted = [guide for entity in named if not entity.negated for guide in tour.guides if guide.id in entity.value]
    described = _described(reading, tour.guides)
    wanted = list(dict.fromkeys(wanted)) or described
    reading.guides = wanted
    if reading.draft.guide and reading.scene.asked == "travellers" and not re.search(r"\bguia\b|\bcom\b", reading.rest):
        wanted = wanted if CHANGE.search(reading.rest) else []
    if len(wanted) == 1:
        reading.put(guide=wanted[0].id)
    elif wanted or any(entity.negated and reading.draft.guide in (None, *entity.value) for entity in named):
        drop_guide(reading)
    elif any(_WITHOUT.search(reading.rest[: word.start()][-40:]) for word in re.finditer(r"\bguia\b", reading.rest)):
        reading.refuse(Problem("guide_required", is_mistake=False))
    elif (unknown := _NAMED_GUIDE.search(reading.rest)) and is_telling(unknown["name"]):
        reading.hide(*unknown.span())
        reading.refuse(Problem("guide_unknown", is_mistake=False))


def drop_guide(reading: Reading) -> None:
    if reading.scene.tour and len(reading.scene.tour.guides) < 2:
        reading.refuse(Problem("guide_fixed", is_mistake=False))
    else:
        reading.put(guide=None)


def _named(reading: Reading, guides: list[Guide]) -> list[Entity]:
    """Each mention, with the guides whom it fits."""
    spellings = {part: part for guide in guides for part in (fold(guide.name), *telling_words(guide.name))}
    entities = [
        Entity("field", found.start, found.end, [g.id for g in guides if _bears(g, found.name)])
        for found in find_names(reading.rest, spellings)
    ]
    entities += [
        Entity("field", *match.span(), [int(match["id"])])
        for match in _GUIDE_ID.finditer(reading.rest)
        if int(match["id"]) > len(guides) and any(guide.id == int(match["id"]) for guide in guides)
    ]
    marked = mark_negated(re.sub(r"\bguia\b", "    ", reading.rest), sorted(entities, key=lambda each: each.start))
    for entity in marked:
        reading.hide(entity.start, entity.end)
    return marked


def _bears(guide: Guide, name: str) -> bool:
    return f" {name} " in f" {fold(guide.name)} "


def _described(reading: Reading, guides: list[Guide]) -> list[Guide]:
    if spoken := [_LANGUAGES[match[0]] for match in reading.take(re.compile(rf"\b(?:{'|'.join(_LANGUAGES)})\b"))]:
        return [guide for guide in guides if set(spoken) <= {code.lower() for code in guide.languages}]
    if reading.scene.asked == "guide" and list(reading.take(_ANY_WILL_DO)):
        return [max(guides, key=lambda guide: guide.rating or 0)]
    if reading.scene.asked == "guide" and (city := _FROM.search(fold(reading.statement.text))):
        return [guide for guide in guides if f" {city[1].strip()} " in f" {fold(guide.city)} "]
    says_more = telling_words(without_topics(reading.rest).replace("gostei", "")) or has_cue(reading.rest, "negation")
    if reading.scene.asked == "guide" and THAT_ONE.search(reading.rest) and not says_more:
        return [guide for guide in guides if guide.id == reading.draft.guide_in_mind]
    return []


def read_variation(reading: Reading) -> None:
    variations = reading.scene.tour.experience.variations if reading.scene.tour else ()
    words = {word: word for variation in variations for word in telling_words(variation.name)}
    found = find_names(reading.rest, words)
    mentions = mark_negated(reading.rest, [Entity("field", each.start, each.end, each.name) for each in found])
    said: dict[str, bool] = {}
    for mention in mentions:
        is_without = bool(_WITHOUT.search(reading.rest[: mention.start][-40:]))
        is_after_with = reading.rest[: mention.start].endswith(("com ", "c/ "))
        said[mention.value] = not is_without and (not mention.negated or (is_after_with and len(mentions) > 1))
    for mention in mentions:
        reading.hide(mention.start, mention.end)
    if said or reading.scene.asked == "variation":
        chosen = _best(variations, said) if said else _by_one_word(reading, variations)
        if len(chosen) == 1:
            reading.put(variation=chosen[0].id)
        elif said:
            reading.put(variation=None)


def _best(variations: tuple[Variation, ...], said: dict[str, bool]) -> list[Variation]:
    """ "Sem transporte" counts against "Com transporte", which leaves the other one."""

    def score(variation: Variation) -> int:
        name = fold(variation.name)
        has = {word: not _WITHOUT.search(name[: name.index(word)]) for word in telling_words(name)}
        return sum(1 if has[word] == is_wanted else -1 for word, is_wanted in said.items() if word in has)

    top = max(map(score, variations))
    return [variation for variation in variations if score(variation) == top >= 0]


def _by_one_word(reading: Reading, variations: tuple[Variation, ...]) -> list[Variation]:
    priced = {v: price for v in variations if (price := max((p.price or 0 for p in v.policies), default=0))}
    for superlative in reading.statement.wanted("superlative") if priced else ():
        reading.hide(superlative.start, superlative.end)
        return [(max if superlative.value == "dearest" else min)(priced, key=priced.__getitem__)]
    last = re.findall(r"\w+", reading.rest)[-1:]
    return [
        variation for variation in variations if last in (["com"], ["sem"]) and fold(variation.name).split()[:1] == last
    ]
