"""A street address, cut into the parts that invoices need."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from balcao.brazil.states import STATE_NAMES
from balcao.brazil.text import fold

URBAN = (
    r"rua|avenida|travessa|alameda|praca|largo|viela|beco|ladeira|servidao|passagem"
    r"|via(?= (?!e-?mail|whats|zap|pix|cep|sms)[a-z]+,? [0-9])|av|avda|trav|pca"
)
_ROAD_CODE = "|".join(["ers|rsc|vrs|mgc|lmg|prc", *STATE_NAMES.values()]).lower()
HIGHWAY = rf"br(?=[ -]?[0-9]{{3}}\b)|(?:{_ROAD_CODE})(?=-[0-9]{{3}}\b| ?[0-9]{{3}}[ ,-]{{1,3}}km)"
_SECTOR_CODE = (
    r"s[qhc][a-z]{1,3}|s[bdgmr][a-z]{0,2}[nsw]|sia|c[lr][ns]w?|q[ns][a-z]?|q[eilr]"  # of the Federal District
)
_SECTOR = rf"(?:{_SECTOR_CODE})(?=(?: (?:q[a-z]?|quadra|trecho)\.?)? ?[0-9])"
ESTATE = r"fazenda|faz(?=\.)|sitio|chacara|estancia|granja|haras|condominio|cond(?=\.)|edificio|ed(?=\.)"
RURAL_PLACE = (
    r"fazenda|faz(?=\.)|sitio|chacara|estancia|granja|haras|engenho|rancho|colonia|corrego|povoado|assentamento"
    r"|comunidade|gleba|distrito"
)
_OPEN_ROAD = (
    rf"rodovia|estrada|rod|estr|vicinal|ramal|povoado|assentamento|comunidade|gleba|quadra|linha(?= \w)"
    rf"|qd(?=\.? ?[0-9]+[ ,]{{1,2}}(?:lt|lote))|{ESTATE}"
    rf"|{_SECTOR}|{HIGHWAY}"
)
STREET_TYPE = rf"(?:(?:(?:[1-9]a )?(?:{URBAN})|{_OPEN_ROAD})(?![a-z])\.?|(?:r|al|tv|pc)(?:\.|(?= [a-z0-9]+\b)))"
NUMBER_WORD = r"(?:numero|num|nro|nr|no|n)\b[.°]{0,2}"
NUMBER = r"(?:[0-9]\.[0-9]{3}|[0-9]{1,5}(?:-?[a-z](?![a-z']))?|s/? ?n[o°]?|sem numero)(?!\w)"
_UNIT = (
    r"apartamento|apto?|ape?|bloco|blc?|casa|cs|sala|sl|conjunto|conj|cj|lote|lt|quadra|qd|andar|torre|loja|lj|box"
    r"|galpao|km|unidade|caixa postal"
)
_ONE_WORD = r"(?:torre|casa|sala|lote|loja|quadra|andar|box|ape?|bl)[h-z]\b"  # Torres is a surname, not tower S
COMPLEMENT = (
    rf"(?:km\.? ?[0-9]{{1,4}}[,.][0-9]{{1,3}}|(?:apartamento|apto?|ap|sala) eh?(?: o)? [0-9]{{1,5}}"
    rf"|(?!{_ONE_WORD})(?:{_UNIT})[.:]? ?(?:[0-9]{{1,5}}[a-z]?|[a-z][0-9]{{0,3}})|[0-9]{{1,2}}[o°]? andar"
    r"|(?:casa d\w{1,2} )?(?:fundos|frente)|terreo|sobrado|sobreloja|cobertura|casa|zona rural|interior)(?!\w)"
)
DISTRICT_WORD = r"bairro|centro|jardim|jd|vila|vl|parque|pq|setor|distrito|residencial|zona|cohab|loteamento|alto"

_ROAD = rf"(?:(?:rodovia|rod|estrada)\.? )?(?:br|{_ROAD_CODE})"
_NUMBERED = re.compile(
    rf"(?P<street>(?:{_ROAD}[ -]?[0-9]{{2}}(?=[0-9]\b)|{STREET_TYPE} ?)?"
    rf"[^,\n]{{1,80}}?)[ ,-]{{1,3}}(?:{NUMBER_WORD}:? ?)?"
    rf"(?<!km )(?<!br )(?<!br-)(?!(?<=\b[a-z][ -])[0-9]+[ ,]{{1,2}}(?:{NUMBER_WORD} ?)?[0-9])"
    rf"(?P<number>{NUMBER})(?! de )"
)
_COMPLEMENTS = re.compile(
    rf"(?:(?<=[0-9])/[0-9]{{1,4}}\b|[ ,/-]{{0,3}}(?:{COMPLEMENT}|[(\[][^()\[\]\n]{{1,40}}[)\]]))*"
)
_NO_STREET = re.compile(
    rf"^{STREET_TYPE}$|(?<! d[aeo] )\b(?:{_UNIT}|q[il]?|trecho)\.?$|[0-9].* (?:{URBAN})$|\bkm\.? ?[0-9]+$"
    rf"|^(?:{_ROAD}|{_SECTOR_CODE}|linha)$"
)
_CODES = re.compile(rf"(?i)\b(?:{_SECTOR}|{HIGHWAY}|(?:{_ROAD_CODE})(?= [0-9]{{3}}$))")


@dataclass(frozen=True)
class Address:
    street: str = ""
    number: str = ""
    complement: str = ""
    district: str = ""
    written: str = ""  # as it was typed, until a part changes

    def __str__(self) -> str:
        return self.written or ", ".join(filter(None, (self.street, self.number, self.complement, self.district)))

    @property
    def lacks_number(self) -> bool:
        """Roads, farms and plots often have none."""
        line = fold(f"{self.street} {self.complement}")
        needs_none = rf"^(?:{_OPEN_ROAD}|{RURAL_PLACE}|travessao)(?![a-z])|\b(?:lote|lt|km|zona rural)\b"
        return not self.number and not re.search(needs_none, line)

    def amended(self, **parts: str) -> Address:
        changes = {part: value for part, value in parts.items() if value and value != getattr(self, part)}
        return replace(self, **changes, written="") if changes else self


def with_capital_codes(street: str) -> str:
    """As "SQN 308" and "BR-116" are written."""
    return _CODES.sub(lambda code: code[0].upper(), street)


def numbered_street(folded: str, start: int = 0) -> re.Match[str] | None:
    """The street and number at `start`. In "Rua 7 de Abril, 20" and "Rua 10, 25" the first figure is the street's."""
    match = _NUMBERED.match(folded, start)
    return None if match is None or _NO_STREET.search(match["street"].strip()) else match


def end_of_complements(folded: str, start: int) -> int:
    match = _COMPLEMENTS.match(folded, start)
    return match.end() if match else start


def split_address(written: str) -> Address:
    line = " ".join(written.split())
    folded = fold(line)
    if match := numbered_street(folded):
        street, number, after = line[: match.end("street")], line[slice(*match.span("number"))], match.end()
    else:
        first = re.search(rf",|(?<=\w) (?:- )?(?!quadra){COMPLEMENT}", folded)
        street, number = line[: first.start() if first else None], ""
        after = len(street)
    end = end_of_complements(folded, after)
    *others, last = re.split(r",| - ", line[end:].strip(" ,-"))
    district = re.sub(r"(?i)^\s*(?:no )?bairro:?", "", last)
    complement = ", ".join(filter(None, map(_bare, (line[after:end], *others))))
    return Address(_bare(street), number, complement, _bare(district), line)


def _bare(part: str) -> str:
    return " ".join(re.sub(r"[()\[\]]", " ", part).split()).strip(" ,/-")
