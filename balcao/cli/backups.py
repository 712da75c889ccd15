"""`balcao backup FILE` and `balcao restore FILE`. Neither needs business.yml, which may be lost too."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from balcao.cli.stored import settings_for
from balcao.errors import BalcaoError, ConfigurationError
from balcao.settings import Settings
from balcao.storage import erasure_log
from balcao.storage.backup import archive, copying
from balcao.storage.database import Database
from balcao.storage.privacy import Erasure
from balcao.storage.trackers import Trackers
from balcao.wiring import App

_NOT_IN_IT = "A cópia não inclui o business.yml, a pasta knowledge/, o .env nem o certificado do Inter."
_OF_THE_SALES = (
    "Antes de vender uma suíte, o Balcão pergunta ao banco pelos Pix criados depois da cópia. "
    "Os pagos aparecem em análise, em Reservas, com a unidade separada."
)
_LOST = (
    "Do que veio depois da cópia, não voltam: as conversas e quem fez cada compra, os bloqueios, o que foi resolvido "
    "no painel, e o registro de cadastros e passeios (que seguem no HubSpot, no eGestor e na iFriend)."
)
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
        usual = [settings.data, Settings.load().data, *([Path(header.data)] if header.data else [])]
        records = _erasure_records(usual, options.erasures_from)
        database, trackers = _opened(settings)
        marks = set[str]().union(*records.values())
        copied = copying.restore(database, trackers, options.file, header, marks)
    erasure_log.record(settings.data, marks - (records.get(settings.data.resolve()) or set()))
    where = "no PostgreSQL" if database.is_shared else f"em {settings.data}"
    print(f"Restaurei {copied.total()} registros {where}, como estavam em {header.made_at:%d/%m/%Y %H:%M %Z}.")
    print(_erase_again(settings, database, list(records)), _OF_THE_SALES, _LOST, _NOT_IN_IT, sep="\n")


def _erasure_records(usual: list[Path], named: list[Path]) -> dict[Path, set[str]]:
    found = {folder.resolve(): erasure_log.surviving_in(folder) for folder in (*usual, *named)}
    if missing := [str(folder) for folder in named if not folder.is_dir()]:
        raise ConfigurationError(f"A pasta {missing[0]}, de --erasures-from, não existe. Nada foi restaurado.")
    return {folder: marks for folder, marks in found.items() if marks is not None}


def _erase_again(settings: Settings, database: Database, folders: list[Path]) -> str:
    others = "Quem foi apagado em outra pasta de dados voltou: apague de novo, com `balcao privacy erase`."
    if not folders:
        return "Não achei registro de exclusões. Quem foi apagado depois da cópia voltou: use `balcao privacy erase`."
    count, when = len(database.find(Erasure, is_wiped=False)), "já refeitas"
    try:
        App(settings).privacy.finish_erasures()
    except (ConfigurationError, OSError):  # business.yml is lost too
        when = "refeitas assim que o Balcão iniciar"
    return f"Exclusões posteriores à cópia, segundo {', '.join(map(str, folders))}: {count}, {when}. {others}"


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
