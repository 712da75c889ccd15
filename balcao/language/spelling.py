"""WhatsApp spelling brought closer to the dictionary's: abbreviations, stretched letters, slips, laughter."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.brazil.text import cached_for_words, fold
from balcao.language.typos import mended

LEXICON = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))
STANDARD: dict[str, str] = {
    variant: word for word, variants in LEXICON["variants"].items() for variant in (word, *variants)
}
SHORTEST_CORRECTED = 6
MOST_MENDED = 40  # of a text's first words. Each unknown one costs a search.

PIECE = re.compile(r"\d+(?:[:/.,h]\d+)*|[^\W\d_]+|\S")
LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]){2,}h?|(?:hua|ks|sk){2,}\w?")
ONE_KEY_HELD_DOWN = re.compile(r"(.)\1{3,}")
REPEATED_LETTER = re.compile(r"([^\W\d])\1+")
STRETCHED_LETTER = re.compile(r"([^\W\d])\1{2,}|(?<=\w\w)([^\W\d])\2$")
REPEATED_SIGN = re.compile(r"([^\w\s])(?: \1)+")


def respell(text: str, *, mending: bool = True) -> str:
    """Lower-case words and signs, a space apart. `mending` is for a caller that has no vocabulary of its own."""
    pieces = PIECE.findall(unicodedata.normalize("NFC", text).lower())
    return REPEATED_SIGN.sub(
        r"\1", " ".join(_standard(piece, mending and at < MOST_MENDED) for at, piece in enumerate(pieces))
    )


@cached_for_words(20_000)
def _standard(piece: str, mending: bool) -> str:
    if LAUGHTER.fullmatch(piece):
        return "haha"
    if ONE_KEY_HELD_DOWN.fullmatch(piece):
        return piece
    known = STANDARD.get(piece) or STANDARD.get(REPEATED_LETTER.sub(r"\1", piece))
    word = known or _corrected(STRETCHED_LETTER.sub(r"\1\2", piece))
    return mended(word) if mending and not known else word


def _corrected(word: str) -> str:
    if len(word) < SHORTEST_CORRECTED or fold(word) in LEXICON["words_in_their_own_right"]:
        return word
    nearest = process.extractOne(fold(word), LEXICON["worth_correcting"], scorer=OSA.distance, score_cutoff=1)
    return word if nearest is None or word.startswith(nearest[0]) else str(nearest[0])
