"""Ask the knowledge base, and tell its answer."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from actions.core.form import FORMS
from actions.core.turn import Turn
from balcao.knowledge import Answer, Question, Stage

_SIGNS_OF_LEAVING = {"upset", "leaving", "complain"}
_RECENT_MESSAGES = 10


@dataclass(frozen=True)
class Consulted:
    """An answer, or an abstention, that the customer has not been told yet."""

    subject: str
    answer: Answer

    def tell(self, turn: Turn) -> bool:
        turn.slots["last_answer"] = {
            "question": self.subject,
            "message_id": turn.message_id(),
            "sources": list(self.answer.sources),
            "confidence": self.answer.confidence,
            "how": self.answer.how,
        }
        if self.answer.text:
            tell_answer(turn, self.answer.text)
        return bool(self.answer.text)


def tell_answer(turn: Turn, text: str) -> None:
    """Its links are an article's: the text is quoted from one, or was checked against it."""
    turn.links.add(text)
    turn.write(text)


async def consult(turn: Turn, question: str) -> Consulted | None:
    if not turn.business.skills.knowledge:
        return None
    last = turn.slots["last_answer"] or {}
    previous = last["question"] if last.get("sources") and last["message_id"] == turn.message_id(-2) else None
    skill = FORMS[turn.form].skill if turn.form else None
    customer = tuple(turn.app.memory.recall(turn.conversation).briefly())
    identity = partial(turn.app.privacy.identity, turn.conversation)
    answer = await turn.app.knowledge.answer(Question(question, previous, _stage(turn), skill, customer, identity))
    return Consulted(previous if previous and list(answer.sources) == last["sources"] else question, answer)


async def answer_from_articles(turn: Turn, question: str) -> bool:
    consulted = await consult(turn, question)
    return consulted is not None and consulted.tell(turn)


def _stage(turn: Turn) -> Stage:
    recent = {message["parse_data"]["intent"].get("name") for message in turn.history("user", last=_RECENT_MESSAGES)}
    if recent & _SIGNS_OF_LEAVING:
        return "retention"
    return "payment_due" if any(form.awaits_payment(turn) for form in FORMS.values()) else "onboarding"
