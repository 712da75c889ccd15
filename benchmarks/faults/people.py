"""Made-up people whose data is theirs alone, so that it is recognised wherever it turns up."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal

from balcao.brazil.documents import is_cpf
from balcao.brazil.text import fold
from benchmarks.faults.record import Person
from benchmarks.phones import number_of

_WOMEN = "Aline Bruna Camila Débora Elaine Fabiana Gisele Helena Ivone Jéssica Kelly Larissa Marta Natália Priscila"
_MEN = "André Bruno Cláudio Diego Edson Fábio Gustavo Henrique Igor Jorge Leandro Marcelo Nelson Otávio Renato"
_SURNAMES = """
    Almeida Andrade Araújo Barbosa Batista Cardoso Carvalho Castro Correia Cunha Duarte Farias Fonseca Freitas Gomes
    Guimarães Lacerda Macedo Machado Medeiros Meireles Mendes Moraes Moreira Nogueira Pacheco Peixoto Queiroz Ramos
    Rezende Ribeiro Sampaio Siqueira Tavares Teixeira Vasconcelos
"""


class People:
    def __init__(self, dice: random.Random) -> None:
        firsts: list[tuple[str, Literal["m", "f"]]] = [(name, "f") for name in _WOMEN.split()]
        firsts += [(name, "m") for name in _MEN.split()]
        names = list(itertools.product(firsts, itertools.permutations(_SURNAMES.split(), 2)))
        self._dice, self._names = dice, iter(dice.sample(names, len(names)))
        self._serials: Iterator[int] = itertools.count(1)

    def new(self, is_a_child: bool = False) -> tuple[int, Person]:
        """With the serial of their phone."""
        serial, ((first, gender), surnames) = next(self._serials), next(self._names)
        age = self._dice.randint(4, 9) if is_a_child else self._dice.randint(20, 65)
        return serial, Person(
            name=" ".join([first, *surnames]),
            email=f"{fold(first)}.{fold(surnames[1])}{serial}@caixademo.com.br",
            document=_cpf(f"{self._dice.randint(1000, 7999)}{serial:05}"),
            phone=number_of(serial),
            birthday=date(2026 - age, 1, 1) + timedelta(days=self._dice.randrange(365)),
            gender=gender,
        )


def _cpf(base: str) -> str:
    return next(whole for digits in range(100) if is_cpf(whole := f"{base}{digits:02}"))
