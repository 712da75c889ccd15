import os
import subprocess
import zipfile

import pytest

from balcao.cli.main import main
from tests.support.demo import BALCAO, ROOT


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder): file.read_bytes() for file in files if file.name != ".env"}


@pytest.mark.system
def test_the_wheel_has_the_whole_package_and_makes_the_same_project(tmp_path):
    subprocess.run([os.environ.get("UV", "uv"), "build", "--quiet", "--wheel", "-o", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert [name for name in wheel.namelist() if name.endswith((".pyc", "/.env"))] == []
    for package in ("balcao", "rasa_plus"):
        assert files_in(tmp_path / "site" / package) == files_in(ROOT / package)

    (tmp_path / "site/balcao_project/actions/only_in_the_wheel.py").touch()
    installed = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([*BALCAO, "init", "installed", "--demo"], cwd=tmp_path, env=installed, check=True)
    main(["init", str(tmp_path / "cloned"), "--demo"])
    ours, theirs = files_in(tmp_path / "cloned"), files_in(tmp_path / "installed")
    different = {name.name for name in ours | theirs if ours.get(name) != theirs.get(name)}
    assert different == {"only_in_the_wheel.py", ".balcao.json"}
