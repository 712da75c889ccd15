"""The whole bot inside this process: production's Rasa server and action server on one thread, the sandbox on another.

They share `running_app()` and the environment, so a process holds one bot at a time.

There is no desk and no /metrics: what must hold between processes is tested in tests/system/. A script can use
`running_bot` too, with `Customer(demo).send(text)`.
"""

import asyncio
import gc
import logging
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import uvloop

from balcao.channels.rasa_patch import leave_tensorflow_out
from balcao.cli.preflight import write_endpoints
from balcao.cli.processes import QUIET_RASA
from balcao.monitoring.logs import JsonLines, log_as_json
from balcao.sandbox import app as sandbox
from balcao.sandbox import transcription
from balcao.wiring import running_app
from tests.support.demo import BALCAO, ROOT, WEDNESDAY, Demo
from tests.support.sandbox import serving

_THREAD = "in-process bot"


class InProcessDemo(Demo):
    """A `Demo` with no desk and no /metrics, whose `agent` is Rasa's."""

    def run(self, coroutine):
        """Awaits on the bot's own event loop, as in `demo.run(demo.agent.parse_message("oi"))`."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()


@cache
def trained_model():
    """On a fresh clone this trains it."""
    return ROOT / subprocess.check_output([*BALCAO, "train"], cwd=ROOT, text=True).strip()


def is_running():
    return any(thread.name == _THREAD for thread in threading.enumerate())


@contextmanager
def running_bot(folder=None, *, servers=None, also=(), business=None, products=None):
    """Starts on `WEDNESDAY`, with no data. `also` are the sandbox's optional services, such as its `llm` module.

    `business` is a folder with another business.yml and its knowledge, to serve in place of the demo's.
    """
    assert not is_running(), "a process holds one bot at a time"
    model = trained_model()
    with ExitStack() as stack:
        folder = Path(folder or stack.enter_context(tempfile.TemporaryDirectory(prefix="balcao-"))).resolve()
        for_rasa, for_actions = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2))
        demo = InProcessDemo(folder, for_rasa.getsockname()[1], servers)
        shutil.copytree(
            business or ROOT / "knowledge", folder if business else folder / "knowledge", dirs_exist_ok=True
        )
        demo.articles = folder / "knowledge"
        (demo.data / "logs").mkdir(parents=True)
        demo.clock.set(WEDNESDAY)
        stand_ins = sandbox.create_app(
            demo.clock, demo.data / "sandbox", f"{demo.bot}/webhooks/inter/webhook", products=products
        )
        _, demo.sandbox = stack.enter_context(_on_a_thread(serving(stand_ins)))
        stack.enter_context(mock.patch.dict(os.environ, _variables(demo, also)))
        stack.enter_context(_as_a_server_process(demo.data / "logs/actions.log"))
        with _in_the_project():
            endpoints = write_endpoints(demo.data, for_actions.getsockname()[1])
            bot = _serving_the_bot(model, endpoints, for_rasa, for_actions)
            demo.loop, demo.agent = stack.enter_context(_on_a_thread(bot))
        with demo.http:
            yield demo


def _variables(demo, also):
    """A developer's own LLM is left out, as `balcao test` leaves it."""
    variables = {name: "" for name in os.environ if name.startswith("LLM_")}
    for service in (sandbox, transcription, *also):
        variables |= service.environment(demo.sandbox)
    ours = {
        "BALCAO_ENV_FILE": "",
        "BALCAO_REST_OPEN": "true",
        "BALCAO_DATA": demo.data,
        "BALCAO_CLOCK_FILE": demo.clock.file,
        "BALCAO_BUSINESS": demo.business_file,
        "BALCAO_KNOWLEDGE": demo.articles,
        "BALCAO_DOMAIN": ROOT / "domain.yml",
        "DATABASE_URL": "",
        "REDIS_URL": "",
    }
    return variables | QUIET_RASA | {name: str(value) for name, value in ours.items()} | demo.servers


@contextmanager
def _in_the_project():
    before = Path.cwd()
    os.chdir(ROOT)
    try:
        yield
    finally:
        os.chdir(before)


@contextmanager
def _as_a_server_process(log):
    """Production's imports, logging and App. What they change for the whole process is put back afterwards."""
    if "rasa" not in sys.modules:
        leave_tensorflow_out(ROOT / "config.yml")
    import balcao.channels.server  # noqa: F401  Rasa sets its loggers up as it is imported

    with ExitStack() as undo:
        undo.callback(gc.set_threshold, *gc.get_threshold())
        undo.callback(gc.unfreeze)
        for logger in map(logging.getLogger, ("", "balcao", "actions", "httpx", *logging.root.manager.loggerDict)):
            undo.callback(logger.setLevel, logger.level)
        kept = ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook"), (logging.root, "handlers"))
        with ExitStack() as at_once:
            for owner, name in kept:
                at_once.callback(setattr, owner, name, getattr(owner, name))
            log_as_json("actions")
        undo.callback(logging.captureWarnings, False)
        file = logging.FileHandler(log, errors="replace")
        file.setFormatter(JsonLines("actions"))
        logging.root.addHandler(file)
        undo.callback(file.close)
        undo.callback(logging.root.removeHandler, file)
        running_app.cache_clear()
        undo.callback(running_app.cache_clear)
        yield


@asynccontextmanager
async def _serving_the_bot(model, endpoints, for_rasa, for_actions):
    from rasa_sdk.endpoint import create_app
    from rasa_sdk.plugin import plugin_manager
    from sanic import Sanic

    from balcao.channels.server import create_server

    Sanic.test_mode = True  # or a process could start only one server, once
    actions = create_app("actions", cors_origins=[])
    plugin_manager().hook.attach_sanic_app_extensions(app=actions)  # the background jobs
    rasa = create_server(model, endpoints)
    async with _listening(actions, for_actions), _listening(rasa, for_rasa):
        yield rasa.ctx.agent


@asynccontextmanager
async def _listening(app, listener):
    server = await app.create_server(sock=listener, access_log=False, return_asyncio_server=True)
    app.is_running = True  # as `app.run` sets it, or a listener could not add a task
    await server.startup()
    await server.before_start()
    await server.after_start()
    try:
        yield
    finally:
        await server.before_stop()
        await server.close()
        for connection in list(server.connections):
            connection.abort()
        await server.after_stop()


@contextmanager
def _on_a_thread(context):
    """Holds an asynchronous context open on an event loop of its own. Gives the loop, and what the context gives."""
    loop = uvloop.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, name=_THREAD, daemon=True)

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

    with ExitStack() as stack:
        thread.start()
        stack.callback(loop.close)
        stack.callback(thread.join)
        stack.callback(loop.call_soon_threadsafe, loop.stop)
        stack.callback(lambda: run(_end_the_other_tasks()))
        given = run(context.__aenter__())
        stack.callback(lambda: run(context.__aexit__(None, None, None)))
        yield loop, given


async def _end_the_other_tasks():
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=1)
    await asyncio.get_running_loop().shutdown_default_executor()
