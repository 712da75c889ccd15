"""Ask the knowledge base, and tell its answer."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from actions.core.skill import FORMS, enabled_forms
from actions.core.turn import Turn
from balcao.brazil.money import amounts_in
from balcao.dialogue.slots import LAST_ANSWER, LastAnswer
from balcao.knowledge.exchange import Answer, Question, Stage
from balcao.understanding.acts import CallPerson, Start

_SIGNS_OF_LEAVING = {"upset", "leaving", "complain"}
_RECENT_MESSAGES = 10


@dataclass(frozen=True)
class Consulted:
    """An answer, or an abstention, that the customer has not been told yet."""

    subject: str
    answer: Answer

    def tell(self, turn: Turn) -> bool:
        """Two questions that one article answers get it once. Its links are the article's own."""
        answer, last = self.answer, LAST_ANSWER.of(turn.slots)
        if answer.text or not (last and last.sources and last.message_id == turn.message_id()):
            found = LastAnswer(question=self.subject, message_id=turn.message_id(), **vars(answer))
            found.amounts = amounts_in(answer.text or "")
            LAST_ANSWER.put(turn.slots, found)
        if answer.text and answer.text not in turn.links:
            turn.links.add(answer.text)
            turn.write(answer.text)
        return bool(answer.text)


def priced_answer_to(turn: Turn, message: str | None) -> LastAnswer | None:
    last = LAST_ANSWER.of(turn.slots)
    return last if last and last.message_id == message and last.amounts else None


def amounts_just_told(turn: Turn) -> list[str]:
    """Those of the article that answered this very message."""
    answer = priced_answer_to(turn, turn.message_id())
    return answer.amounts if answer else []


def price_just_heard(turn: Turn) -> LastAnswer | None:
    """In the answer to this message, or in the suggested one that its yes takes for the answer."""
    return priced_answer_to(turn, turn.message_id(-2 if turn.message.intent == "affirm" else -1))


def consult(turn: Turn, question: str, must_be_the_owners: bool = False) -> Consulted | None:
    if not turn.business.skills.knowledge:
        return None
    last = LAST_ANSWER.of(turn.slots)
    is_in_hand = last and last.sources and last.message_id in (turn.message_id(), turn.message_id(-2))
    previous = last.question if last and is_in_hand else None
    skill = FORMS[turn.form].skill if turn.form else None
    in_hand = next(filter(None, (form.name_in_hand(turn) for form in enabled_forms(turn))), None)
    previous = None if must_be_the_owners else previous
    asked = Question(question, previous, context=skill, in_hand=in_hand, must_be_the_owners=must_be_the_owners)
    if turn.app.knowledge.has_an_llm:
        customer = tuple(turn.app.memory.recall(turn.conversation).briefly())
        identity = partial(turn.app.privacy.identity, turn.conversation)
        asked = replace(asked, stage=_stage(turn), customer=customer, identity=identity)
    answer = turn.wait_for(turn.app.knowledge.answer(asked))
    turn.suggestions[question] = answer.suggestions
    return Consulted(previous if previous and last and list(answer.sources) == last.sources else question, answer)


def answer_from_articles(turn: Turn, question: str, must_be_the_owners: bool = False) -> bool:
    consulted = consult(turn, question, must_be_the_owners)
    return consulted is not None and consulted.tell(turn)


def answer_as_the_owner_does(turn: Turn, act: CallPerson | Start) -> bool:
    """A question that the owner has written down is not haggling, nor a request for medical advice.

    One that only resembles the examples of a job yields to any article.
    """
    only_resembles = isinstance(act, Start) and act.job is not None and act.confidence < 1
    consulted = consult(turn, act.words.text, not only_resembles) if act.may_be_answered else None
    return consulted is not None and consulted.answer.text is not None and consulted.tell(turn)


def _stage(turn: Turn) -> Stage:
    recent = {message["parse_data"]["intent"].get("name") for message in turn.history("user", last=_RECENT_MESSAGES)}
    if recent & _SIGNS_OF_LEAVING:
        return "retention"
    return "payment_due" if any(form.awaits_payment(turn) for form in FORMS.values()) else "onboarding"
