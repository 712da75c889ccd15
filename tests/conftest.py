import subprocess

import pytest

from tests.support.demo import BALCAO, ROOT


@pytest.fixture(scope="session")
def model():
    """The trained model. On a fresh clone this trains it."""
    return ROOT / subprocess.check_output([*BALCAO, "train"], cwd=ROOT, text=True).strip()
