"""Fail a test in which the product uses the database on an event loop, in this process or in a server that it starts.

Uses are noted in a file and not raised, as the product's own guards would catch them.
"""

import asyncio
import atexit
import inspect
import os
import tempfile
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.pool import Pool

_FILE = "LOOP_GUARD_FILE"
_PRODUCT = ("balcao", "actions", "rasa_sdk_plugins")
_OURS = ("tests", "benchmarks")


def watch_here_and_in_servers():
    descriptor, os.environ[_FILE] = tempfile.mkstemp(prefix="loop-guard-")
    os.close(descriptor)
    atexit.register(os.unlink, os.environ[_FILE])
    folders = [str(Path(__file__).with_name("in_servers")), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    return watch()


def watch():
    """Gives the file that the uses go to."""
    file = Path(os.environ[_FILE])

    def note(*_):
        if asyncio._get_running_loop() and (calls := _calls_of_the_product()):
            with file.open("a") as uses:
                uses.write(" > ".join(calls) + "\n")

    event.listen(Pool, "checkout", note)
    return file


def take_uses(file):
    if uses := file.read_text().splitlines():
        file.write_text("")
    return sorted(set(uses))


def _calls_of_the_product():
    """From the nearest coroutine, or the loop's callback, inwards. None if that coroutine is a test's own."""
    calls, frame = [], inspect.currentframe().f_back
    while frame:
        module = getattr(frame.f_globals.get("__spec__"), "name", "")
        if module.partition(".")[0] in _PRODUCT:
            calls.insert(0, f"{module}:{frame.f_lineno} {frame.f_code.co_name}")
        if frame.f_code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
            is_ours = module.partition(".")[0] in _OURS or Path(frame.f_code.co_filename).name.startswith("test_")
            return None if is_ours else calls
        if module == "asyncio.events":
            break
        if module.startswith("_pytest."):  # a plain test, beside the loop that Playwright keeps in a greenlet
            return None
        frame = frame.f_back
    return calls
