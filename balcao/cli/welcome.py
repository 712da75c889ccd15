"""What the demo's chat says first: examples and commands that fit the business."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from balcao.business import Business
from balcao.knowledge.reading import Folder
from balcao.skills.config import skill_configs

_PAY = "  /pagar        paga o último Pix no banco simulado"
_COMMANDS = """  /esperar 40   adianta o relógio em 40 minutos
  /devolver     faz a equipe devolver a conversa à assistente
  /sair         encerra (Ctrl-C também)"""


def welcome(business: Business, knowledge: Path) -> str:
    articles = Folder(knowledge)
    if business.skills.knowledge:
        articles.read_changes()
    enabled = [config for skill, config in skill_configs().items() if skill in business.enabled_skills]
    of_skills = [example for config in enabled for example in config.demo_examples(business)]
    examples = [*of_skills, *list(_questions(articles))[:1]] or ["oi"]
    lines = ["Escreva como um cliente escreveria. Por exemplo:", *(f"  {example}" for example in examples)]
    if business.skills.knowledge and not articles.articles:
        lines.append(f"A pasta {knowledge} ainda não tem respostas, então toda dúvida vai para a equipe.")
    lines += [config.demo_note for config in enabled if config.demo_note]
    return "\n".join([*lines, "Comandos:", *[_PAY] * business.skills.suites, _COMMANDS])


def _questions(folder: Folder) -> Iterator[str]:
    for article in folder.articles:
        yield from article.questions
        for section in article.sections:
            yield from (text for text in (section.heading, *section.questions) if text.endswith("?"))
