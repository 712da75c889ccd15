"""Pass on what the bot cannot serve. By default the team is asked, and the conversation goes on."""

from __future__ import annotations

from collections.abc import Sequence

from actions.articles import answer_as_the_owner_does, answer_from_articles
from actions.core.guard import hand_off, offer_person
from actions.core.skill import FORMS, enabled_forms
from actions.core.turn import Turn
from actions.suggestions import suggest
from balcao.business import Reason, Topic
from balcao.dialogue.question import Question
from balcao.dialogue.slots import ASKED_THE_TEAM, SUBJECT, AskedTheTeam
from balcao.skills.handoff.summary import one_line, own_words
from balcao.understanding.acts import FALLBACK, Ask, CallPerson, Social, Unknown

MISSES_ALLOWED = 2
_LONGEST_QUOTE = 80
TOPIC_OF: dict[str, Topic] = {
    "negotiate": "negotiation",
    "pay_otherwise": "negotiation",
    "unusual_freight": "freight",
    "complain": "complaint",
    "order_problem": "complaint",
    "leaving": "retention",
    "upset": "retention",
    "health_question": "health",
}


def ask(turn: Turn, unanswered: Sequence[Ask]) -> None:
    """A miss is a message of which nothing at all could be served."""
    mode, last = turn.business.low_confidence, last_asked(turn)
    is_a_miss = all(act in unanswered or isinstance(act, Social) for act in turn.message.acts)
    is_unread = all(isinstance(act, Unknown) for act in unanswered)
    problem = "not_understood" if is_unread or (is_a_miss and turn.message.intent == FALLBACK) else "no_answer"
    turn.unanswered = [act.wordings[0] for act in unanswered]
    misses = (last.misses if last else 0) + 1 if is_a_miss else 0
    if is_a_miss and any(act.topic == "payment" for act in unanswered):
        hand_off(turn, "needs_person", notice="handoff_payment_in_review")
    elif is_a_miss and is_unread and last and last.reported:
        add_to_the_report(turn)
    elif mode != "ask_team" and not is_a_miss:
        turn.say("aside_unanswered")
    elif mode == "offer":
        offer_person(turn, turn.text(f"offer_{problem}"), "low_confidence")
    elif mode == "handoff" or misses > MISSES_ALLOWED:
        hand_off(turn, "low_confidence", notice=f"handoff_{problem}" if mode == "handoff" else "handoff_many_misses")
    else:
        response = "team_not_understood" if is_unread else "team_asked" if is_a_miss else "team_asked_the_rest"
        question = one_line(" ".join(act.words.text for act in unanswered), _LONGEST_QUOTE)
        turn.write(f"{turn.text(response, question=question)} {turn.app.handoffs.when_answered()}")
        _tell(turn, turn.unanswered, "low_confidence", None, AskedTheTeam(message_id=turn.message_id(), misses=misses))
        if not any(suggest(turn, wording) for wording in turn.unanswered) and is_unread:
            turn.invite("team_meanwhile")


def ask_again(turn: Turn, check: Question) -> None:
    """The article that the customer picked, or the job that they were offered, was not the answer."""
    turn.app.team_questions.forget_the_pick(turn.conversation, check.subject["turn"])
    turn.write(f"{turn.text('suggestion_did_not_help')} {turn.app.handoffs.when_answered()}")
    turn.unanswered.append(check.subject["wording"])
    _tell(
        turn, [check.subject["wording"]], "low_confidence", None, AskedTheTeam(message_id=turn.message_id(), misses=1)
    )


def report(turn: Turn, first: CallPerson) -> None:
    """A defect, a return or lost property: only a person can settle it, so nobody is asked whether to call one."""
    if (last := last_asked(turn)) and last.reported == first.intent:
        add_to_the_report(turn)
        return
    own = f"report_{first.intent}"
    turn.write(f"{turn.text(own if turn.app.say.has(own) else 'report')} {turn.app.handoffs.when_answered()}")
    is_of_a_booking = first.words.wanted("suite", "tour") or any(
        form.books and form.skill == SUBJECT.of(turn.slots) for form in FORMS.values()
    )
    if first.intent == "lost_item":
        answer_as_the_owner_does(turn, first)
    elif first.intent == "order_problem" and not is_of_a_booking:
        answer_from_articles(turn, turn.text("returns_question"))
    forms = enabled_forms(turn) if turn.has_the_last_word and not is_of_a_booking else []
    is_seen_to = any(form.ask_what_a_report_lacks(turn, first) for form in forms)
    if turn.app.say.has(f"{own}_facts") and turn.has_the_last_word and not is_seen_to:
        turn.say(f"{own}_facts")
    told = AskedTheTeam(message_id=turn.message_id(), misses=0, reported=first.intent)
    _tell(turn, [_as_written(turn)], "needs_person", TOPIC_OF.get(first.intent), told)


def last_asked(turn: Turn) -> AskedTheTeam | None:
    """If that was of the message before this one."""
    last = ASKED_THE_TEAM.of(turn.slots)
    return last if last and last.message_id == turn.message_id(-2) else None


def add_to_the_report(turn: Turn) -> None:
    last = last_asked(turn)
    assert last is not None
    turn.say("report_added")
    told = last.copy(update={"message_id": turn.message_id()})
    reason: Reason = "needs_person" if last.reported else "low_confidence"
    _tell(turn, [_as_written(turn)], reason, TOPIC_OF.get(last.reported or ""), told)


def pass_on(turn: Turn) -> None:
    """The message as it is, for one that the bot cannot even try."""
    _tell(turn, [_as_written(turn)], "needs_person", None, AskedTheTeam(message_id=turn.message_id(), misses=0))


def _as_written(turn: Turn) -> str:
    return own_words(turn.messages[-1:])[0]


def _tell(turn: Turn, words: Sequence[str], reason: Reason, topic: Topic | None, asked: AskedTheTeam) -> None:
    case = turn.app.case(reason, topic, turn.conversation, turn.slots, turn.history("user"))
    turn.note = turn.app.team_questions.ask(turn.conversation, words, case, turn.message_id() or "")
    ASKED_THE_TEAM.put(turn.slots, asked)
