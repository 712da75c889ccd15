"""Keep Python's collector out of a server's start-up and turns."""

from __future__ import annotations

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_WHILE_SERVING = 2_000  # a collection of ten times as many stops every thread for up to 30 ms


def collect_garbage_seldom() -> None:
    """Call it before the imports, which make many objects and little garbage."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def spare_what_is_loaded() -> None:
    """Call it once the server is loaded: what exists by then is never looked through again."""
    gc.freeze()
    gc.set_threshold(_WHILE_SERVING)
