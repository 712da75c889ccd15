"""The only use of an LLM: rewording retrieved passages, with every draft checked."""

from balcao.knowledge.writing.writer import Writer

__all__ = ["Writer"]
