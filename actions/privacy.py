"""Tell customers what is kept about them, and erase it once they have confirmed."""

from __future__ import annotations

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.form import says_yes
from balcao.brazil.phones import format_phone
from balcao.errors import BalcaoError
from balcao.understanding.acts import Accept


class ShowWhatIsKept(GuardedAction):
    action_name = "action_privacy_show"

    def handle(self, turn: Turn) -> None:
        app, conversation = turn.app, turn.conversation
        items = [turn.text("privacy_phone", phone=format_phone(phone))] if (phone := turn.phone) else []
        with app.database.reading() as session:
            items += [turn.text("privacy_messages"), *app.privacy.tell.records(session, conversation)]
            services = app.privacy.tell.services(session, conversation)
        items += [turn.text("privacy_fact", fact=fact) for fact in app.memory.stored(conversation).with_sources()]
        turn.say("privacy_shown")
        for item in items:
            turn.say("privacy_item", item=item)
        if services:
            turn.say("privacy_shared", services=services)
        if days := turn.business.privacy.retention_days:
            turn.say("privacy_retention", days=days)
        turn.say("privacy_rights")


class OfferErasure(GuardedAction):
    action_name = "action_privacy_offer_erasure"

    def handle(self, turn: Turn) -> None:
        turn.say("privacy_ask")
        if turn.form:
            turn.say("privacy_ask_in_form")
        with turn.app.database.reading() as session:
            for line in turn.app.privacy.tell.kept(session, turn.conversation):
                turn.write(line)
        _ask(turn)


class Erase(GuardedAction):
    """It only stores the intent. The channel wipes once Rasa has saved this turn, and before the reply leaves."""

    action_name = "action_privacy_erase"

    def handle(self, turn: Turn) -> None:
        if not (says_yes(turn) and any(act.strength == "firm" for act in turn.message.all(Accept))):
            turn.say("privacy_needs_clear_yes")
            _ask(turn)
            return
        try:
            _, farewell = turn.app.privacy.eraser.ask(turn.conversation, turn.message_id() or turn.conversation)
        except BalcaoError as obstacle:
            turn.write(str(obstacle))
            _ask(turn)
            return
        turn.reset()
        turn.write(farewell)
        turn.then("action_listen")


class Keep(GuardedAction):
    action_name = "action_privacy_keep"

    def handle(self, turn: Turn) -> None:
        turn.forget_question()
        turn.say("privacy_not_erased")


def _ask(turn: Turn) -> None:
    """Each request is a question of its own, so that a button of an earlier one confirms nothing."""
    standing = turn.question.subject if turn.question and turn.question.kind == "erase" else {}
    turn.offer("erase", turn.text("privacy_confirm"), request=standing.get("request") or turn.message_id())
