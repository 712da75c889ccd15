"""The files that a project is made from: the checkout's own, or the wheel's copy of them.

A new file in one of these folders goes in by itself. A new top-level one is also named in pyproject.toml and
.dockerignore.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import balcao

MANAGED = (
    *("actions", "data", "config.yml", "credentials.yml", "domain.yml", "endpoints.yml", "rasa_sdk_plugins.py"),
    *("sandbox.env", ".env.example", "business.schema.json"),
)
DEMO_BUSINESS = ("business.yml", "knowledge", "photos")
DEPLOYMENT = ("compose.yml", "Caddyfile")  # the owner's once written, so no upgrade replaces a running set-up

Files = dict[str, bytes]  # by path inside the project


def shipped(names: Iterable[str]) -> Files:
    beside_the_package = Path(balcao.__file__).parents[1]
    packed = beside_the_package / "balcao_project"
    root = packed if packed.is_dir() else beside_the_package
    found = (file for name in names for file in (root / name, *sorted((root / name).rglob("[!.]*"))))
    return {
        file.relative_to(root).as_posix(): file.read_bytes()
        for file in found
        if file.is_file() and file.parent.name != "__pycache__"
    }
