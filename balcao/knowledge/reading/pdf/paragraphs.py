"""Lines that the page's width broke, joined again."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

from balcao.knowledge.reading.lines import starts_an_item
from balcao.knowledge.reading.pdf.pieces import Line, text_of
from balcao.knowledge.reading.values import AMOUNT

COMMON_WORD = 2.5  # on the Zipf scale

_BROKEN = re.compile(r"([^\W\d]+)-$")
_ENDS_IN_A_PRICE = re.compile(rf"{AMOUNT}$")


def unwrapped(lines: Sequence[Line], edge: float) -> list[str]:
    """`edge` is how far right a line could have gone."""
    texts = [text_of(line) for line in lines[:1]]
    for above, line in itertools.pairwise(lines):
        if wraps(above, line, edge):
            texts[-1] = continued(texts[-1], text_of(line))
        else:
            texts.append(text_of(line))
    return texts


def wraps(above: Line, line: Line, edge: float) -> bool:
    """Whether `line` goes on from an unfinished one, on which its first word would not have fitted."""
    before, text = text_of(above), text_of(line)
    if starts_an_item(text) or before[-1] in ".!?:" or abs(above[-1].size - line[0].size) > 0.5:
        return False
    if line[0].is_lower_case or before.endswith("R$"):
        return True
    word = (line[0].right - line[0].left) * (len(text.split()[0]) + 2) / len(line[0].text)
    is_listed = _ENDS_IN_A_PRICE.search(before) and not text[0].isdigit()
    return above[-1].right + word > edge and above[-1].is_bold == line[0].is_bold and not is_listed


def continued(text: str, rest: str) -> str:
    """ "estaciona-" and "mento" lose the hyphen, and "segunda-" and "feira" keep it."""
    if not (broken := _BROKEN.search(text[-40:])):
        return f"{text} {rest}"
    from wordfreq import zipf_frequency

    start, end = broken[1], re.split(r"\W", rest)[0]
    whole, *parts = (zipf_frequency(word, "pt", "small") for word in (start + end, start, end))
    return text[:-1] + rest if whole >= COMMON_WORD or min(parts) < COMMON_WORD else text + rest
