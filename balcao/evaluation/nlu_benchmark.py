"""The bot's features and classifier, trained and scored on a public benchmark's own splits."""

from __future__ import annotations

from pathlib import Path

from balcao.errors import BalcaoError
from balcao.evaluation.nlu_figures import calibration, confusions, share
from balcao.evaluation.nlu_rows import Row, bad_row, read_rows
from balcao.language.encoder import SentenceEncoder
from balcao.language.features import embedding_features, lexical_features, side_by_side
from balcao.language.linear import LinearModel
from balcao.language.ngrams import Ngrams
from balcao.language.words import sentence


def benchmark(file: Path) -> str:
    rows = read_rows(file)
    for row in rows:
        if row.split is None or row.intent is None:
            raise bad_row(file, row.line, 'toda linha precisa de "split" e "intent"')
    train, test = ([row for row in rows if row.split == name] for name in ("train", "test"))
    if len({row.intent for row in train}) < 2 or not test:
        raise BalcaoError(f'{file} precisa de linhas "train", com duas intenções ou mais, e de linhas "test".')
    answers = [(str(row.intent), *best) for row, best in zip(test, _predict(train, test), strict=True)]
    return "\n".join(
        [
            f"{file.name}: {len(train)} exemplos de treino, {len(test)} de teste",
            *share("Intenção certa", (read == expected for expected, read, _ in answers)),
            *confusions((expected, read) for expected, read, _ in answers if read != expected),
            *calibration([(confidence, read == expected) for expected, read, confidence in answers]),
        ]
    )


def _predict(train: list[Row], test: list[Row]) -> list[tuple[str, float]]:
    sentences = [sentence(row.text) for row in train + test]
    lexical = lexical_features(Ngrams.fit(sentences[: len(train)]), sentences)
    features = side_by_side(lexical, embedding_features(SentenceEncoder.load(), sentences))
    model = LinearModel.fit(features[: len(train)], [str(row.intent) for row in train])
    return [max(each.items(), key=lambda item: item[1]) for each in model.probabilities(features[len(train) :])]
