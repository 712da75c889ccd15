"""A street address, cut into the parts that invoices need."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from balcao.brazil.text import fold

_URBAN = r"rua|avenida|travessa|alameda|praca|largo|viela|beco|ladeira|servidao|passagem|av|avda|trav|pca"
_OPEN_ROAD = (
    r"rodovia|estrada|rod|estr|fazenda|sitio|chacara|povoado|assentamento|comunidade|gleba|quadra|condominio"
    r"|s[qhc][a-z]{1,2}(?= ?\d)|q[nsri][a-z]?(?= ?\d)|br(?=[ -]?\d{3}\b)|linha(?= \w)"
)
STREET_TYPE = rf"(?:(?:{_URBAN}|{_OPEN_ROAD})\b\.?|(?:r|al|tv|pc)(?:\.|(?= [a-z0-9]+\b)))"
NUMBER_WORD = r"(?:numero|num|nro|nr|no|n)\b[.°]{0,2}"
NUMBER = r"(?:[0-9]\.[0-9]{3}|[0-9]{1,5}(?:-?[a-z](?![a-z']))?|s/? ?n[o°]?|sem numero)(?!\w)"
_UNIT = (
    r"apartamento|apto?|ape?|bloco|blc?|casa|cs|sala|sl|conjunto|conj|cj|lote|lt|quadra|qd|andar|torre|loja|lj|box"
    r"|galpao|km|unidade|caixa postal"
)
COMPLEMENT = (
    rf"(?:(?:{_UNIT})\.? ?(?:[0-9]{{1,5}}[a-z]?|[a-z][0-9]{{0,3}})|[0-9]{{1,2}}[o°]? andar"
    r"|(?:casa d\w{1,2} )?(?:fundos|frente)|terreo|sobrado|sobreloja|cobertura|casa|zona rural)(?!\w)"
)
DISTRICT_WORD = r"bairro|centro|jardim|jd|vila|vl|parque|pq|setor|distrito|residencial|zona|cohab|loteamento|alto"

_NUMBERED = re.compile(
    rf"(?P<street>(?:{STREET_TYPE} ?)?[^,\n]{{1,80}}?)[ ,-]{{1,3}}(?:{NUMBER_WORD}:? ?)?"
    rf"(?<!km )(?<!br )(?<!br-)(?P<number>{NUMBER})(?! de )"
)
_COMPLEMENTS = re.compile(rf"(?:[ ,/-]{{0,3}}(?:{COMPLEMENT}|[(\[][^()\[\]\n]{{1,40}}[)\]]))*")
_NO_STREET = re.compile(rf"^{STREET_TYPE}$|(?<! d[aeo] )\b(?:{_UNIT})\.?$")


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
        """Roads and farms often have none."""
        return not self.number and not re.match(rf"(?:{_OPEN_ROAD})\b", fold(self.street))

    def amended(self, **parts: str) -> Address:
        changes = {part: value for part, value in parts.items() if value and value != getattr(self, part)}
        return replace(self, **changes, written="") if changes else self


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
        first = re.search(rf",|(?<=\w) {COMPLEMENT}", folded)
        street, number = line[: first.start() if first else None], ""
        after = len(street)
    end = end_of_complements(folded, after)
    *others, last = re.split(r",| - ", line[end:].strip(" ,-"))
    district = re.sub(r"(?i)^\s*(?:no )?bairro:?", "", last)
    complement = ", ".join(filter(None, map(_bare, (line[after:end], *others))))
    return Address(_bare(street), number, complement, _bare(district), line)


def _bare(part: str) -> str:
    return " ".join(re.sub(r"[()\[\]]", " ", part).split()).strip(" ,/-")
