"""Chatwoot runs Liquid on all that it is sent, and then CommonMark, except in a gateway's inbox."""

from __future__ import annotations

import re

_WORD_JOINER = "\u2060"
_OPENS_MARKUP = re.compile(r"\{(?=[{%])|<(?=[A-Za-z/!?])|\](?=\()")
_MULTIPLIES = re.compile(r"(?<=[0-9A-Za-z])\*(?=[0-9A-Za-z])")
_BOLD = re.compile(r"(?<![\w*])\*([^\s*](?:[^*\n]*[^\s*])?)\*(?![\w*])")


def inert(text: str) -> str:
    """An invisible character breaks up each template, tag, link and mention. Old servers would show a backslash.

    Nothing invisible keeps the asterisks of "2*15 ou 3*12" from making emphasis, so a look-alike takes their place.
    """
    return _MULTIPLIES.sub("\N{ASTERISK OPERATOR}", _OPENS_MARKUP.sub(rf"\g<0>{_WORD_JOINER}", text))


def as_markdown(text: str) -> str:
    """WhatsApp's *bold* is CommonMark's italics."""
    return _BOLD.sub(r"**\1**", text)


def fenced(code: str) -> str:
    """Outside a fence, CommonMark takes the asterisks of a Pix code for emphasis."""
    return f"```\n{code}\n```"
