"""Train the Rasa model when it is missing or stale, unless another project has trained the same."""

from __future__ import annotations

import argparse
import fcntl
import hashlib
import tempfile
import time
from pathlib import Path

import balcao
from balcao.business import read_business
from balcao.cli.downloads import prepare_pretrained
from balcao.cli.processes import Processes
from balcao.cli.progress import Stand, console, showing
from balcao.errors import ConfigurationError
from balcao.project.model_cache import cache_beside, copy_or_train
from balcao.project.upgrading import require_current
from balcao.settings import Settings
from balcao.understanding.fingerprint import source_fingerprint

MODELS = Path("models")
_PROJECT_FILES = (Path("config.yml"), Path("domain.yml"))
_STEPS = ("Lendo os exemplos", "Aprendendo as regras", "Aprendendo a ler mensagens", "Gravando o modelo")


def train(options: argparse.Namespace) -> None:
    read_business(Settings.load().business)
    print(current_model())


def model_path() -> Path:
    """A model is named after all that went into it. business.yml and knowledge/ are read at run time."""
    if missing := [str(file) for file in _PROJECT_FILES if not file.is_file()]:
        raise ConfigurationError(f"Não achei {' nem '.join(missing)}. Rode o comando na pasta do projeto.")
    return MODELS / f"balcao-{_fingerprint()}.tar.gz"


def current_model() -> Path:
    require_current(Path())
    model = model_path()
    MODELS.mkdir(exist_ok=True)
    encoder = prepare_pretrained()
    with (MODELS / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not model.exists():
            copy_or_train(model, cache_beside(encoder), _train)
            for stale in set(MODELS.glob("balcao-*.tar.gz")) - {model}:
                stale.unlink()
    return model


def _fingerprint() -> str:
    components = sorted(Path(balcao.__file__).parent.glob("nlu/*.py"))
    digest = hashlib.sha256(source_fingerprint().encode())
    data = sorted(file for file in Path("data").rglob("*") if file.suffix in (".yml", ".yaml", ".json"))
    for file in (*_PROJECT_FILES, *data, *components):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]


def _train(model: Path) -> None:
    console.print("Treinando o modelo. Leva cerca de dois minutos, e só se repete quando os dados de treino mudam.")
    started = time.monotonic()
    (MODELS / "training.log").unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(dir=MODELS, prefix=".") as scratch, Processes(MODELS) as processes:
        child = processes.start(
            "training",
            *("rasa", "train", "--skip-validation", "--out", scratch, "--fixed-model-name", "model"),
            environment={"RASA_MAX_CACHE_SIZE": "0"},
        )
        with showing(lambda: training_in(child.log.read_text(errors="replace"))):
            child.process.wait()
        trained = Path(scratch, "model.tar.gz")
        if child.process.returncode or not trained.exists():
            raise child.failure()
        if model_path() != model:
            raise ConfigurationError("Os dados de treino mudaram durante o treino. Rode o comando de novo.")
        trained.replace(model)
    console.print(f"Modelo treinado em {time.monotonic() - started:.0f} s.")


def training_in(log: str) -> Stand:
    marks = ("Starting to train component", "Starting to train component 'ActReader'", "training component 'ActReader'")
    done = sum(mark in log for mark in marks)
    return Stand(_STEPS[done], done / len(_STEPS), f"etapa {done + 1} de {len(_STEPS)}")
