"""Where remembered facts are said. None of them is ever put in a form's slots from here."""

from __future__ import annotations

import re
from collections.abc import Iterable

from actions.core.turn import Turn
from balcao.brazil.text import fold
from balcao.language.message import Entity, Message
from balcao.skills.suites.skill import Suites

_TAKES_THE_USUAL = re.compile(r"\W*(?:si+m+|isso|claro|pode ser|quero sim|(?:a|essa) mesma|essa)\b")


def greet_by_name(turn: Turn) -> bool:
    """Once, when a customer is back."""
    memory = turn.app.memory
    name = memory.recall(turn.conversation).first_name
    if is_greeted := bool(name and memory.has_just_come_back(turn.conversation)):
        turn.say("memory_greet", name=name)
    return is_greeted


def offer_the_usual(turn: Turn) -> bool:
    """To a customer who is back and has no stay to come, if the suite is still on sale."""
    app, conversation = turn.app, turn.conversation
    suite = turn.business.suite(app.memory.recall(conversation).value("suite"))
    if not (suite and turn.business.skills.suites and app.memory.has_just_come_back(conversation)):
        return False
    if app.skill(Suites).reservations.paid(conversation):
        return False
    request = Message("", "book_suite", (Entity("suite", 0, 0, suite.name),)).as_json()
    text = turn.text("memory_offer_usual", suite=suite.name)
    turn.offer("form", text, form="suite_form", message=request, is_remembered=True)
    return True


def passes_over_the_usual(turn: Turn, message: Message) -> bool:
    """A suite offered from memory is taken by "sim, amanhã às 21h", and not by "amanhã às 21h"."""
    subject = turn.fresh_question.subject if turn.fresh_question else {}
    return bool(subject.get("is_remembered")) and not _TAKES_THE_USUAL.match(fold(message.text))


def recall_the_guide(turn: Turn, names: Iterable[str]) -> None:
    if (guide := turn.app.memory.recall(turn.conversation).value("guide")) in set(names):
        turn.say("memory_guide_before", guide=guide)


def recall_in_an_emergency(turn: Turn) -> None:
    if facts := turn.app.memory.recall(turn.conversation).briefly():
        turn.say("memory_in_emergency", facts="; ".join(facts))
