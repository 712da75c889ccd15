"""Train the Rasa model when it is missing or stale."""

from __future__ import annotations

import argparse
import fcntl
import hashlib
import re
import tempfile
import time
from pathlib import Path

from rich.console import Console

import balcao
from balcao.business import read_business
from balcao.cli.processes import Processes
from balcao.errors import ConfigurationError
from balcao.knowledge.search.ranker import prepare_ranker
from balcao.language.pretrained import ENCODER, converted_model
from balcao.project.upgrading import require_current
from balcao.settings import Settings
from balcao.understanding.fingerprint import source_fingerprint

MODELS = Path("models")
_PROJECT_FILES = (Path("config.yml"), Path("domain.yml"))
console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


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
    with console.status("Preparando o modelo de linguagem (na primeira vez, baixa 950 MB)"):
        converted_model(ENCODER)
        prepare_ranker()
    with (MODELS / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not model.exists():
            _train(model)
            for stale in set(MODELS.glob("balcao-*.tar.gz")) - {model}:
                stale.unlink()
    return model


def _fingerprint() -> str:
    components = sorted(Path(balcao.__file__).parent.glob("nlu/*.py"))
    digest = hashlib.sha256(source_fingerprint().encode())
    for file in (*_PROJECT_FILES, *sorted(Path("data").rglob("*.y*ml")), *components):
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
        shown = 0
        with console.status("Lendo os exemplos") as status:
            while child.process.poll() is None:
                time.sleep(0.25)
                steps = re.findall(r"Finished training component '(\w+)'", child.log.read_text(errors="replace"))
                for step in steps[shown:]:
                    console.print(f"  ✓ {step}")
                shown = len(steps)
                status.update(f"Treinando há {time.monotonic() - started:.0f} s")
        trained = Path(scratch, "model.tar.gz")
        if child.process.returncode or not trained.exists():
            raise child.failure()
        trained.replace(model)
    console.print(f"Modelo treinado em {time.monotonic() - started:.0f} s.")
