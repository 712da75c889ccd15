"""Show how far a long job is: a bar on a terminal, and a few plain lines anywhere else."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_BETWEEN_LINES = 20
console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


class Stand(NamedTuple):
    """Where a job is. `share` goes from 0 to 1."""

    step: str
    share: float
    detail: str = ""


@contextmanager
def showing(look: Callable[[], Stand], screen: Console = console) -> Iterator[None]:
    """A job that is over before the first look shows nothing."""
    over = threading.Event()

    def stands() -> Iterator[Stand]:
        while not over.wait(SECONDS_BETWEEN_LOOKS):
            yield look()

    watcher = threading.Thread(target=_as_a_bar if screen.is_terminal else _as_lines, args=(stands(), screen))
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()


def _as_a_bar(stands: Iterator[Stand], screen: Console) -> None:
    texts = TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[detail]}")
    with Progress(SpinnerColumn(finished_text="✓"), *texts, TimeElapsedColumn(), console=screen, transient=True) as bar:
        task = bar.add_task("", total=1, detail="", visible=False)
        for stand in stands:
            bar.update(task, description=stand.step, completed=stand.share, detail=stand.detail, visible=True)


def _as_lines(stands: Iterator[Stand], screen: Console) -> None:
    started, step, told_at = time.monotonic(), "", 0.0
    for stand in stands:
        now = time.monotonic()
        if stand.step != step or now - told_at >= SECONDS_BETWEEN_LINES:
            screen.print(f"{stand.step}: {', '.join(filter(None, (stand.detail, f'{now - started:.0f} s')))}")
            step, told_at = stand.step, now
