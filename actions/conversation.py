"""Greetings, the menu, and answers that come with no form open."""

from __future__ import annotations

from actions.core.form import FORMS, Form
from actions.core.guard import GuardedAction
from actions.core.question import Choice, Question
from actions.core.turn import Turn
from actions.memory import greet_by_name, offer_the_usual
from actions.store.shelf import follows_up
from balcao.language.message import Message


def enabled_forms(turn: Turn) -> list[Form]:
    order = list(turn.business.skills.__fields__)
    enabled = (form for form in FORMS.values() if form.is_enabled(turn))
    return sorted(enabled, key=lambda form: order.index(form.skill))


def form_claiming(turn: Turn, message: Message) -> Form | None:
    return next((form for form in enabled_forms(turn) if form.claims(turn, message)), None)


def show_menu(turn: Turn) -> None:
    choices = [choice for form in enabled_forms(turn) for choice in form.menu(turn)]
    if turn.business.skills.knowledge:
        choices.append(Choice(label=turn.text("menu_question"), action="utter_invite_question"))
    choices.append(Choice(label=turn.text("menu_person"), action="action_hand_off_requested"))
    turn.ask(Question(kind="menu", text=turn.text("menu"), choices=choices))


async def _follow_up(turn: Turn) -> bool:
    for form in enabled_forms(turn):
        if await form.follow_up(turn):
            return True
    return False


class Greet(GuardedAction):
    action_name = "action_greet"

    async def handle(self, turn: Turn) -> None:
        has_own_welcome = turn.form is not None and turn.was_away
        if not (has_own_welcome or greet_by_name(turn)):
            turn.say("greet_again" if turn.has_spoken else "greet")
        if turn.form is None and not await _follow_up(turn) and not offer_the_usual(turn):
            show_menu(turn)


class ShowMenu(GuardedAction):
    action_name = "action_show_menu"

    async def handle(self, turn: Turn) -> None:
        if follows_up(turn):
            turn.then("action_answer_question")
        elif turn.form:
            turn.say("help_in_form")
        else:
            show_menu(turn)


class SayIAmABot(GuardedAction):
    action_name = "action_say_i_am_a_bot"

    async def handle(self, turn: Turn) -> None:
        turn.say("i_am_a_bot")


class StrayYes(GuardedAction):
    action_name = "action_stray_yes"

    async def handle(self, turn: Turn) -> None:
        if await _follow_up(turn):
            return
        if (question := turn.fresh_question) and question.choices:
            turn.ask(question.copy(update={"text": turn.text("which_one")}))
        else:
            turn.say("stray_yes")


class RouteAnswer(GuardedAction):
    """A number picks from the last list. Other values open the form that they belong to."""

    action_name = "action_route_answer"

    async def handle(self, turn: Turn) -> None:
        choice = turn.question.picked(turn.message) if turn.question else None
        if choice and choice.action:
            turn.slots.update(choice.values)
            turn.then(choice.action)
        elif follows_up(turn):
            turn.then("action_answer_question")
        elif form := form_claiming(turn, turn.message):
            turn.then(form.form)
        elif turn.message.wanted("number"):
            show_menu(turn)
        else:
            turn.then("action_answer_question")
