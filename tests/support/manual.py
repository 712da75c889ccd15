"""The manual's pages, and their parts."""

import re
import textwrap

from tests.support.demo import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks(language):
    found = (block for page in PAGES for block in _BLOCK.finditer(page.read_text()))
    return [textwrap.dedent(block[2]) for block in found if block[1] == language]


def prose(page):
    return _BLOCK.sub("", page.read_text())


def spans():
    """All that stands between backticks."""
    return sorted({" ".join(span.split()) for page in PAGES for span in re.findall(r"`([^`]+)`", prose(page))})


def chats():
    """Each is a list of the customer's messages, with the parts of the reply that are shown."""
    quotes = [quote for page in PAGES for quote in re.findall(r"(?:^>.*\n)+", prose(page), re.MULTILINE)]
    flat = [" ".join(re.sub(r"(?m)^>|\\", "", quote).split()) for quote in quotes]
    turn = re.compile(r"\*\*Cliente:\*\* (.+?) \*\*Marina:\*\* (.+?)(?= \*\*Cliente|$)")
    return [[(said, re.split(r"\s*[·…]\s*", reply)) for said, reply in turn.findall(chat)] for chat in flat]


def first_line(block):
    return block.splitlines()[0]
