import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import trustme

from balcao.clock import SystemClock
from balcao.doctor import files
from balcao.doctor.findings import Check
from balcao.settings import Settings
from balcao.skills.suites.doctor import inter
from balcao.storage.database import Database
from tests.support.documents import PICTURE, column, pdf_of


def told(findings):
    return [(finding.level, finding.text) for finding in findings]


@pytest.mark.parametrize(
    ("days", "level", "words"), [(-1, "problem", "venceu em"), (10, "warning", "vence em"), (200, "fine", "vale até")]
)
async def test_the_certificates_expiry(sandbox, monkeypatch, days, level, words):
    expiry = SystemClock().now() + timedelta(days=days)
    issued = trustme.CA().issue_cert("pet.example", not_after=expiry)
    issued.cert_chain_pems[0].write_to_path("inter.crt")
    issued.private_key_pem.write_to_path("inter.key")
    monkeypatch.setenv("INTER_BASE_URL", f"{sandbox.url}/inter".replace("http:", "https:"))
    monkeypatch.setenv("INTER_CERTIFICATE", "inter.crt")
    monkeypatch.setenv("INTER_PRIVATE_KEY", "inter.key")
    first, *_ = await Check("Inter", inter(SystemClock(), False)).run()
    assert first.level == level
    assert f"{words} {expiry:%d/%m/%Y}" in first.text


def test_a_bad_line_of_the_keys_is_named_and_not_quoted(tmp_path):
    file = tmp_path / ".env"
    file.write_text("A=1\n\nNUVEMSHOP_TOKEN: segredo\n")
    file.chmod(0o644)
    assert told(files.env_file(file)) == [
        ("warning", "outros usuários desta máquina podem ler as suas chaves."),
        ("problem", "não entendi a linha 3."),
    ]


def test_an_article_that_cannot_be_read(tmp_path):
    (tmp_path / "precos.docx").write_bytes(b"PK")
    problem, warning = files.articles(tmp_path)
    assert (problem.level, warning.level) == ("problem", "warning")
    assert problem.text.startswith("precos.docx: o documento está danificado")


def test_a_pdf_that_is_read_in_part_is_only_a_warning(tmp_path):
    (tmp_path / "manual.pdf").write_bytes(pdf_of(column(50, 700, ["Abrimos às 9h."]), PICTURE))
    warning, fine = files.articles(tmp_path)
    assert (warning.level, fine.level) == ("warning", "fine")
    assert warning.text.startswith("manual.pdf: a página 2 é uma imagem")


def test_the_model_missing_whole_cut_and_stale(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cut").write_bytes(model.read_bytes()[:5000])
    levels = [finding.level for file in (Path("none"), model, Path("cut")) for finding in files.model(file)]
    assert levels == ["warning", "fine", "problem"]
    Path(".balcao.json").write_text("{}")
    assert [finding.fix for finding in files.model(model)] == ["Rode `balcao upgrade`."]


def test_databases_sound_damaged_and_from_the_future(tmp_path):
    for name in ("a.db", "b.db"):
        Database(tmp_path / name).engine.dispose()
    with closing(sqlite3.connect(tmp_path / "b.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    (tmp_path / "c.db").write_text("not a database" * 100)
    assert told(files.databases(Settings(data=tmp_path))) == [
        ("fine", f"{tmp_path}/a.db está íntegro."),
        ("problem", f"{tmp_path}/b.db é de um Balcão mais novo que este."),
        ("problem", f"{tmp_path}/c.db está danificado."),
    ]


def test_an_sqlite_file_left_behind_by_a_move_is_a_warning(tmp_path):
    Database(tmp_path / "balcao.db").engine.dispose()
    [(level, text)] = told(files.databases(Settings(data=tmp_path, database_url="postgresql://")))
    assert (level, "balcao.db não é lido" in text) == ("warning", True)


async def test_a_rest_channel_open_to_all_is_a_problem(doctor):
    assert (await doctor(BALCAO_REST_OPEN="true")).lines("✗") == [
        "Canais: qualquer um pode falar no lugar de um cliente."
    ]
