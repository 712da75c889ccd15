"""An accepted request is stored, tried once while the customer waits, and then left to the worker."""

from __future__ import annotations

from rasa_sdk.events import ActiveLoop

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from balcao.dialogue.question import Question
from balcao.errors import BalcaoError
from balcao.skills.forms.draft import ACCEPTANCE, DRAFT, FORM, Filled
from balcao.skills.forms.skill import Forms
from balcao.skills.handoff.summary import own_words

_MESSAGES_QUOTED = 20


class SendRequest(GuardedAction):
    action_name = "action_request_send"

    def handle(self, turn: Turn) -> None:
        accepted, draft, turn.slots[ACCEPTANCE] = turn.slots[ACCEPTANCE], DRAFT.of(turn.slots), None
        if not (accepted and draft):
            raise BalcaoError("não há um resumo aceito para esta solicitação")
        if turn.is_a_dry_run:
            DRAFT.put(turn.slots, None)
            turn.say("dry_run_request")
        elif turn.is_interrupted():
            _stay_in_form(turn)
        else:
            _send(turn, Filled.parse_obj(accepted), draft.team)
            DRAFT.put(turn.slots, None)


def _send(turn: Turn, filled: Filled, team: str | None) -> None:
    sender, said = turn.app.skill(Forms).sender, own_words(turn.history("user", last=_MESSAGES_QUOTED)[:-1])
    stored = sender.store(filled, turn.conversation, turn.phone, team, said)
    request = turn.wait_for(sender.send(stored.id, is_in_its_turn=True)) or stored
    if request.delivery != "waiting":
        turn.app.outbox.take(turn.conversation, key_prefix=f"{request.id}:{request.delivery}")
    turn.links.add(request.message or "")
    turn.write(sender.outcome(request))
    if request.is_with_the_team:
        turn.note = sender.note_of(request)
    if request.is_with_the_team and request.delivery in ("none", "failed"):
        turn.write(turn.app.handoffs.when_answered())


def _stay_in_form(turn: Turn) -> None:
    """The question is not a summary, so nothing is sent before a new one is shown and accepted."""
    turn.ask(Question(kind="request_paused", text=turn.text("request_paused")))
    turn.slots["requested_slot"] = ACCEPTANCE
    turn.later_events.append(ActiveLoop(FORM))
    turn.then("action_listen")
