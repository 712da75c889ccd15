"""Trained models, kept in the user's cache folder so that projects with the same training data share one."""

from __future__ import annotations

import fcntl
import shutil
import tarfile
import tempfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

MOST_KEPT = 10


def cache_beside(encoder: Path) -> Path:
    """A model is good only with the encoder that it was trained with."""
    return encoder.with_name(f"trained-with-{encoder.name}")


def copy_or_train(model: Path, cache: Path, train: Callable[[Path], None]) -> None:
    """Whoever comes second waits for the first one's training. A cache that cannot be written only goes unused."""
    shared = cache / model.name
    with ExitStack() as held:
        with suppress(OSError):
            cache.mkdir(parents=True, exist_ok=True)
            fcntl.flock(held.enter_context((cache / f"{model.name}.lock").open("w")), fcntl.LOCK_EX)
        if is_whole(shared):
            _copy(shared, model)
        else:
            train(model)
        with suppress(OSError):
            _copy(model, shared)  # also when it came from there, so that it counts as recently used
            for old in sorted(cache.glob("*.tar.gz"), key=lambda file: -file.stat().st_mtime)[MOST_KEPT:]:
                old.unlink()


def is_whole(model: Path) -> bool:
    try:
        with tarfile.open(model) as archive:
            return any(name.endswith("metadata.json") for name in archive.getnames())
    except (tarfile.TarError, OSError, EOFError, zlib.error):
        return False


def _copy(source: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        shutil.copyfile(source, Path(scratch, "draft")).replace(target)
