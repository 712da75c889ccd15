"""Answer a picture, a file, a location or a voice note that could not be read."""

from __future__ import annotations

from actions.core.guard import GuardedAction, offer_person
from actions.core.skill import enabled_forms
from actions.core.turn import Turn

_MAY_BE_A_RECEIPT = {"image", "document"}


class Attachment(GuardedAction):
    action_name = "action_attachment"

    async def handle(self, turn: Turn) -> None:
        kinds = turn.attachments or ["unsupported"]
        checks = [action for form in enabled_forms(turn) if (action := form.action_for_a_receipt(turn))]
        if checks and _MAY_BE_A_RECEIPT & set(kinds):
            turn.say("receipt")
            turn.then(checks[0])
            return
        turn.say(f"cannot_open_{kinds[0]}")
        if not turn.form and kinds[0] != "audio":
            offer_person(turn, turn.text("offer_attachment"), "needs_person")
