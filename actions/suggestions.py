"""Articles that may answer a question which went to the team, and what the customer makes of them."""

from __future__ import annotations

from actions.articles import Consulted
from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from balcao.dialogue.question import Choice, Question
from balcao.dialogue.slots import LAST_ANSWER
from balcao.understanding.acts import Pick

_KIND = "suggestions"


def suggest(turn: Turn, wording: str) -> bool:
    """In a form only the close ones are named, since its own question must end the reply."""
    found = turn.suggestions.get(wording)
    if not found:
        return False
    if not turn.has_the_last_word or turn.has_asked:
        if titles := [f"“{each.title}”" for each in found if each.is_close]:
            turn.say("suggestions_in_passing", titles=turn.app.say.listing(titles))
        return bool(titles)
    choices = [
        Choice(
            label=each.title, values={"reference": each.reference, "key": each.key}, action=TellSuggestion.action_name
        )
        for each in found
    ]
    text = turn.text("suggestions" if len(found) > 1 else "suggestion")
    turn.ask(Question(kind=_KIND, text=text, choices=choices, subject={"turn": turn.message_id(), "wording": wording}))
    return True


def take_as_a_pick(turn: Turn) -> None:
    """To ask for one of them in words is to pick it."""
    shown, answer = turn.fresh_question, LAST_ANSWER.of(turn.slots)
    if shown and shown.kind == _KIND and answer and answer.message_id == turn.message_id() and turn.has_the_last_word:
        picked = [
            choice.values["reference"] for choice in shown.choices if choice.values["reference"] in answer.sources
        ]
        if len(picked) == 1:
            _withdraw(turn, shown, picked[0])


def _withdraw(turn: Turn, shown: Question, reference: str) -> None:
    turn.app.team_questions.withdraw(turn.conversation, shown.subject["turn"], shown.subject["wording"], reference)
    turn.offer("answer", turn.text("suggestion_check"), **shown.subject)


class TellSuggestion(GuardedAction):
    action_name = "action_tell_suggestion"

    def handle(self, turn: Turn) -> None:
        pick, shown = turn.message.first(Pick), turn.question
        assert pick is not None
        assert shown is not None
        picked = shown.choices[pick.option - 1].values
        if Consulted(shown.subject["wording"], turn.wait_for(turn.app.knowledge.suggested(picked["key"]))).tell(turn):
            _withdraw(turn, shown, picked["reference"])
        else:
            turn.forget_question()
            turn.say("suggestion_gone")
