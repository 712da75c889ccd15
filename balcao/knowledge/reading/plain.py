"""Plain text, where a heading has to be told from its shape."""

from __future__ import annotations

from balcao.knowledge.articles import Article
from balcao.knowledge.reading.fields import decode
from balcao.knowledge.reading.lines import line_blocks
from balcao.knowledge.reading.outline import outlined


def read_text(name: str, content: bytes) -> list[Article]:
    return [outlined(name, list(line_blocks(decode(content).strip().splitlines())))]
