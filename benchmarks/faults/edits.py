"""The owner edits business.yml while customers book."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from balcao.brazil.text import fold

Suites = list[dict[str, Any]]

SCARCE = "Presidencial"
ORPHANING = "edit: a booked suite renamed with no id"  # which the bot must refuse


def room_of(name: str) -> str:
    """Every name that an edit gives a suite keeps its first word."""
    return fold(name).split()[0]


def _renamed(suites: Suites, **keys: str) -> Suites:
    def edited(suite: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in suite.items() if key != "id"} | keys

    return [edited(suite) if room_of(suite["name"]) == room_of(SCARCE) else suite for suite in suites]


def _dearer(suites: Suites) -> Suites:
    def edited(suite: dict[str, Any]) -> dict[str, Any]:
        return suite | {"prices": {period: f"{int(price[:-3]) + 5},00" for period, price in suite["prices"].items()}}

    return [edited(suite) if "prices" in suite else suite for suite in suites]


EDITS: dict[str, Callable[[Suites], Suites]] = {
    "edit: a suite renamed in capitals": lambda suites: _renamed(suites, name=SCARCE.upper()),
    "edit: prices raised": _dearer,
    ORPHANING: lambda suites: _renamed(suites, name=f"{SCARCE} Ouro"),
    "edit: a suite renamed with its id": lambda suites: _renamed(suites, name=f"{SCARCE} Master", id=SCARCE),
    "edit: the suites reordered": lambda suites: suites[::-1],
}


def edit(file: Path, name: str) -> bytes:
    """Gives what the file had."""
    before = file.read_bytes()
    business = yaml.load(before, yaml.BaseLoader)
    save(file, yaml.safe_dump(business | {"suites": EDITS[name](business["suites"])}, sort_keys=False).encode())
    return before


def save(file: Path, content: bytes) -> None:
    draft = file.with_suffix(".new")
    draft.write_bytes(content)
    draft.replace(file)
