"""A copy of the project with one guard cut out of its source, to show that the checks can fail.

`suite-ids`, `bank-first` and `stale-pix` need an edit or a long outage. They failed with `--sqlite --seed 22` in 220
conversations, or 500 for `suite-ids`.
"""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults.reading import ROOT

_COPIED = ("balcao", "actions")
_LINKED = ("data", "knowledge", "models", "config.yml", "domain.yml", "credentials.yml", "endpoints.yml")


@dataclass(frozen=True)
class Cut:
    file: str
    source: str
    replacement: str


GUARDS = {
    "availability": [
        Cut("balcao/skills/suites/availability.py", "return suite.units - _busiest(", "return suite.units or (")
    ],
    "suite-ids": [
        Cut("balcao/business/suites.py", 'fold(values["id"] or values["name"])', 'values["name"]'),
        Cut("balcao/skills/suites/orphans.py", "if not business.suites:", "if True:"),
    ],
    "bank-first": [
        Cut("balcao/skills/suites/ledger.py", "if charge.code is None and not reservation.is_restored:", "if True:")
    ],
    "stale-pix": [Cut("balcao/messaging/courier.py", "_invites_to_pay(message) and not", "False and not")],
    "deduplication": [
        Cut(
            "balcao/messaging/intake.py",
            'key=f"{thread.channel}/{incoming.id}"',
            'key=f"{thread.channel}/{now.timestamp()}/{incoming.id}"',
        )
    ],
    "revisions": [
        Cut("balcao/messaging/revisions.py", "        made_at = self._made_at(revision)\n", "        return None\n")
    ],
    "order-owner": [
        Cut("balcao/skills/store/orders.py", " if phone and phones.canonical(order.contact_phone) == phone]", "]")
    ],
    "silence": [  # it is kept both before a turn and before a reply leaves
        Cut("balcao/messaging/turns.py", "self._is_held(session, waiting[0])", "False"),
        Cut("balcao/messaging/courier.py", "(is_a_reply and is_attended)", "False"),
    ],
}


def project_without(name: str, folder: Path) -> Path:
    for package in _COPIED:
        shutil.copytree(ROOT / package, folder / package)
    shutil.copy(ROOT / "rasa_sdk_plugins.py", folder)
    for shared in _LINKED:
        (folder / shared).symlink_to(ROOT / shared)
    for cut in GUARDS[name]:
        source = (folder / cut.file).read_text()
        if source.count(cut.source) != 1:
            raise SystemExit(f"{cut.file} has changed: bring the guard {name} up to date in {Path(__file__).name}.")
        (folder / cut.file).write_text(source.replace(cut.source, cut.replacement))
    return folder
