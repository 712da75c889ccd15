"""The knowledge folder, as the desk lists and edits it. A name is looked up among its files, never made a path."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from threading import RLock

import yaml

from balcao.errors import BalcaoError, ConfigurationError
from balcao.knowledge.articles import Article, Passage, slug
from balcao.knowledge.importing import MARK
from balcao.knowledge.reading import Fault, Folder, read_articles
from balcao.knowledge.reading.fields import decode
from balcao.knowledge.reading.markdown import read_markdown
from balcao.knowledge.samples import assign_samples, plain, read_samples
from balcao.owner_files import reporting, require_version, save, version_of

EDITABLE = (".md", ".markdown", ".txt", ".csv", ".tsv")
LARGEST_EDITED = 200_000
_LONGEST_TITLE = 120
_LITERAL = "literal: sim"
_PLAIN = re.compile(
    rf"(?:---\n(?:{_LITERAL}\n)?(?:perguntas:\n((?: *- [^\n]+\n)+))?---\n)?\n*# ([^\n]+)\n+(.*)", re.DOTALL
)


class NoSuchArticle(BalcaoError):
    pass


@dataclass(frozen=True)
class Draft:
    title: str
    questions: str  # one on each line
    text: str

    @classmethod
    def of(cls, markdown: str) -> Draft | None:
        """None for a file that has more than these three parts, or markup, and so is edited as it stands."""
        if not (parts := _PLAIN.fullmatch(markdown)):
            return None
        try:
            (article,) = read_markdown("", markdown.encode())
            questions = "\n".join(yaml.load(parts[1] or "[]", yaml.BaseLoader))
        except (ConfigurationError, yaml.YAMLError, TypeError):
            return None
        answers = [section.text for section in article.sections]
        return (
            cls(parts[2], questions, answers[0]) if [each.split() for each in answers] == [parts[3].split()] else None
        )

    @property
    def as_sent(self) -> str:
        """The answer, read back as the bot would read it."""
        (article,) = read_markdown("", self.markdown().encode())
        return "\n\n".join(dict.fromkeys(passage.answer for passage in article.passages()))

    def markdown(self) -> str:
        title = " ".join(self.title.split())
        if not slug(title) or len(title) > _LONGEST_TITLE:
            raise BalcaoError(f"Escreva um assunto de até {_LONGEST_TITLE} caracteres, como Estacionamento.")
        if not self.text:
            raise BalcaoError("Escreva a resposta.")
        questions = [" ".join(line.split()) for line in self.questions.splitlines() if line.strip()]
        listed = yaml.safe_dump(questions, allow_unicode=True, width=10**6).splitlines()
        samples = ["perguntas:", *(f"  {line}" for line in listed)] if questions else []
        return "\n".join(["---", _LITERAL, *samples, "---", "", f"# {title}", "", self.text, ""])


def title_of(name: str, articles: list[Article]) -> str:
    """A file of several articles, or with no heading, has only its name to go by."""
    if len(articles) == 1 and articles[0].title:
        return articles[0].title
    words = re.sub(r"[-_ ]+", " ", Path(name).stem).strip()
    return words[:1].upper() + words[1:]


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root, self._folder, self._lock = root, Folder(root), RLock()

    def listing(self) -> tuple[dict[str, list[Article]], list[Fault]]:
        """Each file's articles, and the problems that the bot has with any."""
        with self._lock:
            self._folder.read_changes()
            return self._folder.files, self._folder.faults

    def passages(self) -> dict[str, Passage]:
        """By reference, with the sample questions that were added here."""
        samples = read_samples(self.root)
        found = (each for articles in self.listing()[0].values() for one in articles for each in one.passages())
        return {p.reference: replace(p, questions=(*p.questions, *samples.get(p.reference, ()))) for p in found}

    def file_of(self, reference: str) -> str | None:
        article = reference.partition("#")[0]
        return next(
            (name for name, articles in self.listing()[0].items() if any(a.id == article for a in articles)), None
        )

    def teach(self, reference: str | None, wordings: Collection[str]) -> None:
        """They become that article's sample questions, and stop being any other's that the desk can edit."""
        with self._lock:
            assign_samples(self.root, reference, wordings)
            moved, own = set(map(plain, wordings)), self.file_of(reference or "")
            for name, articles in list(self.listing()[0].items()):
                has_one = any(plain(question) in moved for article in articles for question in article.questions)
                if has_one and name != own and name.endswith(".md"):
                    self._forget(name, moved)

    def _forget(self, name: str, moved: Collection[str]) -> None:
        text, version = self.read(name)
        heading, _, body = text.partition("\n---\n")
        kept = [line for line in heading.splitlines() if not (line.lstrip().startswith("- ") and plain(line) in moved)]
        if body and kept != heading.splitlines():
            self.replace(name, version, "\n".join([*kept, "---", body]))

    def read(self, name: str) -> tuple[str, str]:
        """The text and its version."""
        file = self._file(name)
        with reporting(file):
            content = file.read_bytes()
        text = "\n".join(decode(content).splitlines()) + "\n"
        if text.startswith(MARK):
            raise BalcaoError("Esse artigo vem do Chatwoot. Edite-o lá, e rode balcao knowledge sync.")
        return text, version_of(content)

    def create(self, draft: Draft) -> str:
        with self._lock:
            return self._create(draft)

    def title(self, name: str) -> str:
        return title_of(name, self.listing()[0].get(name, []))

    def _create(self, draft: Draft) -> str:
        content = draft.markdown()
        files, _ = self.listing()
        for twin in (each for articles in files.values() for each in articles if slug(each.title) == slug(draft.title)):
            if [section.text.split() for section in twin.sections] == [draft.text.split()]:
                raise BalcaoError(f"O artigo “{twin.title}” já existe com essa resposta, e outro não foi criado.")
        taken = {"readme", "leiame", "leia-me", *(Path(name).stem.lower() for name in files)}
        taken |= {article.id for articles in files.values() for article in articles}
        names = (slug(draft.title) + (f"-{number}" if number > 1 else "") for number in count(1))
        file = self.root / f"{next(name for name in names if name not in taken)}.md"
        with reporting(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
        self._save(file, file.name, content, None)
        return file.name

    def replace(self, name: str, version: str, text: str) -> None:
        self.read(name)
        self._save(self._file(name), name, text.rstrip() + "\n", version)

    def can_rewrite(self, reference: str) -> bool:
        name = self.file_of(reference) or ""
        try:
            return name.endswith(".md") and Draft.of(self.read(name)[0]) is not None
        except BalcaoError:
            return False

    def rewrite(self, reference: str, new: Draft) -> None:
        """It takes the new answer and questions, and keeps its title and its own questions."""
        name = self.file_of(reference) or ""
        source, version = self.read(name)
        if (old := Draft.of(source)) is None:
            raise BalcaoError("Esse artigo tem mais de uma resposta. Edite-o em Artigos.")
        questions = {plain(each): each for each in (*old.questions.splitlines(), *new.questions.splitlines())}
        self.replace(name, version, Draft(old.title, "\n".join(questions.values()), new.text).markdown())

    def delete(self, name: str, version: str) -> None:
        file = self._file(name)
        require_version(file, version)
        with reporting(file):
            file.unlink()

    def _save(self, file: Path, name: str, text: str, version: str | None) -> None:
        if len(text.encode()) > LARGEST_EDITED:
            raise BalcaoError("O artigo passa de 200 kB. Divida-o em artigos menores.")
        owners = {each.id: other for other, articles in self.listing()[0].items() if other != name for each in articles}

        def check(draft: Path) -> None:
            try:
                articles = read_articles(draft)
            except ConfigurationError as error:
                raise BalcaoError(f"O artigo não foi salvo: {error}.") from None
            if repeated := next((article.id for article in articles if article.id in owners), None):
                raise BalcaoError(f'O artigo não foi salvo: o id "{repeated}" já é de {owners[repeated]}.')

        save(file, text.encode("utf-8-sig" if file.suffix.lower() == ".csv" else "utf-8"), version, check)

    def _file(self, name: str) -> Path:
        if name not in self.listing()[0] or not (self.root / name).resolve().is_relative_to(self.root.resolve()):
            raise NoSuchArticle("Esse artigo não está na pasta dos artigos.")
        file = self.root / name
        with reporting(file):
            if file.suffix.lower() not in EDITABLE or file.stat().st_size > LARGEST_EDITED:
                raise BalcaoError("Por aqui só se editam arquivos de texto de até 200 kB. Troque o arquivo na pasta.")
        return file
