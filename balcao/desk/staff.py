"""What the staff do in a conversation that is theirs."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass
from pathlib import PureWindowsPath

from PIL import Image
from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.desk.accounts import OWNER
from balcao.desk.contacts import Contact
from balcao.desk.inbox import open_cards
from balcao.desk.submissions import Upload
from balcao.errors import BalcaoError
from balcao.file_types import PDF, type_of
from balcao.messaging.bubbles import LONGEST_CAPTION, LONGEST_TEXT
from balcao.messaging.menus import length
from balcao.messaging.provider import WINDOW
from balcao.messaging.said import printable
from balcao.pictures import Picture, as_jpeg
from balcao.skills.handoff.queue import card_of
from balcao.skills.handoff.replies import expects_an_answer
from balcao.storage.columns import LONGEST_KEY
from balcao.storage.customers import Attachment
from balcao.storage.desk import LoggedTurn
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import InboxMessage, OutboxMessage
from balcao.storage.privacy import NOBODY, Erasure
from balcao.wiring import App

LARGEST_UPLOAD = 10 * 2**20
NOTHING_KEPT = "Não há nada guardado dessa conversa. Os dados do cliente podem ter sido apagados."
_TAKEN_OVER = "Uma pessoa assumiu a conversa no painel."
_LONGEST_FILE_NAME = 100


@dataclass(frozen=True)
class Staff:
    app: App
    conversation: str
    who: str = OWNER.name

    def answer(self, text: str, nonce: str, upload: Upload | None = None) -> None:
        """It goes out as it was written, links and all. The same words with the same `nonce` go once."""
        app, file = self.app, _sendable(upload) if upload else None
        self._require_deliverable(text, has_a_file=file is not None)
        same = hashlib.sha256(f"{self.conversation} {nonce} {text}".encode() + (file.content if file else b""))
        about = {"conversation": self.conversation, "created_at": app.clock.now()}
        message = OutboxMessage(key=f"staff/{same.hexdigest()[:32]}", kind="staff", text=text, author=self.who, **about)
        with app.database.recording(self.conversation) as session:
            if session.scalar(select(OutboxMessage.id).filter_by(key=message.key)):
                return
            if (handoff := card_of(session, self.conversation)) is None:
                raise BalcaoError("Essa conversa está com a assistente, e a resposta não foi enviada. Assuma-a antes.")
            if file:
                message.custom, kind = {"has_a_file": True}, "image" if file.is_an_image else "document"
                kept = {"name": file.name, "mime_type": file.mime_type, "content": file.content, "state": "kept"}
                session.add(Attachment(message=message.key, kind=kind, size=len(file.content), **kept, **about))
            session.add(message)
            handoff.attendant = handoff.attendant or self.who
            app.handoffs.attend(session, self.conversation)
            app.team_questions.close_card(session, self.conversation, "in_person")

    def take_over(self, seen_with: str = "") -> None:
        """From the bot, the queue, or the colleague whom the page showed. There is nobody to notify."""
        self._contact()
        with self.app.database.recording(self.conversation) as session:
            if not is_kept(session, self.conversation):
                raise BalcaoError(NOTHING_KEPT)
            before = card_of(session, self.conversation)
            if before and before.attendant not in (None, seen_with, self.who):
                raise BalcaoError(f"{before.attendant} assumiu essa conversa antes de você.")
            self.app.handoffs.taken(session, self.conversation, _TAKEN_OVER)
            if handoff := card_of(session, self.conversation):
                handoff.attendant = self.who

    def unanswered(self) -> list[str]:
        """What the customer wrote since the last reply that went out, less thanks and the like."""
        self._contact()
        with self.app.database.reading() as session:
            return [each.text for each in self._unanswered(session) if expects_an_answer(each.text)]

    def can_leave_them_to_the_bot(self) -> bool:
        with self.app.database.reading() as session:
            return bool(self._for_the_bot(session))

    def hand_back(self, for_an_answer: bool = False) -> None:
        """With `for_an_answer`, the unanswered messages wait in the inbox again, as if they had just come."""
        self._contact()
        with self.app.database.recording(self.conversation) as session:
            for message in self._for_the_bot(session) if for_an_answer else ():
                message.done_at = None
            if not self.app.handoffs.hand_back_in(session, self.conversation):
                raise BalcaoError("Essa conversa já está com a assistente.")

    def _unanswered(self, session: Session) -> list[HeldMessage]:
        cards = open_cards().c
        card = session.scalar(select(cards.id).where(cards.conversation == self.conversation, cards.waits))
        written = select(OutboxMessage).filter_by(conversation=self.conversation, kind="staff")
        replied = (each.created_at for each in session.scalars(written) if each.outcome not in ("failed", "withheld"))
        held = select(HeldMessage).filter_by(handoff_id=card).order_by("id")
        since = max(replied, default=None)
        return list(session.scalars(held.where(HeldMessage.received_at > since) if since else held))

    def _for_the_bot(self, session: Session) -> list[InboxMessage]:
        """REST has no inbox, as it answers at once or never."""
        if not (held := self._unanswered(session)):
            return []
        inbox = InboxMessage.__table__.c
        before = select(InboxMessage).where(inbox.conversation == self.conversation, inbox.kind != "event")
        newest = session.scalars(before.order_by(inbox.id.desc()).limit(len(held)))
        standing = (each for each in newest if each.text and not (each.turn or each.revises or each.deleted_at))
        return [each for each in standing if self.app.clock.now() - each.sent_at < WINDOW]

    def _require_deliverable(self, text: str, has_a_file: bool) -> None:
        contact = self._contact()
        if not contact.is_known:
            raise BalcaoError("O Balcão não sabe como falar com esse cliente.")
        if not (text or has_a_file):
            raise BalcaoError("Escreva a resposta.")
        if has_a_file and length(text) > LONGEST_CAPTION:
            raise BalcaoError(f"A legenda passa de {LONGEST_CAPTION} caracteres. Envie o texto à parte.")
        if length(text) > LONGEST_TEXT:
            raise BalcaoError(f"A resposta passa de {LONGEST_TEXT} caracteres. Divida-a em duas.")
        if not contact.is_within_window and (has_a_file or not self.app.business().channels.template):
            what = "o arquivo" if has_a_file else "a resposta"
            raise BalcaoError(f"O cliente não escreve há mais de 24 horas, e o WhatsApp não entregaria {what}.")

    def _contact(self) -> Contact:
        if len(self.conversation) > LONGEST_KEY:
            raise BalcaoError(NOTHING_KEPT)
        contact = Contact.of(self.app, self.conversation)
        if contact.channel == "chatwoot":
            raise BalcaoError("Essa conversa é do Chatwoot. Responda por lá e, para devolvê-la, marque como Pendente.")
        return contact


def is_kept(session: Session, conversation: str) -> bool:
    """Not once its erasure was asked for, unless the customer has written since. Its address may remain."""
    erasure = session.get(Erasure, conversation)
    if conversation == NOBODY or (erasure and not erasure.is_wiped):
        return False
    traces = (select(table.conversation).filter_by(conversation=conversation) for table in (LoggedTurn, Handoff))
    written = select(InboxMessage.id).filter_by(conversation=conversation).where(InboxMessage.kind != "event")
    return any(session.scalar(query.limit(1)) for query in (*traces, *([] if erasure else [written])))


def _sendable(upload: Upload) -> Picture:
    if len(upload.content) > LARGEST_UPLOAD:
        raise BalcaoError("O arquivo passa de 10 MB.")
    if type_of(upload.content) == PDF:
        name = " ".join(printable(PureWindowsPath(upload.name).stem).split())[:_LONGEST_FILE_NAME]
        return Picture(f"{name or 'documento'}.pdf", upload.content, PDF)
    try:
        return as_jpeg(io.BytesIO(upload.content))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BalcaoError(
            "Só dá para enviar uma foto (JPEG, PNG ou WebP) ou um PDF, e esse arquivo não abriu."
        ) from None
