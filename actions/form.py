"""The base of every form's validation action: it applies a message's values, and asks one thing.

If another act remains, the form rejects the message, which lets a rule deal with it and then come back here.
The form asks its own questions, so that a problem and the question that follows are one message.
"""

from __future__ import annotations

from typing import Any

from rasa_sdk.events import ActionExecutionRejected

from actions.answering import answer_questions
from actions.articles import answer_as_the_owner_does
from actions.core.guard import GuardedAction, hand_off
from actions.core.skill import FORMS, FormSkill, Outcome, form_of, opening_of
from actions.core.turn import Turn
from actions.memory import greet_by_name
from balcao.dialogue.question import SUMMARY, Opening
from balcao.dialogue.revisions import LATER_CHANGES, Change, turn_of, values_in
from balcao.dialogue.slots import FAILURES, NEXT_JOB, OFFER, OPENING, PARKED, SUBJECT, NextJob
from balcao.understanding.acts import Accept, Ask, Clear, Pick, Set, Start, Unknown, Withhold

FAILURES_ALLOWED = 2
_ITS_OWN = {"inform", "affirm", "deny", "change_booking"}
_NEEDS_NO_QUESTION = {"hesitate", "goodbye"}


class Form(FormSkill, GuardedAction):
    def __init_subclass__(cls) -> None:
        cls.action_name = f"validate_{cls.form}"
        FORMS[cls.form] = cls()

    def handle(self, turn: Turn) -> None:
        since = turn.since_message
        turn.restated.append("requested_slot")  # or Rasa would ask for the first empty slot, needed or not
        if not self.is_enabled(turn):
            hand_off(turn, "needs_person", notice="handoff_needs_person")
        elif any(event["event"] == "active_loop" and event["name"] == self.form for event in since):
            self._open(turn)
        elif any(event["event"] == "action_execution_rejected" for event in since):
            self._come_back(turn, was_answered=any(event["event"] == "bot" for event in since))
        elif turn.has_an_offer or not self._take(turn):
            turn.later_events.append(ActionExecutionRejected(self.form))

    def _open(self, turn: Turn) -> None:
        start = None if OPENING.of(turn.slots) else turn.message.first(Start)
        if start and answer_as_the_owner_does(turn, start):
            name, opening = self.title(turn, start.job), opening_of(start)
            turn.offer("form", turn.text("offer_the_job", form=name), form=self.form, opening=opening.dict())
            turn.stop()
            return
        if not greet_by_name(turn) and not turn.has_spoken:
            turn.say("greet")
        opening, parked = OPENING.of(turn.slots) or self._as_asked(turn), dict(PARKED.of(turn.slots))
        if self.form in parked:
            opening = opening.copy(update={"mode": "resume"})
        OPENING.put(turn.slots, None)
        OFFER.put(turn.slots, "none")
        FAILURES.put(turn.slots, parked.pop(self.form, 0))
        PARKED.put(turn.slots, parked)
        turn.slots[self.acceptance_slot] = None
        self.begin(turn, opening)
        SUBJECT.put(turn.slots, self.skill)
        outcome = Outcome()
        if not turn.is_over:
            turn.forget_question()
            outcome = self.apply(turn, opening.statement, opening.values)
            outcome = self._keep(turn, self._later_changes(turn), outcome)
        answer_questions(turn)
        self._go_on(turn, outcome)

    def _as_asked(self, turn: Turn) -> Opening:
        """Of two jobs that one message asks for, the second is offered when the first is done."""
        starts = turn.message.all(Start)
        if later := next((start for start in starts if not self.is_opened_by(start)), None):
            NEXT_JOB.put(turn.slots, NextJob(form=form_of(later).form, opening=opening_of(later)))
            turn.say("one_job_first", first=self.title(turn, starts[0].job), next=form_of(later).title(turn, later.job))
        return next((opening_of(start) for start in starts if self.is_opened_by(start)), Opening())

    def _take(self, turn: Turn) -> bool:
        """False leaves the rest of the message to the rules."""
        message, pick, start = turn.message, turn.message.first(Pick), turn.message.first(Start)
        choice = turn.question.choices[pick.option - 1] if pick and turn.question else None
        if choice and choice.action:
            turn.then(choice.action)
            return False
        is_its_own, outcome = message.intent in _ITS_OWN or start is not None, Outcome()
        newer = values_in(turn.slots) if turn.is_overtaken else self._later_changes(turn)
        if (is_its_own or _gives_values(turn)) and message.intent not in ("restart", "cancel"):
            self._welcome_back(turn)
            outcome = self.apply(turn, message.statement, choice.values if choice else {})
        outcome = self._keep(turn, newer, outcome)
        if outcome.changed and _is_at_summary(turn) and not turn.has_asked:
            turn.forget_question()  # what it showed no longer stands
        if start and _accepts(turn):
            NEXT_JOB.put(turn.slots, NextJob(form=form_of(start).form, opening=opening_of(start)))
        if start and not self.is_opened_by(start) and message.intent == start.intent:
            answer_questions(turn)
            names = {"current": self.title(turn), "other": form_of(start).title(turn, start.job)}
            turn.offer(
                "switch", turn.text("offer_switch", **names), form=form_of(start).form, opening=opening_of(start).dict()
            )
        elif message.intent in _ITS_OWN or (start and message.intent == start.intent):
            answer_questions(turn)
            self._go_on(turn, outcome)
        else:
            return turn.is_over or (outcome.mistaken and self._fails_for_good(turn))
        return True

    def _later_changes(self, turn: Turn) -> list[Change]:
        later = LATER_CHANGES.of(turn.slots)
        if later is None:
            return []
        LATER_CHANGES.put(turn.slots, None)
        return later.changes if (later.turn, later.form) == (turn_of(turn.message_id()), self.form) else []

    def _keep(self, turn: Turn, newer: list[Change], outcome: Outcome) -> Outcome:
        """A message that is edited, or comes late, gives way to what the customer has said after it."""
        as_read = dict(turn.slots)
        for change in newer:
            change.make(turn.slots)
        if turn.slots == as_read or turn.is_over:
            return outcome
        turn.unsay()
        turn.forget_question()
        if turn.is_overtaken:
            turn.say("late_message")
        return Outcome(changed=True)

    def _come_back(self, turn: Turn, was_answered: bool) -> None:
        if turn.has_asked or turn.has_an_offer:
            return
        if turn.message.intent in _NEEDS_NO_QUESTION:
            if _is_at_summary(turn) and turn.message.has("affirm"):  # or the customer would take it as done
                turn.say("not_confirmed_yet")
            return
        if turn.message.first(Unknown) and not was_answered:
            self._unusable(turn)
            return
        if not _gives_values(turn):
            self._welcome_back(turn)
        if turn.message.intent == "chatter" and _is_at_summary(turn):
            turn.say("how_to_accept")
        self._go_on(turn, Outcome(), is_back=True)

    def _go_on(self, turn: Turn, outcome: Outcome, is_back: bool = False) -> None:
        if turn.is_over or (outcome.mistaken and self._fails_for_good(turn)):
            return
        message = turn.message
        if turn.has_asked:
            turn.slots["requested_slot"] = turn.slots.get("requested_slot") or self.acceptance_slot
        elif turn.question and _accepts(turn) and not outcome.mistaken:
            self._finish(turn, turn.question.subject)
        else:
            at_the_end = turn.slots.get("requested_slot") == self.acceptance_slot
            is_of_something_else = (
                (is_back and message.intent == "deny")  # an offer
                or (turn.question and turn.question.kind.endswith("change"))  # "nada, está certo"
                or message.has("affirm")  # "não, tá certo"
                or message.first(Ask)  # "não, eu perguntei outra coisa"
            )
            says_no = message.has("deny") and at_the_end and not is_of_something_else and not outcome.changed
            wants_change = says_no or any(act.field is None for act in message.all(Clear))
            if _is_at_summary(turn) and not (wants_change or turn.replies or is_back):
                turn.say("needs_clear_yes")
            self._ask(turn, wants_change)

    def _finish(self, turn: Turn, accepted: dict[str, Any]) -> None:
        turn.slots.update({self.acceptance_slot: accepted, "requested_slot": None})
        turn.forget_question()

    def _unusable(self, turn: Turn) -> None:
        if not self._fails_for_good(turn):
            own = f"unusable_{turn.question.kind if turn.question else ''}"
            turn.say(own if turn.app.say.has(own) else "unusable")
            self._ask(turn)

    def _fails_for_good(self, turn: Turn) -> bool:
        FAILURES.put(turn.slots, failures := FAILURES.of(turn.slots) + 1)
        if failures > FAILURES_ALLOWED:
            turn.unsay()
            failed = turn.text("staff_unusable_answers", count=failures, form=self.title(turn))
            hand_off(turn, "invalid_data", notice="handoff_invalid_data", failed=failed)
        return failures > FAILURES_ALLOWED

    def _welcome_back(self, turn: Turn) -> None:
        if turn.was_away:
            turn.say("welcome_back", form=self.title(turn))
            if values := self.recap(turn):
                turn.say("recap", values=turn.app.say.listing(values))

    def _ask(self, turn: Turn, wants_change: bool = False) -> None:
        asking = self.next_question(turn, wants_change)
        turn.slots["requested_slot"] = asking and asking[0]
        if asking:
            turn.ask(asking[1])


def _gives_values(turn: Turn) -> bool:
    return any(isinstance(act, Set | Clear | Pick | Withhold) or act.intent == "inform" for act in turn.message.acts)


def _is_at_summary(turn: Turn) -> bool:
    return turn.question is not None and turn.question.kind == SUMMARY


def _accepts(turn: Turn) -> bool:
    return _is_at_summary(turn) and says_yes(turn)


def says_yes(turn: Turn) -> bool:
    """The reader has said what counts as a yes. Here it must also be about the summary that the customer saw."""
    strengths = {act.strength for act in turn.message.all(Accept)}
    is_a_yes = "firm" in strengths or ("mild" in strengths and turn.follows_question)
    return is_a_yes and not (turn.was_away or turn.was_sent_early or turn.is_being_taken_back())
