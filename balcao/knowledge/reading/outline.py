"""From a run of headings, paragraphs and rows to an article with a title and sections."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from balcao.knowledge.articles import PASSAGE_CHARACTERS, Article, Section
from balcao.knowledge.reading.blocks import Block
from balcao.knowledge.reading.values import is_price

LONGEST_TABLE_SENT_WHOLE = 2 * PASSAGE_CHARACTERS
LONGEST_CONDITIONS = 240

_GENERIC_TITLE = re.compile(r"(?i)\bfaq\b|(perguntas|d[uú]vidas) (frequentes|e respostas|comuns)")


def outlined(name: str, blocks: list[Block], title: str = "") -> Article:
    """The title is the opening heading if no other is of its rank, or else the file's name."""
    blocks = list(_without_empty_headings(blocks))
    levels = [block.level for block in blocks if block.level]
    if (
        blocks
        and blocks[0].level
        and "\n" not in blocks[0].text
        and all(level > blocks[0].level for level in levels[1:])
    ):
        title, blocks = title or blocks[0].text, blocks[1:]
    is_named_by_its_file = not levels and not title
    title = in_words(name) if is_named_by_its_file else title
    title = "" if _GENERIC_TITLE.search(title) else title
    sections: list[Section] = []
    for path, content in _under_headings(blocks):
        heading = path[-1] if path and path[-1].endswith("?") else ", ".join(path)
        nearest = path[-1].partition("\n")[0] if path else title
        sections += sections_of(heading, content, nearest, is_written=not is_named_by_its_file)
    return Article(name, title, tuple(sections))


def in_words(name: str) -> str:
    return re.sub(r"[-_\s]+", " ", name).strip()


def sections_of(heading: str, content: list[Block], subject: str, is_written: bool) -> Iterator[Section]:
    """A section for the text, and one for each row of a table. A row opens with the `subject`, if it `is_written`."""
    heading, *other_wordings = heading.split("\n")
    paragraphs = [block.text for block in content if not block.row]
    rows = [block for block in content if block.row and not block.row.endswith("?")]
    whole = _whole(content) if rows else None
    if paragraphs or (whole and subject and len(rows) > 1):
        yield Section(heading, "\n\n".join(paragraphs) or subject, tuple(other_wordings), whole=whole)
    label = subject if is_written and not subject.endswith("?") else ""
    notes = [line for text in paragraphs for line in text.splitlines() if line]
    for group, its_rows in groupby(rows, lambda block: block.group):
        grouped, inner = list(its_rows), ", ".join(filter(None, [heading, group]))
        if group and 1 < len(grouped) < len(rows) and (of_the_group := _whole(grouped)):
            yield Section(inner, group, whole=of_the_group)
        yield from (_row_section(inner, row, group or label, notes) for row in grouped)
    yield from (Section(block.row, block.text, block.questions) for block in content if block.row.endswith("?"))


def _row_section(heading: str, row: Block, label: str, notes: list[str]) -> Section:
    """It is sent with the footnote that it points to, and with the table's short conditions that give no price."""
    text, said = (f"{label}:\n{each}" if label else each for each in (row.text, row.said or row.text))
    footnotes = [note for note in notes if note.startswith("*")] if "*" in row.text else []
    conditions = [note for note in notes if note[0] != "*" and note[-1] in ".!)" and not is_price(note)]
    whole = "\n".join([said, *footnotes, *(conditions if sum(map(len, conditions)) <= LONGEST_CONDITIONS else [])])
    is_plain = whole == said and len(text) <= PASSAGE_CHARACTERS
    return Section(heading, text, row.questions, row=row.row, whole=None if is_plain else whole, said=said)


def _whole(content: list[Block]) -> str | None:
    """A small table with the text around it, for a question that names its heading and none of its rows."""
    parts = []
    for (is_row, group), blocks in groupby(content, lambda block: (bool(block.row), block.group)):
        texts = [block.said or block.text for block in blocks if not block.row.endswith("?")]
        parts.append("\n".join([f"{group}:"] * bool(group) + texts) if is_row else "\n\n".join(texts))
    whole = "\n\n".join(filter(None, parts))
    return whole if len(whole) <= LONGEST_TABLE_SENT_WHOLE else None


def _without_empty_headings(blocks: list[Block]) -> Iterator[Block]:
    """Questions in a row share the next answer. Any other heading with nothing under it is text."""
    waiting = ""
    for block, following in zip(blocks, [*blocks[1:], Block("", level=1)], strict=False):
        is_empty = 0 < following.level <= block.level
        if is_empty and block.text.endswith("?") and following.text.endswith("?"):
            waiting += f"{block.text}\n"
        else:
            yield block._replace(text=waiting + block.text, level=0 if is_empty else block.level)
            waiting = ""


def _under_headings(blocks: list[Block]) -> Iterator[tuple[list[str], list[Block]]]:
    headings: list[Block] = []
    content: list[Block] = []
    for block in [*blocks, Block("", level=1)]:
        if not block.level:
            content.append(block)
            continue
        if content:
            yield [heading.text for heading in headings], content
        headings, content = [*(above for above in headings if above.level < block.level), block], []
