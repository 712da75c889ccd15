"""The owner's own words, cut to the sentences that bear on the question."""

from __future__ import annotations

import re

from balcao.knowledge.articles import Passage, sentences
from balcao.knowledge.search.lexical import keys_of
from balcao.knowledge.search.query import Query

SENT_WHOLE = 240
KEPT_SHARE = 0.5

_QUALIFIES = re.compile(
    r"(?i)\s*(?:mas|porém|contudo|entretanto|no entanto|exceto|salvo|atenção|importante|obs|não|só|somente|apenas|"
    r"após|depois|acima|abaixo|fora|caso|se|é (?:preciso|necessário|obrigatório))\b"
)
_REFERS_BACK = re.compile(r"(?i)\s*(?:el[ea]s?|es[st][ea]s?|is[st]o|n?es[st]e caso|para isso|por isso|assim|também)\b")


def excerpt(passage: Passage, query: Query) -> str:
    """A short passage or a list goes whole. A sentence keeps the exceptions that follow it."""
    if passage.whole:
        return passage.whole
    written = sentences(passage.text)
    if len(passage.text) <= SENT_WHOLE or re.search(r":\n|^(?:[-•*]|\d+[.)]) ", passage.text, re.MULTILINE):
        return passage.text
    title = keys_of(passage.title)
    telling = [word for word in query.words if word.keys.isdisjoint(title)]
    scores = [sum(w.emphasis for w in telling if not w.keys.isdisjoint(keys_of(each))) for each in written]
    kept = [score >= KEPT_SHARE * max(scores) for score in scores]
    for number in reversed(range(1, len(written))):
        kept[number - 1] |= kept[number] and bool(_REFERS_BACK.match(written[number]))
    for number in range(1, len(written)):
        continues = _QUALIFIES.match(written[number]) or _REFERS_BACK.match(written[number])
        kept[number] |= kept[number - 1] and bool(continues)
    return "".join(sentence for sentence, is_kept in zip(written, kept, strict=True) if is_kept).strip()
