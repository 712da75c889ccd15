"""Defaults for Rasa's own commands. Rasa 3.6 takes a plugin only from a module of this name; this is not Rasa Pro."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

import pluggy

STORIES = Path("tests/stories")
_hook = pluggy.HookimplMarker("rasa")


def init_hooks(manager: pluggy.PluginManager) -> None:
    manager.register(sys.modules[__name__])


@_hook
def refine_cli(subparsers: Any) -> None:
    """The shell has no password, so it listens on loopback.

    A bare `rasa test` would look for stories everywhere, and so find Rasa's samples in .venv. Then it would take five
    minutes to score the model on the very examples that it was trained on.
    """
    subparsers.choices["shell"].set_defaults(interface="127.0.0.1")
    if STORIES.is_dir():
        subparsers.choices["test"].set_defaults(stories=str(STORIES), nlu=STORIES)


@_hook
def configure_commandline(cmdline_arguments: argparse.Namespace) -> None:
    """A cross-validation and a comparison of pipelines train, so they need the training examples."""
    if getattr(cmdline_arguments, "nlu", None) is STORIES:
        trains = cmdline_arguments.cross_validation or cmdline_arguments.config
        cmdline_arguments.nlu = "data" if trains else str(STORIES)
