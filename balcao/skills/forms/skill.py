"""The skill put together."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from balcao.background import repeat
from balcao.services.form_webhook import FormWebhook, FormWebhookSettings
from balcao.skills.base import Job, Resources, Skill
from balcao.skills.forms.draft import DRAFT
from balcao.skills.forms.privacy import RequestData
from balcao.skills.forms.reading.texts import is_a_name
from balcao.skills.forms.sending import Sender
from balcao.skills.handoff.summary import Case
from balcao.storage.customers import NameSource

_TICK_SECONDS = 0.5


class Forms(Skill):
    personal_data_class = RequestData

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        webhook = cache(lambda: FormWebhook(resources.keys(FormWebhookSettings)))
        self.sender = Sender(self._database, self._business, self._clock, self._say, resources.team_questions, webhook)

    def check_keys(self) -> None:
        """With no secret the bot still starts: `doctor` says so, and a webhook's requests go to the team."""
        FormWebhookSettings.load_if_set()

    def jobs(self) -> list[Job]:
        return [Job("forms", lambda: repeat("forms", self.sender.send_those_due, _TICK_SECONDS))]

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        """As in a booking, the name may be someone else's."""
        answers = draft.answers() if (draft := DRAFT.of(slots)) else []
        return {"booking": next((answer.shown for answer in answers if is_a_name(answer)), None)}

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        if draft := DRAFT.of(slots):
            case.collected += [
                self._say("request_unsent_for_staff", title=draft.title),
                *self.sender.lines(draft.answers()),
            ]


SKILL = Forms
