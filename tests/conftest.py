import os
import subprocess
from unittest import mock

import pytest

from tests.support.demo import BALCAO, ROOT


@pytest.fixture(scope="session")
def model():
    """The trained model. On a fresh clone this trains it."""
    return ROOT / subprocess.check_output([*BALCAO, "train"], cwd=ROOT, text=True).strip()


@pytest.fixture(autouse=True)
def own_environment():
    """Reading a .env changes the process's variables, which the next test must not inherit."""
    with mock.patch.dict(os.environ):
        yield
