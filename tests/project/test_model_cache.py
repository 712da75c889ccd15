import io
import os
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from balcao.project.model_cache import MOST_KEPT, copy_or_train


@pytest.fixture
def trained():
    return []


@pytest.fixture
def model_of(tmp_path, trained):
    def train(model):
        trained.append(model.parent.name)
        time.sleep(0.05)
        with tarfile.open(model, "w:gz") as archive:
            for name in ("metadata.json", "weights"):
                member = tarfile.TarInfo(name)
                member.size = 50_000
                archive.addfile(member, io.BytesIO(os.urandom(member.size)))

    def model_of(project, fingerprint="1"):
        model = tmp_path / project / f"balcao-{fingerprint}.tar.gz"
        model.parent.mkdir(exist_ok=True)
        copy_or_train(model, tmp_path / "cache", train)
        return model.read_bytes()

    return model_of


def test_projects_that_start_together_train_once(model_of, trained):
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(model_of, "abc"))) == len(trained) == 1


def test_other_training_data_gets_another_model(model_of, trained):
    assert model_of("a") != model_of("b", "2")
    assert trained == ["a", "b"]


def test_a_cut_file_is_trained_again_and_replaced(model_of, trained, tmp_path):
    whole = model_of("a")
    (tmp_path / "cache/balcao-1.tar.gz").write_bytes(whole[:-20_000])
    assert model_of("b") == model_of("c")
    assert trained == ["a", "b"]


def test_a_cache_that_cannot_be_written_is_done_without(model_of, trained, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    assert model_of("a") != model_of("b")
    assert trained == ["a", "b"]


def test_the_model_that_is_longest_unused_goes(model_of, tmp_path):
    for number in [*range(MOST_KEPT), 0, MOST_KEPT]:
        model_of("a", number)
    kept = {file.name for file in (tmp_path / "cache").glob("*.tar.gz")}
    assert kept == {f"balcao-{number}.tar.gz" for number in range(MOST_KEPT + 1) if number != 1}
