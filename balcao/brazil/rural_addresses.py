"""An address in the countryside. It is directions more than a street and a number, so every piece of it is kept."""

from __future__ import annotations

import re
from collections.abc import Callable

from balcao.brazil.addresses import HIGHWAY, RURAL_PLACE, Address, with_capital_codes
from balcao.brazil.people import capitalised
from balcao.brazil.text import fold

ROAD = rf"(?:rodovia|rod|estrada|estr|vicinal|ramal|travessao|linha(?= \w)|{HIGHWAY})(?![a-z])"
PLACE = rf"(?:{RURAL_PLACE})(?![a-z])"
KILOMETRE = r"km\.? ?[0-9]{1,4}(?:[,.][0-9]{1,3})?"
COUNTRYSIDE = r"zona rural|area rural|interior"
DIRECTIONS = (
    r"(?:esquerda|direita|sentido|depois|apos|antes|passando|entrada|trevo|ponte|porteira|margem|perto|proximo|ao lado"
    r"|em frente|(?:lote|lt|gleba|casa|caixa postal|cx\.? postal) ?[0-9]+|[0-9]+ ?(?:km|m|metros))\b"
)
_NO_NUMBER = r"s/ ?n[o°]?\b|sn\b|sem numero"
_NUMBER = re.compile(rf"{_NO_NUMBER}|(?:(?:numero|n[o°]?)\.? ?)?[0-9]{{1,5}}")
_DISTRICT = re.compile(r"bairro:? (?!d[aeo]s? )|(?=bairro|distrito)")
_NEW_PIECE = re.compile(
    rf"(?<![0-9]),|,(?![0-9])|\n| [-/] | (?:(?:n[ao]|em) )?(?<! d[aeo] )(?=(?:{ROAD}|{PLACE}).{{2}})"
    rf"| (?:n[ao] )?(?={KILOMETRE}|{COUNTRYSIDE}|{_NO_NUMBER}|bairro |lote [0-9]|caixa postal)"
)
_KILOMETRE_OF = re.compile(rf"({KILOMETRE})(?: (?:d[ao] )?|$)")
_ONLY_A_TYPE = re.compile(r"(?:rodovia|rod|estrada|estr)\.?(?: (?:estadual|federal|municipal))?")


def rural_address(written: str) -> Address:
    """The road is the street, or else the first place that is named."""
    pieces = _pieces(written)
    street = _take(pieces, re.compile(ROAD).match) or _take(pieces, re.compile(PLACE).match)
    number, district = _take(pieces, _NUMBER.fullmatch), _take(pieces, _DISTRICT.match)
    if label := _DISTRICT.match(fold(district)):
        district = district[label.end() :]
    pieces.sort(key=lambda piece: not re.match(KILOMETRE, fold(piece)))
    complement = ", ".join(capitalised(piece) if re.match(PLACE, fold(piece)) else piece for piece in pieces)
    number = re.sub(r"(?i)^n\D*(?=[0-9])", "", number)
    street, district = (each[:1].upper() + each[1:] for each in map(capitalised, (street, district)))
    return Address(with_capital_codes(street), number, complement, district)


def _pieces(written: str) -> list[str]:
    folded, pieces, start = fold(written), list[str](), 0
    for cut in (*_NEW_PIECE.finditer(folded), None):
        end = cut.start() if cut else len(folded)
        if cut and _ONLY_A_TYPE.fullmatch(folded[start:end].strip()):  # "rodovia BR-163" is one road
            continue
        piece = written[start:end].strip(" ,.-")
        kilometre = _KILOMETRE_OF.match(fold(piece))
        pieces += [piece[: kilometre.end(1)], piece[kilometre.end() :]] if kilometre else [piece]
        start = cut.end() if cut else end
    return [piece for piece in pieces if piece]


def _take(pieces: list[str], is_it: Callable[[str], object]) -> str:
    at = next((at for at, piece in enumerate(pieces) if is_it(fold(piece))), None)
    return "" if at is None else pieces.pop(at)
