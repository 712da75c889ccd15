"""What the demo's chat says first: examples and commands that fit the business."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from balcao.business import Business
from balcao.knowledge.reading import Folder

_PAY = "  /pagar        paga o último Pix no banco simulado"
_COMMANDS = """  /esperar 40   adianta o relógio em 40 minutos
  /devolver     faz a equipe devolver a conversa à assistente
  /sair         encerra (Ctrl-C também)"""


def welcome(business: Business, knowledge: Path) -> str:
    articles = Folder(knowledge)
    if business.skills.knowledge:
        articles.read_changes()
    examples = [*_examples(business), *list(_questions(articles))[:1]] or ["oi"]
    lines = ["Escreva como um cliente escreveria. Por exemplo:", *(f"  {example}" for example in examples)]
    if business.skills.knowledge and not articles.articles:
        lines.append(f"A pasta {knowledge} ainda não tem respostas, então toda dúvida vai para a equipe.")
    if business.skills.store:
        lines.append("A loja é simulada. Os seus produtos e pedidos aparecem com `balcao run`.")
    if business.skills.experiences:
        lines.append("Os passeios são simulados. Os seus aparecem com `balcao run`.")
    return "\n".join([*lines, "Comandos:", *[_PAY] * business.skills.suites, _COMMANDS])


def _examples(business: Business) -> Iterator[str]:
    if business.skills.suites:
        suite = business.suites[0]
        stay = f"às 21h pra {list(suite.prices)[-1]}" if suite.prices else "por 2 noites"
        yield f"tem {suite.name} amanhã {stay}?"
    if business.skills.registration:
        yield "quero fazer meu cadastro"
    if business.skills.store:
        yield "vocês vendem bandana?"
        yield "como está o pedido 1042? ana@caixademo.com.br"
    if business.skills.experiences:
        yield "quero reservar um passeio"


def _questions(folder: Folder) -> Iterator[str]:
    for article in folder.articles:
        yield from article.questions
        for section in article.sections:
            yield from (text for text in (section.heading, *section.questions) if text.endswith("?"))
