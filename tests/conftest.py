import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # before NumPy loads, as in production: its idle threads spin

import shutil
from functools import cache, partial

import pytest

from balcao.channels.rasa_patch import leave_tensorflow_out
from balcao.gc_tuning import collect_garbage_seldom
from balcao.storage.database import Database
from balcao.wording import Wording
from benchmarks import servers
from tests.support import in_process, lock_guard, loop_guard
from tests.support.demo import ROOT, Customer

os.environ.update(DATABASE_URL="", REDIS_URL="")  # a developer's own, exported or in .env, must never be reached
_USES_ON_A_LOOP = loop_guard.watch_here_and_in_servers()
_VARIABLES = dict(os.environ)
collect_garbage_seldom()
leave_tensorflow_out(ROOT / "config.yml")


@cache
def _wording_in(domain, _its_content, load=Wording.load):
    return load(domain)


def pytest_configure(config):
    """A bare `pytest` leaves the system tests out. A path runs all that is in it."""
    if not (config.option.file_or_dir or config.option.markexpr):
        config.option.markexpr = "not system"


def pytest_itemcollected(item):
    if item.path.is_relative_to(ROOT / "tests/system") or {"postgres", "redis"} & set(item.fixturenames):
        item.add_marker("system")


def pytest_collection_modifyitems(items):
    """The folders with the longest system tests go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/faults/", "tests/system/")))


@pytest.fixture(scope="session")
def model():
    return in_process.trained_model()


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
def migrated_sqlite(tmp_path_factory):
    database = Database(tmp_path_factory.mktemp("migrated") / "balcao.db")
    database.engine.dispose()  # which leaves everything in the one file
    return database.file


@pytest.fixture
def data(tmp_path, migrated_sqlite):
    """A data folder whose SQLite has its tables already, as migrating would be most of a small test's time."""
    (folder := tmp_path / "var").mkdir(mode=0o700)
    shutil.copy(migrated_sqlite, folder)
    return folder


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


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])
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


@pytest.fixture
def demo(running_demo):
    """Each test starts on a Wednesday of its own, at 15:00. Its folder or module says what `running_demo` is."""
    running_demo.next_wednesday()
    return running_demo


@pytest.fixture
def customer(demo):
    return Customer(demo)


@pytest.fixture
def other_customer(demo):
    return Customer(demo)


@pytest.fixture
def at_summary(customer):
    customer.say("vê uma alexa pra sexta, 20h30, 4 horas").is_summary("R$ 105,00")
    return customer


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """No test inherits another's variables. A fixture could not promise it: another's teardown may come after."""
    try:
        return (yield)
    finally:
        if not in_process.is_running():  # a bot reads its variables for as long as it runs
            os.environ.clear()
            os.environ.update(_VARIABLES)


@pytest.fixture(autouse=True)
def quick_retries(request, monkeypatch):
    """In this process an outage gets two more tries at once, unless the test is marked `patient`."""
    if not request.node.get_closest_marker("patient"):
        monkeypatch.setattr("balcao.services.retry.AGAIN_AT", (0, 0))
        monkeypatch.setattr("balcao.services.retry.LAST_START", 4)


@pytest.fixture(autouse=True)
def each_domain_is_parsed_once(monkeypatch):
    monkeypatch.setattr(Wording, "load", lambda domain: _wording_in(domain, domain.read_bytes()))


@pytest.fixture(autouse=True)
def database_uses_on_a_loop():
    """Fails the test if there are any. Gives a function that takes those noted so far."""
    take = partial(loop_guard.take_uses, _USES_ON_A_LOOP)
    yield take
    if uses := take():
        pytest.fail("The database was used on an event loop:\n" + "\n".join(uses), pytrace=False)


@pytest.fixture(autouse=True)
def writes_without_their_lock():
    """Fails the test if there are any. Gives the list of those noted so far."""
    with lock_guard.watching() as noted:
        yield noted
    if noted:
        pytest.fail(f"`Database.recording` wrote messages of a conversation that it did not hold: {noted}")


@pytest.fixture(autouse=True)
def edits_are_waited_for(monkeypatch):
    """On a busy machine, checking an edit of business.yml can take longer than production waits for it."""
    monkeypatch.setattr("balcao.business.reading._SECONDS_WAITED_FOR_AN_EDIT", 20.0)
