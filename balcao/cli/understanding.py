"""Commands that run the trained model's NLU in this process."""

from __future__ import annotations

import argparse
import asyncio
import json
import logging
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from balcao.business import read_business
from balcao.cli.clock import start_clock
from balcao.cli.processes import QUIET_RASA
from balcao.cli.training import current_model
from balcao.evaluation import nlu
from balcao.evaluation.nlu_rows import read_rows
from balcao.settings import Settings
from balcao.understanding.acts import as_shown


def parse(options: argparse.Namespace) -> None:
    zone = read_business(Settings.load().business).zone
    with tempfile.TemporaryDirectory() as scratch:
        model = current_model()
        start_clock(Path(scratch), options.now, zone)
        understand = _load(model)
        for line in sys.stdin.buffer:
            parsed = understand(line.decode("utf-8-sig", errors="replace").strip())
            print(json.dumps(parsed, ensure_ascii=False) if options.json else _readable(parsed), flush=True)


def evaluate(options: argparse.Namespace) -> None:
    """A file with its own `split` is a benchmark: the same pipeline is trained on it afresh."""
    os.environ.update(QUIET_RASA)
    if any(row.split for row in read_rows(options.file)):
        print(nlu.report_benchmark(options.file))
        return
    threshold = read_business(Settings.load().business).confidence_threshold
    understand = _load(current_model())

    def reading(text: str) -> nlu.Reading:
        parsed = understand(text)
        return nlu.Reading(parsed["guess"]["name"], parsed["guess"]["confidence"], parsed["sentiment"])

    print(nlu.report(options.file, reading, threshold, _training_texts()))


def _training_texts() -> list[str]:
    from rasa.shared.importers.rasa import RasaFileImporter

    examples = RasaFileImporter(training_data_paths="data").get_nlu_data().training_examples
    return [example.get("text") for example in examples]


def _readable(parsed: dict[str, Any]) -> str:
    entities = (
        f"{'não ' * entity.get('negated', False)}{entity['entity']}="
        f"{entity['value'] if entity['value'] is not None else '|'.join(entity.get('options', ['?']))}"
        for entity in parsed["entities"]
    )
    return " ".join([f"{parsed['intent']} ({parsed['confidence']:.2f})", *entities])


def _load(model: Path) -> Callable[[str], dict[str, Any]]:
    os.environ.update(QUIET_RASA)
    logging.captureWarnings(True)  # Rasa switches its dependencies' deprecation warnings back on
    logging.getLogger("py.warnings").setLevel(logging.ERROR)
    from rasa.core.agent import Agent
    from rasa.utils.log_utils import configure_structlog

    from balcao.channels.path import as_text, printable

    configure_structlog(logging.ERROR)
    agent, loop = Agent.load(model), asyncio.new_event_loop()

    def understand(text: str) -> dict[str, Any]:
        parsed = loop.run_until_complete(agent.parse_message(as_text(printable(text))))
        return {
            "text": text,
            "intent": parsed["intent"]["name"],
            "confidence": parsed["intent"]["confidence"],
            "entities": parsed["entities"],
            "sentiment": parsed["sentiment"]["name"],
            "guess": parsed["guess"],
            "acts": list(map(as_shown, parsed["acts"])),
        }

    return understand
