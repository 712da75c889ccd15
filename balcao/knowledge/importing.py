"""A help centre's articles as files in a subfolder. Only files with the importer's name and mark are its to change."""

from __future__ import annotations

import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from balcao.errors import ConfigurationError
from balcao.knowledge.reading.markdown import read_markdown
from balcao.services.help_centre import HelpArticle

SUBFOLDER = "chatwoot"
MARK = "---\n# Importado por balcao knowledge sync. Edite no Chatwoot: o que mudar aqui se perde.\n"

_NAME = re.compile(r"chatwoot-[0-9]+\.md")


@dataclass(frozen=True)
class Changes:
    """Titles. A `textless` article has nothing to answer with, and gets no file."""

    added: list[str]
    changed: list[str]
    removed: list[str]
    kept: list[str]
    textless: list[str]


def import_articles(articles: list[HelpArticle], origin: str, knowledge: Path) -> Changes:
    """Makes all the changes or none. Raises `ConfigurationError` with the cause."""
    folder = knowledge / SUBFOLDER
    written = {f"chatwoot-{article.id}.md": _as_markdown(article, origin) for article in articles}
    new = {name: content for name, content in written.items() if read_markdown(name, content)[0].sections}
    try:
        old = _imported(folder)
        if not articles and not all(_origin_line(origin).encode() in content for content in old.values()):
            raise ConfigurationError(f"Não há artigos publicados em {origin}. Confira o portal e o idioma")
        _check_free(folder, [name for name in new if name not in old])
        _apply(folder, old, new)
    except OSError as error:
        raise ConfigurationError(f"Não consegui gravar em {folder} ({error.strerror})") from None
    return Changes(
        added=[_title(name, new) for name in new if name not in old],
        changed=[_title(name, new) for name in new if name in old and old[name] != new[name]],
        removed=[_title(name, old) for name in old if name not in new],
        kept=[_title(name, new) for name in new if old.get(name) == new[name]],
        textless=[_title(name, written) for name in written if name not in new],
    )


def _as_markdown(article: HelpArticle, origin: str) -> bytes:
    """The reader takes a lone opening heading for the title, so a subheading there needs the title above it."""
    title = "".join(filter(str.isprintable, " ".join(article.title.split())))
    header = MARK + _origin_line(origin) + yaml.safe_dump({"titulo": title}, allow_unicode=True, width=10**6)
    body = "\n".join((article.content or "").replace("\0", "").splitlines())
    if body.lstrip().startswith("##"):
        body = f"# {title}\n\n{body}"
    return f"{header}---\n\n{body.rstrip()}\n".encode(errors="replace")


def _origin_line(origin: str) -> str:
    return f"# Portal e idioma: {origin}\n"


def _title(name: str, files: dict[str, bytes]) -> str:
    try:
        return str(yaml.load(files[name].partition(b"\n---\n")[0], yaml.BaseLoader)["titulo"]) or name
    except (yaml.YAMLError, LookupError, TypeError):
        return name


def _imported(folder: Path) -> dict[str, bytes]:
    """Line endings are read as they were written, whatever Git or an editor made of them."""
    named = (file for file in sorted(folder.glob("*.md")) if _NAME.fullmatch(file.name))
    files = (file for file in named if file.is_file() and not file.is_symlink())
    contents = {file.name: file.read_bytes().replace(b"\r\n", b"\n") for file in files}
    return {name: content for name, content in contents.items() if content.startswith(MARK.encode())}


def _check_free(folder: Path, names: list[str]) -> None:
    if folder.is_symlink() or folder.is_file():
        raise ConfigurationError(f"{folder} precisa ser uma pasta comum. Mude o nome do que está lá")
    for file in (folder / name for name in names):
        if file.exists() or file.is_symlink():
            raise ConfigurationError(f"{file} não veio do Chatwoot, e um artigo precisa desse nome. Mude o nome dele")


def _apply(folder: Path, old: dict[str, bytes], new: dict[str, bytes]) -> None:
    """Both versions are written aside first, so that what follows, and its undoing, need no disk space."""
    names = [name for name in old | new if old.get(name) != new.get(name)]
    if not names:
        return
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=folder) as hidden, ExitStack() as undo:
        drafts = {name: _aside(Path(hidden, f"new-{name}"), new.get(name)) for name in names}
        backups = {name: _aside(Path(hidden, f"old-{name}"), old.get(name)) for name in names}
        for name in names:
            _put(drafts[name], folder / name)
            undo.callback(_put, backups[name], folder / name)
        undo.pop_all()


def _aside(file: Path, content: bytes | None) -> Path | None:
    if content is None:
        return None
    file.write_bytes(content)
    return file


def _put(source: Path | None, target: Path) -> None:
    if source:
        source.replace(target)
    else:
        target.unlink()
