"""Words that choose by a measure, as "o mais cedo" does, or that leave the choice to the bot. All are folded."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from balcao.language.cues import has_cue

T = TypeVar("T")

CHEAPEST = r"mais (?:barat\w+|economic\w+|em conta)|menor (?:preco|valor)"
DEAREST = r"mais car[oa]s?"
SHORTEST, LONGEST = r"mais (?:curt|rapid)\w+", r"mais (?:long|demorad)[oa]s?"
LEAST, MOST = r"menor|minimo|menos tempo", r"maior|maximo|mais tempo"
EARLIEST, LATEST = r"mais cedo|bem cedo", r"mais tarde|bem tarde"
INDIFFERENT = r"tanto faz|qualquer|indiferente|sem preferencia|(?:voce|vc) (?:que )?(?:escolhe|sabe)"
_PUTS_IT_OFF = re.compile(r"\b(?:vejo|ver|decido|falo|aviso|confirmo|respondo|digo|passo|mando|volto|ate)\b")


def end_chosen(options: Sequence[T], folded: str, first: str, last: str) -> tuple[T, re.Match[str]] | None:
    """Of options in order, by the words for each end. One who does not mind gets the first.

    None if the words name both ends, turn something down, or put the answer off: "te falo mais tarde".
    """
    found = [
        (options[at], match)
        for at, words in ((0, first), (-1, last), (0, INDIFFERENT))
        if options and (match := re.search(rf"\b(?:{words})\b", folded))
    ]
    rest = re.sub(INDIFFERENT, "", folded)
    if (
        has_cue(rest, "negation")
        or re.search(r"\b(?:menos|exceto|tirando) [oa]s?\b", rest)
        or _PUTS_IT_OFF.search(rest)
    ):
        return None
    named = [each for each in found if not re.fullmatch(INDIFFERENT, each[1][0])] or found
    return named[0] if len(named) == 1 else None
