"""A copy of the project with one guard cut out of its source, to show that the checks can fail."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults.reading import ROOT

_COPIED = ("balcao", "actions")
_LINKED = ("data", "knowledge", "models", "config.yml", "domain.yml", "credentials.yml", "endpoints.yml")


@dataclass(frozen=True)
class Guard:
    file: str
    source: str
    replacement: str


GUARDS = {
    "availability": Guard("balcao/skills/suites/availability.py", " and busiest < suite.units", ""),
    "deduplication": Guard(
        "balcao/messaging/intake.py",
        'key=f"{thread.channel}/{incoming.id}"',
        'key=f"{thread.channel}/{now.timestamp()}/{incoming.id}"',
    ),
    "order-owner": Guard(
        "balcao/skills/store/orders.py", " if phone and phones.canonical(order.contact_phone) == phone]", "]"
    ),
    "silence": Guard("balcao/messaging/turns.py", "if app.handoffs.is_open(session, conversation):", "if False:"),
}


def project_without(name: str, folder: Path) -> Path:
    guard = GUARDS[name]
    for package in _COPIED:
        shutil.copytree(ROOT / package, folder / package)
    shutil.copy(ROOT / "rasa_sdk_plugins.py", folder)
    for shared in _LINKED:
        (folder / shared).symlink_to(ROOT / shared)
    source = (folder / guard.file).read_text()
    if source.count(guard.source) != 1:
        raise SystemExit(f"{guard.file} has changed: bring the guard {name} up to date in {Path(__file__).name}.")
    (folder / guard.file).write_text(source.replace(guard.source, guard.replacement))
    return folder
