"""The experience that a message names, by id, title or place."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.language.cues import has_cue
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.reading.topics import without_topics
from balcao.skills.experiences.search import Found
from balcao.skills.experiences.words import CHANGE, OUTING, THAT_ONE, WISH, telling_words

NUMBERED = re.compile(
    rf"(?:\b(?:{OUTING}|(?<!guia )(?P<id>id|cod(?:igo)?))|#)\W{{0,3}}"
    r"(?:(?:de|e|eh|o|(?P<also_id>id)|numero|num|no?|codigo)\b\W{0,3})"
    r"{0,3}(?P<number>[0-9]{1,9})\b(?![/:]|[.-][0-9]| ?(?:h|hs|hrs?|horas?|d[ea] \w+)\b)"
)
LAST_DAY_OF_A_MONTH = 31
_ONLY_A_WISH = re.compile(rf"\W*(?:(?:entao|eu|sim|vou|{WISH.pattern})\W*)+")
_BARE_NUMBER = re.compile(
    r"(?<![\w/:$,.-])(?<!de )(?<!\$ )(?<!guia )(?<!guia id )[0-9]{2,9}(?![\w/:]|[,.-][0-9]| reais)"
)


def read_experience(reading: Reading) -> None:
    tour = reading.scene.tour
    for match in NUMBERED.finditer(reading.rest):
        if match["id"] and (reading.number is not None or (tour and tour.guide(int(match["number"])))):
            continue  # a guide's
        is_a_place_in_the_list = 0 < int(match["number"]) <= len(reading.draft.candidates)
        if match["id"] or match["also_id"] or not is_a_place_in_the_list:
            reading.hide(*match.span())
            reading.number, reading.understood = int(match["number"]), True
    _read_bare_id(reading)
    found, current = _take(reading), reading.draft.experience
    if found.by_title and any(listing.id == current for listing in found.listings):
        others = tuple(listing for listing in found.listings if listing.id != current)
        found = replace(found, listings=others) if others and CHANGE.search(reading.rest) else _take(reading)
    if reading.number == current:
        reading.number = None
    shown = tuple(listing for listing in found.listings if listing.id in reading.draft.candidates)
    if shown and found.by_title and not found.is_whole:
        found = replace(found, listings=shown)
    is_here = any(listing.id == current for listing in found.listings)
    if not is_here or re.search(rf"\b(?:{OUTING})\b", reading.rest):
        reading.found = found


def _read_bare_id(reading: Reading) -> None:
    """A number too large for a day, if it is a listed id or the answer to "qual passeio?"."""
    asked, ids = reading.scene.asked, reading.scene.index.ids
    for match in _BARE_NUMBER.finditer(reading.rest):
        number = int(match[0])
        is_listed = number in ids and (
            reading.scene.tour is None or bool(CHANGE.search(reading.rest)) or asked == "day"
        )
        if reading.number is None and number > LAST_DAY_OF_A_MONTH and (is_listed or asked == "experience"):
            reading.hide(*match.span())
            reading.number, reading.understood = number, True


def weigh_titles(reading: Reading) -> None:
    """With the other values read, what is left tells "a trilha" from "a trilha da cachoeira"."""
    found = reading.found
    is_plain = not telling_words(without_topics(reading.rest))
    candidates, in_mind = reading.draft.candidates, reading.draft.experience_in_mind
    wants_it = in_mind and _ONLY_A_WISH.fullmatch(reading.rest)
    goes_on = len(candidates) == 1 and reading.understood and not reading.wants_others  # "isso, somos 4"
    points = is_plain and (wants_it or goes_on or THAT_ONE.search(reading.rest))
    points = points and not has_cue(reading.rest, "negation", "change")
    meant = candidates[0] if len(candidates) == 1 else in_mind
    if points and meant and reading.scene.asked == "experience" and not reading.seeks:
        reading.number, reading.understood = meant, True
    asks_for_it = reading.statement.requests or WISH.search(reading.rest) or CHANGE.search(reading.rest)
    if reading.scene.tour and sum(map(bool, (is_plain, asks_for_it, found.is_whole))) < 2:
        reading.found = found = Found()
    reading.is_near_miss = found.is_elsewhere or (found.by_title and _goes_on_differently(reading))
    reading.understood |= bool(found.listings)


def _goes_on_differently(reading: Reading) -> bool:
    found = reading.found
    if not found.spans or (found.words_missed == 0 and found.words_said > 1):
        return False
    links = "de|da|do|das|dos" + ("|em|no|na" if found.words_said == 1 else "")
    after = re.match(rf" (?:(?:{links}) )?([a-z]+)", reading.rest[found.spans[-1][1] :])
    return bool(after and telling_words(without_topics(after[1])))


def _take(reading: Reading) -> Found:
    """The words of this experience's own guides and variations are left for the steps that read those."""
    found = reading.scene.index.find(reading.rest)
    tour = reading.scene.tour
    names = [*(each.name for each in tour.guides), *(each.name for each in tour.experience.variations)] if tour else []
    named = {word for span in found.spans for word in telling_words(reading.rest[span[0] : span[1]])}
    if named and named <= set(telling_words(" ".join(names))):
        return Found()
    for span in found.spans:
        reading.hide(*span)
    return found
