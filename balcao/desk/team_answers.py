"""Send the staff's answer to a question, and leave the conversation with the bot."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from sqlalchemy import select

from balcao.business import Business
from balcao.desk.contacts import Contact
from balcao.errors import BalcaoError
from balcao.messaging.bubbles import LONGEST_TEXT
from balcao.messaging.menus import length
from balcao.skills.handoff.questions import TeamQuestions
from balcao.storage.team_questions import Ending, TeamQuestion, open_questions


class AlreadyClosed(BalcaoError):
    def __init__(self) -> None:
        super().__init__("Essa pergunta já foi respondida ou dispensada, e nada mais foi enviado.")


@dataclass(frozen=True)
class TeamAnswers:
    questions: TeamQuestions
    business: Callable[[], Business]
    contact_of: Callable[[str], Contact]
    who: str | None = None

    def send(self, conversation: str, ids: Collection[int], text: str, ending: Ending = "answered") -> None:
        """Only the questions that the page showed are closed, and none twice."""
        if not ids:
            raise BalcaoError("Marque a pergunta que você está respondendo.")
        if not text:
            raise BalcaoError("Escreva a resposta.")
        if not (self.contact_of(conversation).is_within_window or self.business().channels.template):
            raise BalcaoError("O cliente não escreve há mais de 24 horas, e o WhatsApp não entregaria a resposta.")
        with self.questions.database.writing() as session:
            asked = [each for each in open_questions(session, conversation) if each.id in ids]
            if not asked:
                raise AlreadyClosed
            if self.questions.handoffs.is_attended(session, conversation):
                raise BalcaoError("Uma pessoa assumiu essa conversa. Responda na própria conversa.")
            if (excess := length(self.questions.as_sent(asked, text)) - LONGEST_TEXT) > 0:
                raise BalcaoError(f"A resposta não cabe em uma mensagem. Tire {excess} caracteres.")
            self.questions.answer(session, asked, text, ending, self.who)

    def send_article(self, ids: Collection[int], text: str) -> tuple[int, int]:
        """Gives how many waiting customers got it, and how many could not, whose cards stay."""
        waiting = select(TeamQuestion.conversation).filter_by(closed_at=None).distinct()
        with self.questions.database.reading() as session:
            conversations = session.scalars(waiting.where(TeamQuestion.__table__.c.id.in_(ids))).all()
        sent = left = 0
        for conversation in conversations:
            try:
                self.send(conversation, ids, text, "article")
                sent += 1
            except BalcaoError as error:
                left += not isinstance(error, AlreadyClosed)
        return sent, left
