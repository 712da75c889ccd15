"""A project's manifest says which files Balcão wrote there, so that stale ones and edited ones can be told apart."""

from __future__ import annotations

import hashlib
import json
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import parse_raw_as

from balcao.errors import ConfigurationError
from balcao.project.shipped import MANAGED, Files, shipped

MANIFEST = ".balcao.json"
STALE = "Os arquivos deste projeto são de outra versão do Balcão."


@dataclass
class Upgrade:
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    copies: Path | None = None


def manifest_of(files: Files) -> bytes:
    return json.dumps(_digests(files), indent=1, sort_keys=True).encode() + b"\n"


def is_stale(project: Path) -> bool:
    """A folder with no manifest, such as the checkout, is its own source."""
    return (project / MANIFEST).exists() and _recorded(project) != _digests(shipped(MANAGED))


def require_current(project: Path) -> None:
    if is_stale(project):
        raise ConfigurationError(
            f"{STALE} Rode `balcao upgrade`, que não mexe no business.yml, nos artigos nem no .env."
        )


def upgrade(project: Path) -> Upgrade:
    """An edited file stays while Balcão's own is unchanged. Otherwise it is replaced, and a copy is kept."""
    if not (project / MANIFEST).exists():
        raise ConfigurationError(f"Não achei {MANIFEST}. Rode o comando em uma pasta criada por `balcao init`.")
    files, recorded = shipped(MANAGED), _recorded(project)
    wanted = _digests(files)
    present = _digests({name: (project / name).read_bytes() for name in recorded | wanted if (project / name).exists()})
    result = Upgrade(removed=sorted(present.keys() - wanted.keys()))
    result.written = [
        name for name in wanted if name not in present or wanted[name] not in (present[name], recorded.get(name))
    ]
    result.edited = [
        name for name in result.written + result.removed if name in present and present[name] != recorded.get(name)
    ]
    if result.edited:
        result.copies = _keep_copies(project, result.edited)
    for name in result.removed:
        (project / name).unlink()
    for name in result.written:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_bytes(files[name])
    (project / MANIFEST).write_bytes(manifest_of(files))
    return result


def _keep_copies(project: Path, names: list[str]) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="copias-", dir=project))
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(project / name, folder / name)
    return folder


def _digests(files: Files) -> dict[str, str]:
    """Git on Windows changes line ends, which is no edit."""
    return {name: hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest() for name, content in files.items()}


def _recorded(project: Path) -> dict[str, str]:
    """A damaged manifest vouches for nothing, and none can name a file that is the owner's."""
    try:
        recorded = parse_raw_as(dict[str, str], (project / MANIFEST).read_bytes())
    except ValueError:
        return {}
    return {name: digest for name, digest in recorded.items() if name.split("/")[0] in MANAGED and ".." not in name}
