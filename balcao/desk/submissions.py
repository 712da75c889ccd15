"""Read a posted form, and carry it out once, however many times a double tap, Back or a reload sends it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from urllib.parse import parse_qsl

from python_multipart import create_form_parser
from python_multipart.multipart import Field, File
from sqlalchemy import delete, update

from balcao.clock import Clock
from balcao.desk.sessions import Flash
from balcao.storage.accounts import Submission
from balcao.storage.database import Database

URL_ENCODED, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
_REMEMBERED_FOR = timedelta(days=7)
_MOST_FIELDS = 5000
_NOT_AGAIN = "Esse envio já tinha chegado, e não foi repetido."


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Form:
    values: Mapping[str, str]
    upload: Upload | None = None

    @classmethod
    def read(cls, content_type: str, body: bytes) -> Form:
        """One that cannot be read has no fields, and so no token."""
        try:
            if content_type.startswith(MULTIPART):
                return _in_parts(content_type, body)
            return cls(dict(parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=_MOST_FIELDS)))
        except ValueError:
            return cls({})

    def digest(self, path: str) -> str:
        """Of the page's `nonce` and all that was filled in. The same page may well send something else next."""
        fields = sorted(item for item in self.values.items() if item[0] not in ("csrf", "back"))
        content = self.upload.content if self.upload else b""
        return hashlib.sha256(json.dumps([path, fields]).encode() + content).hexdigest()


@dataclass(frozen=True)
class Submissions:
    database: Database
    clock: Clock

    def begin(self, digest: str) -> bool:
        """Whether it comes for the first time."""
        now = self.clock.now()
        with self.database.writing() as session:
            session.execute(delete(Submission.__table__).where(Submission.made_at < now - _REMEMBERED_FOR))
            if session.get(Submission, digest):
                return False
            session.add(Submission(digest=digest, made_at=now))
            return True

    def finish(self, digest: str, cookie: str, outcome: Flash | None) -> None:
        """One that changed nothing has no outcome, and may be sent again."""
        table = Submission.__table__
        with self.database.writing() as session:
            if outcome is None:
                session.execute(delete(table).filter_by(digest=digest))
            else:
                again = replace(outcome, text=f"{outcome.text} {_NOT_AGAIN}".strip())
                session.execute(update(table).filter_by(digest=digest).values(outcome=again.sealed(cookie)))

    def outcome(self, digest: str, cookie: str) -> Flash | None:
        """What to say to a repetition. None while the first is under way, or if a crash cut it short."""
        stored = self.database.first(Submission, digest=digest)
        if stored is None or stored.outcome is None:
            return None
        said = Flash.opened(stored.outcome, cookie)
        return said if said.text else Flash(_NOT_AGAIN)


def _in_parts(content_type: str, body: bytes) -> Form:
    fields: list[Field] = []
    files: list[File] = []
    in_memory = {"MAX_MEMORY_FILE_SIZE": len(body)}
    parser = create_form_parser({"Content-Type": content_type.encode()}, fields.append, files.append, in_memory)
    parser.write(body)
    parser.finalize()
    values = {_text(each.field_name): _text(each.value) for each in fields}
    for file in files:
        if file.file_name:
            file.file_object.seek(0)
            return Form(values, Upload(_text(file.file_name), file.file_object.read()))
    return Form(values)


def _text(written: bytes | None) -> str:
    return (written or b"").decode(errors="replace")
