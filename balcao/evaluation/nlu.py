"""How well the trained model reads labelled messages that it was not trained on.

A message is routed right when it ends up where its label says. Fury must stop at the gate, and nothing else may.
Otherwise the route must be right and trusted, except that an unsure question or off-topic message is right, as it goes
to the knowledge base, and so is an unsure complaint that is read as upset. Rows that differ from a training example
only in case, accents or punctuation are left out and counted.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from balcao.evaluation.nlu_figures import calibration, confusions, percent, section, share
from balcao.evaluation.nlu_rows import Row, read_rows, wording
from balcao.understanding.intents import OUT_OF_SCOPE, is_trusted, route
from balcao.understanding.sentiments import FURIOUS, HAPPY, NEUTRAL, UPSET


@dataclass(frozen=True)
class Reading:
    """What was understood, before the router's gates."""

    intent: str
    confidence: float
    sentiment: str


@dataclass(frozen=True)
class Case:
    row: Row
    reading: Reading
    confident: bool

    @property
    def on_route(self) -> bool:
        return self.row.intent in route(self.reading.intent)

    @property
    def classified_right(self) -> bool:
        return not self.confident if self.row.intent == OUT_OF_SCOPE else self.confident and self.on_route

    @property
    def routed_right(self) -> bool:
        """Where the message ends up: the gate runs first, and an unsure message goes where questions go."""
        if self.called_furious:
            return self.row.sentiment == FURIOUS
        if self.confident:
            return self.on_route
        if self.reading.sentiment == UPSET:
            return self.row.intent in route("complain")
        return self.row.intent in (OUT_OF_SCOPE, "ask_question")

    @property
    def confidently_wrong(self) -> bool:
        return (self.confident or self.called_furious) and not self.routed_right

    @property
    def called_furious(self) -> bool:
        return self.reading.sentiment == FURIOUS


def report(file: Path, understand: Callable[[str], Reading], threshold: float, training_texts: Collection[str]) -> str:
    rows = read_rows(file)
    trained_on = {wording(text) for text in training_texts}
    readings = [(row, understand(row.text)) for row in rows if wording(row.text) not in trained_on]
    cases = [Case(row, reading, is_trusted(reading.intent, reading.confidence, threshold)) for row, reading in readings]
    return "\n".join(
        [
            f"{file.name}: {len(cases)} mensagens avaliadas, com limiar de {percent(threshold)}",
            f"Deixadas de fora por estarem no treino: {len(rows) - len(cases)}",
            *_intents([case for case in cases if case.row.intent]),
            *_sentiments([case for case in cases if not case.row.label]),
            *_anger([case for case in cases if case.row.label]),
        ]
    )


def report_benchmark(file: Path) -> str:
    """Trains the bot's features and classifier on the file's `train` split and scores its `test` split."""
    from balcao.evaluation.nlu_benchmark import benchmark  # spaCy takes seconds to import

    return benchmark(file)


def _intents(cases: list[Case]) -> list[str]:
    off_topic = [case for case in cases if case.row.intent == OUT_OF_SCOPE]
    on_topic = [case for case in cases if case.row.intent != OUT_OF_SCOPE]
    for_a_person = [case for case in cases if case.row.intent == "request_human"]
    figures = [
        *share("Encaminhadas certo", (case.routed_right for case in cases)),
        *share("Certas só pela intenção e pelo limiar", (case.classified_right for case in cases)),
        *share("Intenção exata, sem limiar", (case.reading.intent == case.row.intent for case in on_topic)),
        *share("Rota certa, sem limiar", (case.on_route for case in on_topic)),
        *share("Erradas acima do limiar", (case.confidently_wrong for case in cases)),
        *share("Fora do assunto abaixo do limiar", (not case.confident for case in off_topic)),
        *share(
            "Pedidos de atendente reconhecidos", (case.classified_right or case.called_furious for case in for_a_person)
        ),
    ]
    wrong = [
        f"{case.row.text!r}: {case.row.intent} -> {case.reading.intent} ({percent(case.reading.confidence)})"
        for case in sorted(cases, key=lambda case: -case.reading.confidence)
        if case.confidently_wrong
    ]
    return [
        *section("Intenções", figures),
        *confusions((str(case.row.intent), case.reading.intent) for case in on_topic if not case.on_route),
        *calibration([(case.reading.confidence, case.on_route) for case in cases]),
        *section("Erradas com confiança", wrong),
    ]


def _sentiments(cases: list[Case]) -> list[str]:
    """A row without a sentiment counts as calm, as it does in training."""
    calm = [case for case in cases if case.row.sentiment in (None, HAPPY, NEUTRAL)]
    upset = [case for case in cases if case.row.sentiment == UPSET]
    furious = [case for case in cases if case.row.sentiment == FURIOUS]
    labelled = [case for case in cases if case.row.sentiment]
    figures = [
        *share("Sentimento exato", (case.reading.sentiment == case.row.sentiment for case in labelled)),
        *share("Calmas chamadas de furiosas", (case.called_furious for case in calm)),
        *share("Chateadas chamadas de furiosas", (case.called_furious for case in upset)),
        *share("Furiosas reconhecidas", (case.called_furious for case in furious)),
    ]
    wrong = [
        f"{case.row.text!r}: {case.row.sentiment or NEUTRAL} -> {case.reading.sentiment}"
        for case in cases
        if case.called_furious != (case.row.sentiment == FURIOUS)
    ]
    return [*section("Sentimento", figures), *section("Erros sobre fúria", wrong)]


def _anger(cases: list[Case]) -> list[str]:
    figures = []
    for label, title in (("anger", "Com raiva"), ("no_anger", "Sem raiva")):
        read = [case.reading.sentiment for case in cases if case.row.label == label]
        figures += share(f"{title}, chamadas de furiosas", (name == FURIOUS for name in read))
        figures += share(f"{title}, furiosas ou chateadas", (name in (FURIOUS, UPSET) for name in read))
    return section("Raiva", figures)
