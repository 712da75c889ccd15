import io

import pytest
from rich.console import Console

from balcao.cli import progress
from balcao.cli.downloads import download_of
from balcao.cli.progress import Stand, showing
from balcao.cli.training import training_in
from balcao.language.pretrained import ENCODER
from tests.support.demo import eventually


def shown(monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LOOKS", 0.001)
    monkeypatch.setenv("TERM", "xterm")
    screen = Console(file=io.StringIO(), force_terminal=is_terminal, highlight=False)
    to_come = [*(Stand("Baixando", each / 100, f"{each} MB") for each in range(50)), *[Stand("Convertendo", 0.9)] * 3]
    with showing(lambda: to_come.pop(0) if len(to_come) > 1 else to_come[0], screen):
        eventually(lambda: "Convertendo" in screen.file.getvalue())
    return screen.file.getvalue()


def test_a_pipe_gets_a_line_for_each_step(monkeypatch):
    lines = shown(monkeypatch, is_terminal=False).splitlines()
    assert [line.rsplit(" ", 2)[0] for line in lines] == ["Baixando: 0 MB,", "Convertendo:"]


def test_a_terminal_gets_a_bar(monkeypatch):
    assert "━" in shown(monkeypatch, is_terminal=True)


def test_a_quick_job_shows_nothing():
    screen = Console(file=io.StringIO())
    with showing(lambda: Stand("Baixando", 0), screen):
        pass
    assert screen.file.getvalue() == ""


def test_a_download_goes_by_what_has_arrived(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.delenv(ENCODER.variable, raising=False)
    blobs = tmp_path / f"models--{ENCODER.name.replace('/', '--')}" / "blobs"
    assert download_of(ENCODER).share == 0
    blobs.mkdir(parents=True)
    with (blobs / "weights.incomplete").open("wb") as file:
        file.truncate(120_000_000)
    assert download_of(ENCODER) == ("Baixando o modelo de linguagem 1 de 2", 120 / 479, "120 de 479 MB")


@pytest.mark.parametrize("lines", range(5))
def test_a_training_goes_by_rasas_log(lines):
    log = [
        f"{verb} component '{name}'."
        for name in ("RulePolicy", "ActReader")
        for verb in ("Starting to train", "Finished training")
    ]
    assert training_in("\n".join(log[:lines])).detail == f"etapa {[1, 2, 2, 3, 4][lines]} de 4"
