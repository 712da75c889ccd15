import os
import subprocess
from unittest import mock

import pytest

from benchmarks import servers
from tests.support.demo import BALCAO, ROOT


@pytest.fixture(scope="session")
def model():
    """The trained model. On a fresh clone this trains it."""
    return ROOT / subprocess.check_output([*BALCAO, "train"], cwd=ROOT, text=True).strip()


@pytest.fixture(scope="session")
def postgres():
    with _installed(servers.Postgres) as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with _installed(servers.Redis) as server:
        yield server


def _installed(server):
    if not (servers.are_installed() or os.environ.get("BALCAO_REQUIRE_SERVERS")):
        pytest.skip("needs Debian's postgresql and redis-server")
    return server()


@pytest.fixture(autouse=True)
def own_environment():
    """Reading a .env changes the process's variables, which the next test must not inherit."""
    with mock.patch.dict(os.environ):
        yield
