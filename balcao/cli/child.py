"""Run a module as a child that cannot outlive `balcao`, even a `balcao` that is killed outright."""

from __future__ import annotations

import logging
import os
import runpy
import signal
import sys
import threading
import time

from balcao.gc_tuning import collect_garbage_seldom

_SECONDS_TO_STOP = 5


def _stop_when_the_parent_goes() -> None:
    """The parent holds the other end of standard input, and never writes to it."""
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_SECONDS_TO_STOP)
    os._exit(1)


if __name__ == "__main__":
    collect_garbage_seldom()
    threading.Thread(target=_stop_when_the_parent_goes, daemon=True).start()
    logging.captureWarnings(True)  # Sanic turns them back on as it is imported
    sys.argv = sys.argv[1:]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
