"""A private PostgreSQL and a private Redis on loopback, from the programs that Debian's packages install."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import psutil
import psycopg2

from balcao.ports import is_listening

Self = TypeVar("Self", bound="Server")
_PROGRAMS = os.pathsep.join([os.environ.get("PATH", ""), *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))])


def are_installed() -> bool:
    return all(shutil.which(program, path=_PROGRAMS) for program in ("initdb", "postgres", "redis-server"))


def _program(name: str) -> str:
    if found := shutil.which(name, path=_PROGRAMS):
        return found
    raise SystemExit(f"{name} is missing. On Debian: apt-get install postgresql redis-server")


class Server:
    """Its files last as long as the `with` block, so a restart finds them again."""

    user: str | None = None

    def __enter__(self: Self) -> Self:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="balcao-"))
        self._prepare()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(  # in a session of its own, which a Ctrl-C does not reach
                self._command(), stdout=log, stderr=log, cwd=self.folder, user=self.user, start_new_session=True
            )
        while not self._is_ready():
            if self._process.poll() is not None:
                raise RuntimeError((self.folder / "log").read_text())
            time.sleep(0.05)

    def crash(self) -> None:
        """Stop with no chance to save anything."""
        self._process.kill()
        self._process.wait()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its connections stay open, and nothing answers on them."""
        parent = psutil.Process(self._process.pid)
        parent.suspend()  # first, so that it starts no more children
        while parent.status() != psutil.STATUS_STOPPED:
            time.sleep(0.001)
        children = parent.children(recursive=True)
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _prepare(self) -> None:
        pass

    def _command(self) -> list[str]:
        raise NotImplementedError

    def _is_ready(self) -> bool:
        return is_listening("127.0.0.1", self.port)


class Redis(Server):
    """It keeps nothing on disk, so a restart empties it."""

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def _command(self) -> list[str]:
        return [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Server):
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __init__(self, waits_for_the_disk: bool = True) -> None:
        """Without waiting it is quicker, and still loses nothing unless the whole machine stops."""
        self._fsync = f"--fsync={'on' if waits_for_the_disk else 'off'}"

    def new_database(self, copy_of: str = "template1") -> str:
        """The URL of an empty one, or of a copy of the one at that URL."""
        name = f"balcao_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url_of(name)

    def drop_database(self, url: str) -> None:
        self.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def url_of(self, name: str) -> str:
        return f"postgresql://balcao@127.0.0.1:{self.port}/{name}"

    def run(self, statement: str) -> None:
        with closing(psycopg2.connect(self.url_of("postgres"))) as connection:
            connection.autocommit = True
            connection.cursor().execute(statement)

    def crash(self) -> None:
        self._process.send_signal(signal.SIGQUIT)  # its "immediate" shutdown, which takes its children too
        self._process.wait()

    @property
    def _address(self) -> list[str]:
        return ["--host", "127.0.0.1", "--port", str(self.port), "--username", "balcao"]

    def _prepare(self) -> None:
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = [_program("initdb"), "--username=balcao", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        subprocess.run([*initdb, "--no-sync", "data"], check=True, capture_output=True, cwd=self.folder, user=self.user)
        rules = "host all balcao 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        (self.folder / "data/pg_hba.conf").write_text(rules)

    def _command(self) -> list[str]:
        return [_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", self._fsync]

    def _is_ready(self) -> bool:
        return subprocess.run([_program("pg_isready"), "--quiet", *self._address, "--dbname=postgres"]).returncode == 0
