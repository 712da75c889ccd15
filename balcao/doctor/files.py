"""What is on this machine: .env, the articles, the model and the databases."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from dotenv.parser import parse_stream

from balcao.doctor.findings import Finding
from balcao.knowledge.reading import Folder
from balcao.project.model_cache import is_whole
from balcao.project.upgrading import STALE, is_stale
from balcao.settings import Settings
from balcao.storage.schema import known_versions

_RESTORE = "Pare o Balcão e restaure a última cópia de segurança em outra pasta, com `balcao restore`."


def env_file(file: Path) -> Iterator[Finding]:
    if not file.is_file():
        yield Finding("warning", f"não achei {file}.", "Copie .env.example para .env e preencha.")
        return
    if file.stat().st_mode & 0o077:
        yield Finding("warning", "outros usuários desta máquina podem ler as suas chaves.", f"Rode `chmod 600 {file}`.")
    with file.open(encoding="utf-8-sig") as text:
        broken = [line.original for line in parse_stream(text) if line.error or (line.key and line.value is None)]
    for line in broken:
        number = line.line + line.string.removesuffix(line.string.lstrip()).count("\n")
        yield Finding("problem", f"não entendi a linha {number}.", "Escreva NOME=valor, e feche as aspas que abrir.")


def articles(root: Path) -> Iterator[Finding]:
    folder = Folder(root)
    folder.read_changes()
    for fault in folder.faults:
        yield Finding("warning" if fault.partly_read else "problem", str(fault))
    if answers := sum(len(article.sections) for article in folder.articles):
        yield Finding("fine", f"{answers} {'resposta' if answers == 1 else 'respostas'} em {root}.")
    else:
        fix = "Ponha nela uma planilha com as colunas Pergunta e Resposta, ou os seus textos."
        yield Finding("warning", f"a pasta {root} não tem respostas, então toda dúvida vai para a equipe.", fix)


def model(file: Path) -> Iterator[Finding]:
    if is_stale(Path()):
        yield Finding("problem", STALE, "Rode `balcao upgrade`.")
    elif not file.exists():
        yield Finding("warning", "falta treinar.", "Rode `balcao train`, ou espere um minuto a mais ao iniciar.")
    elif is_whole(file):
        yield Finding("fine", "treinado e em dia.")
    else:
        yield Finding("problem", f"{file} está danificado.", "Apague-o e rode `balcao train`.")


def databases(settings: Settings) -> Iterator[Finding]:
    nearest = next(folder for folder in (settings.data, *settings.data.resolve().parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        yield Finding("problem", f"não posso gravar em {settings.data}.", "Aponte BALCAO_DATA para uma pasta gravável.")
        return
    files = sorted(settings.data.glob("*.db"))
    for file in files:
        yield _left_behind(file) if settings.database_url else _database(file)
    if not (files or settings.database_url):
        yield Finding("fine", f"será criado em {settings.data} no primeiro `balcao run`.")


def _left_behind(file: Path) -> Finding:
    fix = "Leve os dados para o PostgreSQL com `balcao backup` e `balcao restore`, e depois apague o arquivo."
    return Finding("warning", f"com DATABASE_URL, {file} não é lido nem alcançado quando um cliente é apagado.", fix)


def _database(file: Path) -> Finding:
    """Opened only to read, so that no migration runs under a bot that is serving."""
    if not os.access(file, os.R_OK | os.W_OK):
        return Finding("problem", f"não posso gravar em {file}.", "Passe o arquivo para o usuário que roda o Balcão.")
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            is_sound = database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
            has_version = database.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone()
            versions = database.execute("SELECT version_num FROM alembic_version").fetchall() if has_version else []
    except sqlite3.DatabaseError:
        is_sound = False
    if not is_sound:
        return Finding("problem", f"{file} está danificado.", _RESTORE)
    if any(version not in known_versions() for (version,) in versions):
        return Finding("problem", f"{file} é de um Balcão mais novo que este.", "Instale de novo a versão mais nova.")
    return Finding("fine", f"{file} está íntegro.")
