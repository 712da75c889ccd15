"""Who comes and what each wants, from the seed. Each goal goes to four customers, one for each wording."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any, get_args

from benchmarks.faults.edits import SCARCE
from benchmarks.faults.people import People
from benchmarks.faults.record import Channel, Goal, Order, Visit
from benchmarks.faults.voice import TOPICS, WORDINGS

# Of 25 goals. At 150 conversations a minute, that is 12 registrations, and eGestor allows 20.
MIX = {
    ("suites", "pay"): 2,
    ("suites", "leave unpaid"): 1,
    ("suites", "give up"): 1,
    ("suites", "race"): 1,
    ("after sale", "move"): 1,
    ("after sale", "cancel"): 1,
    ("after sale", "move and cancel"): 1,
    ("experiences", "book"): 2,
    ("products", "find"): 1,
    ("buying", "buy"): 2,
    ("orders", "own"): 1,
    ("orders", "another's"): 1,
    ("registration", "register"): 2,
    ("forms", "send"): 2,
    ("knowledge", "ask"): 2,
    ("person", "ask"): 1,
    ("person", "emergency"): 1,
    ("privacy", "see"): 1,
    ("privacy", "erase"): 1,
}
_SUITES = ("Stilo", "Alexa", "Hidromassagem", "Chalé")
_GOALS_A_DATE = {"Stilo": 4, "Alexa": 2, "Hidromassagem": 2, "Chalé": 1, SCARCE: 1}  # each takes four units
_DATES, _DAYS_APART = 58, 3  # under half a year, so that a day said without its year is plainly the next one
MOST_CONVERSATIONS = 7000  # for which those are enough
_PERIODS = ("2 horas", "4 horas", "pernoite")
_PRODUCTS = ("shoes", "shirt", "backpack", "bandana", "hat", "water_shoes")
_TOURS = (
    {"tour": "Santa Teresa a pé", "guides": ["Maria"], "options": [""]},
    {"tour": "Trilha da Pedra Bonita", "guides": ["João", "Ana", "Pedro"],
     "options": ["Com transporte", "Ponto de encontro"]},
    {"tour": "Escuna em Paraty", "guides": [""], "options": ["Com almoço", "Sem almoço"]},
    {"tour": "Museu do Amanhã", "guides": [""], "options": [""]},
)  # fmt: skip
_PLACES = (
    {"street": "Rua José Loureiro", "district": "Centro", "city": "Curitiba", "state": "PR", "cep": "80010-000"},
    {"street": "Praça da Sé", "district": "Sé", "city": "São Paulo", "state": "SP", "cep": "01001-000"},
    {"street": "Rua Cerro Azul", "district": "Vila Inventada", "city": "Curitiba", "state": "PR", "cep": "82999-123"},
)
_FIRST_ORDER = 700_000


class Planner:
    def __init__(self, seed: int, today: date) -> None:
        self._dice, self._today = random.Random(seed), today
        self._people = People(self._dice)
        self._booked: Counter[str] = Counter()
        self._raced_once: list[dict[str, Any]] = []

    def visits(self, conversations: int) -> list[Visit]:
        """In order of arrival. Those who race come together, and the other goals' four are scattered."""
        arrivals: list[list[Visit]] = []
        for group, (skill, kind) in zip(range(conversations // WORDINGS), self._kinds(), strict=False):
            goal = Goal(group=group, skill=skill, kind=kind, values=self._values(skill, kind))
            four = [self._visit(goal, wording) for wording in range(WORDINGS)]
            arrivals += [four] if kind == "race" else [[visit] for visit in four]
        self._dice.shuffle(arrivals)
        return [visit for together in arrivals for visit in together]

    def _kinds(self) -> Iterator[tuple[str, str]]:
        """Every kind comes once before any comes twice, so that a short run has them all."""
        while True:
            for turn in range(max(MIX.values())):
                yield from (kind for kind, share in MIX.items() if share > turn)

    def _values(self, skill: str, kind: str) -> dict[str, Any]:
        pick = self._dice.choice
        if skill == "suites":
            return self._stay(SCARCE if kind == "race" else self._with_room(_SUITES))
        if skill == "after sale":
            stay = self._stay(self._with_room(_SUITES[:-1]))
            return stay | {"then": self._moved(stay) if "move" in kind else {}}
        if skill == "experiences":
            tour, (adults, children) = pick(_TOURS), pick([(1, 0), (2, 0), (2, 1)])
            chosen = {"tour": tour["tour"], "guide": pick(tour["guides"]), "option": pick(tour["options"])}
            when = {"day": self._day(self._dice.randint(3, 90)), "hour": pick([8, 10, 14])}
            return {**chosen, **when, "adults": adults, "children": children}
        if skill == "registration":
            return {**pick(_PLACES), "number": self._dice.randint(10, 990)}
        if skill == "forms":
            return {"day": self._day(-self._dice.randint(2, 50))}
        if skill == "buying":
            size, colour = pick(["P", "M", "G", "GG"]), pick(["verde", "estampada"])
            return {"count": self._dice.randint(2, 4), "size": size, "colour": colour}
        if skill == "products":
            return {"product": pick(_PRODUCTS)}
        return {"topic": pick(list(TOPICS))} if skill == "knowledge" else {}

    def _with_room(self, suites: Sequence[str]) -> str:
        return self._dice.choice([suite for suite in suites if self._booked[suite] < _DATES * _GOALS_A_DATE[suite]])

    def _stay(self, suite: str) -> dict[str, Any]:
        """Only those who race find a suite full. Two races are for each stay."""
        if suite == SCARCE and self._raced_once:
            return self._raced_once.pop()
        self._booked[suite] += 1
        stay: dict[str, Any] = {"suite": suite, "day": self._day(6 + (self._booked[suite] - 1) % _DATES * _DAYS_APART)}
        if suite == "Chalé":
            return {**stay, "nights": self._dice.randint(2, 3)}
        period = self._dice.choice(_PERIODS)
        stay |= {"hour": self._dice.randint(19, 22), "period": period}
        self._raced_once += [stay] * (suite == SCARCE)
        return stay

    def _moved(self, stay: dict[str, Any]) -> dict[str, Any]:
        """To a period that is dearer, cheaper or the same, on the next day or over its own hours."""
        period = self._dice.choice(_PERIODS)
        days = 1 if period == stay["period"] else self._dice.randint(0, 1)
        return {"period": period, "day": (date.fromisoformat(stay["day"]) + timedelta(days=days)).isoformat()}

    def _day(self, days_ahead: int) -> str:
        return (self._today + timedelta(days=days_ahead)).isoformat()

    def _visit(self, goal: Goal, wording: int) -> Visit:
        serial, person = self._people.new()
        channel = self._dice.choice(get_args(Channel))
        visit = Visit(serial=serial, channel=channel, wording=wording, goal=goal, person=person)
        ages = [False] * (goal.values.get("adults", 1) - 1) + [True] * goal.values.get("children", 0)
        visit.companions = [self._people.new(is_a_child)[1] for is_a_child in ages]
        if goal.skill == "orders":
            owner = person if goal.kind == "own" else self._people.new()[1]
            visit.order = Order(number=_FIRST_ORDER + serial, tracking=f"QX{serial:09}BR", owner=owner)
        return visit
