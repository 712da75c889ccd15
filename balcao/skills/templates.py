"""Find Jinja templates in a package, and those of each skill as `NAME/FILE`."""

from __future__ import annotations

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, PackageLoader, PrefixLoader

from balcao.skills import files


def loader_with_skills(package: str) -> BaseLoader:
    of_skills = {skill: FileSystemLoader(folder) for skill, folder in files("templates").items()}
    return ChoiceLoader([PackageLoader(package), PrefixLoader(of_skills)])
