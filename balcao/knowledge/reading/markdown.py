"""Markdown: an optional YAML header, then a section for each heading."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from balcao.brazil.text import fold
from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Section
from balcao.knowledge.reading.blocks import STRUCK, Block, Row
from balcao.knowledge.reading.fields import decode, field_named, questions_in, tidy, with_address
from balcao.knowledge.reading.lines import question_first
from balcao.knowledge.reading.outline import outlined
from balcao.knowledge.reading.tables import table_blocks
from balcao.knowledge.reading.web import html_blocks

_HEADER = re.compile(r"\A\s*---[^\S\n]*\n(.*?)^---[^\S\n]*$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"\s*#[^\S\n]([^\n]+)")
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_UNSPACED_HEADING = re.compile(r"^#{2,6}(?=[A-ZÀ-Ý])|\A\s*#(?=[A-ZÀ-Ý][^#\n]*$)", re.MULTILINE)
_MULTIPLIES, _NO_MARKUP = re.compile(r"(?<=\d)\*(?=\d)"), "\ue000"  # stands in for it while the text is parsed
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|</?(?:a|b|i|u|p|br|hr|em|strong|span|div|img|h[1-6]|[uo]l|li|table|thead|tbody|t[rdh]|font|center"
    r"|su[bp]|small|mark|details|summary|iframe|script|style|section|blockquote|code|pre)(?:\s+[\w-]+=[^>]*)?\s*/?>",
    re.DOTALL | re.IGNORECASE,
)
_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_markdown(name: str, content: bytes) -> list[Article]:
    text = "\n".join(decode(content).splitlines())
    header = _HEADER.match(text)
    fields = _fields(header[1]) if header else {}
    body, title = text[header.end() :] if header else text, fields.get("title", "")
    if fold(fields.get("literal", "")) in ("sim", "true"):
        article = _literal(name, body, title)
    else:
        body = _UNSPACED_HEADING.sub(r"\g<0> ", _ODD_SPACE.sub(" ", re.sub("[\u200b\0]", "", body)))
        tree = SyntaxTreeNode(_PARSER.parse(_MULTIPLIES.sub(_NO_MARKUP, body)))
        article = outlined(name, [block for node in tree.children for block in _blocks(node)], title)
    questions = questions_in(fields.get("questions", ""))
    return [replace(article, id=fields.get("id") or name, package=fields.get("package"), questions=questions)]


def _literal(name: str, body: str, title: str) -> Article:
    """All that follows the title is one answer, with no markup in it."""
    heading = _TITLE.match(body)
    answer = unicodedata.normalize("NFC", body[heading.end() :] if heading else body).strip()
    title = title or (tidy(heading[1]) if heading else name)
    return Article(name, title, (Section("", answer),) if answer else (), is_literal=True)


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
    text = _tidy_text(node)
    if node.type == "table":
        yield from _table(node)
    elif node.type == "html_block" and "<table" in node.content.lower():
        yield from html_blocks(node.content.replace(_NO_MARKUP, "*"))
    elif node.type == "heading":
        yield Block(text, level=int(node.tag[1]))
    elif node.type == "paragraph":
        yield from question_first(text.splitlines(), is_one_paragraph=True)
    elif text:
        yield Block(text)


def _table(node: SyntaxTreeNode) -> list[Block]:
    return table_blocks([_row(row, part.type == "thead") for part in node.children for row in part.children])


def _row(node: SyntaxTreeNode, is_header: bool) -> Row:
    struck = (STRUCK if any(part.type == "s" for part in cell.walk()) else "" for cell in node.children)
    return Row(tuple(_tidy_text(cell) or mark for cell, mark in zip(node.children, struck, strict=True)), is_header)


def _tidy_text(node: SyntaxTreeNode) -> str:
    return tidy(_text(node).replace(_NO_MARKUP, "*"))


def _text(node: SyntaxTreeNode) -> str:
    """As WhatsApp can show it: no markup, a link's address after its words, a table row on a line."""
    if node.type in ("text", "code_inline", "fence", "code_block"):
        return node.content
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type in ("html_block", "html_inline"):
        return _TAG.sub(" ", node.content)  # "<seu nome>" is the owner's own text
    if node.type in ("image", "s"):
        return ""
    if node.type == "table":
        return "\n".join(block.text for block in _table(node))
    parts = [_text(child) for child in node.children]
    if node.type == "link":
        return with_address("".join(parts), str(node.attrs["href"]))
    if node.type == "list_item":
        return f"{node.info + '.' if node.info else '-'} " + "\n".join(parts)
    return ("\n" if node.type in ("bullet_list", "ordered_list", "blockquote") else "").join(parts)
