from pathlib import Path

import pytest
from scipy.sparse import hstack
from scipy.sparse.linalg import norm

from balcao.language.cues import cues, cues_in
from balcao.language.features import lexical_features
from balcao.language.ngrams import Ngrams, sparse_rows
from balcao.language.spelling import respell

SENTENCES = ["quero um quarto às 21 h", "tem café ?", "quero cancelar"]


def rows_of(ngrams, sentences):
    return sparse_rows(map(ngrams.weights_in, sentences), len(ngrams))


def cue_features(sentences):
    return sparse_rows(map(cues_in, sentences), len(cues()))


def cues_named(text: str) -> set[str]:
    return {cues()[column].name for column in cues_in(respell(text))}


def test_accents_and_the_value_of_a_number_do_not_matter() -> None:
    rows = rows_of(Ngrams.fit(SENTENCES), ["quero às 21 h", "quero as 9 h"]).toarray()
    assert rows[0].tolist() == rows[1].tolist()


def test_unfamiliar_words_weaken_the_evidence() -> None:
    familiar, diluted, empty = norm(
        rows_of(Ngrams.fit(SENTENCES), ["tem café ?", "tem café ? xyzw kjkj wvwv", ""]), axis=1
    )
    assert familiar == pytest.approx(1.5**0.5)
    assert diluted < 0.7 * familiar
    assert empty == 0


def test_ngrams_survive_saving(tmp_path: Path) -> None:
    fitted = Ngrams.fit(SENTENCES)
    fitted.save(tmp_path)
    assert (rows_of(Ngrams.load(tmp_path), ["quero chá"]) != rows_of(fitted, ["quero chá"])).nnz == 0


@pytest.mark.parametrize(
    ("text", "cue", "present"),
    [
        ("reserva pra sexta e dps me passa pro gerente", "wants_someone", True),
        ("n precisa chamar o gerente", "wants_someone", False),
        ("não quero falar com robô", "declines_machine", True),
        ("seus lixos", "hostile", True),
        ("onde fica o lixo?", "hostile", False),
        ("vou processar vcs", "hostile", True),
        ("demora pra processar o pix?", "hostile", False),
        ("porra, que demora", "swearing_without_joy", True),
        ("porra, amei", "swearing_without_joy", False),
    ],
)
def test_cues(text: str, cue: str, present: bool) -> None:
    assert (cue in cues_named(text)) is present


def test_the_lexical_block_is_the_ngrams_and_then_the_cues() -> None:
    ngrams, messages = Ngrams.fit(SENTENCES), ["quero cancelar o quarto", "", "tem café ?"]
    joined = hstack([rows_of(ngrams, messages), cue_features(messages)])
    assert cue_features(messages).nnz > 0
    assert lexical_features(ngrams, messages).toarray().tolist() == joined.toarray().tolist()
