"""Customers with known goals on two workers, under faults: `uv run python -m benchmarks.faults`."""

from __future__ import annotations

import argparse
import asyncio
import gc
import os
import signal
import sys
import tempfile
from collections import Counter
from dataclasses import fields
from pathlib import Path

from balcao.cli.training import current_model
from benchmarks.faults.checks import violations
from benchmarks.faults.guards import GUARDS
from benchmarks.faults.plan import MOST_CONVERSATIONS
from benchmarks.faults.record import Record
from benchmarks.faults.report import report
from benchmarks.faults.run import simulate
from benchmarks.faults.stage import Options
from benchmarks.faults.voice import BANKS, WORDINGS


def _arguments() -> argparse.Namespace:
    parser, usual = argparse.ArgumentParser(description=__doc__), Options()
    parser.add_argument("--conversations", type=int, default=usual.conversations, help="a multiple of 4")
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--wordings", choices=BANKS, default=usual.wordings, help="unseen ones never mended the bot")
    parser.add_argument("--minutes", type=float, default=usual.minutes, help="no one comes later, or after a Ctrl-C")
    parser.add_argument("--at-once", type=int, default=usual.at_once, help="the most customers in mid-conversation")
    parser.add_argument("--a-minute", type=int, default=usual.a_minute, help="the most arrivals")
    parser.add_argument("--no-faults", dest="faults", action="store_false", help="webhooks are still repeated")
    parser.add_argument("--sqlite", action="store_true", help="one worker, with no PostgreSQL or Redis")
    parser.add_argument("--paced", action="store_true", help="keep the usual quiet time and pacing")
    parser.add_argument("--without", choices=GUARDS, help="cut this guard out of a copy of the source")
    parser.add_argument("--port", type=int, default=usual.port, help="the first of ten")
    parser.add_argument("--data", type=Path, help="a new folder that keeps the workers' data and logs")
    parser.add_argument("--save", type=Path, help="write the record to this file, before it is checked")
    parser.add_argument("--read", type=Path, help="check a saved record, and run nothing")
    parser.add_argument("--misses", action="store_true", help="print each conversation that missed its goal")
    arguments = parser.parse_args()
    if arguments.conversations < WORDINGS or arguments.conversations % WORDINGS:
        parser.error("--conversations must be a multiple of 4, as each goal is played in four wordings")
    if arguments.conversations > MOST_CONVERSATIONS:
        parser.error(f"--conversations can be up to {MOST_CONVERSATIONS}, which fill the suites")
    if arguments.save and (arguments.save.is_dir() or not os.access(arguments.save.parent, os.W_OK)):
        parser.error(f"{arguments.save} cannot be written")
    if arguments.at_once < WORDINGS or arguments.a_minute < 1:
        parser.error("--at-once must be 4 or more, as four customers race, and --a-minute 1 or more")
    if arguments.data and arguments.data.exists():
        parser.error(f"{arguments.data} exists already")
    return arguments


def _show(record: Record) -> None:
    if len(record.visits) % 100 == 0:
        gc.freeze()  # or going over the growing record would stall the sandbox and the phones
        ended = Counter(visit.endings[0] for visit in record.visits if visit.endings)
        endings = ", ".join(f"{count} {ending}" for ending, count in ended.most_common())
        come = f"{record.seconds / 60:.1f} min: {len(record.visits)} of {record.planned} have come"
        print(f"{come}; {endings}; {len(record.errors)} errors of the simulator", file=sys.stderr)


async def _run(arguments: argparse.Namespace, folder: Path) -> Record:
    running, enough = asyncio.current_task(), asyncio.Event()
    assert running

    def stop() -> None:
        if enough.is_set():
            running.cancel()  # which takes the workers and the databases down
        else:
            print("No more will come, and the run will finish. A second Ctrl-C throws it away.", file=sys.stderr)
            enough.set()

    for each in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(each, stop)
    given = {each.name: getattr(arguments, each.name) for each in fields(Options) if each.name in arguments}
    return await simulate(Options(**given), folder, _show, enough)


def main() -> int:
    arguments = _arguments()
    if arguments.read:
        record = Record.parse_file(arguments.read)
    else:
        current_model()
        with tempfile.TemporaryDirectory() as scratch:
            folder = (arguments.data or Path(scratch)).resolve()
            folder.mkdir(parents=True, exist_ok=True)
            record = asyncio.run(_run(arguments, folder))
    if arguments.save:
        arguments.save.write_text(record.json())
    found = violations(record)
    print(*report(record, found, arguments.misses), sep="\n")
    return 1 if found or record.errors else 0


if __name__ == "__main__":
    sys.exit(main())
