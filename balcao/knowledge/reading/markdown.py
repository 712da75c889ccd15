"""Markdown: an optional YAML header, then a section for each heading."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.fields import decode, field_named, questions_in, tidy
from balcao.knowledge.reading.outline import Block, outlined, question_first

_HEADER = re.compile(r"\A\s*---[^\S\n]*\n(.*?)^---[^\S\n]*$", re.DOTALL | re.MULTILINE)
_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_markdown(name: str, content: bytes) -> list[Article]:
    text = "\n".join(decode(content).splitlines())
    header = _HEADER.match(text)
    fields = _fields(header[1]) if header else {}
    tree = SyntaxTreeNode(_PARSER.parse(text[header.end() :] if header else text))
    blocks = [block for node in tree.children for block in _blocks(node)]
    article = outlined(name, blocks, fields.get("title", ""))
    questions = questions_in(fields.get("questions", ""))
    return [replace(article, id=fields.get("id") or name, package=fields.get("package"), questions=questions)]


def _fields(header: str) -> dict[str, str]:
    try:
        written: Any = yaml.load(header.expandtabs(2), yaml.BaseLoader) or {}
    except yaml.YAMLError:
        written = None
    if not isinstance(written, dict):
        raise ConfigurationError("o cabeçalho entre --- está malformado. Ponha entre aspas o que tem dois-pontos")
    fields = {}
    for key, value in written.items():
        lines = value if isinstance(value, list) else [value]
        if field := field_named(key):
            if not all(isinstance(line, str) for line in lines):
                raise ConfigurationError(f'em "{key}", ponha entre aspas o que tem dois-pontos')
            fields[field] = tidy("\n".join(lines))
    return fields


def _blocks(node: SyntaxTreeNode) -> Iterator[Block]:
    text = tidy(_text(node))
    if node.type == "heading":
        yield Block(text, level=int(node.tag[1]))
    elif node.type == "paragraph":
        yield from question_first(text.splitlines())
    elif text:
        yield Block(text)


def _text(node: SyntaxTreeNode) -> str:
    """As WhatsApp can show it: no markup, a link's address after its words, a table row on a line."""
    if node.type in ("text", "code_inline", "fence", "code_block"):
        return node.content
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type in ("html_block", "html_inline"):
        return re.sub(r"<!--.*?(?:-->|\Z)|<[^>]*>", " ", node.content, flags=re.DOTALL)
    if node.type in ("image", "s"):
        return ""
    if node.type == "table":
        names, *rows = ([_text(cell) for cell in row.children] for part in node.children for row in part.children)
        return "\n".join("; ".join(f"{n}: {c}" for n, c in zip(names, row, strict=False) if c) for row in rows)
    parts = [_text(child) for child in node.children]
    if node.type == "link":
        words, address = "".join(parts), re.sub(r"^(mailto|tel):", "", str(node.attrs["href"]))
        return words if address in words else f"{words} ({address})"
    if node.type == "list_item":
        return f"{node.info + '.' if node.info else '-'} " + "\n".join(parts)
    return ("\n" if node.type in ("bullet_list", "ordered_list", "blockquote") else "").join(parts)
