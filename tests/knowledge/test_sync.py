"""`balcao knowledge sync`, from the sandbox's help centre to an answer."""

from __future__ import annotations

import asyncio
import errno
import os
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pytest
from aiohttp import web

from balcao.cli.main import main
from balcao.clock import FixedClock
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Question
from balcao.knowledge.reading import Folder, read_articles
from balcao.services import help_centre
from balcao.services.help_centre import HelpCentreSettings, published_articles
from tests.support.sandbox import Sandbox, running_sandbox, serving


def article(number: int, **fields: Any) -> dict[str, Any]:
    return {"id": number, "title": f"Artigo {number}", "content": f"Texto {number}.", **fields}


@dataclass
class Owner:
    sandbox: Sandbox
    folder: Path
    capsys: pytest.CaptureFixture[str]

    async def publish(self, *articles: dict[str, Any]) -> None:
        (await self.sandbox.http.put("/_sandbox/chatwoot/help-centre", json={"articles": articles})).raise_for_status()

    async def sync(self, *flags: str, status: int = 0, **variables: str) -> str:
        usual = {"CHATWOOT_BASE_URL": f"{self.sandbox.url}/chatwoot", "CHATWOOT_PORTAL": "ajuda", "CHATWOOT_LOCALE": ""}
        with patch.dict(os.environ, usual | variables, BALCAO_ENV_FILE="", BALCAO_KNOWLEDGE=str(self.folder)):
            assert await asyncio.to_thread(main, ["knowledge", "sync", *flags]) == status
        printed = self.capsys.readouterr()
        return printed.err if status else printed.out

    async def fails(self, *flags: str, **variables: str) -> str:
        before = self.files()
        cause = await self.sync(*flags, status=1, **variables)
        assert self.files() == before
        return cause

    def files(self) -> dict[str, bytes]:
        found = (file for file in self.folder.parent.rglob("*") if file.is_file())
        return {os.path.relpath(file, self.folder): file.read_bytes() for file in found}


