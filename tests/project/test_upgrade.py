import json

import pytest

from balcao.cli.main import main
from balcao.cli.training import current_model
from balcao.errors import ConfigurationError
from balcao.project import upgrading
from balcao.project.shipped import MANAGED, shipped


@pytest.fixture
def newer_balcao(project, monkeypatch):
    files = shipped(MANAGED) | {"domain.yml": b"new domain", "actions/new/skill.py": b"new skill"}
    del files["actions/offers.py"]
    monkeypatch.setattr(upgrading, "shipped", lambda _names: files)


def test_a_new_project_is_current(project, capsys):
    assert main(["upgrade"]) == 0
    assert "já está em dia" in capsys.readouterr().out


def test_stale_files_are_not_served(newer_balcao):
    with pytest.raises(ConfigurationError, match="balcao upgrade"):
        current_model()


def test_an_upgrade_changes_only_balcaos_files(project, newer_balcao):
    (project / "actions/mine.py").write_text("mine")
    owners = {name: (project / name).read_bytes() for name in ("business.yml", ".env", "actions/mine.py")}
    assert main(["upgrade"]) == 0
    assert (project / "domain.yml").read_text() == "new domain"
    assert (project / "actions/new/skill.py").read_text() == "new skill"
    assert not (project / "actions/offers.py").exists()
    assert {name: (project / name).read_bytes() for name in owners} == owners
    assert not upgrading.is_stale(project)
    assert list(project.glob("copias-*")) == []


def test_no_edit_is_lost(project, newer_balcao, capsys):
    for name in ("domain.yml", "actions/offers.py", "endpoints.yml"):
        (project / name).write_text(f"my {name}")
    assert main(["upgrade"]) == 0
    (copies,) = project.glob("copias-*")
    assert (copies / "domain.yml").read_text() == "my domain.yml"
    assert (copies / "actions/offers.py").read_text() == "my actions/offers.py"
    assert (project / "endpoints.yml").read_text() == "my endpoints.yml"
    assert copies.name in capsys.readouterr().out


@pytest.mark.parametrize("manifest", ["<<<<<<< HEAD", json.dumps({"business.yml": "", "data/../.env": ""})])
def test_a_damaged_manifest_is_mended_at_no_cost_to_the_owner(project, manifest):
    (project / ".balcao.json").write_text(manifest)
    assert upgrading.is_stale(project)
    assert main(["upgrade"]) == 0
    assert not upgrading.is_stale(project)
    assert (project / "business.yml").exists()
    assert (project / ".env").exists()


def test_a_folder_that_init_did_not_make_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["upgrade"]) == 1
    assert list(tmp_path.iterdir()) == []
