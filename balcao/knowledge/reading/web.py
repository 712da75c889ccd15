"""A saved web page's own content, without the site around it. Word documents come through here too."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.blocks import MINOR_LEVEL, STRUCK, Block, Item, Row
from balcao.knowledge.reading.fields import decode, tidy, with_address
from balcao.knowledge.reading.limits import LARGEST_TEXT_MEGABYTES, MEGABYTE, MOST_COLUMNS, require_at_most
from balcao.knowledge.reading.lines import as_heading, line_blocks
from balcao.knowledge.reading.outline import outlined
from balcao.knowledge.reading.tables import table_blocks
from balcao.knowledge.reading.values import AMOUNT

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode as Node

_NEVER_TEXT = "script, style, noscript, template, svg, canvas, iframe, object, video, audio, select, textarea, dialog"
_AROUND_THE_CONTENT = (
    "nav, aside, [role=navigation], [role=banner], [role=contentinfo], [role=dialog], [role=search],"
    "header:not(main *, article *, section *), footer:not(main *, article *, section *)"
)
_NAMED_AS_AROUND = re.compile(
    r"(?i)(?:^|\s)(?:site-)?(?:footer|rodape|sidebar|navbar|breadcrumbs?|sr-only|screen-reader-text|skip-link)(?:$|\s)"
    r"|cookies?[-_]?(?:banner|notice|bar|law|consent|aviso|popup)|(?:aviso|banner)[-_]cookies?|onetrust"
)
_FOLDED = re.compile(r"(?i)accordion|collaps|toggle|panel|\btab|faq|answer|resposta|region")
_HIDDEN_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_BOLD_STYLE = re.compile(r"(?i)font-weight\s*:\s*(?:bold|[6-9]00)")
_HEADING = re.compile(r"h[1-6]")
_BLOCK = re.compile(
    r"p|div|h[1-6]|[uod]l|li|d[td]|table|t[rdh]|tbody|thead|tfoot|caption|section|article|main|header|footer|details"
    r"|summary|blockquote|pre|address|figure|figcaption|form|fieldset|legend|center|hr|button"
)


def read_page(name: str, content: bytes) -> list[Article]:
    body = _body(decode(content))
    require_at_most(LARGEST_TEXT_MEGABYTES, len(body.text()) / MEGABYTE, "MB de texto")
    _remove_the_site(body)
    mains = body.css("main, [role=main]")
    article = outlined(name, list(line_blocks(list(_items(mains[0] if mains else body)))))
    if not article.sections:
        raise ConfigurationError('a página não tem texto. Abra-a no navegador e salve como "Página da Web, completa"')
    return [article]


def html_blocks(html: str) -> list[Block]:
    return list(line_blocks(list(_items(_body(html)))))


def _body(html: str) -> Node:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(html)
    for node in reversed(page.css(_NEVER_TEXT)):
        node.decompose()
    return page.body or page.create_node("body")


def _remove_the_site(body: Node) -> None:
    """What is only named or shaped like a menu stays if it holds most of the page."""
    half = len(body.text(strip=True)) / 2
    for node in reversed(body.css(_AROUND_THE_CONTENT)):
        if node.tag != "header" or node.css_first("a") or not node.css_first("h1"):
            node.decompose()
    for node in reversed(body.css("*")[1:]):
        is_around = _NAMED_AS_AROUND.search(_attributes(node, "id", "class")) or _is_a_menu(node)
        if _is_hidden(node) or _is_a_command(node) or (is_around and len(node.text(strip=True)) < half):
            node.decompose()


def _attributes(node: Node, *names: str) -> str:
    return " ".join(node.attributes.get(name) or "" for name in names)


def _is_a_menu(node: Node) -> bool:
    if node.tag not in ("ul", "ol", "div", "p") or len(links := node.css("a[href]")) < 3:
        return False
    linked = "".join(link.text() for link in links)
    return "R$" not in linked and re.sub(r"\W", "", linked) == re.sub(r"\W", "", node.text())


def _is_a_command(node: Node) -> bool:
    """A button, other than one that unfolds an answer."""
    is_in_a_heading = node.parent is not None and _HEADING.fullmatch(node.parent.tag or "")
    return node.tag == "button" and not _unfolds(node) and not is_in_a_heading


def _unfolds(node: Node) -> bool:
    return "aria-expanded" in node.attributes or "?" in node.text()


def _is_hidden(node: Node) -> bool:
    """An answer that is folded under its question is not."""
    if "hidden" not in node.attributes and not _HIDDEN_STYLE.search(_attributes(node, "style")):
        return False
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    is_folded = _FOLDED.search(_attributes(node, "id", "class", "role")) or (before is not None and _unfolds(before))
    return node.tag in ("tr", "td", "th") or not is_folded


def _items(parent: Node) -> Iterator[Item]:
    inline: list[Node] = []
    for node in parent.iter(include_text=True):
        if not _holds_blocks(node):
            inline.append(node)
            continue
        yield from _paragraph(inline)
        yield from _block(node)
        inline = []
    yield from _paragraph(inline)


def _holds_blocks(node: Node) -> bool:
    return node.is_element_node and (bool(_BLOCK.fullmatch(node.tag or "")) or any(map(_holds_blocks, node.iter())))


def _block(node: Node) -> Iterator[Item]:
    tag = node.tag or ""
    if tag == "table" and not _is_layout(node):
        for caption in node.css("caption"):
            yield from _titled(caption, MINOR_LEVEL)
        yield from table_blocks(_rows(node))
    elif _is_struck(node):
        return
    elif _HEADING.fullmatch(tag) or tag in ("summary", "dt", "button"):
        yield from _titled(node, int(tag[1]) if tag[0] == "h" else MINOR_LEVEL)
    elif tag in ("ul", "ol"):
        yield from _list(node)
    elif tag == "pre":
        yield from [*node.text().splitlines(), ""]
    else:
        yield from _items(node)


def _titled(node: Node, level: int) -> Iterator[Item]:
    text = " ".join(tidy(_text(node, has_addresses=False)).split()).strip(" +#¶▼▾›")
    if text:
        yield as_heading(text, level) or (Block(text, level) if level < MINOR_LEVEL and "R$" not in text else text)


def _list(node: Node) -> Iterator[Item]:
    for number, child in enumerate(node.iter(), 1):
        items = [item for item in _block(child) if item]
        if items and all(isinstance(item, str) for item in items):
            items[0] = f"{f'{number}.' if node.tag == 'ol' else '-'} {items[0]}"
        yield from items
    yield ""


def _paragraph(nodes: list[Node]) -> Iterator[Item]:
    """A line that is all bold is a heading, unless it is all that a list's item has."""
    lines = _joined(map(_text, nodes)).strip().split("\n")
    if lines == [""]:
        return
    bold = tidy("".join(_bold_text(node) for node in nodes))
    is_listed = len(lines) == 1 and nodes[0].parent is not None and nodes[0].parent.tag == "li" and bold[-1:] != "?"
    heading = as_heading(bold) if bold and bold == tidy(lines[0]) and not is_listed else None
    yield from [heading or lines[0], *lines[1:], ""]


