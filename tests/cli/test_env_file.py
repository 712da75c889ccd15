"""Every command explains a .env that it cannot read."""

import pytest

from balcao.cli.main import main


@pytest.mark.parametrize("command", [["handoffs"], ["backup", "copy.gz"], ["privacy", "export", "ana"], ["run"]])
def test_one_that_is_not_utf8_gets_advice(command, tmp_path, monkeypatch, capsys):
    (tmp_path / ".env").write_text("# Balcão\n", encoding="cp1252")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("BALCAO_ENV_FILE", raising=False)
    assert main(command) == 1
    assert "Salve-o de novo como UTF-8" in capsys.readouterr().err
