"""The people who may sign in, their passwords, and the limit on wrong ones."""

from __future__ import annotations

import hashlib
import hmac
import re
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from typing import get_args

from pydantic import SecretStr
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from balcao.brazil.text import fold
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.services.settings import is_secret
from balcao.services.sharing.account import digest
from balcao.storage.accounts import Account, Role, SignInAttempt
from balcao.storage.database import Database

LOCKED_FOR = timedelta(minutes=5)
# Wrong passwords that have these in common. All but the widest stop one login alone, and first in one browser.
MOST_MISSES = {("login", "browser"): 5, ("login", "address"): 10, ("login",): 30, ("address",): 100}
SHORTEST_PASSWORD, _LONGEST_PASSWORD, _LONGEST_NAME = 10, 200, 60
_SCRYPT = {"n": 2**14, "r": 8, "p": 5}
_LOGIN = re.compile(r"[a-z0-9][a-z0-9._@-]{1,59}")


class WrongPassword(BalcaoError):
    pass


class TooManyAttempts(BalcaoError):
    pass


@dataclass(frozen=True)
class Person:
    login: str
    name: str
    role: Role

    @property
    def is_owner(self) -> bool:
        return self.role == "owner"


OWNER = Person("", "Proprietário", "owner")  # whoever has BALCAO_DESK_PASSWORD, and gives no login


@dataclass(frozen=True)
class Accounts:
    database: Database
    clock: Clock
    owners_password: SecretStr

    def find(self, login: str) -> tuple[Person, str] | None:
        """With a secret that changes when their password does."""
        if login == OWNER.login:
            return OWNER, self.owners_password.get_secret_value()
        account = self.database.first(Account, login=login)
        return (_person(account), account.password) if account else None

    def everyone(self) -> list[Person]:
        return sorted(map(_person, self.database.find(Account)), key=lambda person: fold(person.name))

    def check(self, login: str, password: str, browser: str, address: str) -> Person:
        """The attempt counts as wrong until it proves right, so that many at once gain nothing."""
        login = fold(login)[: _LONGEST_NAME + 1]
        marks = {"login": digest(login), "browser": digest(browser), "address": digest(address)[:6]}
        with self.database.reading() as session:
            self._require_a_try_left(session, marks)
        with self.database.writing() as session:
            self._require_a_try_left(session, marks)
            session.execute(
                delete(SignInAttempt.__table__).where(SignInAttempt.made_at <= self.clock.now() - LOCKED_FOR)
            )
            session.add(attempt := SignInAttempt(made_at=self.clock.now(), **marks))
        person, secret = self.find(login) or (None, "")
        is_right = is_secret(password, self.owners_password) if person is OWNER else _matches(password, secret)
        if person is None or not is_right:
            raise WrongPassword("O usuário ou a senha não confere." if login else "A senha não confere.")
        with self.database.writing() as session:
            session.execute(delete(SignInAttempt.__table__).filter_by(id=attempt.id))
        return person

    def add(self, login: str, name: str, role: str, password: str) -> Person:
        login, name = fold(login), " ".join(name.split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise BalcaoError(f"Escreva um nome de até {_LONGEST_NAME} caracteres.")
        if not _LOGIN.fullmatch(login):
            raise BalcaoError("Escreva um usuário de 2 a 60 letras ou números, sem espaços, como ana.lima.")
        account = Account(login=login, name=name, role=_role(role), password=_hashed(_acceptable(password)))
        with self.database.writing() as session:
            if session.get(Account, login):
                raise BalcaoError(f"Já existe o usuário {login}. Escolha outro.")
            if fold(name) in map(fold, (OWNER.name, *session.scalars(select(Account.name)))):
                raise BalcaoError(f"Já existe alguém com o nome {name}. Acrescente o sobrenome.")
            session.add(account)
        return _person(account)

    def change(self, login: str, role: str | None = None, password: str = "") -> Person:
        """A new password ends the person's sessions."""
        hashed = _hashed(_acceptable(password)) if password else None
        with self.database.writing() as session:
            account = _stored(session, login)
            account.role, account.password = _role(role or account.role), hashed or account.password
            return _person(account)

    def remove(self, login: str) -> Person:
        with self.database.writing() as session:
            session.delete(account := _stored(session, login))
            return _person(account)

    def _require_a_try_left(self, session: Session, marks: dict[str, str]) -> None:
        lately = select(SignInAttempt.__table__).where(SignInAttempt.made_at > self.clock.now() - LOCKED_FOR)
        misses = session.execute(lately).mappings().all()
        for shared, most in MOST_MISSES.items():
            if sum(all(miss[name] == marks[name] for name in shared) for miss in misses) >= most:
                raise TooManyAttempts("Foram tentativas demais. Espere 5 minutos e tente de novo.")


def _person(account: Account) -> Person:
    return Person(account.login, account.name, account.role)


def _stored(session: Session, login: str) -> Account:
    account: Account | None = session.get(Account, login)
    if account is None:
        raise BalcaoError("Essa pessoa não está mais na equipe.")
    return account


def _role(written: str) -> Role:
    roles: tuple[Role, ...] = get_args(Role)
    if written not in roles:
        raise BalcaoError("Escolha o papel: atendente ou proprietário.")
    return roles[roles.index(written)]


def _acceptable(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise BalcaoError(f"Escolha uma senha de {SHORTEST_PASSWORD} a {_LONGEST_PASSWORD} caracteres.")
    return password


def _hashed(password: str, salt: str | None = None) -> str:
    salt = secrets.token_hex(16) if salt is None else salt
    typed = unicodedata.normalize("NFKC", password).encode()
    return f"{salt}${hashlib.scrypt(typed, salt=salt.encode(), **_SCRYPT).hex()}"


def _matches(password: str, stored: str) -> bool:
    """It takes as long for a login that does not exist."""
    return hmac.compare_digest(_hashed(password, stored.partition("$")[0]), stored)
