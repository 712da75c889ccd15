"""How a worker's processes share the processor."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RASAS_CORE, ACTIONS_CORE = 0, 1

_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []  # as the process was started
_TRIES_AT_A_SESSION = 10


def make_nicer(leader: int, steps: int) -> None:
    """Linux shares the processor between sessions first, and a process's niceness counts only inside its own.

    So its session is made nicer too, or it would give no way to PostgreSQL or to another worker's gateway.
    """
    os.setpriority(os.PRIO_PROCESS, leader, os.nice(0) + steps)
    for _ in range(_TRIES_AT_A_SESSION):
        try:
            Path(f"/proc/{leader}/autogroup").write_text(str(steps))
        except BlockingIOError:  # unless by root, only one is changed in a tenth of a second
            time.sleep(0.1)
            continue
        except OSError:  # this system does not share it that way
            pass
        return


def keep_threads_together(core: int) -> None:
    """On two cores, keep this process's Python threads, and those that they start, to one of them.

    Only one runs at a time anyway. Spread out, each that wakes takes a core from the other process, and finds its
    caches cold. As batch work, one that wakes does not interrupt the one that is running either.
    """
    if len(_CORES) != 2:
        return
    for thread in filter(None, (each.native_id for each in threading.enumerate())):
        with suppress(OSError):  # it has ended, or a container forbids it
            os.sched_setaffinity(thread, {_CORES[core]})
            os.sched_setscheduler(thread, os.SCHED_BATCH, os.sched_param(0))


@contextmanager
def on_every_core() -> Iterator[None]:
    """For starting a model's threads, which do not need the interpreter and so can use whichever core is free."""
    if len(_CORES) != 2 or len(own := os.sched_getaffinity(0)) != 1:
        yield
        return
    os.sched_setaffinity(0, _CORES)
    try:
        yield
    finally:
        os.sched_setaffinity(0, own)
