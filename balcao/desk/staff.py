"""What the staff do in a conversation that is theirs."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from sqlalchemy import select

from balcao.desk.contacts import Contact
from balcao.errors import BalcaoError
from balcao.messaging.bubbles import LONGEST_TEXT
from balcao.messaging.menus import length
from balcao.storage.columns import LONGEST_KEY
from balcao.storage.tables import OutboxMessage
from balcao.wiring import App

_TAKEN_OVER = "Uma pessoa assumiu a conversa no painel."


@dataclass(frozen=True)
class Staff:
    app: App
    conversation: str

    def answer(self, text: str, nonce: str) -> None:
        """It goes out as it was written, links and all. A form that is sent twice has the same `nonce`."""
        app, key = self.app, f"staff/{hashlib.sha256(f'{self.conversation} {nonce}'.encode()).hexdigest()[:32]}"
        contact = self._contact()
        if not contact.is_known:
            raise BalcaoError("O Balcão não sabe como falar com esse cliente.")
        if not text:
            raise BalcaoError("Escreva a resposta.")
        if length(text) > LONGEST_TEXT:
            raise BalcaoError(f"A resposta passa de {LONGEST_TEXT} caracteres. Divida-a em duas.")
        if not (contact.is_within_window or app.business().channels.template):
            raise BalcaoError("O cliente não escreve há mais de 24 horas, e o WhatsApp não entregaria a resposta.")
        with app.database.writing() as session:
            if session.scalar(select(OutboxMessage.id).filter_by(key=key, text=text)):
                return
            if not app.handoffs.has_a_card(session, self.conversation):
                raise BalcaoError("Essa conversa está com a assistente, e a resposta não foi enviada.")
            if session.scalar(select(OutboxMessage.id).filter_by(key=key)):
                raise BalcaoError("Esta página já enviou outra resposta. Confira a conversa e envie de novo.")
            message = OutboxMessage(key=key, conversation=self.conversation, kind="staff", text=text)
            message.created_at = app.clock.now()
            session.add(message)
            app.handoffs.attend(session, self.conversation)
            app.team_questions.close_card(session, self.conversation, "in_person")

    def take_over(self) -> None:
        """So that staff can write to a customer who has not asked for them. There is nobody to notify."""
        self._contact()
        with self.app.database.writing() as session:
            self.app.handoffs.taken(session, self.conversation, _TAKEN_OVER)

    def hand_back(self) -> None:
        self._contact()
        if not self.app.handoffs.hand_back(self.conversation):
            raise BalcaoError("Essa conversa já está com a assistente.")

    def _contact(self) -> Contact:
        if len(self.conversation) > LONGEST_KEY:
            raise BalcaoError("Não há nada guardado dessa conversa.")
        contact = Contact.of(self.app, self.conversation)
        if contact.channel == "chatwoot":
            raise BalcaoError("Essa conversa é do Chatwoot. Responda por lá e, para devolvê-la, marque como Pendente.")
        return contact
