"""rasa-sdk looks for this module by name when an action server starts."""

from __future__ import annotations

import logging
import os
import sys

import pluggy
from sanic import Sanic

from balcao.gc_tuning import spare_what_is_loaded
from balcao.jobs import background_jobs
from balcao.wiring import running_app


def init_hooks(manager: pluggy.PluginManager) -> None:
    manager.register(sys.modules[__name__])


@pluggy.HookimplMarker("rasa_sdk")
def attach_sanic_app_extensions(app: Sanic) -> None:
    """Listen on loopback, as the server has no authentication, and run the background work."""
    os.environ.setdefault("SANIC_HOST", "127.0.0.1")
    logging.getLogger("httpx").setLevel(logging.WARNING)
    balcao = running_app()
    if balcao.business().skills.knowledge:
        balcao.knowledge.refresh()
    for job in background_jobs(balcao).values():
        app.add_task(job())
    spare_what_is_loaded()
