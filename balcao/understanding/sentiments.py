"""From the sentiment model's probabilities to one label."""

from __future__ import annotations

from collections.abc import Mapping

HAPPY, NEUTRAL, UPSET, FURIOUS = SENTIMENTS = ("happy", "neutral", "upset", "furious")

FURIOUS_FROM = 0.4
DISPLEASED_FROM = 0.5


def judge(probabilities: Mapping[str, float]) -> tuple[str, float]:
    """A message split between upset and furious is upset, with the probability of either."""
    happy, neutral, upset, furious = (probabilities.get(name, 0.0) for name in SENTIMENTS)
    if furious >= FURIOUS_FROM:
        return FURIOUS, furious
    if upset + furious >= DISPLEASED_FROM:
        return UPSET, upset + furious
    return (HAPPY, happy) if happy > neutral else (NEUTRAL, neutral)
