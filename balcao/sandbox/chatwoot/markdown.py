"""What Chatwoot's CommonMark pass makes of a message for WhatsApp."""

from __future__ import annotations

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_MARKS = {"strong": "*", "em": "_"}
_BLANK_LINES = re.compile(r"\n{2,}")
_PLACEHOLDER = re.compile(r"\{\{BLANK(\d{1,6})\}\}")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url


_PARSER = _Parser("commonmark")


def for_whatsapp(content: str) -> str:
    """Blank lines are hidden from the parser, so what follows one does not start a block."""
    joined = _BLANK_LINES.sub(lambda blank: f"{{{{BLANK{len(blank[0])}}}}}", content)
    rendered = _render(SyntaxTreeNode(_PARSER.parse(joined))).rstrip("\n")
    return _PLACEHOLDER.sub(lambda blank: "\n" * int(blank[1]), rendered)


def _render(node: SyntaxTreeNode) -> str:
    inside = "".join(_render(child) for child in node.children)
    match node.type:
        case "text" | "fence" | "code_block":
            return node.content
        case "code_inline":
            return f"`{node.content}`"
        case "strong" | "em":
            return f"{_MARKS[node.type]}{inside}{_MARKS[node.type]}"
        case "link" | "image":
            return str(node.attrs.get("href") or node.attrs.get("src", ""))
        case "softbreak" | "hardbreak" | "paragraph" | "heading":
            return f"{inside}\n"
        case "list_item":
            return f"{node.info}. {inside}" if node.info else f"- {inside}"
        case "blockquote":
            return f"> {inside}"
    return inside
