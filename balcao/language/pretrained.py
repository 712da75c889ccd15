"""Fetches a pretrained model's weights and keeps one converted copy for the whole machine."""

from __future__ import annotations

import fcntl
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from balcao.errors import BalcaoError, ConfigurationError

FILES = ("config.json", "tokenizer.json", "model.safetensors")
EARLY_MODEL = "early"
HEAD = "head.npz"
CONVERSION_VERSION = 2


class Pretrained(NamedTuple):
    """`variable` may name a folder with its files, for a machine that cannot download them."""

    role: Literal["encoder", "ranker"]
    name: str
    variable: str


ENCODER = Pretrained("encoder", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "BALCAO_ENCODER")
RANKER = Pretrained("ranker", "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "BALCAO_RANKER")


def converted_model(model: Pretrained) -> Path:
    """The folder of the converted model. It appears whole or not at all, and then needs no network."""
    chosen = os.environ.get(model.variable, "")
    origin = str(Path(chosen).expanduser().resolve()) if chosen else model.name
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "balcao"
    target = cache / f"{model.role}-v{CONVERSION_VERSION}-{hashlib.sha256(origin.encode()).hexdigest()[:12]}"
    if target.is_dir():
        return target
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / f"{model.role}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.is_dir():
                _convert(model, _checked(model, Path(origin)) if chosen else _download(model), target)
    except OSError as error:
        raise ConfigurationError(
            f"Não consegui gravar o modelo de linguagem em {cache} ({error.strerror}). "
            "Aponte XDG_CACHE_HOME para uma pasta gravável, com 250 MB livres."
        ) from error
    return target


def _checked(model: Pretrained, folder: Path) -> Path:
    missing = [name for name in FILES if not (folder / name).is_file()]
    if missing:
        raise ConfigurationError(
            f"{model.variable} aponta para {folder}, mas lá não há {', '.join(missing)}. "
            f"Copie para essa pasta os arquivos de {model.name}."
        )
    return folder


def _download(model: Pretrained) -> Path:
    import huggingface_hub

    try:
        paths = [huggingface_hub.hf_hub_download(model.name, name) for name in FILES]
    except Exception as error:
        raise BalcaoError(
            f"Não consegui baixar o modelo de linguagem {model.name} ({type(error).__name__}). "
            f"Confira o acesso a huggingface.co e tente de novo, ou aponte {model.variable} para uma pasta "
            f"com {', '.join(FILES)}."
        ) from error
    return Path(paths[0]).parent


def _convert(model: Pretrained, source: Path, target: Path) -> None:
    """In a child process, so that the memory the conversion takes goes back to the system."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "model"
        command = [sys.executable, "-m", "balcao.language.pretrained_conversion", model.role, str(source), str(draft)]
        child = subprocess.run(command, capture_output=True, text=True, check=False)
        if child.returncode != 0:
            reason = (child.stderr.strip() or f"código {child.returncode}").splitlines()[-1]
            raise BalcaoError(f"Não consegui converter o modelo de linguagem em {source}: {reason}")
        draft.rename(target)
