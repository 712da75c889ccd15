"""The background jobs that run beside the actions."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from functools import partial

from balcao.messaging.staff import StaffNotifier
from balcao.services.staff_webhook import StaffSettings
from balcao.skills.base import Job
from balcao.skills.handoff.answered import AnsweredQuestions
from balcao.wiring import App


def background_jobs(app: App) -> dict[str, Callable[[], Coroutine[None, None, None]]]:
    """By name. Each runs until it is cancelled, and one that is for a single worker first waits for its claim."""
    jobs = [
        Job("staff", StaffNotifier(app, StaffSettings.load_if_set()).run_forever),
        Job("reminders", app.waiting_handoffs.run_forever),
        *(job for skill in app.skills.values() for job in skill.jobs()),
        Job("memory", app.memory.run_forever),
        Job("report", app.attendances.run_forever),
        Job("questions", AnsweredQuestions(app.database, lambda: app.knowledge, app.settings).run_forever),
        Job("privacy", app.privacy.run_forever),
    ]
    return {
        name: run if on_every_worker else partial(app.claims.lead, f"job {name}", run)
        for name, run, on_every_worker in jobs
    }
