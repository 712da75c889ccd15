"""Read DATABASE_URL, and say what is wrong with it. No part of it is repeated, as any may be of the password."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.engine import URL, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from balcao.errors import ConfigurationError

_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg2")
_HOW_TO_WRITE = "Escreva postgresql://USUARIO:SENHA@SERVIDOR:5432/BANCO. Um @ na senha se escreve %40."
_NO_ANSWER = "o PostgreSQL não respondeu. Confira o servidor e a porta, e se ele está no ar."
_CAUSES = {  # by the words of the driver, which has no codes for a failure to connect
    "invalid dsn": "uma opção depois do ? não existe no PostgreSQL.",
    "invalid ": "o PostgreSQL não aceitou o valor de uma opção depois do ?.",
    "password": "o PostgreSQL recusou o usuário ou a senha.",
    'role "': "o PostgreSQL recusou o usuário ou a senha.",
    "pg_hba.conf": "o PostgreSQL não aceita conexões desta máquina. Confira o pg_hba.conf e o sslmode.",
    'database "': "esse banco não existe no PostgreSQL, ou esse usuário não pode abri-lo.",
    "permission denied": "esse usuário não pode criar ou ler as tabelas. Faça dele o dono do banco.",
    "read-only": "esse PostgreSQL só permite leitura. Aponte para o servidor principal.",
    "already exists": "esse banco tem tabelas de outro sistema. Crie um só para o Balcão.",
    "too many": "o PostgreSQL não tem conexões livres. Aumente max_connections.",
    "lock timeout": "o PostgreSQL está ocupado com uma migração ou restauração. Tente de novo.",
    "SSL": "a conexão segura com o PostgreSQL falhou. Confira o sslmode e o certificado.",
}


def address_in(url: str) -> URL:
    try:
        address = make_url(url.strip())
    except (ArgumentError, ValueError):
        raise _wrong(f"não entendi o endereço. {_HOW_TO_WRITE}") from None
    if address.drivername not in _SCHEMES:
        raise _wrong(f"só o PostgreSQL é aceito, e sem essa variável vale o SQLite. {_HOW_TO_WRITE}")
    if "@" in (address.host or "") or not url.strip().isprintable():
        raise _wrong(f"não entendi o endereço. {_HOW_TO_WRITE}")
    return address.set(drivername="postgresql+psycopg2")


def require_utf8(engine: Engine) -> None:
    with engine.connect() as connection:
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise _wrong("esse banco não é UTF8. Crie outro com `createdb --encoding=UTF8 --template=template0`.")


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        causes = (cause for words, cause in _CAUSES.items() if words in str(error.orig))
        code = error.orig.pgcode
        raise _wrong(next(causes, f"o PostgreSQL respondeu com o erro {code}." if code else _NO_ANSWER)) from None


def _wrong(problem: str) -> ConfigurationError:
    return ConfigurationError(f"DATABASE_URL: {problem}")
