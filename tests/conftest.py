import os
import subprocess
from unittest import mock

import pytest

from balcao.storage.database import Database
from benchmarks import servers
from tests.support.demo import BALCAO, ROOT

os.environ.update(DATABASE_URL="", REDIS_URL="")  # a developer's own, exported or in .env, must never be reached


@pytest.fixture(scope="session")
def model():
    """The trained model. On a fresh clone this trains it."""
    return ROOT / subprocess.check_output([*BALCAO, "train"], cwd=ROOT, text=True).strip()


@pytest.fixture(scope="session")
def postgres():
    with _installed(servers.Postgres, waits_for_the_disk=False) as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with _installed(servers.Redis) as server:
        yield server


def _installed(server, **options):
    if not (servers.are_installed() or os.environ.get("BALCAO_REQUIRE_SERVERS")):
        pytest.skip("needs Debian's postgresql and redis-server")
    return server(**options)


@pytest.fixture(scope="session")
def migrated(postgres, tmp_path_factory):
    """Copying it is quicker than migrating."""
    url = postgres.new_database()
    Database(tmp_path_factory.mktemp("migrated") / "balcao.db", url).engine.dispose()
    return url


@pytest.fixture
def postgres_url(postgres, migrated):
    url = postgres.new_database(copy_of=migrated)
    yield url
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Runs a test on each database. It is set as DATABASE_URL, where `Settings` finds it, and is empty for SQLite."""
    os.environ["DATABASE_URL"] = request.getfixturevalue("postgres_url") if request.param == "postgresql" else ""
    return os.environ["DATABASE_URL"]


@pytest.fixture(scope="session")
def demo_servers(request):
    """Gives a demo's variables. With BALCAO_TEST_ON_SERVERS=1 they put it on PostgreSQL and Redis."""

    def variables():
        if not os.environ.get("BALCAO_TEST_ON_SERVERS"):
            return {}
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

    return variables


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """No test inherits another's variables. A fixture could not promise it: another's teardown may come after."""
    with mock.patch.dict(os.environ):
        return (yield)


@pytest.fixture(autouse=True)
def quick_retries(request, monkeypatch):
    """In this process an outage gets two more tries at once, unless the test is marked `patient`."""
    if not request.node.get_closest_marker("patient"):
        monkeypatch.setattr("balcao.services.retry.AGAIN_AT", (0, 0))
        monkeypatch.setattr("balcao.services.retry.LAST_START", 4)
