"""The one list of skills. Each is a folder here, and a switch under `skills` in business.yml."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from types import ModuleType

SKILLS = ("suites", "registration", "store", "experiences", "forms")  # in the order of the menu


def files(name: str) -> dict[str, Path]:
    """That file or folder, of each skill that has it."""
    return {skill: path for skill in SKILLS if (path := Path(__file__).parent / skill / name).exists()}


def parts(module: str) -> dict[str, ModuleType]:
    """That module, of each skill that has it. It is imported only now, so a process loads only the parts it uses."""
    return {skill: import_module(f"{__name__}.{skill}.{module}") for skill in files(f"{module}.py")}
