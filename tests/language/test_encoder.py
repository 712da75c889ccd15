from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

from balcao.errors import BalcaoError, ConfigurationError
from balcao.language.encoder import SentenceEncoder
from balcao.language.pretrained import ENCODER, FILES, converted_model


@pytest.fixture
def offline(monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(*_: object) -> str:
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


@pytest.fixture
def empty_cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("BALCAO_ENCODER", raising=False)
    return tmp_path / "balcao"


@pytest.fixture(scope="module")
def encoder() -> SentenceEncoder:
    return SentenceEncoder.load()


def test_close_meanings_get_close_vectors(encoder: SentenceEncoder) -> None:
    parking, english, car, dog = encoder.encode(
        ["tem estacionamento?", "Is there parking?", "onde deixo o carro?", "aceitam cachorro?"]
    )
    assert parking @ english == pytest.approx(0.92, abs=0.03)
    assert parking @ car == pytest.approx(0.57, abs=0.04)
    assert parking @ dog < 0.35


def test_a_vector_does_not_depend_on_its_batch(encoder: SentenceEncoder) -> None:
    texts = ["tem vaga?", "queria uma suíte para sábado à noite, por favor", "tem café?"]
    for encode in (encoder.encode, encoder.encode_early):
        assert encode(texts) == pytest.approx(np.vstack([encode([text]) for text in texts]), abs=1e-3)


def test_any_text_gets_a_unit_vector(encoder: SentenceEncoder) -> None:
    vectors = encoder.encode(["", "😀", "привет 你好", "a\ud800b", "palavra " * 50_000])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1] * 5, abs=1e-5)
    assert encoder.encode([]).shape == (0, 384)


@pytest.mark.usefixtures("offline")
def test_a_cached_model_needs_no_network(encoder: SentenceEncoder) -> None:
    assert SentenceEncoder.load() is encoder


@pytest.mark.usefixtures("offline", "empty_cache")
def test_a_failed_download_says_what_to_do() -> None:
    with pytest.raises(BalcaoError, match=r"Não consegui baixar .* BALCAO_ENCODER"):
        converted_model(ENCODER)


@pytest.mark.usefixtures("empty_cache")
def test_a_chosen_folder_must_hold_the_model(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "config.json").write_text("{}")
    monkeypatch.setenv("BALCAO_ENCODER", str(tmp_path))
    with pytest.raises(ConfigurationError, match=r"não há tokenizer\.json, model\.safetensors"):
        converted_model(ENCODER)


def test_a_failed_conversion_leaves_no_model(
    empty_cache: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    for name in FILES:
        (tmp_path / name).write_text("broken")
    monkeypatch.setenv("BALCAO_ENCODER", str(tmp_path))
    with pytest.raises(BalcaoError, match="Não consegui converter"):
        converted_model(ENCODER)
    assert [path.name for path in empty_cache.iterdir()] == ["encoder.lock"]
