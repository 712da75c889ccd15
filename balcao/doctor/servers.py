"""The servers that several workers share. Nothing is written to either."""

from __future__ import annotations

from collections.abc import Iterator

from redis import AuthenticationError, Redis, RedisError, ResponseError

from balcao.doctor.findings import Finding
from balcao.settings import Settings
from balcao.storage.address import explaining_failures, require_utf8
from balcao.storage.engines import open_engines
from balcao.storage.schema import known_versions, version_of

_SECONDS_FOR_REDIS = 3
_MAY_CREATE_TABLES = "SELECT has_schema_privilege(current_schema(), 'CREATE') AND NOT pg_is_in_recovery()"


def postgresql(settings: Settings) -> Iterator[Finding]:
    if not settings.database_url:
        return
    engine = open_engines(settings.data, settings.database_url.get_secret_value()).reader
    with explaining_failures():
        require_utf8(engine)
        with engine.connect() as connection:
            version, may_write = version_of(connection), connection.exec_driver_sql(_MAY_CREATE_TABLES).scalar()
    engine.dispose()
    if version and version not in known_versions():
        yield Finding("problem", "o banco é de um Balcão mais novo que este.", "Instale de novo a versão mais nova.")
    elif not may_write:
        yield Finding("problem", "não posso criar tabelas.", "Faça do usuário de DATABASE_URL o dono do banco.")
    else:
        yield Finding("fine", "respondeu." if version else "respondeu, e ganhará as tabelas no primeiro `balcao run`.")


def redis(settings: Settings) -> Iterator[Finding]:
    if settings.redis_url:
        yield _pinged(settings.redis_url.get_secret_value())
    elif settings.database_url:
        fix = "Para rodar mais de um `balcao run`, escreva REDIS_URL no .env."
        yield Finding("warning", "está desligado, e cada processo pede os seus próprios tokens aos serviços.", fix)


def _pinged(url: str) -> Finding:
    try:
        with Redis.from_url(
            url, socket_timeout=_SECONDS_FOR_REDIS, socket_connect_timeout=_SECONDS_FOR_REDIS
        ) as client:
            client.ping()
    except (AuthenticationError, ResponseError):
        return Finding("problem", "recusou a senha ou o número do banco.", "Confira REDIS_URL no .env.")
    except RedisError:
        return Finding("problem", "não respondeu.", "Confira o servidor e a porta em REDIS_URL, e se ele está no ar.")
    return Finding("fine", "respondeu.")
