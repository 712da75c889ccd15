"""Answers from the owner's articles: read, search, answer, check."""

from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Answer, Question, Stage, Suggestion
from balcao.services.llm import LanguageModel

__all__ = ["Answer", "KnowledgeBase", "LanguageModel", "Question", "Stage", "Suggestion"]
