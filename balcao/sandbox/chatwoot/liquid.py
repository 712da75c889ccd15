"""What Chatwoot's Liquid pass does to outgoing text. Filters, conditions and loops are dropped, not run."""

from __future__ import annotations

import re

VARIABLES = {
    "contact.name": "Ana",
    "contact.first_name": "Ana",
    "agent.name": "Balcão",
    "inbox.name": "WhatsApp",
    "account.name": "Demo",
}
BLOCKS = ("if", "unless", "case", "for", "capture", "comment")
LONE_TAGS = ("assign", "else", "elsif", "when", "break", "continue", "cycle", "increment", "decrement")

_CODE = re.compile(r"`.*?`", re.DOTALL)
_MARKUP = re.compile(r"\{%.*?%\}|\{\{.*?\}\}?|\{\{|\{%", re.DOTALL)
_END_RAW = re.compile(r"\{%-?\s*endraw\s*-?%\}")
_TAG = re.compile(r"\{%-?\s*(\w+).*%\}", re.DOTALL)
_OUTPUT = re.compile(r"""\{\{-?\s*(?:"([^"]*)"|'([^']*)'|(\d+(?:\.\d+)?)|([\w.]*)).*\}\}""", re.DOTALL)


class _BadSyntax(Exception):
    pass


def evaluate(content: str) -> str:
    """Chatwoot wraps each pair of backticks in a raw block, and keeps the text as sent if Liquid cannot parse it."""
    try:
        return _render(_CODE.sub(r"{% raw %}\g<0>{% endraw %}", content))
    except _BadSyntax:
        return content


def _render(rest: str) -> str:
    shown = ""
    blocks: list[str] = []
    while markup := _MARKUP.search(rest):
        token, before, rest = markup[0], rest[: markup.start()], rest[markup.end() :]
        before = before.rstrip() if token[2:3] == "-" else before
        rest = rest.lstrip() if token[-3:-2] == "-" else rest
        hidden = "comment" in blocks or "capture" in blocks
        value, rest = _apply(token, rest, blocks)
        shown += "" if hidden else before + value
    if blocks:
        raise _BadSyntax
    return shown + rest


def _apply(token: str, rest: str, blocks: list[str]) -> tuple[str, str]:
    """What the token shows, and the text still to read."""
    if output := _OUTPUT.fullmatch(token):
        return output[1] or output[2] or output[3] or VARIABLES.get(output[4], ""), rest
    name = tag[1] if (tag := _TAG.fullmatch(token)) else None
    if name == "raw" and (end := _END_RAW.search(rest)):
        return rest[: end.start()], rest[end.end() :]
    if name in BLOCKS:
        blocks.append(name)
    elif blocks and name == f"end{blocks[-1]}":
        blocks.pop()
    elif name not in LONE_TAGS:
        raise _BadSyntax
    return "", rest
