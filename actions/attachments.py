"""Answer a picture, a file, a location, a voice note that could not be read, or items of the catalogue."""

from __future__ import annotations

from actions import team
from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.skill import enabled_forms
from actions.core.turn import Turn

_MAY_BE_A_RECEIPT = {"image", "document"}


class Attachment(GuardedAction):
    action_name = "action_attachment"

    def handle(self, turn: Turn) -> None:
        kinds = turn.attachments or ["unsupported"]
        if turn.catalogue_items:
            _pass_on_the_items(turn, is_an_order=kinds[0] == "order")
            return
        checks = [action for form in enabled_forms(turn) if (action := form.action_for_a_receipt(turn))]
        if checks and _MAY_BE_A_RECEIPT & set(kinds):
            turn.say("receipt")
            turn.then(checks[0])
            return
        turn.say(f"cannot_open_{kinds[0]}")
        if not turn.form and kinds[0] != "audio":
            offer_person(turn, turn.text("offer_attachment"), "needs_person")


def _pass_on_the_items(turn: Turn, is_an_order: bool) -> None:
    """Only the owner knows which product a code of the catalogue is."""
    if is_an_order:
        items = [turn.text("catalogue_item", **item) for item in turn.catalogue_items]
        turn.say("catalogue_order", items=turn.app.say.listing(items))
        hand_off(turn, "needs_person", notice="handoff_catalogue_order")
    else:
        asked = turn.text("catalogue_question", code=turn.catalogue_items[0]["code"])
        turn.write(f"{asked} {turn.app.handoffs.when_answered()}")
        team.pass_on(turn)
