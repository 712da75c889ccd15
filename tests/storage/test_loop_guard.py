import asyncio
import subprocess
import sys

from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff

A_MODULE_OF_THE_PRODUCT = """
import asyncio, pathlib, sys
from importlib.machinery import ModuleSpec
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff

__spec__ = ModuleSpec("balcao.careless", None)

async def on_the_loop(database):
    database.find(Handoff)

async def in_a_thread(database):
    await asyncio.to_thread(database.find, Handoff)
"""


def test_only_the_products_use_on_a_loop_is_noted(tmp_path, database_uses_on_a_loop):
    database, product = Database(tmp_path / "balcao.db"), {}
    exec(A_MODULE_OF_THE_PRODUCT, product)

    async def a_tests_own():
        database.find(Handoff)

    asyncio.run(a_tests_own())
    asyncio.run(product["in_a_thread"](database))
    assert database_uses_on_a_loop() == []
    asyncio.run(product["on_the_loop"](database))
    (use,) = database_uses_on_a_loop()
    assert use.startswith("balcao.careless:10 on_the_loop > balcao.storage.database")


def test_a_servers_use_is_noted_too(tmp_path, database_uses_on_a_loop):
    main = "asyncio.run(on_the_loop(Database(pathlib.Path('balcao.db'))))"
    (tmp_path / "server.py").write_text(A_MODULE_OF_THE_PRODUCT + main)
    with subprocess.Popen(
        [sys.executable, "-m", "balcao.cli.child", "server"], cwd=tmp_path, stdin=subprocess.PIPE
    ) as server:
        assert server.wait(60) == 0
    (use,) = database_uses_on_a_loop()
    assert "on_the_loop" in use
