"""Greetings, small talk, the menu, and answers that come with no form open."""

from __future__ import annotations

from actions import team
from actions.answering import AnswersFirst
from actions.core.guard import GuardedAction
from actions.core.skill import FORMS, enabled_forms
from actions.core.turn import Turn
from actions.memory import greet_by_name
from balcao.dialogue.question import Choice, Opening, Question
from balcao.understanding.acts import Pick, Social


def show_menu(turn: Turn) -> None:
    choices = [choice for form in enabled_forms(turn) for choice in form.menu(turn)]
    if turn.business.skills.knowledge:
        choices.append(Choice(label=turn.text("menu_question"), action="utter_invite_question"))
    choices.append(Choice(label=turn.text("menu_person"), action="action_hand_off_requested"))
    turn.ask(Question(kind="menu", text=turn.text("menu"), choices=choices))


def _follow_up(turn: Turn) -> bool:
    return any(form.follow_up(turn) for form in enabled_forms(turn))


class Greet(GuardedAction):
    action_name = "action_greet"

    def handle(self, turn: Turn) -> None:
        has_own_welcome = turn.form is not None and turn.was_away
        if turn.message.has("introduce"):
            turn.say("nice_to_meet_you" if turn.has_spoken else "greet_who_gave_a_name")
        elif not (has_own_welcome or greet_by_name(turn)):
            turn.say("greet_again" if turn.has_spoken else "greet")
        if turn.form or _follow_up(turn):
            return
        if not any(form.offer_the_usual(turn) for form in enabled_forms(turn)):
            show_menu(turn)


class Remark(GuardedAction):
    """It needs no more than a word, unless it opens the conversation or goes on from a report."""

    action_name = "action_remark"

    def handle(self, turn: Turn) -> None:
        has_facts = any(act.has_facts for act in turn.message.all(Social))
        if (last := team.last_asked(turn)) and (last.reported or has_facts) and not turn.form:
            team.add_to_the_report(turn)
        elif turn.has_spoken:
            turn.say("remark_in_form" if turn.form else "remark")
        else:
            turn.say("greet")
            show_menu(turn)


class ShowMenu(GuardedAction):
    action_name = "action_show_menu"

    def handle(self, turn: Turn) -> None:
        if turn.form:
            turn.say("help_in_form")
        else:
            show_menu(turn)


class StrayYes(GuardedAction):
    action_name = "action_stray_yes"

    def handle(self, turn: Turn) -> None:
        if _follow_up(turn):
            return
        if (question := turn.fresh_question) and question.choices:
            turn.ask(question.copy(update={"text": turn.text("which_one")}))
        else:
            turn.say("stray_yes")


class TakeThePick(AnswersFirst):
    action_name = "action_take_the_pick"

    def handle(self, turn: Turn) -> None:
        pick = turn.message.first(Pick)
        choice = turn.question.choices[pick.option - 1] if pick and turn.question else None
        if pick is None or choice is None or choice.action is None:
            show_menu(turn)
        elif choice.action in FORMS:
            turn.start_form(choice.action, Opening(values=choice.values, words=pick.words.as_json()))
        else:
            turn.then(choice.action)