@pytest.fixture
async def owner(clock: FixedClock, tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> AsyncIterator[Owner]:
    (tmp_path / "knowledge").mkdir()
    async with running_sandbox(clock) as sandbox:
        yield Owner(sandbox, tmp_path / "knowledge", capsys)


async def test_a_running_base_answers_from_the_portal_until_it_is_unpublished(
    owner: Owner, base_of: Callable[..., KnowledgeBase]
) -> None:
    base, question = base_of(owner.folder), Question("tem carregador pra carro elétrico?")
    assert (await base.answer(question)).text is None
    assert "Novos: 3. Alterados: 0. Removidos: 0." in await owner.sync()
    answer = await base.answer(question)
    assert (answer.source, "ao lado da portaria" in (answer.text or ""), base.problems) == ("chatwoot-2", True, [])
    await owner.publish(article(2, status="draft"))
    await owner.sync()
    assert (await base.answer(question)).text is None


async def test_it_reports_each_change(owner: Owner) -> None:
    await owner.publish(article(1), article(2), article(3), article(4))
    await owner.sync()
    await owner.publish(article(1), article(2, title="FAQ"), article(4, content="![](a.png)"), article(5))
    assert (await owner.sync()).splitlines() == [
        "Novo: Artigo 5",
        "Alterado: FAQ",
        "Removido: Artigo 3",
        "Removido: Artigo 4",
        "Sem texto, ignorado: Artigo 4",
        "Novos: 1. Alterados: 1. Removidos: 2. Sem mudança: 1.",
    ]
    assert sorted(owner.files()) == [f"chatwoot/chatwoot-{number}.md" for number in (1, 2, 5)]


async def test_a_second_run_writes_nothing(owner: Owner) -> None:
    await owner.publish(article(1, content="Um.\r\nDois.\r\r\n"), article(2))
    await owner.sync()
    written = {path: path.stat().st_ctime_ns for path in owner.folder.rglob("*")}
    assert await owner.sync() == "Novos: 0. Alterados: 0. Removidos: 0. Sem mudança: 2.\n"
    assert {path: path.stat().st_ctime_ns for path in owner.folder.rglob("*")} == written


async def test_pages_are_read_until_one_is_empty(owner: Owner) -> None:
    settings = HelpCentreSettings(base_url=f"{owner.sandbox.url}/chatwoot", portal="ajuda", locale="pt_BR")
    assert [each.id for each in await published_articles(settings, page_size=2)] == [1, 2, 3]
    assert [call["query"]["page"] for call in await owner.sandbox.requests()] == ["1", "2", "3"]


async def test_a_portal_past_the_page_limit_is_refused(owner: Owner, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(help_centre, "MOST_PAGES", 2)
    await owner.publish(*map(article, range(200)))
    assert "Novos: 200." in await owner.sync()
    await owner.publish(*map(article, range(201)))
    assert "mais de 2 páginas" in await owner.fails()


async def test_the_owners_files_stay(owner: Owner) -> None:
    await owner.sync()
    imported = owner.files()["chatwoot/chatwoot-1.md"]
    own = {"chatwoot-1.md": imported, "chatwoot/copia.md": imported, "chatwoot/chatwoot-9.md": b"Meu texto."}
    for name, content in own.items():
        (owner.folder / name).write_bytes(content)
    await owner.publish(article(8), article(9))
    assert "chatwoot-9.md não veio do Chatwoot" in await owner.fails()
    await owner.publish()
    await owner.sync()
    assert owner.files() == own


async def test_a_link_in_the_subfolders_place_is_not_followed(owner: Owner, tmp_path: Path) -> None:
    (owner.folder / "chatwoot").symlink_to(tmp_path)
    assert "pasta comum" in await owner.fails()


@pytest.mark.parametrize(
    ("title", "read"),
    [
        ("../../fora", "../../fora"),
        ('Pix: "como" #1 [a]', 'Pix: "como" #1 [a]'),
        ("a\n---\nid: wi-fi\u2028pacote: b", "a --- id: wi-fi pacote: b"),
        ("a\0\x1b", "a"),
        ("longo " * 99 + "fim", "longo " * 99 + "fim"),
    ],
)
async def test_any_title_and_slug_make_one_plain_article(owner: Owner, title: str, read: str) -> None:
    await owner.publish(article(7, title=title, slug="../../fora", content="---\nid: outro\n---\n\nResposta\0."))
    await owner.sync()
    folder = Folder(owner.folder)
    folder.read_changes()
    [imported] = folder.articles
    assert (list(owner.files()), folder.problems) == (["chatwoot/chatwoot-7.md"], [])
    assert (imported.id, imported.title, imported.package) == ("chatwoot-7", read, "chatwoot")
    assert imported.sections[-1].text == "Resposta."


async def test_a_lone_subheading_is_kept(owner: Owner) -> None:
    await owner.publish(article(1, title="Piscina", content="## No verão\n\nAbre às 9h."))
    await owner.sync()
    [imported] = read_articles(owner.folder / "chatwoot/chatwoot-1.md")
    assert [passage.titled for passage in imported.passages()] == ["Piscina, No verão: Abre às 9h."]


@pytest.mark.parametrize(
    ("status", "second_page", "cause"),
    [
        (503, "", "fora do ar"),
        (401, "", "não reconheceu este endereço"),
        (200, "<html>", "resposta ilegível"),
        (200, "{}", "resposta ilegível"),
        (200, '{"payload": {}}', "resposta ilegível"),
        (200, '{"payload": [{"id": "../a", "title": "a", "content": "b"}]}', "resposta ilegível"),
        (200, '{"payload": [{"id": 1, "title": "a"}]}', "resposta ilegível"),
        (200, '{"payload": [{"id": 8, "title": "a", "content": "b"}]}', "repetiu"),
    ],
)
async def test_a_bad_second_page_changes_nothing(owner: Owner, status: int, second_page: str, cause: str) -> None:
    async def page(request: web.Request) -> web.Response:
        is_first = request.query["page"] == "1"
        return (
            web.json_response({"payload": [article(8)]}) if is_first else web.Response(status=status, text=second_page)
        )

    await owner.sync()
    app = web.Application()
    app.router.add_get("/hc/ajuda/pt_BR/articles.json", page)
    async with serving(app) as url:
        said = await owner.fails("--url", url)
    assert cause in said
    assert said.endswith(". Nada foi alterado.\n")


async def test_a_disk_failure_half_way_is_undone(owner: Owner, monkeypatch: pytest.MonkeyPatch) -> None:
    def replace(source: Path, target: Path, really: Callable[[Path, Path], Path] = Path.replace) -> Path:
        if target.name == "chatwoot-9.md":
            raise OSError(errno.EIO, "falha no disco")
        return really(source, target)

    await owner.sync()
    await owner.publish(article(1), article(8), article(9))
    monkeypatch.setattr(Path, "replace", replace)
    assert "Não consegui gravar" in await owner.fails()


async def test_flags_win_over_variables(owner: Owner, tmp_path: Path) -> None:
    flags = ["--url", f"{owner.sandbox.url}/chatwoot", "--portal", "ajuda", "--locale", "en"]
    wrong = {"CHATWOOT_BASE_URL": "nada", "CHATWOOT_PORTAL": "outro", "CHATWOOT_LOCALE": "es"}
    assert "Novo: Lost and found" in await owner.sync(*flags, "--knowledge", str(tmp_path), **wrong)
    assert list(owner.files()) == ["../chatwoot/chatwoot-5.md"]


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--url", "", "CHATWOOT_BASE_URL"),
        ("--portal", "", "CHATWOOT_PORTAL"),
        ("--portal", "../ajuda", "CHATWOOT_PORTAL"),
        ("--portal", "outro", "não encontrou o portal"),
        ("--locale", "pt-BR", "Confira o portal e o idioma"),
        ("--knowledge", "sem-pasta", "não existe"),
    ],
)
async def test_a_wrong_setting_is_named_and_removes_nothing(owner: Owner, flag: str, value: str, cause: str) -> None:
    await owner.sync()
    assert cause in await owner.fails(flag, value)
