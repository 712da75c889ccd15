"""Whole messages whose acts are all right. Usage: python -m benchmarks.acts FILE [--mistakes]

Each line has a `scene`, a `text` and its `acts`. A scene is played once on the real bot, and each message is then read
in the state that it left.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support.demo import Customer, eventually
from tests.support.in_process import running_bot

_TOUR = "quero o passeio santa teresa a pé"
_BOOKING = "alexa sexta 21h pernoite"
SCENES = {
    "fresh": [],
    "answered": ["tem wifi?"],
    "suite_which": ["quero reservar uma suíte"],
    "suite_day": ["quero a alexa"],
    "suite_time": ["alexa sexta pernoite"],
    "suite_period": ["alexa sexta às 21h"],
    "suite_summary": [_BOOKING],
    "pix_sent": [_BOOKING, "sim"],
    "offer_person": ["me dá um desconto?"],
    "product_shown": ["quanto custa a camiseta?"],
    "order_email": ["cadê meu pedido?"],
    "order_told": ["cadê meu pedido 1042?", "ana@caixademo.com.br"],
    "tour_day": [_TOUR],
    "tour_party": [_TOUR, "sexta às 10h"],
    "tour_summary": [_TOUR, "sexta 10h, 1 adulto", "lia@caixademo.com.br", "Lia Prado, 94580730224, 02/04/1990, f"],
    "registration_data": ["quero me cadastrar"],
    "registration_summary": [
        "quero me cadastrar",
        "Lia Prado, lia@caixademo.com.br, 945.807.302-24, Rua José Loureiro 12, 80010-000",
    ],
}
_WITH_A_VALUE = ("suite", "day", "time", "period")
_FIELDS = {"state": "city"}
_TOPICS = {"payment": "payment", "pix": "pix", "repeat": "repeat", "menu": "menu", "bot": "bot"}
_TOPICS |= {"data": "privacy", "erasure": "privacy"}
_REASONS = {"request_human": "requested", "emergency": "urgent", "foreign_language": "language"}
_REASONS |= {"negotiate": "terms", "pay_otherwise": "terms", "unusual_freight": "terms"}


def label(act: Mapping[str, Any]) -> str:
    match act["act"]:
        case "Start":
            return f"Start:{act['skill']}"
        case "Set":
            field = _FIELDS.get(act["field"], act["field"])
            return f"Set:{field}={act['value']}" if field in _WITH_A_VALUE else f"Set:{field}"
        case "Ask" if act["topic"] in _TOPICS and act["intent"] != "ask_question":
            return f"Ask:{_TOPICS[act['topic']]}"
        case "CallPerson":
            return f"CallPerson:{_REASONS.get(act['intent'], 'problem')}"
    return {"Clear": "Change", "Withhold": "Social"}.get(act["act"], str(act["act"]))


def telling(labels: Iterable[str]) -> Counter[str]:
    """Each question counts. Small talk counts only when there is nothing else, as then it decides the reply."""
    counts = Counter(labels)
    counts = Counter({name: count if name == "Ask" else 1 for name, count in counts.items() if name != "Social"})
    return counts or Counter(["Social"])


def report(rows: list[dict[str, Any]], read: Callable[[str, str], list[Any]], with_mistakes: bool) -> None:
    totals, right, false = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        acts = read(row["scene"], row["text"])
        expected, found = telling(row["acts"]), telling(map(label, acts))
        for group in ("all", "several acts" if sum(expected.values()) > 1 else "one act"):
            totals[group] += 1
            right[group] += expected == found
        false.update(name for name in ("Accept", "Cancel") if name in found and name not in expected)
        if with_mistakes and expected != found:
            parts = (
                f"{row['text'][a['start'] : a['end']]} <{label(a)} {a['intent']} {a['confidence']:.2f}>" for a in acts
            )
            print(
                f"{row['scene']}: missing {[*expected - found]}, extra {[*found - expected]}\n    {' | '.join(parts)}"
            )
    for group, total in sorted(totals.items()):
        print(f"{group}: {right[group] / total:.1%} ({right[group]} of {total})")
    print(f"false Accept: {false['Accept']}, false Cancel: {false['Cancel']}")


@contextmanager
def scenes() -> Iterator[tuple[list[str], Callable[[str, str], list[Any]]]]:
    """Their names, and what gives the acts of a text in one of them."""
    with running_bot() as demo:
        from rasa.core.channels.channel import UserMessage

        eventually((demo.data / "experiences.json").exists)
        trackers = {}
        for scene, messages in SCENES.items():
            customer = Customer(demo)
            for message in messages:
                customer.say(message)
            trackers[scene] = demo.run(demo.agent.tracker_store.retrieve(customer.phone))

        def read(scene: str, text: str) -> list[Any]:
            return list(demo.run(demo.agent.processor.parse_message(UserMessage(text), trackers[scene]))["acts"])

        yield list(SCENES), read


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--mistakes", action="store_true")
    options = parser.parse_args()
    with scenes() as (_, read):
        report(list(map(json.loads, options.file.read_text("utf-8").splitlines())), read, options.mistakes)


if __name__ == "__main__":
    main()
