"""Python runs this as it starts, in each process that a test starts. The product's servers get the loop guard."""

import importlib.util
import sys
from pathlib import Path

if "balcao.cli.child" in sys.orig_argv:
    spec = importlib.util.spec_from_file_location("loop_guard", Path(__file__).parents[1] / "loop_guard.py")
    loop_guard = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loop_guard)
    loop_guard.watch()
