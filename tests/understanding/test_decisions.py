import pytest

from balcao.understanding.intents import decide
from balcao.understanding.sentiments import judge


@pytest.mark.parametrize(
    ("probabilities", "intent", "confidence"),
    [
        ({"cancel": 0.9, "deny": 0.1}, "cancel", 0.9),
        ({"out_of_scope": 0.9, "ask_question": 0.08, "greet": 0.02}, "ask_question", 0.08),
        ({"book_suite": 0.4, "inform": 0.45, "ask_price": 0.15}, "inform", 0.85),
        ({"cancel": 0.4, "complain": 0.25, "leaving": 0.35}, "leaving", 0.6),
        ({"affirm": 0.55, "deny": 0.45}, "affirm", 0.55),
    ],
)
def test_intent(probabilities: dict[str, float], intent: str, confidence: float) -> None:
    guess = decide(probabilities)
    assert (guess.intent, guess.confidence) == (intent, pytest.approx(confidence))


@pytest.mark.parametrize(
    ("probabilities", "sentiment", "confidence"),
    [
        ({"furious": 0.45, "upset": 0.5, "neutral": 0.05}, "furious", 0.45),
        ({"furious": 0.3, "upset": 0.3, "neutral": 0.4}, "upset", 0.6),
        ({"furious": 0.35, "happy": 0.33, "neutral": 0.32}, "happy", 0.33),
        ({"upset": 0.45, "neutral": 0.4, "happy": 0.15}, "neutral", 0.4),
    ],
)
def test_sentiment(probabilities: dict[str, float], sentiment: str, confidence: float) -> None:
    assert judge(probabilities) == (sentiment, pytest.approx(confidence))
