"""The component, trained on a few examples, stored, loaded and run as Rasa's graph runs it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader
from rasa.shared.nlu.training_data.message import Message

from balcao.errors import ConfigurationError
from balcao.nlu.reader import ActReader
from tests.support.demo import ROOT

Parse = Callable[..., dict[str, Any]]

EXAMPLES = """
version: "3.1"
nlu:
  - intent: book_suite
    examples: |
      - quero reservar a [luxo](suite)
      - reserva a [Safira](suite) pra hoje
      - quero um quarto amanhã
      - tem quarto pra reservar hoje?
  - intent: complain
    metadata: {sentiment: furious}
    examples: |
      - seus idiotas
      - bando de incompetentes
      - vocês são uns ladrões
  - intent: out_of_scope
    examples: |
      - qual a capital da França?
      - qual a capital do Peru?
      - quem ganhou o jogo?
"""


def train(examples: str, folder: Path) -> Parse:
    """In a folder with no data/clauses."""
    (folder / "model").mkdir()
    arguments = ({}, LocalModelStorage(folder / "model"), Resource("reader"), ExecutionContext(GraphSchema({})))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("BALCAO_BUSINESS", str(ROOT / "business.yml"))
        ActReader.create(*arguments).train(RasaYAMLReader().reads(examples))
        reader = ActReader.load(*arguments)
    return lambda text: dict(reader.process([Message({"text": text})])[0].as_dict(only_output_properties=True))


@pytest.fixture(scope="module")
def parse(tmp_path_factory: pytest.TempPathFactory) -> Parse:
    return train(EXAMPLES, tmp_path_factory.mktemp("project"))


def test_intent_ranking_and_sentiment_reach_the_output(parse: Parse) -> None:
    parsed = parse("qro reservar um quarto hj")
    assert (
        parsed["intent"]
        == parsed["intent_ranking"][0]
        == {"name": "book_suite", "confidence": pytest.approx(1, abs=0.1)}
    )
    assert sum(each["confidence"] for each in parsed["intent_ranking"]) == pytest.approx(1)
    assert parsed["sentiment"]["name"] == "neutral"


def test_sentiment_is_learnt_from_metadata(parse: Parse) -> None:
    assert parse("seus imbecis")["sentiment"]["name"] == "furious"


def test_off_topic_is_a_low_confidence(parse: Parse) -> None:
    parsed = parse("qual a capital do Chile?")
    assert parsed["intent_ranking"][0]["name"] == "out_of_scope"
    assert parsed["intent"]["name"] != "out_of_scope"
    assert parsed["intent"]["confidence"] < 0.1


def test_a_suites_name_changes_nothing(parse: Parse) -> None:
    one, other = (parse(f"reserva logo a {name}") for name in ("Stilo", "Presidencial"))
    assert one["entities"][0]["entity"] == "suite"
    assert (one["intent_ranking"], one["sentiment"]) == (other["intent_ranking"], other["sentiment"])


@pytest.mark.parametrize("text", ["", " \n", "😀", "a\ud800", "não " * 20_000], ids=range(5))
def test_any_text_is_classified(parse: Parse, text: str) -> None:
    assert sum(each["confidence"] for each in parse(text)["intent_ranking"]) == pytest.approx(1)


def test_an_unknown_sentiment_stops_training(tmp_path: Path) -> None:
    with pytest.raises(ConfigurationError, match=r"complain .* `sentiment: angry`"):
        train(EXAMPLES.replace("furious", "angry"), tmp_path)
