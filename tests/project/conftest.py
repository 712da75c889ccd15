import pytest

from balcao.cli.main import main


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A new pet shop, which is the current folder."""
    assert main(["init", str(tmp_path / "pet"), "--skills", "store,knowledge"]) == 0
    monkeypatch.chdir(tmp_path / "pet")
    return tmp_path / "pet"
