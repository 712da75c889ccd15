"""`balcao ask`: the knowledge base on its own, without Rasa."""

from __future__ import annotations

import argparse
import asyncio
import json
import sys

from balcao.business import BusinessFile
from balcao.errors import ConfigurationError
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Answer, Question
from balcao.language.health import asks_for_health_advice
from balcao.services.llm import LanguageModel
from balcao.settings import Settings


def ask(options: argparse.Namespace) -> None:
    settings = Settings.load()
    folder = options.knowledge or settings.knowledge
    if not folder.is_dir():
        raise ConfigurationError(f"A pasta de artigos {folder} não existe.")
    base = KnowledgeBase(folder, BusinessFile(settings.business), settings.clock(), LanguageModel.from_environment())
    base.refresh()
    loop = asyncio.new_event_loop()
    for line in sys.stdin.buffer:
        text = line.decode("utf-8-sig", errors="replace").strip()
        answer = loop.run_until_complete(base.answer(Question(text, must_be_the_owners=asks_for_health_advice(text))))
        print(_as_json(answer) if options.json else _readable(answer), flush=True)


def _as_json(answer: Answer) -> str:
    fields = {"answer": answer.text, "source": answer.source, "confidence": answer.confidence}
    suggestions = list(dict.fromkeys(each.article for each in answer.suggestions))
    return json.dumps({**fields, "suggestions": suggestions}, ensure_ascii=False)


def _readable(answer: Answer) -> str:
    if answer.text is None:
        titles = "; ".join(f"{each.title} [{each.article}]" for each in answer.suggestions)
        return f"Sem resposta segura ({answer.confidence:.2f})." + (f" Sugestões: {titles}" if titles else "")
    return f"{' '.join(answer.text.split())} [{answer.source}, {answer.confidence:.2f}]"
