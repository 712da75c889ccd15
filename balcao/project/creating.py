"""Write a new project. Nothing that exists is replaced."""

from __future__ import annotations

import json
import os
from collections.abc import Collection
from pathlib import Path

import yaml
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, StrictUndefined

from balcao.business.schema import Identity, Skills
from balcao.errors import ConfigurationError
from balcao.project.keys import env_file
from balcao.project.shipped import DEMO_BUSINESS, DEPLOYMENT, MANAGED, Files, shipped
from balcao.project.upgrading import MANIFEST, manifest_of
from balcao.skills.config import skill_configs
from balcao.skills.templates import loader_with_skills

SKILLS = tuple(Skills.__fields__)
_PRIVATE = ".env"
_STARTING_POINTS = Path(__file__).with_name("starting_points")
STARTING_POINTS = sorted(file.parent.name for file in _STARTING_POINTS.glob("*/business.yml.jinja"))


def own_business(identity: Identity, skills: Collection[str]) -> Files:
    return _common(skills) | {
        "business.yml": _rendered("business.yml", identity=identity, skills=skills),
        "knowledge/LEIAME.md": _rendered("LEIAME.md"),
    }


def from_starting_point(identity: Identity, name: str) -> Files:
    """Its templates extend the plain project's, and its business.yml says which skills it has."""
    business = _rendered(f"{name}/business.yml", identity=identity)
    articles = sorted((_STARTING_POINTS / name).glob("knowledge/*.md"))
    return {
        **_common(list(yaml.safe_load(business)["skills"]), templates=f"{name}/"),
        "business.yml": business,
        "knowledge/LEIAME.md": _rendered("LEIAME.md"),
        **{f"knowledge/{file.name}": file.read_bytes() for file in articles},
    }


def demo_business() -> Files:
    return _common(SKILLS, is_demo=True) | shipped(DEMO_BUSINESS)


def create(project: Path, files: Files) -> None:
    if taken := _in_the_way(project, files):
        listed = ", ".join(taken[:5]) + (" e outros" if len(taken) > 5 else "")
        advice = "Para atualizar esse projeto, rode `balcao upgrade` nele." if MANIFEST in taken else "Use outra pasta."
        raise ConfigurationError(f"Em {project} já existe {listed}. Nada foi alterado. {advice}")
    for name, content in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).touch(0o600 if name == _PRIVATE else 0o666, exist_ok=False)
        (project / name).write_bytes(content)


def _in_the_way(project: Path, files: Files) -> list[str]:
    """The owner may have put articles there already, but Rasa would load strange files in its own folders."""
    taken = {name for name in (*files, *MANAGED) if os.path.lexists(project / name)}
    folders = {name.split("/")[0] for name in files if "/" in name}
    taken |= {name for name in folders if os.path.lexists(project / name) and not (project / name).is_dir()}
    return sorted(name for name in taken if name.split("/")[0] == name or name.split("/")[0] not in taken)


def _common(skills: Collection[str], is_demo: bool = False, templates: str = "") -> Files:
    managed = shipped(MANAGED)
    return managed | {
        **shipped(DEPLOYMENT),
        MANIFEST: manifest_of(managed),
        _PRIVATE: env_file(managed[".env.example"].decode(), skills).encode(),
        ".gitignore": _rendered("gitignore"),
        "conversations/exemplo.yml": _rendered(f"{templates}exemplo.yml", skills=skills, is_demo=is_demo),
        "tests/stories/test_exemplo.yml": _rendered(f"{templates}test_stories.yml", skills=skills),
    }


def _rendered(template: str, skills: Collection[str] = (), **values: object) -> bytes:
    templates = Environment(
        loader=ChoiceLoader([loader_with_skills("balcao.project"), FileSystemLoader(_STARTING_POINTS)]),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    chosen = {skill: config for skill, config in skill_configs().items() if skill in skills}
    return templates.get_template(f"{template}.jinja").render(values, skills=skills, chosen=chosen).encode()
