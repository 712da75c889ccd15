"""`balcao backup FILE` and `balcao restore FILE`. Neither needs business.yml, which may be lost too."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from balcao.cli.stored import settings_for
from balcao.errors import BalcaoError, ConfigurationError
from balcao.settings import Settings
from balcao.storage.backup import archive, copying
from balcao.storage.database import Database
from balcao.storage.trackers import Trackers

_NOT_IN_IT = "A cópia não inclui o business.yml, a pasta knowledge/, o .env nem o certificado do Inter."
_ELSEWHERE = "Também não inclui o histórico que está no tracker_store do seu endpoints.yml."


def backup(options: argparse.Namespace) -> None:
    settings = settings_for(options.data)
    if not (settings.database_url or (settings.data / "balcao.db").is_file()):
        raise ConfigurationError(f"Não há dados em {settings.data}. Informe a pasta com --data.")
    with _failing_clearly("A cópia não foi feita"):
        database, trackers = _opened(settings)
        copied = copying.back_up(database, trackers, options.file, settings.clock().now())
    print(f"Copiei {copied.total()} registros {'do PostgreSQL' if database.is_shared else f'de {settings.data}'}.")
    print(f"{options.file} tem dados de clientes, sem criptografia. Guarde-o em outro lugar, com cuidado.")
    print(_NOT_IN_IT, *[_ELSEWHERE] * trackers.are_elsewhere)


def restore(options: argparse.Namespace) -> None:
    settings = settings_for(options.data)
    with _failing_clearly("Nada foi restaurado"):
        header = archive.check(options.file)
        database, trackers = _opened(settings)
        copied = copying.restore(database, trackers, options.file, header)
    where = "no PostgreSQL" if database.is_shared else f"em {settings.data}"
    print(f"Restaurei {copied.total()} registros {where}, como estavam em {header.made_at:%d/%m/%Y %H:%M %Z}.")
    print("Quem teve os dados apagados depois disso voltou: apague de novo, com `balcao privacy erase`.")
    print("Reservas e Pix criados depois disso não estão aqui: confira o extrato antes de voltar a atender.")
    print(_NOT_IN_IT)


def _opened(settings: Settings) -> tuple[Database, Trackers]:
    database = Database.of(settings)
    return database, Trackers(settings.data, database)


@contextmanager
def _failing_clearly(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BalcaoError(f"{outcome}: não consegui usar {error.filename or 'o disco'} ({error.strerror}).") from None
    except DBAPIError as error:
        raise BalcaoError(f"{outcome}: o banco de dados falhou ({type(error.orig).__name__}).") from None
