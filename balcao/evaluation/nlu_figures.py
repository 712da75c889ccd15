"""The lines that the understanding reports share: shares, confusions and calibration."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

BINS = 10
CONFUSIONS_SHOWN = 15


def share(title: str, outcomes: Iterable[bool]) -> list[str]:
    """One line, or none when there is nothing to count."""
    counted = list(outcomes)
    return [f"{title}: {percent(fmean(counted))} ({sum(counted)} de {len(counted)})"] if counted else []


def percent(fraction: float) -> str:
    return f"{fraction:.1%}".replace(".", ",")


def section(title: str, lines: Sequence[str]) -> list[str]:
    return ["", title, *(f"  {line}" for line in lines)] if lines else []


def confusions(mistakes: Iterable[tuple[str, str]]) -> list[str]:
    commonest = Counter(mistakes).most_common(CONFUSIONS_SHOWN)
    lines = [f"{count:3} {expected} -> {read}" for (expected, read), count in commonest]
    return section("Confusões mais comuns (esperado -> lido)", lines)


def calibration(answers: Sequence[tuple[float, bool]]) -> list[str]:
    """Each answer is a confidence and whether it was right."""
    if not answers:
        return []
    bins: dict[int, list[tuple[float, bool]]] = {}
    for confidence, right in answers:
        bins.setdefault(min(int(confidence * BINS), BINS - 1), []).append((confidence, right))
    lines = [f"{'faixa':9}{'mensagens':>10}{'confiança':>11}{'acerto':>9}"]
    error = 0.0
    for number, members in sorted(bins.items()):
        claimed, achieved = (fmean(column) for column in zip(*members, strict=True))
        error += abs(claimed - achieved) * len(members) / len(answers)
        band = f"{number / BINS:.0%}-{(number + 1) / BINS:.0%}"
        lines.append(f"{band:9}{len(members):10}{percent(claimed):>11}{percent(achieved):>9}")
    return section("Calibração", [*lines, f"Erro de calibração (ECE): {percent(error)}"])
