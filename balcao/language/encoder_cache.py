"""Fetches the encoder's weights and keeps one converted copy for the whole machine."""

from __future__ import annotations

import fcntl
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from balcao.errors import BalcaoError, ConfigurationError

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "tokenizer.json", "model.safetensors")
EARLY_MODEL = "early"
CONVERSION_VERSION = 2


def converted_model() -> Path:
    """The folder of the converted model. It appears whole or not at all, and then needs no network."""
    chosen = os.environ.get("BALCAO_ENCODER", "")
    origin = str(Path(chosen).expanduser().resolve()) if chosen else MODEL
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "balcao"
    target = cache / f"encoder-v{CONVERSION_VERSION}-{hashlib.sha256(origin.encode()).hexdigest()[:12]}"
    if target.is_dir():
        return target
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "encoder.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.is_dir():
                _convert(_checked(Path(origin)) if chosen else _download(), target)
    except OSError as error:
        raise ConfigurationError(
            f"Não consegui gravar o modelo de linguagem em {cache} ({error.strerror}). "
            "Aponte XDG_CACHE_HOME para uma pasta gravável, com 150 MB livres."
        ) from error
    return target


def _checked(folder: Path) -> Path:
    missing = [name for name in FILES if not (folder / name).is_file()]
    if missing:
        raise ConfigurationError(
            f"BALCAO_ENCODER aponta para {folder}, mas lá não há {', '.join(missing)}. "
            f"Copie para essa pasta os arquivos de {MODEL}."
        )
    return folder


def _download() -> Path:
    import huggingface_hub

    try:
        paths = [huggingface_hub.hf_hub_download(MODEL, name) for name in FILES]
    except Exception as error:
        raise BalcaoError(
            f"Não consegui baixar o modelo de linguagem {MODEL} ({type(error).__name__}). "
            "Confira o acesso a huggingface.co e tente de novo, ou aponte BALCAO_ENCODER para uma pasta "
            f"com {', '.join(FILES)}."
        ) from error
    return Path(paths[0]).parent


def _convert(source: Path, target: Path) -> None:
    """In a child process, so that the memory the conversion takes goes back to the system."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "model"
        command = [sys.executable, "-m", "balcao.language.encoder_conversion", str(source), str(draft)]
        child = subprocess.run(command, capture_output=True, text=True, check=False)
        if child.returncode != 0:
            reason = (child.stderr.strip() or f"código {child.returncode}").splitlines()[-1]
            raise BalcaoError(f"Não consegui converter o modelo de linguagem em {source}: {reason}")
        draft.rename(target)
