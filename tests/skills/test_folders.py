"""A skill is a folder and one line in a list."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import balcao
from balcao.skills import SKILLS

PACKAGE = Path(balcao.__file__).parent
ROOT = PACKAGE.parent

NAMES = {  # where the skill's own name is not enough to search for
    "registration": "registration|hubspot|egestor",
    "store": r"nuvemshop|skills[./]store|\bstore_(?!true)|[\"']store[\"']",
    "experiences": "experience|ifriend",
    "suites": "suite",
    "forms": r"skills[./]forms|request_form|open_request|form_webhook",
}
MAY_NAME_ANY = (
    "skills/__init__.py",
    "storage/migrations/",
    "services/",
    "sandbox/",
    "project/starting_points/",
    "conversation_tests/script.py",  # the sandbox's services
    "cli/backups.py",  # one sentence on what a restore does not bring back
    "language/cues.yml",
    "language/spelling.yml",
    "fields/words.py",
)
MAY_NAME = {
    "suites": (
        *(
            "brazil/when/",
            "language/",
            "understanding/",
            "dialogue/",
            "knowledge/",
            "business/",
        ),  # reading uses the suites' names
        *("storage/bookings.py", "storage/desk.py", "storage/memory.py", "skills/memory/"),
        *("wording.py", "gateway/inter.py", "channels/calendar.py", "cli/chat.py", "cli/welcome.py"),
        *("desk/pages/report.py", "desk/questions.py", "desk/templates/report.html", "desk/templates/parts/lines.html"),
    ),
}


@pytest.mark.parametrize("skill", SKILLS)
def test_shared_code_does_not_name_it(skill):
    allowed = (*MAY_NAME_ANY, *MAY_NAME.get(skill, ()), *(f"skills/{each}/" for each in SKILLS))
    files = [file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".yml", ".html", ".jinja")]
    shared = [file for file in files if not file.relative_to(PACKAGE).as_posix().startswith(allowed)]
    name = re.compile(NAMES.get(skill, skill), re.IGNORECASE)
    assert [file for file in (*shared, ROOT / "rasa_sdk_plugins.py") if name.search(file.read_text())] == []


def test_the_import_contracts_cover_every_skill():
    contracts = (ROOT / "pyproject.toml").read_text().split("[[tool.importlinter.contracts]]")
    for title in ("Skills do not import each other", "Shared code imports no skill"):
        (contract,) = (each for each in contracts if title in each)
        assert set(re.findall(r"balcao\.skills\.(\w+)", contract)) == set(SKILLS)


@pytest.mark.parametrize("skill", SKILLS)
def test_its_config_can_be_the_first_import(skill):
    """The schema of business.yml loads it, so it cannot import `balcao.business` in turn."""
    code = f"import sys, balcao.skills.{skill}.config; sys.exit('balcao.business' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
