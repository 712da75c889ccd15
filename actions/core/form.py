"""The base of every form's validation action: what counts as an answer, a failure or an acceptance.

A message that is not an answer is rejected, which lets a rule deal with it and then come back here.
The form asks its own questions, so that a problem and the question that follows are one message.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from rasa_sdk.events import ActionExecutionRejected

from actions.core.guard import GuardedAction, hand_off
from actions.core.question import SUMMARY
from actions.core.skill import FormSkill, Outcome
from actions.core.turn import Turn
from actions.memory import greet_by_name
from balcao.brazil.text import fold
from balcao.language.assent import assent
from balcao.language.danger import reported_dangers
from balcao.language.message import Entity, Message
from balcao.language.routing import FALLBACK
from balcao.skills.privacy.routing import ERASE, SHOW

FAILURES_ALLOWED = 2
FORMS: dict[str, Form] = {}

_ANSWERS = {"inform", "affirm", "deny", "change_booking"}
_MAY_HOLD_VALUES = {FALLBACK, "greet", "thanks", "praise", "chatter"}
_MAY_ACCEPT = {FALLBACK, "thanks", "praise", "chatter", "resend_pix"}
_MAY_END_IN_AN_ASIDE = {FALLBACK, "ask_question", "find_product"}
_NEEDS_NO_QUESTION = {"hesitate", "goodbye"}
_ASKS_OF_THE_BUSINESS = re.compile(r"\b(?:tem|voces|vcs|aceita\w?) \w.{2,200}\?")
_ABOUT_SOMETHING_ELSE = {"out_of_scope", "ask_question", "hesitate"}


class Form(FormSkill, GuardedAction):
    def __init_subclass__(cls) -> None:
        cls.action_name = f"validate_{cls.form}"
        FORMS[cls.form] = cls()

    async def handle(self, turn: Turn) -> None:
        since = turn.since_message
        turn.restated.append("requested_slot")  # or Rasa would ask for the first empty slot, needed or not
        if not self.is_enabled(turn):
            hand_off(turn, "needs_person", notice="handoff_needs_person")
        elif any(event["event"] == "active_loop" and event["name"] == self.form for event in since):
            await self._open(turn)
        elif any(event["event"] == "action_execution_rejected" for event in since):
            await self._come_back(turn, was_answered=any(event["event"] == "bot" for event in since))
        elif not await self._take(turn, turn.message):
            turn.later_events.append(ActionExecutionRejected(self.form))

    async def _open(self, turn: Turn) -> None:
        opening = turn.slots.get("opening_message")
        message = Message.from_json(opening) if opening else turn.message
        parked: dict[str, int] = dict(turn.slots.get("parked") or {})
        turn.slots.update({"opening_message": None, "offer": "none", self.acceptance_slot: None})
        if self.form in parked:
            message = replace(message, intent="resume")
        turn.slots.update(failures=parked.pop(self.form, 0), parked=parked or None)
        if not greet_by_name(turn) and not turn.has_spoken and turn.message.text:
            turn.say("greet")
        await self.begin(turn, message)
        if not turn.is_over:
            turn.forget_question()
            await self._go_on(turn, message, await self.read(turn, message, None))

    async def _come_back(self, turn: Turn, was_answered: bool) -> None:
        if turn.is_unsure and not was_answered:
            await self._unusable(turn)
        elif turn.message.intent in _MAY_END_IN_AN_ASIDE and (statement := turn.message.before_the_aside()):
            await self._go_on(turn, statement, await self.read(turn, statement, None))
        elif not (turn.has_asked or turn.message.intent in _NEEDS_NO_QUESTION or turn.has_an_offer):
            self._welcome_back(turn)
            if turn.message.intent == "chatter" and _is_at_summary(turn):
                turn.say("how_to_accept")
            await self._ask(turn)

    async def _take(self, turn: Turn, message: Message) -> bool:
        """False leaves the message to the rules."""
        question, intent = turn.question, message.intent
        if turn.has_an_offer or turn.tracker.get_intent_of_latest_message(False) in (SHOW, ERASE):
            return False
        if reported_dangers(message.text):
            return False
        other = next((form for form in FORMS.values() if intent in form.requests and form.form != self.form), None)
        if other and intent not in _ANSWERS and not self.keeps(turn, message):
            names = {"current": turn.text(f"name_{self.form}"), "other": turn.text(f"name_{other.form}")}
            turn.offer("switch", turn.text("offer_switch", **names), form=other.form, message=message.as_json())
            return True
        is_answer = intent in _ANSWERS or intent in self.requests or other is not None
        accepts = (is_answer or intent in _MAY_ACCEPT) and self._accepts(turn, message)
        may_hold_values = intent in _MAY_HOLD_VALUES and not _is_about_something_else(turn)
        if intent == FALLBACK and message.wanted("aside") and not self.claims(turn, message):
            return False  # the values are read once the question is answered
        choice = question.picked(message) if question else None
        if not (is_answer or accepts or may_hold_values or self.claims(turn, message)):
            return False
        if choice and choice.action:
            turn.then(choice.action)
            return False
        self._welcome_back(turn)
        if choice:
            message = replace(message, entities=_without_the_pick(message))
        outcome = await self.read(turn, message, choice)
        if accepts and question and not (outcome.changed or outcome.mistaken or turn.replies):
            self._finish(turn, question.subject)
        elif outcome.understood or (is_answer and intent != "inform"):
            await self._go_on(turn, message, outcome)
        elif is_answer:
            await self._unusable(turn)
        else:
            turn.unsay()
            return False
        return True

    def _accepts(self, turn: Turn, message: Message) -> bool:
        if not _is_at_summary(turn) or turn.was_away or turn.was_sent_early or message.intent == "deny":
            return False
        strength = assent(message)
        return strength == "firm" or (strength == "mild" and turn.follows_question)

    def _finish(self, turn: Turn, accepted: dict[str, Any]) -> None:
        turn.slots.update({self.acceptance_slot: accepted, "requested_slot": None})
        turn.forget_question()

    async def _go_on(self, turn: Turn, message: Message, outcome: Outcome) -> None:
        if not turn.is_over and not (outcome.mistaken and self._fails_for_good(turn)):
            at_the_end = turn.slots.get("requested_slot") == self.acceptance_slot
            objects = message.intent == "change_booking" or (message.intent == "deny" and at_the_end)
            if _is_at_summary(turn) and not (objects or outcome.changed or turn.replies):
                turn.say("needs_clear_yes")
            await self._ask(turn, wants_change=objects and not outcome.changed)

    async def _unusable(self, turn: Turn) -> None:
        if not self._fails_for_good(turn):
            kind = turn.question.kind if turn.question else ""
            own = f"unusable_{kind}" if turn.app.say.has(f"unusable_{kind}") else "unusable"
            turn.say("aside_unanswered" if _ASKS_OF_THE_BUSINESS.search(fold(turn.message.text)) else own)
            await self._ask(turn)

    def _fails_for_good(self, turn: Turn) -> bool:
        turn.slots["failures"] = failures = int(turn.slots.get("failures") or 0) + 1
        if failures > FAILURES_ALLOWED:
            turn.unsay()
            failed = turn.text("staff_unusable_answers", count=failures, form=turn.text(f"name_{self.form}"))
            hand_off(turn, "invalid_data", notice="handoff_invalid_data", failed=failed)
        return failures > FAILURES_ALLOWED

    def _welcome_back(self, turn: Turn) -> None:
        if turn.was_away:
            turn.say("welcome_back", form=turn.text(f"name_{self.form}"))
            if values := self.recap(turn):
                turn.say("recap", values=turn.app.say.listing(values))

    async def _ask(self, turn: Turn, wants_change: bool = False) -> None:
        asking = await self.next_question(turn, wants_change)
        turn.slots["requested_slot"] = asking and asking[0]
        if asking:
            turn.ask(asking[1])


def _is_at_summary(turn: Turn) -> bool:
    return turn.question is not None and turn.question.kind == SUMMARY


def _is_about_something_else(turn: Turn) -> bool:
    """An unsure "quem joga amanhã?" names a day, but does not answer with it."""
    ranking = turn.tracker.latest_message.get("intent_ranking") or []
    elsewhere: float = sum(guess["confidence"] for guess in ranking if guess["name"] in _ABOUT_SOMETHING_ELSE)
    return elsewhere > 0.6


def _without_the_pick(message: Message) -> tuple[Entity, ...]:
    """A pick made in one word, such as "segunda", says nothing else."""
    is_one_word = len(message.text.split()) == 1
    return tuple(entity for entity in message.entities if entity.entity not in ("number", "price") and not is_one_word)
