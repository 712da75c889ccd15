"""Each question is tried on the skills' data and then on the articles. What none of them answers goes to the team."""

from __future__ import annotations

from actions import team
from actions.articles import answer_as_the_owner_does, answer_from_articles
from actions.core.guard import GuardedAction
from actions.core.skill import enabled_forms
from actions.core.turn import Turn
from actions.memory import greet_by_name
from actions.suggestions import take_as_a_pick
from balcao.dialogue.slots import ANSWERED, OFFER
from balcao.skills.config import sellers
from balcao.understanding.acts import FALLBACK, Accept, Ask, CallPerson, Unknown
from balcao.understanding.intents import FOR_THE_TEAM, QUESTIONS, REPORTS

_ANSWERED_HERE = QUESTIONS | {FALLBACK, "bot_challenge"}
_ONLY_AN_OFFER_TO_HAGGLE = {"negotiate", "pay_otherwise"}


class AnswersFirst(GuardedAction):
    """For an act that may come with questions: "pode cancelar. tem multa?"."""

    def before(self, turn: Turn) -> None:
        answer_questions(turn)


class AnswerQuestion(GuardedAction):
    action_name = "action_answer_question"

    def handle(self, turn: Turn) -> None:
        turn.has_the_last_word = turn.form is None
        answer_questions(turn)
        for form in enabled_forms(turn):
            if turn.has_the_last_word and not (turn.has_asked or turn.is_handed_off):
                form.after_answers(turn)


def answer_questions(turn: Turn) -> None:
    """Once for a message, whichever actions run. What it tells the team of, and no rule will, is passed on too."""
    message = turn.message
    asks = [ask for ask in message.all(Ask) if ask.intent in _ANSWERED_HERE]
    is_offered_a_person = message.intent in FOR_THE_TEAM - REPORTS
    reports = [
        act
        for act in message.all(CallPerson)
        if act.intent in REPORTS or (act.intent in FOR_THE_TEAM - _ONLY_AN_OFFER_TO_HAGGLE and not is_offered_a_person)
    ]
    if message.first(Accept) and OFFER.of(turn.slots) == "human":
        asks, reports = [ask for ask in asks if ask.intent != FALLBACK], []  # the person will read it all
    if reports:
        asks = [ask for ask in asks if not isinstance(ask, Unknown)]  # a report has the whole message
    if not (asks or reports) or ANSWERED.of(turn.slots) == turn.message_id():
        return
    ANSWERED.put(turn.slots, turn.message_id())
    if message.has("greet") and not (turn.replies or greet_by_name(turn) or turn.has_spoken):
        turn.say("greet")
    for report in reports[:1]:
        if report.intent != "unusual_freight" or not answer_as_the_owner_does(turn, report):
            team.report(turn, report)
    unanswered = [ask for ask in asks if not _answer(turn, ask)]
    if turn.form and not message.has("inform") and all(isinstance(ask, Unknown) for ask in asks):
        return  # the form asks again, and counts it as an unusable answer
    if unanswered and not turn.is_handed_off:
        team.ask(turn, unanswered)


def _answer(turn: Turn, ask: Ask) -> bool:
    if ask.topic == "bot":
        turn.say("i_am_a_bot")
        return True
    forms = sorted(
        enabled_forms(turn), key=lambda form: (form.skill != ask.about, form.answers_last, form.form != turn.form)
    )
    for form in forms:
        if form.answer(turn, ask):
            turn.answered_by.add(form.skill)
            return True
    if ask.topic == "payment":
        return False  # no article knows if it was paid
    is_of_a_record = ask.is_of_a_record and bool(sellers(turn.business))  # or the customer has none
    for wording in () if isinstance(ask, Unknown) and not ask.is_searched else ask.wordings:
        if answer_from_articles(turn, wording, must_be_the_owners=is_of_a_record):
            take_as_a_pick(turn)
            return True
    return any(form.offer_for(turn, ask) for form in forms)
