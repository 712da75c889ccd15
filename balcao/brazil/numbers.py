"""Numbers written out in Portuguese. Words come folded: lower-case and unaccented."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


def _counting(words: str, first: int, step: int = 1) -> dict[str, int]:
    groups = enumerate(words.split())
    return {word: first + index * step for index, group in groups for word in group.split("/")}


CARDINALS = {
    **_counting("zero um/uma dois/duas tres quatro cinco seis sete oito nove", 0),
    **_counting("dez onze doze treze catorze/quatorze quinze dezesseis/dezeseis/dezasseis", 10),
    **_counting("dezessete/dezesete/dezassete dezoito dezenove/dezanove", 17),
    **_counting("vinte trinta quarenta cinquenta/cincoenta sessenta setenta oitenta noventa", 20, 10),
    **_counting("cem/cento duzentos/duzentas trezentos/trezentas quatrocentos/quatrocentas", 100, 100),
    **_counting("quinhentos/quinhentas seiscentos/seiscentas setecentos/setecentas", 500, 100),
    **_counting("oitocentos/oitocentas novecentos/novecentas mil", 800, 100),
}
_ORDINAL_STEMS = {
    **_counting("primeir segund terceir quart quint sext setim oitav non", 1),
    **_counting("decim vigesim trigesim", 10, 10),
}
ORDINALS = {stem + gender: value for stem, value in _ORDINAL_STEMS.items() for gender in "oa"}


class Spelled(NamedTuple):
    value: int
    words: int


def read_cardinal(words: Sequence[str]) -> Spelled | None:
    """The number that opens `words`: "vinte e um" is one number, "oito e quinze" stops at eight."""
    if not words or words[0] not in CARDINALS:
        return None
    value, used = CARDINALS[words[0]], 1
    if 0 < value < 1000 and list(words[1:2]) == ["mil"]:
        value, used = value * 1000, 2
    room = _room_after(value)
    while used < len(words):
        joined = words[used] == "e" and used + 1 < len(words)
        addend = CARDINALS.get(words[used + joined], 0)
        if not 0 < addend < room or not (joined or addend >= 100):
            break
        value, used, room = value + addend, used + joined + 1, _room_after(addend)
    return Spelled(value, used)


def read_ordinal(words: Sequence[str]) -> Spelled | None:
    """The ordinal that opens `words`, up to the thirty-ninth."""
    if not words or words[0] not in ORDINALS:
        return None
    value = ORDINALS[words[0]]
    unit = ORDINALS.get(words[1], 10) if len(words) > 1 else 10
    return Spelled(value + unit, 2) if value >= 10 > unit else Spelled(value, 1)


def _room_after(value: int) -> int:
    """What may still be added: units after "vinte", tens after "cento", nothing after "quinze"."""
    return next((size for size in (1000, 100, 10) if value >= max(size, 20)), 0)
