from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

from balcao.business import Business
from balcao.clock import FixedClock
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Question
from balcao.language.encoder import SentenceEncoder, Vectors

BaseOf = Callable[..., KnowledgeBase]
SAUNA = Question("tem sauna?")


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/sauna.md").write_text("Temos sauna seca.")
    (tmp_path / "knowledge/piscina.md").write_text("Temos piscina aquecida.")
    return tmp_path / "knowledge"


@pytest.fixture
def embedded(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The passages that reach the encoder."""
    seen: list[str] = []
    encode = SentenceEncoder.encode

    def recording(encoder: SentenceEncoder, texts: Sequence[str]) -> Vectors:
        seen.extend(text for text in texts if "Temos" in text)
        return encode(encoder, texts)

    monkeypatch.setattr(SentenceEncoder, "encode", recording)
    return seen


async def test_an_edit_is_used_and_only_it_is_embedded(folder: Path, base_of: BaseOf, embedded: list[str]) -> None:
    base = base_of(folder)
    assert (await base.answer(SAUNA)).text == "Temos sauna seca."
    embedded.clear()

    (folder / "sauna.md").write_text("Temos sauna a vapor.")
    assert (await base.answer(SAUNA)).text == "Temos sauna a vapor."
    assert embedded == ["sauna: Temos sauna a vapor."]

    (folder / "sauna.md").write_text("")
    assert (await base.answer(SAUNA)).text is None
    assert base.problems == ["sauna.md: não tem nenhuma resposta. Escreva o texto, ou apague o arquivo."]


def test_the_cache_survives_a_restart_and_its_own_damage(folder: Path, base_of: BaseOf, embedded: list[str]) -> None:
    cache = folder.parent / "cache"
    base_of(folder, cache=cache).refresh()
    base_of(folder, cache=cache).refresh()
    assert len(embedded) == 2

    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:100])
    base_of(folder, cache=cache).refresh()
    assert len(embedded) == 4


@pytest.mark.parametrize("name", ["", "missing"])
async def test_no_articles_means_abstention(tmp_path: Path, base_of: BaseOf, name: str) -> None:
    answer = await base_of(tmp_path / name).answer(SAUNA)
    assert (answer.text, answer.confidence, answer.how) == (None, 0, "no_articles")


async def test_a_package_is_switched_off_while_running(
    folder: Path, business_with: Callable[..., Business], clock: FixedClock
) -> None:
    (folder / "sauna.md").write_text("---\npacote: Área úmida\n---\nTemos sauna seca.", encoding="utf-8")
    versions = [business_with()]
    base = KnowledgeBase(folder, lambda: versions[-1], clock)
    assert (await base.answer(SAUNA)).source == "sauna"

    versions.append(business_with(disabled_packages="area umida"))
    assert (await base.answer(SAUNA)).source is None


async def test_a_preferred_package_settles_a_tie_and_hides_nothing(folder: Path, base_of: BaseOf) -> None:
    for package, weight in {"solo": "500 gramas", "graos": "2 quilos"}.items():
        (folder / package).mkdir()
        (folder / package / f"{package}.md").write_text(f"# Peso da amostra\n\nA amostra deve ter {weight}.")
    base = base_of(folder, preferred_packages={"agro": ["solo"], "moinho": ["graos"]})

    sources = [(await base.answer(Question("qual o peso da amostra?", context=c))).source for c in ("agro", "moinho")]

    assert sources == ["solo", "graos"]
    assert (await base.answer(Question("tem sauna?", context="agro"))).source == "sauna"
