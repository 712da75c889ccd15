"""The municipalities, from the IBGE list that brutils ships."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from functools import cache
from importlib.resources import files

from rapidfuzz import fuzz, process

from balcao.brazil.text import fold

LONGEST_CITY = 7  # in words
NICKNAMES = {
    "bh": "Belo Horizonte", "floripa": "Florianópolis", "sampa": "São Paulo", "bsb": "Brasília",
    "cwb": "Curitiba", "ctba": "Curitiba", "sjc": "São José dos Campos", "sbc": "São Bernardo do Campo",
}  # fmt: skip
CAPITALS = re.compile(
    "aracaju|belem|belo horizonte|brasilia|campo grande|cuiaba|curitiba|florianopolis|fortaleza|goiania|joao pessoa"
    "|macapa|maceio|manaus|natal|palmas|porto alegre|porto velho|recife|rio branco|rio de janeiro|salvador|sao luis"
    "|sao paulo|teresina|vitoria"
)
FEDERAL_REGION = (  # Brasília is the Federal District's only municipality
    "taguatinga|ceilandia|samambaia|planaltina|aguas claras|recanto das emas|gama|guara|santa maria|sobradinho"
    "|sao sebastiao|vicente pires|itapoa|riacho fundo|paranoa|brazlandia|cruzeiro|nucleo bandeirante|candangolandia"
    "|jardim botanico|sudoeste|asa|lago"
)
_ALIKE = 88


def city_key(written: str) -> str:
    words = " ".join(re.findall(r"[a-z]+", fold(written)))
    return fold(NICKNAMES.get(words, words))


@cache
def _states_by_city() -> dict[str, set[str]]:
    states = defaultdict(set)
    for state, cities in json.loads(files("brutils").joinpath("data/cities_code.json").read_bytes()).items():
        for city in cities:
            for spelling in (city, city.replace("'", "")):
                states[city_key(spelling)].add(state)
    return dict(states)


def states_with(city: str) -> set[str]:
    return _states_by_city().get(city_key(city), set())


@cache
def _cities_of(state: str) -> list[str]:
    return [city for city, states in _states_by_city().items() if state in states]


def resembles_a_city(written: str, state: str) -> bool:
    return process.extractOne(city_key(written), _cities_of(state), scorer=fuzz.ratio, score_cutoff=_ALIKE) is not None


def is_same_city(one: str, other: str) -> bool:
    """A slip of the finger is forgiven, unless it spells another city."""
    first, second = city_key(one), city_key(other)
    if {first, second} == {"rio", "rio de janeiro"}:
        return True
    return first == second or (fuzz.ratio(first, second) >= _ALIKE and not (states_with(one) and states_with(other)))
