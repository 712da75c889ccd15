from __future__ import annotations

import argparse
import asyncio

from balcao.cli.training import current_model
from benchmarks import speed
from benchmarks.speed import trials

TRIALS = {
    "baseline": trials.against_the_baseline,
    "patches": trials.each_patch,
    "postgresql": trials.on_postgresql,
    "long": trials.one_long_conversation,
    "stored": trials.many_stored_conversations,
    "memory": trials.many_turns,
    "hanging": trials.a_service_hanging,
}

parser = argparse.ArgumentParser("benchmarks.speed", description=speed.__doc__)
parser.add_argument("trial", nargs="?", choices=[*TRIALS, "all"], default="baseline")
parser.add_argument("--port", type=int, default=5105, help="the first of ten")
options = parser.parse_args()
current_model()
for name, trial in TRIALS.items():
    if options.trial in (name, "all"):
        print(f"\n{name}", flush=True)
        asyncio.run(trial(options.port))
