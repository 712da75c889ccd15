"""The knowledge search's outcomes as Markdown tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

THRESHOLD = 0.7
COVERAGES = (0.2, 0.4, 0.6, 0.8)
BANDS = {
    "0 a 0,4": (0, 0.4),
    "0,4 a 0,6": (0.4, 0.6),
    "0,6 a 0,8": (0.6, 0.8),
    "0,8 a 0,9": (0.8, 0.9),
    "0,9 a 1": (0.9, 2),
}


class Outcome(NamedTuple):
    answerable: bool
    right: bool
    score: float


Methods = Mapping[str, Sequence[Outcome]]


def rates_table(methods: Methods) -> str:
    header = ["Limiar 0,7", "Cobertura", "Precisão", "Respondidas certo", "Abstenção sem documento"]
    return table(header, [[name, *rates(outcomes)] for name, outcomes in methods.items()])


def curves_table(methods: Methods) -> str:
    header = ["Precisão por cobertura", *(f"{coverage:.0%}" for coverage in COVERAGES), "Primeiro acerto"]
    return table(header, [[name, *_curve(outcomes)] for name, outcomes in methods.items()])


def bands_table(methods: Methods) -> str:
    header = ["Certas por confiança", *BANDS]
    return table(header, [[name, *_bands(outcomes)] for name, outcomes in methods.items()])


def rates(outcomes: Sequence[Outcome]) -> list[str]:
    given = [outcome for outcome in outcomes if outcome.score >= THRESHOLD]
    answerable = [outcome for outcome in outcomes if outcome.answerable]
    return [
        f"{len(given) / len(answerable):.0%}" if answerable else "-",
        _share([outcome.right for outcome in given]),
        _share([outcome.right and outcome.score >= THRESHOLD for outcome in answerable]),
        _share([outcome.score < THRESHOLD for outcome in outcomes if not outcome.answerable]),
    ]


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _curve(outcomes: Sequence[Outcome]) -> list[str]:
    ranked = [outcome.right for outcome in sorted(outcomes, key=lambda outcome: -outcome.score)]
    first_hits = [outcome.right for outcome in outcomes if outcome.answerable]
    return [*(_share(ranked[: round(coverage * len(first_hits))]) for coverage in COVERAGES), _share(first_hits)]


def _bands(outcomes: Sequence[Outcome]) -> list[str]:
    hits = ([outcome.right for outcome in outcomes if low <= outcome.score < high] for low, high in BANDS.values())
    return [f"{_share(each)} de {len(each)}" if each else "-" for each in hits]


def _share(hits: Sequence[bool]) -> str:
    return f"{sum(hits) / len(hits):.0%}" if hits else "-"
