"""rasa-sdk looks for this module by name when an action server starts."""

from __future__ import annotations

import logging
import os
import sys

import pluggy
from sanic import Sanic

from balcao.gc_tuning import collect_garbage_seldom
from balcao.messaging.staff import StaffNotifier
from balcao.services.staff_webhook import StaffSettings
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
    on_one_worker = {
        "staff": StaffNotifier(balcao, StaffSettings.load_if_set()).run_forever,
        "reminders": balcao.waiting_handoffs.run_forever,
        "payments": balcao.suites.poller.run_forever,
        "recovery": balcao.suites.recovery.run_forever,
        "registration": balcao.registration.run_forever,
        "memory": balcao.memory.run_forever,
        "privacy": balcao.privacy.run_forever,
    }
    for name, job in on_one_worker.items():
        app.add_task(balcao.claims.lead(f"job {name}", job))
    app.add_task(balcao.store.run_forever())
    app.add_task(balcao.experiences.run_forever())
    collect_garbage_seldom()
