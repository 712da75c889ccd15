import pytest

from balcao.cli.main import main
from balcao.doctor import servers
from balcao.doctor.findings import Check
from balcao.settings import Settings
from balcao.storage.database import Database

PASSWORD = "jabuticaba"


@pytest.fixture(scope="module")
def server(postgres):
    postgres.run(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}@'")
    postgres.run("CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    postgres.run("CREATE DATABASE owned OWNER guest")
    postgres.run("CREATE DATABASE not_owned")
    return f"127.0.0.1:{postgres.port}"


async def doctor(check, **settings):
    return [(each.level, each.text) for each in await Check("", check(Settings(**settings))).run()]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{password}", "não entendi"),
        ("postgresql://guest:{password}@127.0.0.1:porta/owned", "não entendi"),
        ("postgresql://guest:a@{password}@{server}/owned", "%40"),
        ("mysql://guest:{password}@{server}/owned", "só o PostgreSQL"),
        ("sqlite:///{password}.db", "só o PostgreSQL"),
        ("postgresql://guest:{password}@127.0.0.1:{closed}/owned", "não respondeu"),
        ("postgresql://guest:{password}@{server}/owned", "usuário ou a senha"),
        ("postgresql://guest:{password}%40@{server}/missing", "não existe"),
        ("postgresql://guest:{password}%40@{server}/latin", "UTF8"),
        ("postgresql://guest:{password}%40@{server}/not_owned", "criar"),
        ("postgresql://guest:{password}%40@{server}/owned?{password}=1", "opção"),
        ("postgresql://guest:{password}%40@{server}/owned?sslmode=require", "sslmode"),
    ],
)
async def test_a_wrong_url_is_explained_in_one_line(url, cause, server, unused_tcp_port, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    monkeypatch.setenv("BALCAO_DATA", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", url.format(password=PASSWORD, server=server, closed=unused_tcp_port))
    [(level, told)] = await doctor(servers.postgresql)
    assert (level, cause in told, PASSWORD in told) == ("problem", True, False)
    for command in (["handoffs"], ["privacy", "export", "ana"], ["backup", str(tmp_path / "copy")]):
        assert main(command) == 1
        [said] = capsys.readouterr().err.splitlines()
        assert (said.startswith("DATABASE_URL: "), cause in said, PASSWORD in said) == (True, True, False)


async def test_the_short_scheme_and_the_urls_own_options_work(server, tmp_path):
    url = f"postgres://guest:{PASSWORD}%40@{server}/owned?application_name=loja&options=-c%20work_mem%3D7MB"
    assert await doctor(servers.postgresql, database_url=url) == [
        ("fine", "respondeu, e ganhará as tabelas no primeiro `balcao run`.")
    ]
    with Database(tmp_path / "balcao.db", url).engine.connect() as connection:
        names = ("application_name", "work_mem", "lock_timeout")
        assert [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names] == ["loja", "7MB", "10s"]
    assert await doctor(servers.postgresql, database_url=url) == [("fine", "respondeu.")]
    assert list(tmp_path.iterdir()) == []


async def test_an_empty_value_is_no_value(open_app):
    assert not open_app(database_url="").database.is_shared
    assert await doctor(servers.postgresql, database_url="") == await doctor(servers.redis, redis_url="") == []


async def test_the_doctor_on_redis(redis, unused_tcp_port):
    urls = (redis.url, redis.url.replace("//", f"//:{PASSWORD}@"), f"redis://127.0.0.1:{unused_tcp_port}")
    assert [finding for url in urls for finding in await doctor(servers.redis, redis_url=url)] == [
        ("fine", "respondeu."),
        ("problem", "recusou a senha ou o número do banco."),
        ("problem", "não respondeu."),
    ]