def _text(node: Node, has_addresses: bool = True) -> str:
    if node.is_text_node:
        return re.sub(r"[ \t\r\n]+", " ", node.text())
    if not node.is_element_node or _is_struck(node):
        return ""
    text = _joined(_text(child, has_addresses) for child in node.iter(include_text=True))
    if node.tag == "a" and has_addresses and re.match(r"https?:|mailto:|tel:", address := _attributes(node, "href")):
        return with_address(text, address) if text.strip() else ""
    return f"{text}\n" if node.tag == "br" or _BLOCK.fullmatch(node.tag or "") else text


def _joined(texts: Iterable[str]) -> str:
    """A style sheet may be all that parts a name from its price."""
    parts = ["", *filter(None, texts)]
    return "".join(f" {b}" if a[-1:].isalpha() and re.match(AMOUNT, b) else b for a, b in pairwise(parts))


def _bold_text(node: Node) -> str:
    if node.tag in ("b", "strong", "th") or (node.is_element_node and _BOLD_STYLE.search(_attributes(node, "style"))):
        return _text(node)
    if node.is_text_node:
        return "" if node.text().strip() else " "
    return "".join(map(_bold_text, node.iter(include_text=True)))


def _is_struck(node: Node) -> bool:
    return node.tag in ("s", "del", "strike") or "line-through" in _attributes(node, "style")


def _is_layout(table: Node) -> bool:
    """It places the page's parts, and has no rows of data."""
    has_columns = any(len(list(row.iter())) > 1 for row in table.css("tr"))
    return not has_columns or table.css_first("td table, td h1, td h2 ~ p, td h3 ~ p ~ h3") is not None


def _rows(table: Node) -> list[Row]:
    rows = []
    spanning: dict[int, tuple[int, str]] = {}  # by column: the last row that a cell covers, and its text
    for number, row in enumerate(table.css("tr")):
        cells = {column: text for column, (last, text) in spanning.items() if last >= number}
        column, own = 0, [cell for cell in row.iter() if cell.tag in ("td", "th")]
        for cell in own:
            text = "" if _is_struck(row) else re.sub(r"\n+", "\n", tidy(_text(cell)))
            text = text or (STRUCK if cell.text().strip() else "")
            for _ in range(min(_span(cell, "colspan"), MOST_COLUMNS)):
                while column in cells:
                    column += 1
                cells[column], spanning[column] = text, (number + _span(cell, "rowspan") - 1, text)
        is_marked = all(tidy(_bold_text(cell)).split() == tidy(_text(cell)).split() for cell in own)
        rows.append(Row(tuple(cells.get(n, "") for n in range(max(cells, default=-1) + 1)), is_marked))
    return rows


def _span(cell: Node, name: str) -> int:
    written = _attributes(cell, name).strip()
    return max(int(written), 1) if written.isdecimal() else 1
